package ai

import (
	"math"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// post is where an enemy stands between turns: on a circle about its target.
type post struct {
	centre  geom.Vec
	radius  float64
	bearing geom.Vec // from the centre; zero for anywhere on the circle
	room    float64  // how far along the circle it may stray
}

// walkable reports whether there is a straight walk from a point to the target.
func (b *brain) walkable(from geom.Vec) bool {
	return b.w.Arena().Clear(from, b.target.Pos(), min(b.f.Kind().Radius, b.target.Kind().Radius))
}

// engagedFrom reports whether the enemy could do its work from a point.
func (b *brain) engagedFrom(p geom.Vec) bool {
	touching := p.Dist(b.target.Pos()) <= b.f.Kind().Radius+b.target.Kind().Radius+1 // as at a corner that the target stops up
	if touching || b.distance() > 0 && len(b.moves().Shots) > 0 {
		return b.w.Arena().Sees(p, b.target.Pos())
	}
	return b.walkable(p)
}

// inPlay reports whether the enemy is near enough to ask for a turn. That is the
// ring, never melee range, where only a token could have brought it.
func (b *brain) inPlay() bool {
	if !b.arrived() {
		if b.why == "" {
			b.why = whyFar
		}
		return false
	}
	return true
}

func (b *brain) arrived() bool { return b.near() && b.engagedFrom(b.f.Pos()) }

func (b *brain) near() bool {
	ring := b.t.Ring
	return b.f.Posted() || b.f.Kind().Rooted || b.f.Pos().Dist(b.target.Pos()) <= max(ring.Radius+ring.Outer, b.distance())+ring.Band+ring.Band
}

func (b *brain) post() post {
	kind, ring := b.f.Kind(), b.t.Ring
	p := post{centre: b.target.Pos(), radius: b.distance()}
	if b.role.Post == data.UpClose {
		p.radius = kind.Radius + b.target.Kind().Radius + max(b.openingRange()-ring.Band, 0)
	}
	if p.radius > 0 {
		b.w.ReleaseSlot(b.f)
		return p
	}
	at, centre, ok := b.w.Slot(b.f)
	if !ok && b.w.Arena().Connected(b.f.Pos(), p.centre) && b.w.ReserveSlot(b.f) {
		at, centre, ok = b.w.Slot(b.f)
	}
	if !ok {
		p.radius = ring.Radius + ring.Outer
		return p
	}
	p = post{centre: centre, radius: ring.Radius}
	if b.w.Arena().Clear(b.f.Pos(), at, min(kind.Radius, b.target.Kind().Radius)) {
		p.bearing, p.room = centre.Toward(at), b.role.Sway*math.Pi*ring.Radius/float64(ring.Slots)
	}
	return p
}

func (b *brain) holdPost() { b.hold(b.post()) }

// hold walks to a post, round the target and never through it, and circles there.
// An enemy settles within half the band and stirs only outside all of it, which
// is what keeps the ring from jittering.
func (b *brain) hold(p post) {
	if b.f.Posted() {
		return
	}
	pos, band := b.f.Pos(), b.t.Ring.Band
	out := pos.Sub(p.centre).UnitOr(b.f.Face().Neg())
	b.goal = p.centre.Add(p.bearing.UnitOr(out).Scale(p.radius))
	// An archer sees across a drop, and must go round it to come near.
	detour := !b.direct && !b.near() && b.w.Arena().Connected(pos, b.target.Pos())
	if detour || !b.engagedFrom(pos) {
		b.settled = false
		b.approach(b.target, b.role.Pace)
		b.giveGround()
		return
	}
	radial := p.radius - pos.Dist(p.centre)
	if radial > 0 && b.distance() > 0 && !slices.Contains(b.role.Reactions, data.MayRetreat) {
		radial = 0
	}
	along := 0.0 // clockwise, to the middle of its post
	if !p.bearing.IsZero() {
		along = math.Copysign(float64(out.Dist(p.bearing)*p.radius), out.Cross(p.bearing))
	}
	off := max(math.Abs(radial), math.Abs(along)-p.room)
	b.settled = off <= band && (b.settled || off+off <= band)

	switch {
	case !b.settled:
		b.command.Move = out.Scale(radial).Add(out.Right().Scale(along)).Scale(1 / band).Limit(b.role.Pace)
	case b.f.State() != frame.Taunting:
		b.circle(p, out, along)
	}
	b.giveGround()
	b.avoidWalls(p)
}

// circle strolls along the ring, and turns back at the end of its room.
func (b *brain) circle(p post, out geom.Vec, along float64) {
	atEnd := !p.bearing.IsZero() && float64(along*b.side) <= -p.room
	ahead := b.f.Pos().Add(out.Right().Scale(b.side * b.t.Ring.Band))
	blocked := atEnd || !b.w.Arena().Fits(ahead, b.f.Kind().Radius) || !b.engagedFrom(ahead)
	if b.w.Tick() >= b.veerAt {
		b.side = -b.side
		if b.role.Flank {
			b.side = math.Copysign(1, b.target.Face().Cross(out))
		}
		b.veerAt = b.w.Tick() + b.t.Ring.Veer.Ticks() + int(b.w.Roll()*float64(b.t.Ring.Veer.Ticks()))
	} else if !blocked && b.f.Speed() > 0 {
		drift := p.radius - b.f.Pos().Dist(p.centre)
		b.command.Move = out.Right().Scale(b.side * b.role.Circle).Add(out.Scale(drift)).Scale(1 / b.f.Speed()).Limit(1)
	}
}

// giveGround steps away from neighbours who are nearer the target, or whose turn it is.
func (b *brain) giveGround() {
	spacing, mine := b.t.Ring.Spacing, b.f.Gap(b.target)
	if spacing == 0 || b.f.Squeezing() {
		return
	}
	b.scratch.near = b.w.Near(b.scratch.near, b.f.Pos(), b.f.Kind().Radius+spacing)
	for _, o := range b.scratch.near {
		if o != b.f && o != b.target && (o.HasToken() || o.Gap(b.target) < mine) {
			crowded := min(1-b.f.Gap(o)/spacing, 1)
			away := o.Pos().Toward(b.f.Pos())
			// Whatever of its step leads into the neighbour goes round them instead.
			if into := -b.command.Move.Dot(away); into > 0 {
				b.command.Move = b.command.Move.Add(away.Scale(into * crowded))
			}
			b.command.Move = b.command.Move.Add(away.Scale(crowded * crowded))
		}
	}
	b.command.Move = b.command.Move.Limit(1)
}

// avoidWalls keeps an enemy from backing into a wall, or out of the fight.
func (b *brain) avoidWalls(p post) {
	pos, radius := b.f.Pos(), b.f.Kind().Radius
	probe := b.command.Move.UnitOr(geom.Vec{}).Scale(radius)
	if probe.IsZero() {
		return
	}
	to, contact := b.w.Arena().Slide(pos, probe, radius)
	switch {
	case !contact.Normal.IsZero() && !p.bearing.IsZero() && !b.settled:
		b.command.Move = b.goal.Sub(pos).Scale(1 / b.t.Ring.Band).Limit(b.role.Pace)
	case p.bearing.IsZero() && !b.engagedFrom(to):
		b.command.Move = geom.Vec{}
	default:
		b.command.Move = to.Sub(pos).Scale(b.command.Move.Len() / radius)
	}
}

// approach walks toward a fighter by the shortest way.
func (b *brain) approach(to *combat.Fighter, pace float64) {
	dir, ok := b.scratch.paths.Toward(b.f.Pos(), to.Pos(), min(b.f.Kind().Radius, to.Kind().Radius))
	if !ok {
		b.why = whyStranded
		return
	}
	b.goal, b.command.Move = to.Pos(), dir.Scale(pace).Limit(1)
	if !b.direct {
		b.command.Aim = dir
	}
}
