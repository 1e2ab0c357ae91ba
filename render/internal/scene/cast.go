package scene

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/own"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/skin"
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
	Boss          bool
	Had           frame.Statuses // a tick before

	// Set by [Cast.Pose].
	At     geom.Vec
	Seen   bool
	Figure rig.Figure // only if Seen

	tick int
}

// OnPlayersSide reports whether the actor is a player, or on their team.
func (a *Actor) OnPlayersSide() bool { return a.Friendly || a.Player != 0 }

// Foe reports whether the actor is an enemy still to be beaten.
func (a *Actor) Foe() bool {
	return a.Alive() && !a.OnPlayersSide() && !a.Dummy && a.State != frame.Watching
}

// Cast is every fighter and prop of the latest frame. The zero value is empty.
type Cast struct {
	Actors  []*Actor // in the frame's order
	Visible []*Actor // from the back of the screen to the front
	byID    map[frame.ID]*Actor

	Props, VisibleProps []*Prop // in the same two orders
	propsByID           map[frame.ID]*Prop

	Skins       skin.Set
	Own         own.Players
	Corrections Corrections
}

// Actor returns the actor with an ID, or nil.
func (c *Cast) Actor(id frame.ID) *Actor { return c.byID[id] }

// Prop returns the prop with an ID, or nil.
func (c *Cast) Prop(id frame.ID) *Prop { return c.propsByID[id] }

// Boss returns the boss whose bar is on the HUD, or nil.
func (c *Cast) Boss() *Actor {
	for _, a := range c.Actors {
		if a.Boss && a.Alive() {
			return a
		}
	}
	return nil
}

// Body is the room that a fighter or a prop takes up in a draw.
type Body struct {
	At             geom.Vec
	Radius, Height float64
}

// Chest returns where blows and beams meet a body.
func (b Body) Chest() space.Vec { return space.Above(b.At, 0.58*b.Height) }

// Body returns that of a fighter or a prop, if it is still in the fight.
func (c *Cast) Body(id frame.ID) (body Body, ok bool) {
	const standing = 40 // for a figure that is off the screen, and so not posed
	if p := c.Prop(id); p != nil {
		return Body{p.At, p.Radius, p.Lift + p.Height()}, p.State.Alive()
	}
	a := c.Actor(id)
	switch {
	case a == nil:
		return Body{}, false
	case a.Seen:
		return Body{a.At, a.Radius, a.Figure.Top().Z}, a.Alive()
	}
	return Body{a.At, a.Radius, standing}, a.Alive()
}

// longAgo is the ticks since a hit, for a body that has had none.
const longAgo = 1 << 20

// Observe moves every actor and prop on by a tick.
func (c *Cast) Observe(f *frame.Frame, library *rig.Library, t *data.Tuning) {
	if c.byID == nil {
		c.byID, c.propsByID = map[frame.ID]*Actor{}, map[frame.ID]*Prop{}
	}
	c.Skins = library.Skins(t)
	c.observeFighters(f, library, t)
	c.observeProps(f)
	for i := range f.Events {
		c.notice(&f.Events[i])
	}
}

func (c *Cast) observeFighters(f *frame.Frame, library *rig.Library, t *data.Tuning) {
	c.Actors, c.Visible = c.Actors[:0], c.Visible[:0]
	wardless := bossIsWardless(f, t)
	for i := range f.Fighters {
		b := &f.Fighters[i]
		a := c.byID[b.ID]
		if a == nil || a.Kind != b.Kind { // a rollback may give an ID to another
			a = &Actor{Fighter: *b, SinceHit: longAgo}
			c.byID[b.ID] = a
		}
		a.From, a.Had = a.Pos(), a.Statuses
		a.Fighter, a.tick = *b, f.Tick
		shown := *b
		shown.Untied = b.Untied || b.Summoned && wardless
		if b.State == frame.Watching {
			shown.Face = towardTheFight(b, f)
		}
		a.Animator.Observe(library, &shown, t)
		a.Health.Observe(b.HP / b.MaxHP)
		a.SinceHit++
		kind := t.Kind(b.Kind)
		a.Dummy, a.Boss = kind != nil && kind.Dummy, rig.IsBoss(b, t)
		c.Actors = append(c.Actors, a)
	}
	maps.DeleteFunc(c.byID, func(_ frame.ID, a *Actor) bool { return a.tick != f.Tick })
}

