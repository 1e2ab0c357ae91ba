package combat

import (
	"cmp"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// chain is a run of linked moves: a player's combo, or an enemy's string.
type chain struct {
	last    *data.Move // the link under way, or just ended
	endedAt int
	landed  int // links that have hit
	turn    int // takes branches in turn, for a player who has one button for them
}

// chained reports whether f's chain can still go on.
func (w *World) chained(f *Fighter) bool {
	return f.chain.last != nil && (f.state == frame.Attacking || w.tick-f.chain.endedAt <= ticksAt(f.arm().Reset, f.tempo()))
}

// Links returns the moves with which f could go on with its chain right now.
func (w *World) Links(f *Fighter) []string {
	if !w.chained(f) || (f.state != frame.Free && !f.comboOpen()) {
		return nil
	}
	return f.chain.last.Next
}

func (f *Fighter) comboOpen() bool {
	return f.state == frame.Attacking && f.grip == 0 && f.action.open(f.action.move.Combo)
}

// nextLink returns the move that a player's attack would be, and whether it
// goes on with a chain. It is nil for a body with no attacks.
func (w *World) nextLink(f *Fighter) (m *data.Move, linked bool) {
	arm, last := f.arm(), f.chain.last
	inTurn := func(names []string) *data.Move { return f.tuning.Move(names[f.chain.turn%len(names)]) }
	evaded := f.state == frame.Evading || (f.evadedAt > 0 && w.tick-f.evadedAt <= arm.Follow.Ticks())
	switch chained := w.chained(f); {
	case chained && last.AfterPause != "" && f.state == frame.Free && w.tick-f.chain.endedAt >= arm.Pause.Ticks():
		return f.tuning.Move(last.AfterPause), true
	case chained && len(last.Next) > 0 && last.Hook != data.Grab:
		return inTurn(last.Next), true
	case !chained && evaded && arm.AfterEvade != "":
		return f.tuning.Move(arm.AfterEvade), false
	case len(arm.First) > 0:
		return inTurn(arm.First), false
	}
	return nil, false
}

// attack answers the attack button, if it can yet.
func (w *World) attack(f *Fighter) bool {
	if f.state != frame.Free && !f.comboOpen() {
		return false
	}
	m, linked := w.nextLink(f)
	if m == nil {
		return true
	}
	target := w.targetOf(f, m)
	if takedown := f.tuning.Move(f.tuning.Payoff.Takedown); takedown != nil && target != nil && f.opposes(target) && w.broken(target) {
		w.perform(f, takedown, target)
		return true
	}
	if f.state == frame.Attacking && f.action.move.Finisher && !linked {
		return false
	}
	w.perform(f, m, target)
	f.action.charge.holding = f.command.Hold.Has(Attack) && f.arm().Charged != ""
	if !linked {
		f.chain.landed = 0
		f.chain.turn++
	}
	return true
}

// switchWeapon answers the switch button, if it can yet. In a chain it goes
// straight to the other weapon's heavy.
func (w *World) switchWeapon(f *Fighter) bool {
	striking := f.comboOpen() && f.action.open(f.action.move.Switch)
	if f.state != frame.Free && !striking {
		return false
	}
	if len(f.kind.Arms()) == 1 {
		return true
	}
	f.weapon = (f.weapon + 1) % len(f.kind.Arms())
	w.Announce(frame.Event{Type: frame.Switch, By: f.id, At: f.pos, Detail: f.arm().Name})
	heavy := f.tuning.Move(f.arm().Heavy)
	if !striking || heavy == nil {
		f.chain = chain{turn: f.chain.turn}
		return true
	}
	w.perform(f, heavy, w.targetOf(f, heavy))
	f.action.technique = switchStrike
	f.action.damage *= 1 + float64(f.tuning.Payoff.SwitchBonus*float64(f.chain.landed))
	f.chain.landed = 0
	return true
}

// ultimate answers the ultimate button, if it can yet.
func (w *World) ultimate(p *player, f *Fighter) bool {
	if !f.canCancel() {
		return false
	}
	m, cost := f.tuning.Move(f.arm().Ultimate), f.tuning.Spirit.Ultimate
	switch {
	case m == nil:
		w.refuse(f, "weapon")
	case !p.affords(cost):
		w.refuse(f, "spirit")
	default:
		p.spirit = max(p.spirit-cost, 0)
		w.perform(f, m, w.targetOf(f, m))
	}
	return true
}

// canCancel reports whether a move that costs spirit may cut in on what f is doing.
func (f *Fighter) canCancel() bool {
	return f.state == frame.Free || f.state == frame.Evading || f.state == frame.Dodging ||
		(f.state == frame.Attacking && f.action.phase == recovery)
}

// perform starts a player's move: the standing variant if the target is in
// reach already, and otherwise the one with an approach.
func (w *World) perform(f *Fighter, m *data.Move, target *Fighter) {
	a := w.plan(f, m, target, target != nil && f.Gap(target) > f.reach(m))
	p := w.playerOf(f)
	a.fresh, a.technique = w.freshness(p, m), f.techniqueOf(m)
	if target != nil {
		a.steered = f.steering() && target.id != p.lastTarget
		p.lastTarget = target.id
	}
	f.face = cmp.Or(f.pos.Toward(a.lunge.goal), f.face)
	w.begin(f, a)
}

func (w *World) refuse(f *Fighter, lacking string) {
	w.Announce(frame.Event{Type: frame.Refuse, By: f.id, At: f.pos, Detail: lacking})
}
