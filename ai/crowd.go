// Package ai drives every fighter that no player does.
//
//	crowd := ai.NewCrowd(world)
//	for {
//		world.Step(playerCommands)
//		crowd.Think(world)
//	}
//
// A director deals targets, roles and tokens. One brain, the same for every kind
// and role, turns what it has been dealt into a [combat.Command].
package ai

import (
	"slices"

	"outnumbered/ai/internal/nav"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// Crowd is the director and all the brains.
type Crowd struct {
	minds    []mind // in order of ID
	newest   frame.ID
	dealtAt  int
	redeal   bool
	dealtFor []int // each role's places at the last deal
	limits   []limit
	stranded int // ticks for which no enemy could be reached

	scratch scratch `hash:"-"`
}

// scratch is memory that Think reuses. Nothing in it outlasts a tick, except
// paths, which only saves work.
type scratch struct {
	paths   *nav.Paths
	brains  []brain
	near    []*combat.Fighter
	dangers []frame.Zone
	bids    []bid
	asking  []*brain
	taken   []int
}

// NewCrowd returns a crowd that will drive whoever is in the world, or joins it.
func NewCrowd(w *combat.World) *Crowd {
	return &Crowd{scratch: scratch{paths: nav.New(w.Arena())}}
}

// Clone returns a crowd that goes on in the cloned world exactly as c would.
func (c *Crowd) Clone(w *combat.World) *Crowd {
	clone := NewCrowd(w)
	clone.CopyFrom(c)
	return clone
}

// CopyFrom makes c a clone of src in the memory that c has, and keeps the paths
// that it has found.
func (c *Crowd) CopyFrom(src *Crowd) {
	own := *c
	*c = *src
	c.minds = append(own.minds[:0], src.minds...)
	c.limits = append(own.limits[:0], src.limits...)
	c.dealtFor = append(own.dealtFor[:0], src.dealtFor...)
	c.scratch = own.scratch
}

// Think looks at the tick that has just been stepped, and gives each body its
// command for the next.
func (c *Crowd) Think(w *combat.World) {
	c.scratch.paths.Use(w.Arena())
	brains := c.wake(w)
	c.spreadAlarm(w)
	c.direct(w, brains)
	for i := range brains {
		brains[i].think()
	}
	c.drawTokens(w, brains)
	c.giveUp(w)
}

// Send has a fighter give up the fight, and run to a place.
func (c *Crowd) Send(id frame.ID, to geom.Vec) {
	if i := slices.IndexFunc(c.minds, func(m mind) bool { return m.id == id }); i >= 0 {
		c.minds[i].errand = to
	}
}

// wake gives newcomers a mind, forgets those who are gone, and returns a brain for each
// body that is the crowd's to drive on this tick.
func (c *Crowd) wake(w *combat.World) []brain {
	for _, f := range w.Fighters() {
		if f.ID() > c.newest && f.Player() == 0 && !f.Kind().Dummy {
			c.minds = append(c.minds, newMind(f, w.Tick()))
		}
		c.newest = max(c.newest, f.ID())
	}
	c.minds = slices.DeleteFunc(c.minds, func(m mind) bool { return w.Fighter(m.id) == nil })
	brains := c.scratch.brains[:0]
	for i := range c.minds {
		m := &c.minds[i]
		switch f := w.Fighter(m.id); {
		case !f.State().Alive():
			*m = newMind(f, w.Tick()) // it may yet be raised
		case f.Present() && f.Player() == 0 && !f.Kind().Dummy:
			brains = append(brains, brain{mind: m, w: w, t: w.Tuning(), f: f, stage: w.Stage(f), scratch: &c.scratch})
		default:
			m.state, m.why = idle, whyDriven
		}
	}
	c.scratch.brains = brains
	return brains
}

// giveUp sends the enemies away when none of them can be walked to, so that a
// fight always has an end.
func (c *Crowd) giveUp(w *combat.World) {
	c.stranded++
	for _, player := range w.Fighters() {
		if player.Player() != 0 && slices.ContainsFunc(w.Fighters(), func(f *combat.Fighter) bool {
			return f.Foe() && w.Arena().Connected(f.Pos(), player.Pos())
		}) {
			c.stranded = 0
		}
	}
	if !slices.ContainsFunc(w.Fighters(), (*combat.Fighter).Foe) {
		c.stranded = 0
	}
	if c.stranded < w.Tuning().Director.GiveUp.Ticks() {
		return
	}
	for _, f := range w.Fighters() {
		if f.Foe() {
			w.Dismiss(f)
		}
	}
}
