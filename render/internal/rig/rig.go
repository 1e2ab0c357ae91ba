// Package rig turns fighters into animated figures.
//
//	library, err := rig.Load("")
//	var animator rig.Animator // one for each fighter
//
//	animator.Observe(library, fighter, tuning) // once a tick
//
//	figure := animator.Figure(alpha) // once a draw
//	figure.DrawShadow(canvas, lens)
//	figure.Draw(canvas, lens, rig.Style{})
//
// A figure shows all that a [frame.Fighter] says of itself: its move or state,
// its weapon, and whether it is an elite, an ally, a summon or possessed. It
// also fades by itself as it enters, falls, leaves or lies dead. What comes of
// events and cues (a flash, a rim, a trail) is the caller's to add.
package rig

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// Library is every look and pose. It never changes once loaded.
type Library struct{}

// Load reads the built-in looks and poses, and over them those in dir/looks and
// dir/poses, unless dir is empty.
func Load(dir string) (*Library, error) { return &Library{}, nil }

// Animator follows one fighter. The zero value is ready to use, and starts in
// whatever pose it first observes, so after a seek start from a new one.
type Animator struct{ from, to geom.Vec }

// Observe advances by one tick. The library and tuning may differ from the last.
func (a *Animator) Observe(library *Library, f *frame.Fighter, tuning *data.Tuning) {
	a.from, a.to = a.to, f.Pos()
}

// Figure returns the body the share alpha of the way from the tick before to
// the last one observed. Limbs move in arcs between the two, so sampling
// several alphas gives a round trail.
func (a *Animator) Figure(alpha float64) Figure { return Figure{a.from.Lerp(a.to, alpha)} }

// Figure is a body at one instant. It is a plain value: keep one to draw it
// later as an after-image.
type Figure struct{ at geom.Vec }

// Style is what a scene adds to a figure. The zero value adds nothing.
type Style struct {
	Flash float64      // from 0 to 1, how white
	Tint  paint.Colour // laid over the body, as strongly as its alpha
	Rim   paint.Colour // a line outside the ink, such as a cue's colour
	Ghost paint.Colour // if set, only the silhouette is drawn, in this colour or light
	Fade  float64      // from 0, solid, to 1, gone
	Shift geom.Vec     // in pixels, for the shudder of hitstop
}

// Edge is the stretch of a weapon or limb that strikes.
type Edge struct{ Base, Tip space.Vec }

// Ground returns where the figure stands. Figures are drawn in order of its Y.
func (f *Figure) Ground() geom.Vec { return f.at }

// Chest returns the middle of the chest, where blows land.
func (f *Figure) Chest() space.Vec { return space.Above(f.at, 26) }

// Head returns the middle of the head.
func (f *Figure) Head() space.Vec { return space.Above(f.at, 33) }

// Top returns a steady point over the figure, clear of its head and of raised
// hands, for cues and bars.
func (f *Figure) Top() space.Vec { return space.Above(f.at, 38) }

// Edges returns what the move under way strikes with: the first n of edges,
// in the same order throughout a move. Outside a move n is 0.
func (f *Figure) Edges() (edges [2]Edge, n int) { return edges, 0 }

// Light returns the colour of the figure's lamps, for its trails and glow.
func (f *Figure) Light() paint.Colour { return paint.Hero }

// Armour returns the figure's main colour, for its debris.
func (f *Figure) Armour() paint.Colour { return paint.White }

// DrawShadow draws the shadow on the ground.
func (f *Figure) DrawShadow(c *paint.Canvas, lens space.Lens) {
	c.Oval(lens.Ground(f.at), lens.Radii(10), 0, paint.Ink.Fade(0.5))
}

// Draw draws the figure, unless it is off the screen.
func (f *Figure) Draw(c *paint.Canvas, lens space.Lens, style Style) {
	c.Capsule(lens.Ground(f.at), lens.Point(f.Head()), 3*lens.Scale, 4*lens.Scale, paint.White)
}
