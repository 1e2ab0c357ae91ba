package combat

import (
	"cmp"
	"slices"
	"sort"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// elapsed returns how many of the move's ticks have been played.
func (a *action) elapsed() int { return a.startOf(a.phase) + a.ticks[a.phase] - a.left }

func (a *action) startOf(p phase) (tick int) {
	for _, ticks := range a.ticks[:p] {
		tick += ticks
	}
	return tick
}

// tickAt returns the tick of the move on which it reaches a beat: its last, at the latest.
func (a *action) tickAt(beat float64) int {
	p := min(phase(beat), recovery)
	c, ticks := curveOf(a.move, p), a.ticks[p]
	into := sort.Search(ticks, func(tick int) bool { return c.progress(float64(tick)/float64(ticks)) >= beat-float64(p)-1e-9 })
	return min(a.startOf(p)+into, a.startOf(recovery)+a.ticks[recovery]-1)
}

// triggerBeats queues the effects of f's move whose beats have come.
func (w *World) triggerBeats(f *Fighter) {
	if f.state != frame.Attacking {
		return
	}
	a := &f.action
	from, to := a.played, a.elapsed()
	a.played = to + 1
	due := func(tick int) bool { return tick >= from && tick <= to }
	if a.move.Hook == data.Summon && due(a.ticks[windup]) {
		w.summonCrowd(f)
	}
	for _, name := range a.move.Effects {
		if e := f.tuning.Effect(name); e != nil && e.On == data.OnStart && due(a.tickAt(e.Beat)) {
			w.enqueue(e, w.moveOrigin(f, a.move), occasion{other: a.target})
		}
	}
}

func (w *World) moveOrigin(f *Fighter, m *data.Move) origin {
	from := w.originOf(f, carrier{"move", m.Name})
	from.aim = m.Aim
	if m.Aim == data.AtGround && m == f.action.move {
		from.at = f.pos.Add(f.action.lunge.goal.Sub(f.pos).Limit(f.kind.Radius + f.reach(m)))
	}
	return from
}

// addFurther adds to a move's blows one for each further hitbox, and slows the
// move until each has its warning and its spacing. Any for which that is not
// enough is left out, and so passes players by.
func (w *World) addFurther(blows []blow, f *Fighter, a *action, target *Fighter) []blow {
	const mostAdded = 4 * data.TickRate
	own, planned := len(blows), a.ticks
	for _, name := range a.move.Effects {
		if e := f.tuning.Effect(name); e.On == data.OnStart && e.Hitbox != "" && target.state != frame.Held {
			b := w.blowAt(f, f.tuning.Move(e.Hitbox), target)
			b.further, b.beat = true, e.Beat
			blows = append(blows, b)
		}
	}
	if len(blows) == own {
		return blows
	}
	for range mostAdded {
		i := w.firstUnfair(blows, a)
		if i < 0 {
			return blows
		}
		a.ticks[a.phaseBefore(blows[i].impact-w.tick)]++
	}
	a.ticks = planned
	for i := w.firstUnfair(blows, a); i >= 0; i = w.firstUnfair(blows, a) {
		if !blows[i].further {
			i--
		}
		blows = slices.Delete(blows, i, i+1)
	}
	return blows
}

// firstUnfair times and sorts a move's blows, and returns the first that comes too soon, or −1.
func (w *World) firstUnfair(blows []blow, a *action) int {
	for i := range blows {
		if b := &blows[i]; b.further {
			b.impact = w.tick + a.tickAt(b.beat)
		} else {
			b.impact = w.tick + a.ticks[windup] + a.travel(b.flight)
		}
	}
	slices.SortStableFunc(blows, func(x, y blow) int { return cmp.Compare(x.impact, y.impact) })
	for i, b := range blows {
		if b.impact-w.tick < w.warningOf(b.move) || (i > 0 && b.impact-blows[i-1].impact < w.tuning.Fairness.Spacing.Ticks()) {
			return i
		}
	}
	return -1
}

// phaseBefore returns the phase that leads up to a tick of the move.
func (a *action) phaseBefore(tick int) phase {
	p := recovery
	for p > windup && tick <= a.startOf(p) {
		p--
	}
	return p
}

// landFurther lands a further hitbox: on every body in it that no player drives,
// and on a player whose blow is due.
func (w *World) landFurther(f *Fighter, m *data.Move, by credit) {
	box := f.sweepOf(m)
	w.furtherBoxes = append(w.furtherBoxes, frame.Hitbox{By: f.id, Sector: box})
	w.Announce(frame.Event{Type: frame.Swung, By: f.id, At: f.pos, Dir: f.face, Move: m.Name, Weight: m.Weight})
	var booked frame.ID
	for i := range w.blows {
		if b := &w.blows[i]; b.further && b.live && b.serial == f.action.serial && b.impact == w.tick && b.move.Name == m.Name {
			b.live, booked, m = false, b.on, b.move
		}
	}
	for _, o := range w.near(box.At, box.Radius) {
		if (o.id == booked || f.mayHit(o, m)) && w.touches(f, m, o) {
			h := f.hitWith(m, w.damageOf(f, m), 1, f.toward(o))
			if f.Prop() {
				h.by, h.player = by.by, by.player
			}
			w.strike(h, o)
		}
	}
}