// bossIsWardless reports whether the fight has a boss whom no summon ever wards.
// Its crew do not wear the mask, which tells a player whom to break.
func bossIsWardless(f *frame.Frame, t *data.Tuning) (wardless bool) {
	for i := range f.Fighters {
		b := &f.Fighters[i]
		if b.Stage == 0 && b.Ghost.Stage == 0 {
			continue
		}
		kind := t.Kind(cmp.Or(b.Ghost.Kind, b.Kind))
		if kind == nil || slices.ContainsFunc(kind.Stages, func(name string) bool { return t.Stage(name).Ward }) {
			return false
		}
		wardless = true
	}
	return wardless
}

// towardTheFight returns the way from an onlooker to the middle of the players.
func towardTheFight(onlooker *frame.Fighter, f *frame.Frame) geom.Vec {
	var sum geom.Vec
	for i := range f.Fighters {
		if b := &f.Fighters[i]; b.Player != 0 {
			sum = sum.Add(b.Pos().Sub(onlooker.Pos()))
		}
	}
	return sum.UnitOr(onlooker.Face)
}

func (c *Cast) observeProps(f *frame.Frame) {
	c.Props, c.VisibleProps = c.Props[:0], c.VisibleProps[:0]
	for i := range f.Props {
		now := &f.Props[i]
		p := c.propsByID[now.ID]
		if p == nil {
			p = &Prop{SinceHit: longAgo, to: Placement{At: now.Pos(), Heading: geom.V(1, 0)}}
			c.propsByID[now.ID] = p
		}
		p.observe(now, c.Skins)
		p.tick = f.Tick
		c.Props = append(c.Props, p)
	}
	maps.DeleteFunc(c.propsByID, func(_ frame.ID, p *Prop) bool { return p.tick != f.Tick })
}

func (c *Cast) notice(e *frame.Event) {
	if by := c.Actor(e.By); by != nil && e.Type == frame.Stage {
		by.SinceHit = 0 // its flash covers the change of look
	}
	if e.Type != frame.Hit || e.Detail == "status" { // a burn would make its bearer strobe
		return
	}
	if a := c.Actor(e.On); a != nil {
		a.SinceHit = 0
	}
	if p := c.Prop(e.On); p != nil {
		p.SinceHit = 0
	}
}

// Pose places every actor and prop between the last two ticks, and poses those on the screen.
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
	c.VisibleProps = c.VisibleProps[:0]
	for _, p := range c.Props {
		p.pose(lens, alpha)
		if p.Seen {
			c.VisibleProps = append(c.VisibleProps, p)
		}
	}
	slices.SortStableFunc(c.Visible, func(a, b *Actor) int { return a.depth().compare(b.depth()) })
	slices.SortStableFunc(c.VisibleProps, func(a, b *Prop) int { return a.depth().compare(b.depth()) })
}

// depth is a body's place in the order of drawing.
type depth struct {
	fighting bool
	y        float64
}

func (a *Actor) depth() depth { return depth{a.Alive() && a.State != frame.Watching, a.At.Y} }
func (p *Prop) depth() depth  { return depth{p.State.Alive(), p.At.Y} }

// compare puts the fallen and the onlookers under everyone who is in the fight.
func (d depth) compare(o depth) int {
	switch {
	case d.fighting == o.fighting:
		return cmp.Compare(d.y, o.y)
	case d.fighting:
		return 1
	}
	return -1
}

// BackToFront visits the actors and props that are on the screen, in the order
// of drawing. Of each pair, one is nil.
func (c *Cast) BackToFront() iter.Seq2[*Actor, *Prop] {
	return func(yield func(*Actor, *Prop) bool) {
		actors, props := c.Visible, c.VisibleProps
		for more := true; more && len(actors)+len(props) > 0; {
			if len(props) == 0 || len(actors) > 0 && actors[0].depth().compare(props[0].depth()) < 0 {
				more, actors = yield(actors[0], nil), actors[1:]
			} else {
				more, props = yield(nil, props[0]), props[1:]
			}
		}
	}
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
