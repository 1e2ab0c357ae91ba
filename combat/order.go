package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// Refusal is why the move that a brain named did not start.
type Refusal string

// The refusals.
const (
	Busy             Refusal = "busy"
	NoSuchMove       Refusal = "no such move"
	NoTarget         Refusal = "no target"
	NoToken          Refusal = "no token"
	TargetHeld       Refusal = "target is held"
	TargetRecovering Refusal = "target is owed control"
	CalendarFull     Refusal = "too close to another impact"
)

// Refusal returns why the move named in f's last command did not start, or "".
func (f *Fighter) Refusal() Refusal { return f.refusal }

// obey carries out commands: the players' first, so that a blow which one of
// them stops on this tick makes room for the next.
func (w *World) obey() {
	for i := range w.players {
		w.obeyPlayer(&w.players[i])
	}
	for _, f := range w.fighters {
		if f.player == 0 && f.Present() {
			w.obeyBrain(f)
		}
	}
}

func (w *World) obeyBrain(f *Fighter) {
	c := &f.command
	f.refusal = ""
	if c.Start != "" {
		f.refusal = w.order(f, c.Start, w.present(c.Target))
		c.Start = ""
	}
	shaken := f.state == frame.Staggered && !f.span.hard
	switch {
	case c.Hold.Has(Parry) && (f.state == frame.Free || f.state == frame.Taunting || shaken):
		w.become(f, frame.Guarding, 0)
	case !c.Hold.Has(Parry) && f.state == frame.Guarding,
		!c.Move.IsZero() && f.state == frame.Taunting:
		w.become(f, frame.Free, 0)
	case c.Hold.Has(Switch) && f.state == frame.Free:
		w.become(f, frame.Taunting, w.tuning.Body.Taunt.Ticks())
		w.Announce(frame.Event{Type: frame.Taunt, By: f.id, On: f.target, At: f.pos})
	}
}

// order starts the move that a brain named.
func (w *World) order(f *Fighter, name string, target *Fighter) Refusal {
	m := w.tuning.Move(name)
	link := slices.Contains(w.Links(f), name)
	ready := f.state == frame.Free || f.state == frame.Guarding || f.state == frame.Taunting
	switch {
	case m == nil:
		return NoSuchMove
	case w.frozen(f) || !(ready || link):
		return Busy
	case m.Hostile() && (target == nil || !f.opposes(target)):
		return NoTarget
	case m.Melee() && !f.kind.IgnoresTokens && !(f.token.held && f.target == target.id):
		return NoToken
	}
	refusal := w.launch(f, m, target, link)
	if refusal == "" && (m.Hostile() || f.token.held) {
		f.token.used = true
	}
	return refusal
}

// launch starts a move of a brain's body, if there is room for its blows at an
// enemy. A move aimed at an ally finds its own.
func (w *World) launch(f *Fighter, m *data.Move, enemy *Fighter, link bool) Refusal {
	target := enemy
	if m.Aim == data.AtAlly {
		target = w.allyFor(f, m)
	}
	if target == nil && m.Aim != data.AtSelf {
		return NoTarget
	}
	a := w.plan(f, m, target, target != nil && (!link || f.Gap(target) > m.Warp))
	if enemy == nil || !f.opposes(enemy) {
		w.begin(f, a)
		return ""
	}
	blows, refusal := w.book(f, &a, enemy)
	if refusal == "" {
		w.throw(f, a, blows)
	}
	return refusal
}
