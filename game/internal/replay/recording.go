package replay

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"io"
	"sort"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// pageSize is about how much of a recording is unpacked at a time.
const pageSize = 256 << 10

// Recording is a fight that can be watched from any tick. It stays packed, a
// page at a time, so it takes about as much memory as its file. It is not safe
// for concurrent use.
type Recording struct {
	Scenario *data.Scenario
	Seed     uint64
	CutOff   bool // the file ends before its result

	header header[json.RawMessage]
	pages  []page
	last   int // tick

	openAt int // index in pages of the lines in open
	open   [][]byte
}

type page struct {
	first  int // tick
	packed []byte
}

// Read takes in a recording to watch. It checks the shape of every line, and
// nothing against today's rules. Each frame is shown to survey once, in order.
func Read(file io.ReadSeeker, survey func(*frame.Frame)) (*Recording, error) {
	r, err := newReader(file)
	if err != nil {
		return nil, err
	}
	rec := &Recording{Scenario: r.header.Scenario, Seed: r.header.Seed, header: r.header, last: -1, openAt: -1}
	var lines bytes.Buffer
	err = r.ticks(func(l *readLine, text []byte) error {
		if lines.Len() >= pageSize {
			rec.closePage(&lines)
		}
		if lines.Len() == 0 {
			rec.pages = append(rec.pages, page{first: l.Tick})
		}
		lines.Write(text)
		lines.WriteByte('\n')
		rec.last = l.Tick
		survey(&l.Frame)
		return nil
	})
	rec.CutOff = errors.Is(err, errCutOff) && rec.last >= 0
	if err != nil && !rec.CutOff {
		return nil, err
	}
	rec.closePage(&lines)
	return rec, nil
}

// closePage drops its errors, since it writes to memory at a valid level.
func (r *Recording) closePage(lines *bytes.Buffer) {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed)
	_, _ = lines.WriteTo(w)
	_ = w.Close()
	r.pages[len(r.pages)-1].packed = packed.Bytes()
}

// line drops its errors, since Read packed the page and parsed its every line.
func (r *Recording) line(tick int) *readLine {
	at := sort.Search(len(r.pages), func(i int) bool { return r.pages[i].first > tick }) - 1
	if at != r.openAt {
		text, _ := io.ReadAll(flate.NewReader(bytes.NewReader(r.pages[at].packed)))
		r.openAt, r.open = at, bytes.Split(text, []byte("\n"))
	}
	l, _ := parseLine(r.open[tick-r.pages[at].first])
	return l
}

// End returns the last tick.
func (r *Recording) End() int { return r.last }

// At returns the frame of a tick from 0 to [Recording.End], and the commands
// that led to it. There are none if they use a button that is unknown here.
func (r *Recording) At(tick int) (*frame.Frame, []combat.Command) {
	l := r.line(tick)
	var commands []combat.Command
	if decode(l.Commands, &commands) != nil {
		commands = nil
	}
	return &l.Frame, commands
}

// Tuning returns values to draw and sound the frames with: those that the fight
// began with, or the built-in ones if today's rules would refuse those.
func (r *Recording) Tuning() *data.Tuning {
	if recorded, _ := edited(data.Default(), r.header.Tuning); recorded != nil {
		return recorded
	}
	return data.Default()
}

// Inputs returns all that it takes to run the fight again. Unlike watching,
// that needs a scenario, tuning and commands that today's rules accept.
func (r *Recording) Inputs() (fight.Setup, []fight.Input, error) {
	setup, err := setupOf(r.header)
	if err != nil {
		return setup, nil, err
	}
	inputs, tuning := make([]fight.Input, r.last), setup.Tuning
	for i := range inputs {
		if inputs[i], err = r.line(i + 1).input(tuning); err != nil {
			return setup, nil, err
		}
		if inputs[i].Tuning != nil {
			tuning = inputs[i].Tuning
		}
	}
	return setup, inputs, nil
}
