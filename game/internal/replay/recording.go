package replay

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sort"

	"github.com/klauspost/compress/s2"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// pageSize is about how much of a recording is unpacked at a time.
const pageSize = 256 << 10

// opening is how many ticks are decoded whatever they hold. A program that wrote
// its lines wrongly will have done so in these.
const opening = 10 * data.TickRate

// Recording is a fight that can be watched from any tick. It stays packed, a
// page at a time, so it takes about twice the memory of its file. It is not safe
// for concurrent use.
type Recording struct {
	Scenario *data.Scenario
	Seed     uint64
	CutOff   bool // the file ends before its result
	Damaged  int  // a tick that [Recording.At] could not show, or 0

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

// Read takes in a recording to watch, or as much as there is of one that is cut
// off. It checks nothing against today's rules. It shows survey, once and in
// order, every frame with an event of the given types, and some others.
func Read(file io.ReadSeeker, survey func(*frame.Frame), types ...frame.EventType) (*Recording, error) {
	r, err := newReader(file)
	if err != nil {
		return nil, err
	}
	rec := &Recording{Scenario: r.header.Scenario, Seed: r.header.Seed, header: r.header, last: -1, openAt: -1}
	skimmer := newSkimmer(types)
	skip := func(text []byte, tick int) bool { return tick >= opening && skimmer.quiet(text, tick) }
	var lines, scratch []byte
	closePage := func() {
		scratch = s2.Encode(scratch[:cap(scratch)], lines)
		rec.pages[len(rec.pages)-1].packed, lines = bytes.Clone(scratch), lines[:0]
	}
	err = r.ticks(skip, func(l *readLine, text []byte) error {
		rec.last++
		if len(lines) >= pageSize {
			closePage()
		}
		if len(lines) == 0 {
			rec.pages = append(rec.pages, page{first: rec.last})
		}
		lines = append(append(lines, text...), '\n')
		if l != nil {
			survey(&l.Frame)
		}
		return nil
	})
	rec.CutOff = errors.Is(err, errCutOff) && rec.last >= 0
	if err != nil && !rec.CutOff {
		return nil, err
	}
	closePage()
	if rec.CutOff && !json.Valid(rec.line(rec.last)) { // cut just after a brace, it looked whole
		rec.last--
	}
	return rec, nil
}

func (r *Recording) line(tick int) []byte {
	at := sort.Search(len(r.pages), func(i int) bool { return r.pages[i].first > tick }) - 1
	if at != r.openAt {
		text, _ := s2.Decode(nil, r.pages[at].packed) // Read packed it
		r.openAt, r.open = at, bytes.Split(text, []byte("\n"))
	}
	return r.open[tick-r.pages[at].first]
}

// End returns the last tick.
func (r *Recording) End() int { return r.last }

// At returns the frame of a tick from 0 to [Recording.End], and the commands
// that led to it. There are none if they use a button that is unknown here. A tick
// whose line turns out to be damaged is empty.
func (r *Recording) At(tick int) (*frame.Frame, []combat.Command) {
	l, err := parseLine(r.line(tick))
	if err != nil || l.Tick != tick {
		r.Damaged = cmp.Or(r.Damaged, tick)
		return &frame.Frame{Tick: tick}, nil
	}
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
		l, err := parseLine(withoutFrame(r.line(i + 1)))
		if err != nil {
			return setup, nil, fmt.Errorf("tick %d: %w", i+1, err)
		}
		if inputs[i], err = l.input(tuning); err != nil {
			return setup, nil, err
		}
		if inputs[i].Tuning != nil {
			tuning = inputs[i].Tuning
		}
	}
	return setup, inputs, nil
}
