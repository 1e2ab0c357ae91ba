package render

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/rig/rehearse"
	"outnumbered/render/internal/space"
)

// Turntable shows one figure, large. Set its fields at any time, and call Step once a tick.
type Turntable struct {
	Kind    string
	ID      frame.ID // which of a crowd it is; 0 is the look as it is written
	Heading float64  // degrees
	Speed   float64  // at which it travels, in units a second
	Attacks bool     // it makes each of its moves in turn, and does not travel

	animator rig.Animator
	shown    frame.Fighter
	script   rehearse.Script // what is left of a move
	moves    int             // begun so far
	height   float64         // that the picture has room for
	canvas   paint.Canvas
}

// Move returns the name of the move under way, if any.
func (t *Turntable) Move() string { return t.shown.Action }

// Step advances by one tick.
func (t *Turntable) Step(art *Art, tuning *data.Tuning) {
	const rest = 30 // ticks between moves
	m := newModel(t.Kind, tuning)
	f := m.Last()
	f.ID = max(t.ID, 1)
	if f.Kind != t.shown.Kind || f.ID != t.shown.ID {
		t.animator, t.script, t.moves = rig.Animator{}, nil, 0
	}
	if !t.Attacks {
		t.script = nil
	} else if moves := m.moves(); len(t.script) == 0 && len(moves) > 0 {
		move := moves[t.moves%len(moves)]
		armed := rehearse.Script{m.strike(move)[0][0]}
		t.script, t.moves = slices.Clone(armed.Move(move).Travel(geom.Vec{}, rest)), t.moves+1
	}
	at := t.shown.Pos()
	if len(t.script) > 0 {
		id := f.ID
		f, t.script = t.script[0], t.script[1:]
		f.ID = id
	} else if !t.Attacks {
		at = at.Add(geom.Heading(t.Heading).Scale(t.Speed * space.Tick))
	}
	f.X, f.Y, f.Face = at.X, at.Y, geom.Heading(t.Heading)
	t.animator.Observe(art.figures, &f, tuning)

	// The picture backs away from a giant, and never closes in, so that a change of size shows.
	const usual = 54
	figure := t.animator.Figure(1)
	if f.Kind != t.shown.Kind {
		t.height = max(usual, figure.Top().Z)
	} else if !t.Attacks {
		t.height = space.Lerp(t.height, max(usual, figure.Top().Z), 0.08)
	}
	t.shown = f
}

// Draw fills the screen with the figure, a share alpha of the way from the tick before the last.
func (t *Turntable) Draw(screen *ebiten.Image, alpha float64) {
	c := &t.canvas
	c.Begin(screen)
	defer c.Flush()
	c.Gradient(geom.Vec{}, c.Size(), paint.Hex(0x10142a), paint.Hex(0x20273f))
	if t.height == 0 {
		return
	}
	figure := t.animator.Figure(alpha)
	feet := geom.V(c.Size().X/2, 0.73*c.Size().Y)
	lens := space.Lens{Centre: figure.Ground(), Scale: 0.68 * c.Size().Y / t.height, Size: feet.Scale(2)}
	radius := 0.34 * t.height
	c.Glow(feet.Sub(geom.V(0, 0.3*c.Size().Y)), geom.V(0.7, 0.6).Scale(c.Size().Y), figure.Armour().Light(0.12))
	c.Oval(feet.Add(geom.V(0, 1.6*lens.Scale)), lens.Radii(radius), 1, paint.Hex(0x151a30))
	c.Oval(feet, lens.Radii(radius), 1, paint.Hex(0x2c3556))
	t.drawStuds(lens, radius)
	c.Ring(feet, lens.Radii(radius), 0.3*lens.Scale, paint.Hex(0x5ff2ff).Fade(0.45))
	figure.DrawShadow(c, lens)
	figure.Draw(c, lens, rig.Style{})
}

// drawStuds marks the ground, so that a walk is seen to go somewhere.
func (t *Turntable) drawStuds(lens space.Lens, radius float64) {
	const apart = 8
	for x := math.Ceil((lens.Centre.X-radius)/apart) * apart; x < lens.Centre.X+radius; x += apart {
		for y := math.Ceil((lens.Centre.Y-radius)/apart) * apart; y < lens.Centre.Y+radius; y += apart {
			if near := space.Ramp(radius-1, radius-8, lens.Centre.Dist(geom.V(x, y))); near > 0 {
				t.canvas.Oval(lens.Ground(geom.V(x, y)), lens.Radii(0.45), 1, paint.Hex(0x66739f).Fade(0.7*near))
			}
		}
	}
}
