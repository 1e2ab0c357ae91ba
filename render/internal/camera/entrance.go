package camera

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// entrance is the shot of a boss who arrives. It always holds the players too,
// since they can move meanwhile.
type entrance struct {
	share  float64   // of the way from the usual view
	ground paint.Box // what it shows
}

// arriving returns the boss who is making an entrance, or nil.
func arriving(f *frame.Frame, t *data.Tuning) *frame.Fighter {
	for i := range f.Fighters {
		b := &f.Fighters[i]
		if b.State == frame.Entering && isBoss(b, t) && t.Kind(b.Kind).Entrance > 0 {
			return b
		}
	}
	return nil
}

func isBoss(b *frame.Fighter, t *data.Tuning) bool {
	return b != nil && t.Kind(b.Kind) != nil && t.Kind(b.Kind).Boss
}

// inDanger reports whether anything but a boss could hurt the players about a place.
func inDanger(f *frame.Frame, t *data.Tuning, boss frame.ID, about paint.Box) bool {
	return len(f.Cues) > 0 ||
		slices.ContainsFunc(f.Fighters, func(b frame.Fighter) bool { return b.ID != boss && hostile(&b, t) }) ||
		slices.ContainsFunc(f.Zones, func(z frame.Zone) bool { return z.Harms && about.Grow(z.Radius).Holds(z.Pos()) })
}

// entranceOf returns the shot that a frame calls for.
func (c *Camera) entranceOf(f *frame.Frame, t *data.Tuning) entrance {
	const (
		margin = 30 // units about each body
		bar    = 26 // more at the foot, for the boss's bar
		tall   = 6  // a boss stands this many of its radii over a common figure
	)
	boss := arriving(f, t)
	if boss == nil || f.Fighter(c.subject.body) == nil {
		return entrance{ground: c.entrance.ground}
	}
	needed := paint.Around(c.subject.centre, geom.Vec{})
	for i := range f.Fighters {
		if b := &f.Fighters[i]; c.followed.Has(b.Player) {
			needed = include(needed, b, margin)
		}
	}
	needed.Hi.Y += bar
	if ring := paint.Around(c.subject.centre, c.subject.half.Scale(2)); inDanger(f, t, boss.ID, ring) {
		needed = union(needed, ring)
	}
	for i := range f.Cues {
		if b := f.Fighter(f.Cues[i].By); b != nil {
			needed = include(needed, b, 0)
		}
	}
	head := *boss
	head.Y -= tall * boss.Radius
	all := include(include(needed, boss, margin), &head, 0)

	// A boss too far off for the widest view is left out before anything that is needed.
	widest := sureView(&c.tuned).Scale(2 / c.tuned.MinZoom)
	reach := union(needed, paint.Box{Lo: needed.Hi.Sub(widest), Hi: needed.Lo.Add(widest)})
	return entrance{
		share:  space.Smooth(min(space.Ramp(0, 0.22, boss.Progress), space.Ramp(1, 0.72, boss.Progress))),
		ground: paint.Box{Lo: reach.Nearest(all.Lo), Hi: reach.Nearest(all.Hi)},
	}
}

func union(a, b paint.Box) paint.Box {
	return paint.Box{Lo: geom.V(min(a.Lo.X, b.Lo.X), min(a.Lo.Y, b.Lo.Y)), Hi: geom.V(max(a.Hi.X, b.Hi.X), max(a.Hi.Y, b.Hi.Y))}
}

// toward blends for one tick. It is quick, and only takes the corners off a change of danger.
func (e entrance) toward(c *data.Camera, goal entrance) entrance {
	const unseen = 0.001
	share, from := closing(c.Follow/2), e.ground
	if e.share < unseen {
		from = goal.ground
	}
	return entrance{space.Lerp(e.share, goal.share, share), paint.Box{Lo: from.Lo.Lerp(goal.ground.Lo, share), Hi: from.Hi.Lerp(goal.ground.Hi, share)}}
}

func (e entrance) apply(c *data.Camera, s view) view {
	if e.share == 0 {
		return s
	}
	sure, size := sureView(c).Scale(2), e.ground.Size()
	zoom := max(min(sure.X/size.X, sure.Y/size.Y, c.FinishZoom), c.MinZoom)
	s.centre = s.centre.Lerp(e.ground.Middle().Add(geom.V(0, c.Headroom/space.Squash)), e.share)
	s.lift *= 1 - e.share
	s.zoom = 1 / space.Lerp(1/s.zoom, 1/zoom, e.share) // so that each edge moves in a line, and what both views show stays in
	return s
}
