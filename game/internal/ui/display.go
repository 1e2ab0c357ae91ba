package ui

import (
	"cmp"
	"image"
)

// Display is a screen that widgets are laid out on.
type Display struct {
	Size    image.Point     // in pixels
	Density float64         // pixels to one of the system's points; under 1 counts as 1
	Safe    image.Rectangle // the pixels that no notch or rounded corner hides; empty for all
	Touch   bool            // it is being worked with fingers
}

// SafeArea returns Safe, or the whole screen in place of an empty one.
func (d Display) SafeArea() image.Rectangle { return cmp.Or(d.Safe, image.Rectangle{Max: d.Size}) }

// Fingertip is the least side of a target for a finger, in the system's points.
const Fingertip = 44

// The screens, in points, that pages are laid out for.
var roomy, cramped, upright = Rect{W: 1280, H: 720}, Rect{W: 600, H: 337.5}, Rect{W: 337.5, H: 600}

// measure chooses the size of a point.
func (u *UI) measure(d Display) {
	d.Density = max(d.Density, 1)
	safe, smallest := d.SafeArea(), 0.8*d.Density
	if d.Touch {
		smallest = d.Density
	}
	fitting := func(r Rect) float64 { return min(float64(safe.Dx())/r.W, float64(safe.Dy())/r.H) }
	largest := fitting(cramped)
	if u.Upright {
		largest = max(largest, fitting(upright))
	}
	u.display, u.scale = d, min(max(fitting(roomy), smallest)*cmp.Or(u.Zoom, 1), largest)
	u.screen, u.safe = u.Area(image.Rectangle{Max: d.Size}), u.Area(safe)
}

// Area is the inverse of [UI.Bounds].
func (u *UI) Area(r image.Rectangle) Rect {
	return Rect{float64(r.Min.X) / u.scale, float64(r.Min.Y) / u.scale, float64(r.Dx()) / u.scale, float64(r.Dy()) / u.scale}
}

// Screen returns the whole screen.
func (u *UI) Screen() Rect { return u.screen }

// Safe returns the part of the screen in which to put what is read or pressed.
func (u *UI) Safe() Rect { return u.safe }

// Narrow reports whether the screen is upright, and too narrow for things side by side.
func (u *UI) Narrow() bool { return u.safe.W < cramped.W-0.5 }

// Touch reports whether the screen is being worked with fingers.
func (u *UI) Touch() bool { return u.display.Touch }

// Target returns a side of something to press, made longer if a finger needs that.
func (u *UI) Target(side float64) float64 {
	if !u.display.Touch {
		return side
	}
	return max(side, Fingertip*u.display.Density/u.scale)
}

// Reach returns an area, grown to where a finger that aims at it may land.
func (u *UI) Reach(r Rect) Rect { return r.Inset((r.W-u.Target(r.W))/2, (r.H-u.Target(r.H))/2) }

// Between returns a length that is small on the most cramped screen, and large on
// one with room to spare.
func (u *UI) Between(small, large float64) float64 {
	room := min((u.safe.W-cramped.W)/(roomy.W-cramped.W), (u.safe.H-cramped.H)/(roomy.H-cramped.H), 1)
	return small + (large-small)*max(room, 0)
}
