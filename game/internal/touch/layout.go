package touch

import (
	"image"
	"math"
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// Button is a round button.
type Button struct {
	Intent input.Intent
	At     geom.Vec
	Radius float64
}

// cluster is the buttons, in points from their thumb's corner, inward and up. The
// three large ones touch each other, so that a thumb slides between any two of
// them without crossing a fourth. Switch is beside attack, which it follows.
var cluster = []Button{
	{input.Attack, geom.V(56, 52), 36},
	{input.Parry, geom.V(134, 44), 34},
	{input.Evade, geom.V(94, 120), 34},
	{input.Switch, geom.V(28, 120), 22},
	{input.Possess, geom.V(161, 113), 22},
	{input.Ultimate, geom.V(54, 178), 22},
	{input.Charge, geom.V(118, 183), 22}, // only with toggles
}

// In points, at the usual size.
var (
	clusterRoom = geom.V(189, 211)
	stickRoom   = geom.V(132, 128)
	stickRest   = geom.V(76, 72)
)

const stickRadius = 46

// Layout is where the controls are on one screen, in pixels.
type Layout struct {
	Buttons     []Button
	Rest        geom.Vec // of the stick, while no thumb has it
	StickRadius float64

	Thumbs  [2]image.Rectangle // the room that the left takes, and the right
	Deck    image.Rectangle    // under the picture of an upright screen; otherwise empty
	Picture image.Rectangle    // the rest

	point     float64
	stickSide image.Rectangle
}

// NewLayout lays the controls out in an area of a display.
func NewLayout(area image.Rectangle, d ui.Display, s save.Touch, toggles bool) Layout {
	const (
		overhead = 56   // points kept free for the pause button
		between  = 230  // and between the thumbs, for the fight
		deckLift = 0.05 // of an upright screen's height; a thumb does not bend down to its foot
	)
	l := Layout{point: max(d.Density, 1), Picture: area}
	safe := d.SafeArea().Intersect(area)
	width, height, upright := float64(safe.Dx())/l.point, float64(safe.Dy())/l.point, area.Dy() > area.Dx()
	// A tablet's thumbs are no larger than a phone's, but lie farther from the corner.
	edge := geom.V(1, 1).Scale(min(max((min(width, height)-320)/14, 0), 30))
	size := min(s.Size, (height-overhead-edge.Y)/clusterRoom.Y, (width-between-2*edge.X)/(clusterRoom.X+stickRoom.X))
	if upright {
		edge.Y += deckLift * height
		size = min(s.Size, (width-2*edge.X)/(clusterRoom.X+stickRoom.X))
	}
	size = max(size, save.TouchSizes.Min)

	// from returns the pixel that is some points from a bottom corner.
	from := func(right bool, v geom.Vec) geom.Vec {
		v = v.Scale(size).Add(edge).Scale(l.point)
		if right {
			return geom.V(float64(safe.Max.X)-v.X, float64(safe.Max.Y)-v.Y)
		}
		return geom.V(float64(safe.Min.X)+v.X, float64(safe.Max.Y)-v.Y)
	}
	for _, b := range cluster {
		if b.Intent != input.Charge || toggles {
			l.Buttons = append(l.Buttons, Button{b.Intent, from(!s.LeftHanded, b.At), max(b.Radius*size, ui.Fingertip/2) * l.point})
		}
	}
	l.Rest, l.StickRadius = from(s.LeftHanded, stickRest), stickRadius*size*l.point

	rooms, middle := [2]geom.Vec{stickRoom, clusterRoom}, (area.Min.X+area.Max.X)/2
	l.stickSide = image.Rect(area.Min.X, area.Min.Y, middle, area.Max.Y)
	if s.LeftHanded {
		slices.Reverse(rooms[:])
		l.stickSide = image.Rect(middle, area.Min.Y, area.Max.X, area.Max.Y)
	}
	left, right := pixel(from(false, rooms[0])), pixel(from(true, rooms[1]))
	l.Thumbs = [2]image.Rectangle{image.Rect(area.Min.X, left.Y, left.X, area.Max.Y), {Min: right, Max: area.Max}}
	if upright {
		l.Deck = area
		l.Deck.Min.Y = min(left.Y, right.Y) - int(6*l.point)
		l.Picture.Max.Y = l.Deck.Min.Y
	}
	return l
}

func pixel(v geom.Vec) image.Point { return image.Pt(int(math.Round(v.X)), int(math.Round(v.Y))) }

// buttonAt returns the button whose rim is nearest to a pixel, if that is within
// some points, or 0.
func (l Layout) buttonAt(at geom.Vec, within float64) (nearest input.Intent) {
	least := within * l.point
	for _, b := range l.Buttons {
		if off := at.Dist(b.At) - b.Radius; off <= least {
			nearest, least = b.Intent, off
		}
	}
	return nearest
}
