package input

import (
	"math"
	"slices"
)

// A browser gives an unmapped pad's hat, or d-pad, as one axis. Its eight ways run
// clockwise in even steps, from up at -1 to up and left at 1, and its centre lies
// beyond those, at 1.29 or 3.29. Other systems give a hat as four buttons, and so
// does this file.

// firstHatButton is past any pad's own buttons. Saved layouts count from it.
const firstHatButton = 1000

const (
	hatUp = iota
	hatRight
	hatDown
	hatLeft
	buttonsToAHat
)

// hatWays has up or down first in a diagonal. A layout asks for those first, so a
// thumb that slips on the way to left or right gives an answer that is refused as
// used, and never a wrong one.
var hatWays = [...][]int{
	{hatUp}, {hatUp, hatRight}, {hatRight}, {hatDown, hatRight},
	{hatDown}, {hatDown, hatLeft}, {hatLeft}, {hatUp, hatLeft},
}

const hatStep = 2 / float64(len(hatWays)-1)

// centredHat reports whether an axis is where only a hat can be.
func centredHat(tilt float64) bool { return math.Abs(tilt) > 1+hatStep/2 }

// hatButtons returns those that are held on an axis, if that is a hat.
func hatButtons(axis int, tilt float64) (held []int) {
	for i, ways := range hatWays {
		// The 0 of an axis that has yet to report is halfway between two ways.
		if math.Abs(tilt+1-float64(i)*hatStep) < hatStep/4 {
			for _, way := range ways {
				held = append(held, firstHatButton+axis*buttonsToAHat+way)
			}
		}
	}
	return held
}

func (p RawPad) hatHolds(button int) bool {
	axis := (button - firstHatButton) / buttonsToAHat
	return button >= firstHatButton && axis < len(p.Axes) && slices.Contains(hatButtons(axis, p.Axes[axis]), button)
}
