package space

import "outnumbered/combat/geom"

// The world is seen from three-quarters above.
const (
	Squash = 0.72 // screen units for each unit of ground y
	Rise   = 0.92 // screen units for each unit of height
)

// Lens projects the world onto a screen.
type Lens struct {
	Centre geom.Vec // the ground in the middle of the screen
	Scale  float64  // pixels to a unit
	Size   geom.Vec // of the screen, in pixels
}

// Point returns the pixel at which a point appears.
func (l Lens) Point(p Vec) geom.Vec {
	return geom.V(
		l.Size.X/2+(p.X-l.Centre.X)*l.Scale,
		l.Size.Y/2+((p.Y-l.Centre.Y)*Squash-p.Z*Rise)*l.Scale,
	)
}

// Ground returns the pixel at which a place on the ground appears.
func (l Lens) Ground(p geom.Vec) geom.Vec { return l.Point(Above(p, 0)) }

// ToWorld returns the ground that appears at a pixel.
func (l Lens) ToWorld(pixel geom.Vec) geom.Vec {
	d := pixel.Sub(l.Size.Scale(0.5)).Scale(1 / l.Scale)
	return l.Centre.Add(geom.V(d.X, d.Y/Squash))
}

// Reframed returns the lens of a screen of another size, on which what was in the
// middle of this one appears at a pixel.
func (l Lens) Reframed(size, middle geom.Vec) Lens {
	l.Size = size
	l.Centre = l.ToWorld(size.Sub(middle))
	return l
}

// Radii returns the half-axes, in pixels, of a circle that lies on the ground.
func (l Lens) Radii(radius float64) geom.Vec {
	return geom.V(radius*l.Scale, radius*l.Scale*Squash)
}

// Sees reports whether a pixel is on the screen, or within margin units of it.
func (l Lens) Sees(pixel geom.Vec, margin float64) bool {
	m := margin * l.Scale
	return pixel.X >= -m && pixel.Y >= -m && pixel.X <= l.Size.X+m && pixel.Y <= l.Size.Y+m
}
