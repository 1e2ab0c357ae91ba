package replay

import (
	"encoding/json"
	"io"
	"math"
	"reflect"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// header is the first line. Its tuning is [data.Values] when written, and is
// left as text when read, since only running the rules needs it to be valid.
type header[Tuning data.Values | json.RawMessage] struct {
	Format   int            `json:"format"`
	Seed     uint64         `json:"seed"`
	Players  int            `json:"players,omitzero"`
	Carry    []combat.Carry `json:"carry,omitempty"`
	Sealed   bool           `json:"sealed,omitzero"`
	Scenario *data.Scenario `json:"scenario"`
	Tuning   Tuning         `json:"tuning"`
}

// tickLine is a frame, and the input that led to it.
type tickLine struct {
	Tick     int              `json:"tick"` // hides the frame's, so as to come first
	Hash     string           `json:"hash"`
	Commands []combat.Command `json:"commands"`
	Edits    data.Values      `json:"edits"`
	Actions  []fight.Action   `json:"actions,omitempty"`
	frame.Frame
}

// writer writes the lines of one fight. A nil writer writes nothing.
type writer struct {
	out    *json.Encoder
	setup  fight.Setup
	tuning *data.Tuning // as of the last line
	line   tickLine
}

func newWriter(out io.Writer, setup fight.Setup) *writer {
	if out == nil {
		return nil
	}
	// Empty lists are written as [] and not as null, which a script cannot loop over.
	empty := frame.Frame{Fighters: []frame.Fighter{}, Cues: []frame.Cue{}, Events: []frame.Event{}}
	return &writer{
		out: json.NewEncoder(out), setup: setup, tuning: setup.Tuning,
		line: tickLine{Commands: []combat.Command{}, Frame: empty},
	}
}

func (w *writer) tick(f *fight.Fight, seen *frame.Frame, in fight.Input) error {
	if w == nil {
		return nil
	}
	if seen.Tick == 0 {
		if err := w.out.Encode(headerOf(w.setup, w.setup.Tuning.Values())); err != nil {
			return err
		}
	}
	l := &w.line
	l.Tick, l.Hash, l.Commands, l.Edits, l.Actions = seen.Tick, f.Hash(), l.Commands[:0], data.Values{}, in.Actions
	for _, c := range in.Commands {
		l.Commands = append(l.Commands, c.Quantised())
	}
	if in.Tuning != nil {
		l.Edits, w.tuning = in.Tuning.Diff(w.tuning), in.Tuning
	}
	l.CopyFrom(seen)
	round(reflect.ValueOf(&l.Frame).Elem())
	return w.out.Encode(l)
}

// standalone returns a scenario whose JSON says all that it takes to play it. A layout's
// [room] table is not in that, and without it only an objective makes its goals goals.
func standalone(s *data.Scenario) *data.Scenario {
	if s.Objective != "" || s.Layout() == nil {
		return s
	}
	whole := *s
	whole.Objective = data.Clear
	return &whole
}

func (w *writer) finish(r Result) error {
	if w == nil {
		return nil
	}
	return w.out.Encode(r)
}

// round takes every number in a value to the nearest hundredth.
func round(v reflect.Value) {
	switch v.Kind() {
	case reflect.Float64:
		v.SetFloat(math.Round(v.Float()*100)/100 + 0) // adding 0 turns −0 into 0
	case reflect.Slice:
		for i := range v.Len() {
			round(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			round(v.Field(i))
		}
	}
}
