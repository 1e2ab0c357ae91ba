package audio

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// windUps is who was winding up a move that is no attack, such as a medic's, on the
// last tick and on this one. No event announces those, so they are read from the bodies.
type windUps struct{ before, now []frame.ID }

// hearWindUps plays the attack sound of each such move that begins, if it has its own.
func (l *listener) hearWindUps(f *frame.Frame, tuning *data.Tuning, bank *Bank, jumped bool) {
	w := &l.windUps
	w.before, w.now = w.now, w.before[:0]
	for i := range f.Fighters {
		body := &f.Fighters[i]
		if body.Phase != frame.Windup {
			continue
		}
		if move := tuning.Move(body.Action); move == nil || move.Hostile() {
			continue
		}
		w.now = append(w.now, body.ID)
		name, pitch := bank.catalog.own(owner{moves, body.Action}, frame.Attack, tuning)
		if name != "" && !jumped && !slices.Contains(w.before, body.ID) {
			l.hear(&frame.Event{Type: frame.Attack, At: body.Pos()}, name, bank.catalog.Sounds[name], pitch, 0)
		}
	}
}
