package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// parry judges a press of parry by the tick on which it was made, so that the
// buffer never widens a window. It returns false if the press must wait.
func (w *World) parry(p *player, f *Fighter) bool {
	pressed, early := p.defence.at, f.tuning.Defence.Early.Ticks()
	if w.mashing(p) {
		early = 0
	}
	open := func(b *blow) bool { return b.parriable() && b.within(pressed, w.parryWindow(p, b)) }
	if b := w.earliest(p, open); b != nil {
		w.catch(p, f, b)
		// Windows wider than the spacing overlap, and the press may have been meant
		// for a later blow. Only the first is countered, but none may land.
		for b = w.earliest(p, open); b != nil; b = w.earliest(p, open) {
			w.escape(b)
			w.Announce(frame.Event{Type: frame.Dodge, By: f.id, On: b.by, At: f.pos})
		}
		return true
	}
	if b := w.earliest(p, func(b *blow) bool { return b.parriable() && b.within(pressed, w.parryWindow(p, b)+early) }); b != nil {
		w.escape(b)
		w.sidestep(f, frame.Dodging, f.tuning.Defence.Dodge, b.by)
		w.Announce(frame.Event{Type: frame.Dodge, By: f.id, On: b.by, At: f.pos})
		return true
	}
	if w.cover(p, f) {
		return true
	}
	b := w.earliest(p, func(b *blow) bool { return !b.move.Unparriable && b.within(pressed, w.parryWindow(p, b)+early) })
	if b == nil {
		b = w.excuse(p, f)
	}
	if b != nil {
		// The blow is gone already, which is no fault of the player's. Nor does a
		// second tap cost them the counter that the first one earned.
		if !w.countering(f) || f.action.target != b.by {
			w.sidestep(f, frame.Dodging, f.tuning.Defence.Dodge, b.by)
		}
		return true
	}
	if f.state == frame.Evading || f.state == frame.Missing {
		return false
	}
	p.misses++
	p.missedAt = w.tick
	w.sidestep(f, frame.Missing, f.tuning.Defence.Sidestep, 0)
	w.Announce(frame.Event{Type: frame.Miss, By: f.id, At: f.pos})
	return true
}

func (b *blow) parriable() bool { return b.live && !b.move.Unparriable }

// earliest returns the first blow on a player's calendar that passes the test.
func (w *World) earliest(p *player, passes func(*blow) bool) *blow {
	for i := range w.blows {
		if b := &w.blows[i]; b.player == p.number && passes(b) {
			return b
		}
	}
	return nil
}

func (w *World) mashing(p *player) bool { return p.misses >= w.tuningOf(p).Defence.Mashing }

// parryWindow returns what the player's misses have left of a blow's window.
func (w *World) parryWindow(p *player, b *blow) int {
	return w.shrunkWindow(p, b, p.misses-w.tuningOf(p).Defence.Mashing+1)
}

func (w *World) shrunkWindow(p *player, b *blow, halvings int) int {
	share, t := 1.0, &w.tuningOf(p).Defence
	for ; halvings > 0 && share > t.Smallest; halvings-- {
		share /= 2
	}
	return max(int(float64(b.window)*max(share, t.Smallest)), 1)
}

func (w *World) perfect(p *player, b *blow) bool {
	return b.within(p.defence.at, w.tuningOf(p).Defence.Perfect.Ticks())
}

// catch is a parry that worked.
func (w *World) catch(p *player, f *Fighter, b *blow) {
	t, attacker, perfect := f.tuning, w.present(b.by), w.perfect(p, b)
	counter, poise, spirit, points, feat := t.Defence.Counter, t.Defence.Poise, t.Spirit.Parry, t.Score.Parry, "parry"
	if perfect {
		counter, poise, spirit, points, feat = t.Defence.Riposte, t.Defence.PerfectPoise, t.Spirit.Perfect, t.Score.Perfect, "perfect parry"
	}
	detail := ""
	if b.player != p.number {
		detail, points, feat = coverDetail, points+w.tuning.Team.CoverPoints, "cover"
	} else if !w.mashing(p) {
		p.misses = 0
	}
	dir := f.toward(attacker)
	w.Announce(frame.Event{Type: frame.Parry, By: f.id, On: b.by, At: f.pos, Dir: dir, Move: b.move.Name, Perfect: perfect, Detail: detail})
	w.earnSpirit(p, spirit)
	w.keepCombo(p)
	if w.paysForAnswer(p, attacker) {
		w.extendCombo(p)
		w.award(p, attacker, points, feat)
	}

	if b.arrow {
		w.hurryArrow(b)
	} else if attacker != nil {
		if !b.move.Relentless {
			w.stagger(attacker, frame.Staggered, t.Defence.Stun.Ticks(), dir, true)
		}
		w.strain(attacker, poise, f.id, f.player)
	}
	b.live = false

	m := t.Move(counter)
	if m == nil {
		w.sidestep(f, frame.Dodging, t.Defence.Dodge, b.by)
		return
	}
	f.frozenUntil = 0
	if b.arrow {
		// The arrow is the counter: the punch sends it back from where the hero stands.
		a := w.plan(f, m, attacker, false)
		a.lunge.budget = 0
		f.face = dir
		w.begin(f, a)
	} else {
		w.perform(f, m, attacker)
	}
	f.chain.landed = 0
}

func (w *World) countering(f *Fighter) bool {
	m, _ := f.Move()
	return m != nil && (m.Name == f.tuning.Defence.Counter || m.Name == f.tuning.Defence.Riposte)
}

// sidestep slips a body aside, toward the stick if that leans either way.
func (w *World) sidestep(f *Fighter, state frame.State, time data.Seconds, regard frame.ID) {
	aside := f.toward(w.Fighter(regard)).Right()
	if f.command.Move.Dot(aside) < 0 {
		aside = aside.Neg()
	}
	w.dash(f, state, time, aside, f.tuning.Defence.Slip, regard)
}

// dash starts any of the defensive steps. It cuts through hitstop, and ends a chain.
func (w *World) dash(f *Fighter, state frame.State, time data.Seconds, dir geom.Vec, distance float64, regard frame.ID) {
	w.become(f, state, time.Ticks())
	f.span.push, f.span.glide, f.span.regard = dir, distance, regard
	f.frozenUntil = 0
	f.chain = chain{turn: f.chain.turn}
}
