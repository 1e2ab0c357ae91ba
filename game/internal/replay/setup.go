package replay

import (
	"encoding/json"
	"errors"

	"outnumbered/data"
	"outnumbered/game/fight"
)

// WriteSetup returns a fight's setup as a recording's header has it, but with
// the given changes to the built-in values in place of its whole tuning.
func WriteSetup(s fight.Setup, changes data.Values) json.RawMessage {
	text, _ := json.Marshal(headerOf(s, changes)) // as every recording does
	return text
}

// ReadSetup is the inverse of [WriteSetup]. It checks that the fight can be played.
func ReadSetup(text json.RawMessage) (fight.Setup, error) {
	var h header[json.RawMessage]
	if err := json.Unmarshal(text, &h); err != nil {
		return fight.Setup{}, err
	}
	if err := h.check(); err != nil {
		return fight.Setup{}, err
	}
	return setupOf(h)
}

func headerOf(s fight.Setup, tuning data.Values) header[data.Values] {
	return header[data.Values]{format, s.Seed, s.Players, s.Carry, s.Sealed, standalone(s.Scenario), tuning}
}

func (h *header[Tuning]) check() error {
	switch {
	case h.Scenario == nil || h.Scenario.Map == nil:
		return errors.New("the header has no scenario with a map")
	case h.Players > fight.MaxPlayers:
		return errManyPlayers
	}
	return nil
}
