// Package look holds what each kind is made of, from assets/looks.
//
//	library, err := look.Load("")
//	outfit := library.Dress([]string{"thug"}, nil, look.Elite, 0)
//
// A look is a list of named parts, each a shape fixed to a bone. Even the limbs
// are parts, of the look "plain" that every other is laid over.
package look

import (
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// Limits of an outfit, which let a figure be a plain value.
const (
	MostPoints  = 12 // in a part
	MostFacets  = 24 // round a drum
	MostInks    = 8  // tattoos that parts can stand for
	MostStrands = 16 // of cloth; any more are left off
)

// Traits is the set of things about a fighter that change its look.
type Traits uint

// The traits. Where two set the same colour, the later wins.
const (
	Shoots Traits = 1 << iota // arrows
	Lobs
	Supports
	Boss
	Stage2
	Stage3
	Warded
	Summoned
	Raised
	Elite
	Ally
	Player2
	Player3
	Player4
	Possessed
	Winded
	Asleep
)

var traitNames = []string{"shoots", "lobs", "supports", "boss", "stage2", "stage3", "warded", "summoned", "raised", "elite", "ally", "player2", "player3", "player4", "possessed", "winded", "asleep"}

// Shape is how a part's points are joined.
type Shape string

// The shapes.
const (
	Tube  Shape = "tube"  // capsules from point to point; one point is a ball
	Plate Shape = "plate" // a convex polygon with rounded edges
	Cloth Shape = "cloth" // hangs from its first point toward its last, and trails
	Drum  Shape = "drum"  // turned as on a lathe, with flat facets and flat ends
)

// Finish is how a part takes the light.
type Finish string

// The finishes.
const (
	Solid Finish = "solid" // outlined and shaded
	Decal Finish = "decal" // flat, with no outline
	Lamp  Finish = "lamp"  // a decal that glows
	Blade Finish = "blade" // outlined, and glows
)

// Outfit is a look made ready to draw for one fighter. It never changes.
type Outfit struct {
	Scale float64
	Build skeleton.Build
	Parts []Part

	Armour, Light paint.Colour
	Rim           paint.Colour // a line round the whole figure, if any
}

// Part is one shape on one side of a body.
type Part struct {
	Shape  Shape
	Finish Finish
	Colour paint.Colour
	Ink    int // unless 0, it shows only while so many tattoos are worn, in the colour of the last of them

	On, To skeleton.Bone // the last point is on To, and the others on On
	Side   skeleton.Side
	Points []space.Vec // forward, outward, up
	Radii  []float64   // one for each point, or of cloth any number
	Forms  []Form
	Facets int     // of a drum
	Lift   float64 // brings the part toward the eye when parts are sorted
	Edge   bool    // strikes from its first point to its last

	// The part stands Turn degrees round its bone's up, or its forward if it is
	// a Wheel, and goes on round at Orbit degrees a second.
	Turn, Orbit float64
	Wheel       bool
}

// Radius returns the radius a share of the way along the part, as some dials form it.
func (p *Part) Radius(share float64, dials *pose.Dials) float64 {
	radius := along(p.Radii, share)
	for i := range p.Forms {
		if form := &p.Forms[i]; form.Radii != nil {
			radius = space.Lerp(radius, along(form.Radii, share), space.Clamp(dials[form.Dial]))
		}
	}
	return radius
}

// along reads a list of numbers as a line through them.
func along(list []float64, share float64) float64 {
	at := share * float64(len(list)-1)
	i := int(at)
	return space.Lerp(list[i], list[min(i+1, len(list)-1)], at-float64(i))
}
