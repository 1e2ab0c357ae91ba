package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

func (w *World) moveBodies() {
	for _, f := range w.fighters {
		if f.state == frame.Inside || w.frozen(f) {
			f.stride = geom.Vec{}
			continue
		}
		f.stride = w.strideOf(f)
		switch {
		case f.stride.IsZero():
		case f.state == frame.Free || f.span.steered:
			to, _ := w.arena.Slide(f.pos, f.stride, f.kind.Radius)
			w.walkTo(f, to)
		default:
			w.shift(f, f.stride)
		}
		w.carryKnock(f)
	}
	w.separate()
}

// shift displaces a body, though never through a wall or over a drop.
func (w *World) shift(f *Fighter, step geom.Vec) {
	to, _ := w.arena.Slide(f.pos, step, f.kind.Radius)
	w.displace(f, to)
}

// settleBodies moves every body that no longer fits where it stands.
func (w *World) settleBodies() {
	for _, f := range w.fighters {
		if f.state == frame.Falling {
			continue
		}
		was := f.pos
		w.place(f, w.arena.Settle(f.pos, f.kind.Radius))
		if p := w.playerOf(f); p != nil && f.pos != was {
			w.resetLeeway(p)
		}
	}
}

// strideOf turns a body, and returns the step that it takes of its own accord.
func (w *World) strideOf(f *Fighter) geom.Vec {
	switch f.state {
	case frame.Free:
		f.turn(f.aim())
		return w.walk(f)
	case frame.Guarding, frame.Taunting:
		f.turn(f.aim())
	case frame.Aiming:
		w.aimPossession(f)
	case frame.Attacking:
		return w.warp(f)
	case frame.Evading, frame.Dodging, frame.Missing:
		f.face = f.toward(w.Fighter(f.span.regard))
		// Fast, then slowing; the shares of all its ticks add up to 1.
		return f.span.push.Scale(f.span.glide * float64(2*f.span.left-1) / float64(f.span.ticks*f.span.ticks))
	}
	return geom.Vec{}
}

func (f *Fighter) turn(toward geom.Vec) { f.face = f.face.TurnToward(toward, perTick(f.kind.Turn)) }

// walk obeys a player's stick at once, and eases a brain's, so that a crowd
// does not twitch.
func (w *World) walk(f *Fighter) geom.Vec {
	speed := w.speedOf(f)
	if f.player == 0 {
		const still = 0.01
		step := f.stride.Limit(perTick(speed)).Lerp(f.command.Move.Scale(perTick(speed)), w.tuning.Body.Agility)
		if f.command.Move.IsZero() && step.Len() < still {
			return geom.Vec{}
		}
		return step
	}
	return f.command.Move.Scale(perTick(speed))
}

// speedOf is [Fighter.Speed], with the least that a possessed body has.
func (w *World) speedOf(f *Fighter) float64 {
	if p := w.playerOf(f); p != nil && p.possessing() {
		return max(f.Speed(), f.tuning.Possession.Speed)
	}
	return f.Speed()
}

// separate pushes overlapping bodies apart.
func (w *World) separate() {
	for _, a := range w.fighters {
		if !a.solid() {
			continue
		}
		for _, b := range w.near(a.pos, a.kind.Radius) {
			if overlap := -a.Gap(b); b.id > a.id && b.solid() && overlap > 0 && !squeezePast(a, b) {
				// Bodies on one point leave it by the golden angle, which never repeats.
				away := a.pos.Sub(b.pos).UnitOr(geom.Heading(float64(137.5 * float64(b.id))))
				w.part(a, b, away, overlap)
			}
		}
	}
}

func (w *World) part(a, b *Fighter, away geom.Vec, overlap float64) {
	if w.fleeing(a) {
		a, b, away = b, a, away.Neg()
	}
	if w.fleeing(b) { // no crowd can keep a player on marked ground
		if a.standing() < playing {
			w.shift(a, away.Scale(overlap))
		}
		return
	}
	share := w.yielding(a, b, away)
	if share < 0.5 {
		a, b, away, share = b, a, away.Neg(), 1-share
	}
	w.shift(a, away.Scale(overlap*share))
	// What a wall or its own standing kept the first from giving, the second gives.
	if rest := -a.Gap(b); rest > 0 && (share < 1 || b.standing() < playing) {
		w.shift(b, away.Scale(-rest))
	}
}

// solid is false for a dash, so that no crowd can box a player in, and for a prop that keeps its line.
func (f *Fighter) solid() bool {
	return f.Present() && f.state != frame.Evading && !f.flurrying() && !f.bowling()
}

// SetSqueezing lets f pass through the rest of its side, or ends that. A corridor
// is too narrow for two, and one who never attacks could stop it up for good.
func (w *World) SetSqueezing(f *Fighter, squeezing bool) { f.squeezing = squeezing }

// Squeezing reports whether f may pass through the rest of its side.
func (f *Fighter) Squeezing() bool { return f.squeezing }

func squeezePast(a, b *Fighter) bool {
	return (a.squeezing || b.squeezing) && a.player == 0 && b.player == 0 && !a.opposes(b)
}

// A body gives way to one of higher standing.
const (
	lying = iota
	milling
	lunging
	playing
	rooted
)

func (f *Fighter) standing() int {
	switch {
	case f.player != 0:
		return playing
	case f.Prop():
		return lying
	case f.kind.Dummy || f.kind.Rooted:
		return rooted
	case f.state == frame.Attacking:
		return lunging
	}
	return milling
}

// yielding returns the share of their overlap that a gives up. away points from b to a.
func (w *World) yielding(a, b *Fighter, away geom.Vec) float64 {
	if a.standing() < b.standing() {
		return 1 - w.yielding(b, a, away.Neg())
	}
	switch {
	case b.Prop() && !a.Prop():
		return 0
	case a.standing() == playing && a.state != frame.Attacking && (a.opposes(b) || b.player != 0):
		// Whoever walks into the other is stopped: a player can neither be
		// shoved about nor plough through the crowd. An ally makes way.
		mine, theirs := max(-a.stride.Dot(away), 0), max(b.stride.Dot(away), 0)
		if mine > 0 {
			return mine / (mine + theirs)
		}
		return 0
	case a.standing() > b.standing():
		return 0
	}
	target := w.Fighter(a.target)
	if target == nil {
		return 0.5
	}
	if a.Gap(target) >= b.Gap(target) {
		return 1
	}
	return 0
}
