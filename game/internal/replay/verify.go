package replay

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"outnumbered/combat"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// source is what an error in recorded tuning names as its file.
const source = "the recorded tuning"

// Verify runs a recording's inputs through today's rules. Its error names the
// first tick whose hash is not the recorded one, or the last of one that is cut off.
func Verify(file io.ReadSeeker) (Result, error) {
	r, err := newReader(file)
	if err != nil {
		return Result{}, err
	}
	setup, err := setupOf(r.header)
	if err != nil {
		return Result{}, err
	}
	f := fight.New(setup)
	matched := -1
	err = r.ticks(func([]byte, int) bool { return false }, func(l *readLine, _ []byte) error {
		if l.Tick > 0 {
			in, err := l.input(f.Tuning())
			if err != nil {
				return err
			}
			f.Step(in)
		}
		if hash := f.Hash(); hash != l.Hash {
			return fmt.Errorf("tick %d differs: the recording has the hash %.40q, and these rules give %q", l.Tick, l.Hash, hash)
		}
		matched = l.Tick
		return nil
	})
	if errors.Is(err, errCutOff) && matched >= 0 {
		return Result{}, fmt.Errorf("%w; every hash matches up to tick %d", err, matched)
	}
	if err != nil {
		return Result{}, err
	}
	if result := ResultOf(setup.Seed, f); result != r.result {
		return Result{}, fmt.Errorf("the result differs, at tick %d: the recording has %+v, and these rules give %+v", result.Ticks, r.result, result)
	}
	return r.result, nil
}

func setupOf(h header[json.RawMessage]) (fight.Setup, error) {
	tuning, err := edited(data.Default(), h.Tuning)
	if err != nil {
		return fight.Setup{}, err
	}
	setup := fight.Setup{Scenario: h.Scenario, Tuning: cmp.Or(tuning, data.Default()), Seed: h.Seed, Players: h.Players, Carry: h.Carry, Sealed: h.Sealed}
	return setup, h.Scenario.Validate(setup.Tuning)
}

// edited lays recorded values over a tuning. It returns nil if there are none.
func edited(t *data.Tuning, recorded json.RawMessage) (*data.Tuning, error) {
	var edits data.Values
	if err := decode(recorded, &edits); err != nil || len(edits) == 0 {
		return nil, err
	}
	return t.With(source, edits)
}

// input returns what led to the line's tick, given the tuning before it.
func (l *readLine) input(before *data.Tuning) (in fight.Input, err error) {
	in.Tuning, err = edited(before, l.Edits)
	if err = cmp.Or(err, decode(l.Commands, &in.Commands), decode(l.Actions, &in.Actions)); err != nil {
		return in, fmt.Errorf("tick %d: %w", l.Tick, err)
	}
	return in, nil
}

// decode reads a field that may have been left out.
func decode[T data.Values | []combat.Command | []fight.Action](field json.RawMessage, into *T) error {
	if len(field) == 0 {
		return nil
	}
	return json.Unmarshal(field, into)
}
