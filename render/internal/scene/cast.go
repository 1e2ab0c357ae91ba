package scene

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/space"
)

// cullMargin is how far off the screen, in units, a figure may stand and still show.
const cullMargin = 90

// Actor is a fighter with what its picture must remember from tick to tick.
type Actor struct {
	frame.Fighter // as of the latest frame
	Animator      rig.Animator
	From          geom.Vec // where it stood a tick before
	Health        Gauge
	SinceHit      int  // ticks
	Dummy         bool // it need not be beaten

	// Set by [Cast.Pose].
	At     geom.Vec
	Seen   bool
	Figure rig.Figure // only if Seen

	tick int
}

// Foe reports whether the actor is an enemy still to be beaten.
func (a *Actor) Foe() bool { return a.Alive() && !a.Friendly && a.Player == 0 && !a.Dummy }

// Cast is every fighter of the latest frame. The zero value is empty.
type Cast struct {
	Actors  []*Actor // in the frame's order
	Visible []*Actor // from the back of the screen to the front
	byID    map[frame.ID]*Actor
}

// Actor returns the actor with an ID, or nil.
func (c *Cast) Actor(id frame.ID) *Actor { return c.byID[id] }

// Observe moves every actor on by a tick.
func (c *Cast) Observe(f *frame.Frame, library *rig.Library, t *data.Tuning) {
	const longAgo = 1 << 20
	if c.byID == nil {
		c.byID = map[frame.ID]*Actor{}
	}
	c.Actors, c.Visible = c.Actors[:0], c.Visible[:0]
	for i := range f.Fighters {
		b := &f.Fighters[i]
		a := c.byID[b.ID]
		if a == nil {
			a = &Actor{Fighter: *b, SinceHit: longAgo}
			c.byID[b.ID] = a
		}
		a.From, a.Fighter, a.tick = a.Pos(), *b, f.Tick
		a.Animator.Observe(library, b, t)
		a.Health.Observe(b.HP / b.MaxHP)
		a.SinceHit++
		kind := t.Kind(b.Kind)
		a.Dummy = kind != nil && kind.Dummy
		c.Actors = append(c.Actors, a)
	}
	for id, a := range c.byID {
		if a.tick != f.Tick {
			delete(c.byID, id)
		}
	}
	for i := range f.Events {
		if a := c.byID[f.Events[i].On]; a != nil && f.Events[i].Type == frame.Hit {
			a.SinceHit = 0
		}
	}
}

// Pose places every actor between the last two ticks, and poses those on the screen.
func (c *Cast) Pose(lens space.Lens, alpha float64) {
	c.Visible = c.Visible[:0]
	for _, a := range c.Actors {
		a.At = a.From.Lerp(a.Pos(), alpha)
		a.Seen = lens.Sees(lens.Ground(a.At), cullMargin)
		if a.Seen {
			a.Figure = a.Animator.Figure(alpha)
			c.Visible = append(c.Visible, a)
		}
	}
	// The fallen lie under everyone who is still standing.
	slices.SortStableFunc(c.Visible, func(a, b *Actor) int {
		switch {
		case a.Alive() == b.Alive():
			return cmp.Compare(a.At.Y, b.At.Y)
		case a.Alive():
			return 1
		}
		return -1
	})
}

// Gauge is a share, such as of health, whose losses linger so that the eye can
// tell how much a blow took. The zero value is empty.
type Gauge struct {
	Share, Lost float64 // Lost is where the share lately was
	hold        int
}

// Observe moves the gauge on by a tick.
func (g *Gauge) Observe(share float64) {
	const holdTicks, drain = 28, 0.012
	share = space.Clamp(share)
	g.hold--
	if share < g.Share {
		g.hold = holdTicks
	}
	if g.hold <= 0 {
		g.Lost -= drain
	}
	g.Share, g.Lost = share, max(g.Lost, share)
}
