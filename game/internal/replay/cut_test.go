package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"outnumbered/combat/frame"
	"outnumbered/game/fight"
)

func TestRecordingCutAnywherePlaysUpToTheCut(t *testing.T) {
	lines := linesOf(brawl(), opening+20)
	last := opening + 9
	before, next := strings.Join(lines[:1+last+1], ""), lines[1+last+1]
	wide := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(before + next[:41]))
	for name, file := range map[string]io.ReadSeeker{
		"between lines":  packed(before),
		"inside a line":  packed(before, next[:100]),
		"after a brace":  strings.NewReader(before + next[:strings.LastIndex(next, "}]")+1]),
		"in a character": strings.NewReader(wide[:len(wide)-1]),
	} {
		if recording, err := watch(file); err != nil || !recording.CutOff || recording.End() != last {
			t.Errorf("%s: it should be cut off at tick %d (%v)", name, last, err)
		}
		_, err := Verify(file)
		wantError(t, err, fmt.Sprint("every hash matches up to tick ", last))
	}

	whole := must(io.ReadAll(packed(lines...)))
	recording := must(watch(bytes.NewReader(whole[:len(whole)-500])))
	if seen, _ := recording.At(recording.End()); !recording.CutOff || seen.Tick < opening-20 || len(seen.Fighters) == 0 {
		t.Errorf("without its last bytes it ends on %+v", seen)
	}
}

func TestHalfALineWithMoreAfterItIsNoCut(t *testing.T) {
	lines := linesOf(brawl(), 10)
	lines[5] = `{"tick":4,` + "\n"
	_, err := watch(packed(lines...))
	wantError(t, err, "line 6: ")
}

func TestInputIsFoundWhereverALineHasIt(t *testing.T) {
	lines := linesOf(brawl(), 10)
	lines[1+5] = strings.TrimSuffix(lines[1+5], "}\n") + `,"actions":[{"type":"freeze"}]}` + "\n"
	if _, inputs, err := must(watch(packed(lines...))).Inputs(); err != nil || len(inputs[4].Actions) != 1 || len(inputs[9].Commands) != 1 {
		t.Errorf("got %+v, %v", inputs, err)
	}
}

func TestRecordingThatEndsEarlyIsWhole(t *testing.T) {
	s, tired := brawl(), errors.New("tired")
	player := func(seen *frame.Frame) (fight.Input, error) {
		if seen.Tick == 200 {
			return fight.Input{}, tired
		}
		return fight.Input{}, nil
	}
	_, closed := io.Pipe()
	closed.Close()
	for cause, r := range map[error]recorder{
		tired:            {echo: io.Discard, room: maxSize},
		errTooBig:        {echo: io.Discard, room: len(linesOf(s, 0)[0]) + 20_000},
		io.ErrClosedPipe: {echo: closed, room: maxSize},
	} {
		var file bytes.Buffer
		r.packed = Pack(&file)
		_, err := r.run(s, 1000, player)
		early, ok := errors.AsType[*EndedEarly](err)
		if !ok || early.Cause != cause {
			t.Fatalf("got %v, want %v", err, cause)
		}
		if result, err := Verify(bytes.NewReader(file.Bytes())); err != nil || result.Ticks != early.Tick || result.Outcome != frame.Timeout {
			t.Errorf("%v: the file holds %+v (%v)", early, result, err)
		}
	}
}
