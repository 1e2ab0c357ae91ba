package fx

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

const (
	trailLife   = 7 // ticks
	cutsToATick = 6 // a swing lasts a few ticks, so its arc is sampled between them
)

// trail is the arc that one weapon or limb has swept in one swing.
type trail struct {
	by     frame.ID
	edge   int
	colour paint.Colour
	cuts   []crossCut

	// The clock stops in hitstop, so that the arc hangs in the air with the blow.
	clock, ticked float64
	ended         bool
}

// crossCut is where an edge was at some time on its trail's clock.
type crossCut struct {
	rig.Edge
	time float64
}

// traceSwings extends the trail of every swing under way, and ages them all.
func (x *Effects) traceSwings(cast *stage.Cast) {
	for i := range x.trails {
		t := &x.trails[i]
		a := cast.Actor(t.by)
		t.ended = t.ended || a == nil || a.Phase != frame.Swing
		if t.ticked = 1; a != nil && a.Frozen && len(t.cuts) > 0 {
			t.ticked = 0.25
		}
		t.clock += t.ticked
		t.cuts = slices.DeleteFunc(t.cuts, func(c crossCut) bool { return t.clock-c.time > trailLife+1 })
	}
	x.trails = slices.DeleteFunc(x.trails, func(t trail) bool { return t.ended && len(t.cuts) == 0 })

	for _, a := range cast.Actors {
		if a.Phase != frame.Swing {
			continue
		}
		for i := 1; i <= cutsToATick; i++ {
			alpha := float64(i) / cutsToATick
			figure := a.Animator.Figure(alpha)
			edges, n := figure.Edges()
			for edge := range n {
				x.trailOf(a.ID, edge, figure.Light()).extend(edges[edge], alpha)
			}
		}
	}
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
	if n := len(t.cuts); n == 0 || t.cuts[n-1].Tip.Dist(edge.Tip) > 0.5 {
		t.cuts = append(t.cuts, crossCut{edge, t.time(alpha)})
	}
}

// draw paints a crescent: as wide as the edge at its head, and thinning along
// the path of the tip to nothing at its tail.
func (t *trail) draw(s *stage.Stage) {
	var room [2][cutsToATick * (trailLife + 2)]paint.Rib
	body, rim := room[0][:0], room[1][:0]
	now := t.time(s.Alpha)
	shown := len(t.cuts)
	for shown > 0 && t.cuts[shown-1].time > now+1e-6 {
		shown--
	}
	for i, c := range t.cuts[:shown] {
		fresh := 1 - space.Clamp((now-c.time)/trailLife)
		along := float64(i) / float64(max(shown-1, 1))
		width, tip := along*fresh, s.Lens.Point(c.Tip)
		outer := t.colour.Mix(paint.White, 0.7*width).Fade(min(2.2*width, 0.95))
		inner := s.Lens.Point(c.Tip.Lerp(c.Base, 0.85*width))
		body = append(body, paint.Rib{A: inner, B: tip, ColourA: t.colour.Fade(0.2 * width), ColourB: outer})
		core := paint.White.Fade(space.Clamp(1.6 * width))
		rim = append(rim, paint.Rib{A: tip.Lerp(inner, 0.16), B: tip, ColourA: core, ColourB: core})
	}
	s.Band(body)
	s.Band(rim)
}
