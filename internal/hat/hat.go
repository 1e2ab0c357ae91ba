// Package hat reads the hat, or d-pad, of a pad that has no standard mapping.
//
// A browser gives one as a single axis. Its eight ways run clockwise in even steps,
// from up at -1 to up and left at 1, and its centre lies beyond those, at 1.29 or
// 3.29. Other systems give a hat as four buttons, and so does this package.
package hat

import (
	"math"
	"slices"
)

// firstButton is past any pad's own buttons. Saved layouts count from it.
const firstButton = 1000

const (
	up = iota
	right
	down
	left
	buttonsPerHat
)

// ways has up or down first in a diagonal. A layout asks for those first, so a
// thumb that slips on the way to left or right gives an answer that is refused as
// used, and never a wrong one.
var ways = [...][]int{
	{up}, {up, right}, {right}, {down, right},
	{down}, {down, left}, {left}, {up, left},
}

const step = 2 / float64(len(ways)-1)

// Centred reports whether an axis is where only a hat can be.
func Centred(tilt float64) bool { return math.Abs(tilt) > 1+step/2 }

// Buttons returns those that are held on an axis, if that is a hat.
func Buttons(axis int, tilt float64) (held []int) {
	for i, directions := range ways {
		// The 0 of an axis that has yet to report is halfway between two ways.
		if math.Abs(tilt+1-float64(i)*step) < step/4 {
			for _, direction := range directions {
				held = append(held, firstButton+axis*buttonsPerHat+direction)
			}
		}
	}
	return held
}

// Holds reports whether a hat among the axes holds a button.
func Holds(axes []float64, button int) bool {
	axis := (button - firstButton) / buttonsPerHat
	return button >= firstButton && axis < len(axes) && slices.Contains(Buttons(axis, axes[axis]), button)
}

// CorrectRest returns a pad's axes at rest, given how they are now. A hat may have
// been held when rest was read, or have yet to report, and so have passed for a stick.
func CorrectRest(rest, now []float64) []float64 {
	rest = slices.Clone(rest)
	for i, tilt := range now[:min(len(now), len(rest))] {
		if Centred(tilt) && !Centred(rest[i]) {
			rest[i] = tilt
		}
	}
	return rest
}
