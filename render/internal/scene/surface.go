package scene

import "outnumbered/render/internal/paint"

// Surface is what sort of screen a picture is on. The zero value is a plain monitor.
type Surface struct {
	Density float64   // pixels to one of the system's points; under 1 counts as 1
	Inset   paint.Box // how far notches and rounded corners reach in from each side
	Touch   bool      // the first player has controls on the screen

	// Thumbs is the room that those take at the picture's bottom corners, the left
	// first. Both are empty if the controls are off the picture.
	Thumbs [2]paint.Box
}

// Legible returns the least size of text, in pixels, that a player is asked to read.
func (s Surface) Legible() float64 {
	const handheld = 1.2 // a phone's points are smaller than a monitor's
	size := paint.Legible * max(s.Density, 1)
	if s.Touch {
		size *= handheld
	}
	return size
}

// UnderThumbs reports whether the controls lie over the picture.
func (s Surface) UnderThumbs() bool { return s.Thumbs != [2]paint.Box{} }
