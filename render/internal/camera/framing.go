package camera

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// framing is what the kinds of the players' bodies add to a view.
type framing struct {
	zoom float64  // a factor
	lead geom.Vec // on the ground
	lift float64  // likewise, toward the top of the screen
}

// framingOf mixes the framings of the players' bodies: the widest zoom, so that
// nobody sees less for what a partner has possessed, and the mean of the rest.
func (c *Camera) framingOf(f *frame.Frame, t *data.Tuning) framing {
	mix, bodies := framing{zoom: math.Inf(1)}, 0.0
	for i := range f.Fighters {
		b := &f.Fighters[i]
		if !c.followed.Has(b.Player) {
			continue
		}
		own := data.Framing{Zoom: 1}
		if kind := t.Player(b.Player).Kind(b.Kind); kind != nil {
			own = kind.Framing
		}
		mix = framing{min(mix.zoom, own.Zoom), mix.lead.Add(b.Face.Scale(own.Lead)), mix.lift + own.Height/space.Squash}
		bodies++
	}
	if bodies == 0 {
		return framing{zoom: 1}
	}
	return framing{mix.zoom, mix.lead.Scale(1 / bodies), mix.lift / bodies}
}

// toward blends a framing toward another for one tick.
func (fr framing) toward(c *data.Camera, goal framing) framing {
	share := closing(c.Blend)
	return framing{space.Lerp(fr.zoom, goal.zoom, closing(c.ZoomBlend)), fr.lead.Lerp(goal.lead, share), space.Lerp(fr.lift, goal.lift, share)}
}

// keeping cuts a framing back until it loses nothing that a plain view shows of
// some ground, on a screen of any shape.
func (fr framing) keeping(c *data.Camera, plain view, ground paint.Box) framing {
	half := sureView(c).Scale(1 / plain.zoom)
	middle := plain.centre.Sub(geom.V(0, c.Headroom/space.Squash))
	sure := paint.Box{Lo: half.Neg(), Hi: half}
	ground = paint.Box{Lo: ground.Lo.Sub(middle), Hi: ground.Hi.Sub(middle)}
	kept := paint.Box{Lo: sure.Nearest(ground.Lo), Hi: sure.Nearest(ground.Hi)}
	closest := min(2*half.X/kept.Size().X, 2*half.Y/kept.Size().Y)
	if kept != ground { // a wider screen shows more of it, and would lose that to any zoom
		closest = 1
	}
	fr.zoom = min(max(fr.zoom, min(c.MinZoom/plain.zoom, 1)), closest)

	half = half.Scale(1 / fr.zoom)
	shifts := paint.Box{Lo: kept.Hi.Sub(half), Hi: kept.Lo.Add(half)}
	// A zoom may itself need a shift. That goes to the lead, which stops at the map's edge.
	fr.lift = min(max(fr.lift, min(-shifts.Hi.Y, 0)), max(-shifts.Lo.Y, 0))
	lifted := geom.V(0, -fr.lift)
	fr.lead = shifts.Nearest(fr.lead.Add(lifted)).Sub(lifted)
	return fr
}

// include grows a box of ground to hold a body, from its feet to over its head.
func include(box paint.Box, b *frame.Fighter, margin float64) paint.Box {
	const standing = 48 * space.Rise / space.Squash
	room := b.Radius + margin
	return paint.Box{
		Lo: geom.V(min(box.Lo.X, b.X-room), min(box.Lo.Y, b.Y-standing-margin)),
		Hi: geom.V(max(box.Hi.X, b.X+room), max(box.Hi.Y, b.Y+room)),
	}
}

// reframe blends toward the players' framing, or cuts to it, and lays that over a
// plain view. It heads for one that spares every enemy who could attack, so it
// seldom has to be cut short for one who does.
func (c *Camera) reframe(f *frame.Frame, t *data.Tuning, plain view, atOnce bool) view {
	const foresight = 12 // units that an enemy may move while the view catches up
	ring := paint.Around(c.subject.centre, c.subject.half.Scale(2))
	enemies, attackers := ring, ring
	for i := range f.Fighters {
		if b := &f.Fighters[i]; hostile(b, t) {
			enemies = include(enemies, b, foresight)
		}
	}
	for i := range f.Cues {
		if b := f.Fighter(f.Cues[i].By); b != nil {
			attackers = include(attackers, b, 0)
		}
	}
	goal := c.framingOf(f, t).keeping(&c.tuned, plain, enemies)
	if !atOnce {
		goal = c.framing.toward(&c.tuned, goal)
	}
	c.framing = goal.keeping(&c.tuned, plain, attackers)
	return view{centre: plain.centre.Add(c.framing.lead), zoom: plain.zoom * c.framing.zoom, lift: c.framing.lift}
}
