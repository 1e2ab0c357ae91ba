package fx

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

const (
	trailLife      = 9 // ticks
	samplesToATick = 6 // a swing lasts a few ticks, so its arc is sampled between them

	// overreach carries an arc past the tip of its edge, out toward the blow's reach.
	overreach = 1.45
)

// trail is the arc that one weapon or limb has swept in one swing.
type trail struct {
	by      frame.ID
	edge    int
	colour  paint.Colour
	samples []trailSample

	// The clock stops in hitstop, so that the arc hangs in the air with the blow.
	clock, ticked float64
	ended         bool
}

// trailSample is where an edge was at some time on its trail's clock.
type trailSample struct {
	rig.Edge
	time  float64
	swept float64 // how far the tip had come
}

// traceSwings extends the trail of every swing under way, and ages them all.
func (x *Effects) traceSwings(cast *scene.Cast, tuning *data.Tuning) {
	for i := range x.trails {
		t := &x.trails[i]
		a := cast.Actor(t.by)
		t.ended = t.ended || a == nil || a.Phase != frame.Swing
		t.ticked = 1
		if a != nil && a.Frozen && len(t.samples) > 0 {
			t.ticked = 0.25
		}
		t.clock += t.ticked
		t.samples = slices.DeleteFunc(t.samples, func(c trailSample) bool { return t.clock-c.time > trailLife+1 })
	}
	x.trails = slices.DeleteFunc(x.trails, func(t trail) bool { return t.ended && len(t.samples) == 0 })

	for _, a := range cast.Actors {
		if a.Phase != frame.Swing {
			continue
		}
		for i := 1; i <= samplesToATick; i++ {
			alpha := float64(i) / samplesToATick
			figure := a.Animator.Figure(alpha)
			edges, n := figure.Edges()
			for edge := range n {
				x.trailOf(a.ID, edge, trailColour(a, &figure, tuning)).extend(edges[edge], alpha)
			}
		}
	}
}

// trailColour is a figure's own light, unless its swing is one to be evaded.
func trailColour(a *scene.Actor, figure *rig.Figure, tuning *data.Tuning) paint.Colour {
	if move := tuning.Move(a.Action); move != nil && move.Unparriable && a.Foe() {
		return paint.Evade
	}
	return figure.Light()
}

func (x *Effects) trailOf(by frame.ID, edge int, colour paint.Colour) *trail {
	i := slices.IndexFunc(x.trails, func(t trail) bool { return t.by == by && t.edge == edge && !t.ended })
	if i < 0 {
		i = len(x.trails)
		x.trails = append(x.trails, trail{by: by, edge: edge, colour: colour, ticked: 1})
	}
	return &x.trails[i]
}

func (t *trail) time(alpha float64) float64 { return t.clock - t.ticked*(1-alpha) }

func (t *trail) extend(edge rig.Edge, alpha float64) {
	next := trailSample{Edge: edge, time: t.time(alpha)}
	if n := len(t.samples); n > 0 {
		step := t.samples[n-1].Tip.Dist(edge.Tip)
		if step < 0.5 {
			return
		}
		next.swept = t.samples[n-1].swept + step
	}
	t.samples = append(t.samples, next)
}

// draw paints a crescent: widest near its head, and thinning along the path of
// the tip to nothing at its tail.
func (t *trail) draw(s *scene.Scene) {
	var room [2][samplesToATick * (trailLife + 2)]paint.Rib
	body, rim := room[0][:0], room[1][:0]
	now := t.time(s.Alpha)
	shown := len(t.samples)
	for shown > 0 && t.samples[shown-1].time > now+1e-6 {
		shown--
	}
	if shown < 2 {
		return
	}
	tail, head := t.samples[0].swept, t.samples[shown-1].swept
	for _, c := range t.samples[:shown] {
		along, fresh := space.Ramp(tail, head, c.swept), space.Ramp(trailLife, trailLife/3, now-c.time)
		strength := math.Sqrt(along) * fresh
		width := along * fresh * (0.35 + 0.65*space.Out((1-along)*5))
		outer := c.Base.Lerp(c.Tip, overreach)
		tip, inner := s.Lens.Point(outer), s.Lens.Point(outer.Lerp(c.Base, 0.8*width))
		body = append(body, paint.Rib{A: inner, B: tip, ColourA: t.colour.Light(0.55 * strength), ColourB: t.colour.Fade(strength)})
		core := paint.White.Fade(space.Clamp(1.5 * along * fresh))
		rim = append(rim, paint.Rib{A: tip.Lerp(inner, 0.55), B: tip, ColourA: core.Fade(0.45), ColourB: core})
	}
	s.Band(body)
	s.Band(rim)
}
