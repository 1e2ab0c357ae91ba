package tune

import (
	"encoding/json"
	"hash/crc32"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
)

// loader returns the game in which each key has a value, or why there is none.
type loader func(values []float64) (game, error)

// game is one set of values, ready to be played.
type game struct {
	tuning *data.Tuning
	edits  data.Values // that make it out of today's
	play   func(wish int, seed uint64, yield func() error) (outcome, error)
}

type outcome struct {
	over frame.Outcome // empty if it timed out
	last uint32        // a digest of the last frame
}

// fights loads real games.
type fights struct {
	setup  fight.Setup
	axes   []axis
	wishes []Wish
}

func (f fights) load(values []float64) (game, error) {
	edits, setup := data.Values{}, f.setup
	// A key is set only if it must be, since a value for everyone hides the players' own.
	// One that is to stay must be, if it would inherit the change to another.
	for {
		before := len(edits)
		for i, a := range f.axes {
			if now, _ := setup.Tuning.Value(a.Key); !now.Equal(data.Number(values[i])) {
				edits[a.Key] = data.Number(values[i])
			}
		}
		if len(edits) == before {
			break
		}
		var err error
		if setup.Tuning, err = f.setup.Tuning.With("", edits); err != nil {
			return game{}, err
		}
		if err = setup.Scenario.Validate(setup.Tuning); err != nil {
			return game{}, err
		}
	}
	return game{setup.Tuning, edits, func(wish int, seed uint64, yield func() error) (outcome, error) {
		match := bots.Match{Setup: setup, Model: f.wishes[wish].Bot, Yield: yield}
		match.Setup.Seed = seed
		last, err := match.Play()
		if err != nil {
			return outcome{}, err
		}
		text, err := json.Marshal(last)
		return outcome{last.Over, crc32.ChecksumIEEE(text)}, err
	}}, nil
}
