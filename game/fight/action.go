package fight

import (
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Action is a change to a fight that no command can make. One that cannot be
// carried out, such as a spawn of an unknown kind, does nothing.
type Action struct {
	Type ActionType `json:"type"`
	Kind string     `json:"kind,omitzero"` // words as in a legend, such as "elite thug" or "prop barrel"
	At   geom.Vec   `json:"at,omitzero"`
	ID   frame.ID   `json:"id,omitzero"`

	Share float64 `json:"share,omitzero"`

	Role   string `json:"role,omitzero"`
	Places int    `json:"places,omitzero"`
}

// ActionType says what an action does.
type ActionType string

// The actions.
const (
	Join   ActionType = "join"   // adds a player, beside the first
	Leave  ActionType = "leave"  // takes out the player who joined last, unless they are alone
	Spawn  ActionType = "spawn"  // places Kind on the floor nearest to At
	Remove ActionType = "remove" // sends the fighter ID away, unless a player drives it
	Heal   ActionType = "heal"   // gives the fighter ID a Share of its full health
	Freeze ActionType = "freeze" // stops the brains; moves under way play out
	Thaw   ActionType = "thaw"

	Reassign ActionType = "reassign" // deals the roles again now
	Limit    ActionType = "limit"    // gives Role so many Places for each target; a negative number ends that
)

func (f *Fight) act(a Action) {
	w := f.world
	switch a.Type {
	case Join:
		f.join()
	case Leave:
		f.leave()
	case Spawn:
		if fixture, ok := data.ParseFixture(a.Kind); ok {
			w.Place(fixture, w.Arena().Settle(a.At, 1))
			return
		}
		face := a.At.Toward(w.Fighters()[0].Pos())
		if added := w.Spawn(combat.Spawn{Recruit: data.ParseRecruit(a.Kind), At: a.At, Face: face}); added != nil {
			w.Announce(frame.Event{Type: frame.Enter, By: added.ID(), At: added.Pos()})
		}
	case Remove:
		if gone := w.Fighter(a.ID); gone != nil {
			w.Dismiss(gone)
		}
	case Heal:
		if f := w.Fighter(a.ID); f != nil {
			w.Heal(f, a.Share)
		}
	case Reassign:
		f.crowd.Reassign()
	case Limit:
		f.crowd.SetLimit(a.Role, a.Places)
	case Freeze, Thaw:
		f.frozen = a.Type == Freeze
		for _, body := range w.Fighters() {
			body.Drive(combat.Command{})
		}
	}
}

func (f *Fight) join() {
	w, bodies := f.world, f.world.Bodies()
	if len(bodies) == MaxPlayers || w.Over() == frame.Loss {
		return
	}
	hero := w.Join(bodies[0].Pos())
	if hero == nil {
		return
	}
	if last := len(f.away) - 1; last >= 0 {
		w.Restore(hero, f.away[last])
		f.away = f.away[:last]
	}
	w.Announce(frame.Event{Type: frame.Enter, By: hero.ID(), At: hero.Pos()})
	f.crowd.Reassign()
}

func (f *Fight) leave() {
	if carry := f.world.Carry(); len(carry) > 1 {
		f.away = append(f.away, carry[len(carry)-1])
		f.world.Leave()
		f.crowd.Reassign()
	}
}

// Frozen reports whether the brains are stopped.
func (f *Fight) Frozen() bool { return f.frozen }
