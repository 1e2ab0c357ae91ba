package camera

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/space"
)

// widescreen is the shape of the screen that the camera's width is given for.
const widescreen = 16.0 / 9

// inCombat reports whether any enemy has noticed the players.
func inCombat(f *frame.Frame, t *data.Tuning) bool {
	for i := range f.Fighters {
		if hostile(&f.Fighters[i], t) {
			return true
		}
	}
	return false
}

func hostile(b *frame.Fighter, t *data.Tuning) bool {
	kind := t.Kind(b.Kind)
	return b.Alive() && !b.Friendly && b.Player == 0 && !b.Unaware && b.State != frame.Watching && (kind == nil || !kind.Dummy)
}

// travelLead looks ahead of a player who moves at a velocity, in units a second.
func travelLead(c *data.Camera, velocity geom.Vec) geom.Vec {
	return velocity.Scale(float64(c.TravelLead))
}

// threatScore ranks an enemy for the camera's attention.
func threatScore(c *data.Camera, level, distance float64, attacking bool) float64 {
	score := level*c.ThreatWeight + (c.ThreatRange-distance)*c.NearnessWeight
	if attacking {
		score += c.AttackBonus
	}
	return score
}

// threatOf returns a fighter's score, if it is an enemy in range.
func threatOf(t *data.Tuning, b *frame.Fighter, from geom.Vec) (score float64, ok bool) {
	distance := from.Dist(b.Pos())
	if !hostile(b, t) || distance > t.Camera.ThreatRange {
		return 0, false
	}
	level := 1.0
	if kind := t.Kind(b.Kind); kind != nil {
		level = float64(kind.Threat)
	}
	return threatScore(&t.Camera, level, distance, b.State == frame.Attacking), true
}

// biggestThreat returns the enemy in range and in sight with the best score, or nil.
func biggestThreat(t *data.Tuning, m *data.Map, f *frame.Frame, from geom.Vec) *frame.Fighter {
	var biggest *frame.Fighter
	best := math.Inf(-1)
	for i := range f.Fighters {
		b := &f.Fighters[i]
		if score, ok := threatOf(t, b, from); ok && score > best && inSight(m, from, b.Pos()) {
			biggest, best = b, score
		}
	}
	return biggest
}

// inSight reports whether no wall stands between two places. Clipping a corner
// does not matter to a camera, so it samples the line.
func inSight(m *data.Map, from, to geom.Vec) bool {
	steps := math.Ceil(from.Dist(to) / (data.CellSize / 4))
	for i := 1.0; i < steps; i++ {
		p := from.Lerp(to, i/steps).Scale(1.0 / data.CellSize)
		if m.At(int(math.Floor(p.X)), int(math.Floor(p.Y))) == data.Wall {
			return false
		}
	}
	return true
}

// hitPull draws the view toward whoever hit the player, more when they are close.
func hitPull(c *data.Camera, player, attacker geom.Vec) geom.Vec {
	share := space.Lerp(1, c.HitPullFar, space.Ramp(0, c.HitPullRange, player.Dist(attacker)))
	return player.Toward(attacker).Scale(c.HitPull * share)
}

// lungeLead runs ahead of a body that is closing on its target.
func lungeLead(c *data.Camera, b *frame.Fighter) geom.Vec {
	if b.State != frame.Attacking || !b.Approach || b.Phase == frame.Recovery {
		return geom.Vec{}
	}
	return b.Face.Scale(c.LungeLead)
}

// aimSlide moves the view along the aim of a possession.
func aimSlide(c *data.Camera, p *frame.Player) geom.Vec {
	if p.Cone.Radius == 0 {
		return geom.Vec{}
	}
	return p.Cone.Dir.Scale(c.AimSlide)
}

// sureView returns half of the ground that a screen of any shape shows, unzoomed.
func sureView(c *data.Camera) geom.Vec {
	return geom.V(min(c.MinWidth, c.Width)/2, c.Width/widescreen/space.Squash/2)
}

// zoomToFit zooms out until ground of the given half-size is in view.
func zoomToFit(c *data.Camera, half geom.Vec) float64 {
	view := sureView(c)
	return max(min(1, view.X/half.X, view.Y/half.Y), c.MinZoom)
}

// keepInView shortens an offset so that ground of the given half-size about
// the players stays on the screen.
func keepInView(c *data.Camera, offset, half geom.Vec, zoom float64) geom.Vec {
	slack := sureView(c).Scale(1 / zoom).Sub(half)
	return offset.Limit(max(min(c.Leash, slack.X, slack.Y), 0))
}

// scale returns the pixels to a unit on a screen of a given size, unzoomed.
func scale(c *data.Camera, screen geom.Vec) float64 {
	view := sureView(c)
	return min(screen.X/view.X, screen.Y/space.Squash/view.Y) / 2
}

// confine keeps a view that shows half either side of its centre over a map of
// the given length, with an overhang. It slows into each limit, so that the
// view never stops dead, and centres a map that is too short to scroll.
func confine(centre, half, length, overhang float64) float64 {
	play := length/2 + overhang - half
	if play <= 0 {
		return length / 2
	}
	brake := min(play, data.CellSize)
	off := centre - length/2
	if past := math.Abs(off) - (play - brake); past > 0 {
		off = math.Copysign(play-brake+brake*math.Tanh(past/brake), off)
	}
	return length/2 + off
}
