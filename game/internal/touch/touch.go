// Package touch turns fingers into a stick and buttons for a fight, and into a
// pointer for the widgets.
//
//	layout := touch.NewLayout(area, density, settings.Touch, toggles)
//	for _, e := range screen.Read().Events {
//		pad.Feel(e, layout) // or pointer.Feel(e, density), if it landed on a widget
//	}
//	reading.Touch = pad.Read()
//	widgets = pointer.Read(widgets)
//
// It works on events, since Ebitengine only polls: that loses a tap within one
// frame, and never hears that a touch was cancelled. Only a browser sends any.
package touch

import (
	"time"

	"outnumbered/combat/geom"
)

// Phase is what a finger has done. The numbers are touch.js's too.
type Phase uint8

// The phases.
const (
	Land Phase = iota
	Move
	Lift
	Cancel // the system has taken the touch away
)

// Event is one thing that a finger did.
type Event struct {
	Phase  Phase
	Finger int
	At     geom.Vec      // in pixels
	Time   time.Duration // by the browser's clock, however late the frame that reads it
}

// Surface is what the system says of the screen.
type Surface struct {
	Density             float64  // pixels to one of its points
	NearInset, FarInset geom.Vec // pixels that a notch may hide at the left and top, and at the right and foot
	OnlyFingers         bool     // there is no mouse, as on a phone
}

// Reading is the screen as it is, and what has happened on it since the last.
type Reading struct {
	Surface
	Events []Event
	Turned bool // between upright and sideways, or end over end
}
