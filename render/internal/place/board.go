// Package place draws signs, and furnishes the places that they stand over.
//
//	place.Furnish(s, sign)     // before the figures, unless it is a door
//	place.Board(s, sign, door) // likewise
//	place.Pointers(s)          // after the HUD
package place

import (
	"math"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// In units.
const (
	boardRadius = 10
	boardHeight = 50 // over a door, on its lintel
	placeHeight = 66 // over a place, clear of whoever stands there
	roomHeight  = 50 // over a place that has doors behind it

	badgeShare = 0.8 // of the icon's radius
)

// dimmed returns one of a sign's colours, whose light is out while it is locked.
func dimmed(sign *scene.Sign, c paint.Colour) paint.Colour {
	if sign.Locked {
		return c.Mix(paint.Muted, 0.45).Dim(0.72)
	}
	return c
}

func colourOf(sign *scene.Sign) paint.Colour { return dimmed(sign, sign.Icon.Colour()) }

// Board draws a sign's icons and its words, over a door or a place. While its foot
// shows, a board stays in the picture and out of the HUD. A locked one gives up
// its words before it strays into the fight.
func Board(s *scene.Scene, sign *scene.Sign, door bool) {
	radius := iconRadius(s, boardRadius)
	reach := 1.17*radius + 2 // of the icon at its largest
	height := placeHeight + 1.5*s.Pulse(0.4)
	switch room := furnishings[sign.Icon].room; {
	case door:
		height = boardHeight
	case room && sign.Locked: // it has been used, and the doors behind it matter now
		return
	case room:
		height += roomHeight - placeHeight
	}
	home := s.Lens.Point(space.Above(sign.At, height))
	if !s.Lens.Sees(home, placeHeight) {
		return
	}
	at, colour := home, colourOf(sign)
	if s.Shows(s.Lens.Ground(sign.At)) {
		label := scene.Prompt{Label: strings.ToUpper(sign.Label), Size: s.Type(7), Colour: colour}
		if sign.Highlighted {
			label.Colour = paint.White
		}
		if sign.Highlighted && !sign.Locked {
			label.Key = sign.Key
		}
		leash := math.Inf(1)
		if sign.Locked {
			leash = s.Px(boardHeight)
		}
		at = wordsOf(s, sign, label).write(s, home, geom.V(s.Px(reach+spread(sign, radius)), s.Px(reach)), leash)
	}
	if at.Dist(home) > s.Px(2*reach) {
		s.Line(at, s.Lens.Ground(sign.At), s.Px(0.7), colour.Fade(0.6))
	}
	if sign.Highlighted {
		radius *= 1.12 + 0.05*s.Pulse(1.2)
		s.Glow(at, s.Round(3.2*radius), dimmed(sign, scene.Light(sign)).Light(0.4))
	}
	icons(s, sign, at, radius)
	if sign.Locked && door {
		corner := at.Add(geom.V(-s.Px(0.85*radius+spread(sign, radius)), s.Px(0.8*radius)))
		s.Disc(corner, s.Px(5.2), paint.Ink)
		s.Padlock(corner, s.Px(3.8), paint.Spirit)
	}
}

// iconRadius returns a radius in units, enlarged on a screen that would make it a speck.
func iconRadius(s *scene.Scene, usual float64) float64 { return max(usual, s.Legible()/s.Lens.Scale) }

// spread returns how much wider to each side a badge makes an icon of some radius.
func spread(sign *scene.Sign, radius float64) float64 {
	if sign.Badge == "" {
		return 0
	}
	return badgeShare * radius
}

// icons draws a sign's icon with its badge beside it, the pair centred on a pixel.
func icons(s *scene.Scene, sign *scene.Sign, at geom.Vec, radius float64) {
	roundel(s, at.Sub(geom.V(s.Px(spread(sign, radius)), 0)), radius, sign.Icon, colourOf(sign))
	if sign.Badge != "" {
		at := at.Add(geom.V(s.Px(1.1*radius), 0))
		s.Disc(at, s.Px(badgeShare*radius+1), paint.Ink)
		s.Disc(at, s.Px(badgeShare*radius), paint.Trough)
		s.Icon(sign.Badge, at, s.Px(0.76*badgeShare*radius), dimmed(sign, sign.Badge.Colour()))
	}
}

func roundel(s *scene.Scene, at geom.Vec, radius float64, icon scene.Icon, c paint.Colour) {
	s.Disc(at, s.Px(radius+1.4), paint.Ink)
	s.Ring(at, s.Round(radius), s.Px(1), c)
	s.Icon(icon, at, s.Px(0.66*radius), c)
}

// Pointers shows the way to each open sign that is off the screen, or covered.
func Pointers(s *scene.Scene) {
	radius := iconRadius(s, 8)
	reach := radius + 9 // of the arrow
	for i := range s.Signs {
		sign := &s.Signs[i]
		goal := s.Lens.Ground(sign.At)
		if sign.Locked || s.Shows(goal) {
			continue
		}
		label := scene.Prompt{Label: strings.ToUpper(sign.Label), Size: s.Type(6), Colour: colourOf(sign)}
		edge, wider := paint.Box{Hi: s.Lens.Size}.Grow(-s.Px(reach)).Nearest(goal), spread(sign, radius)
		at := wordsOf(s, sign, label).write(s, edge, geom.V(s.Px(reach+wider), s.Px(reach)), math.Inf(1))
		dir := at.Toward(goal)
		tip := at.Add(dir.Scale(s.Px(radius + 3 + 1.5*s.Pulse(1.2)))).Add(geom.V(s.Px(wider*dir.X), 0))
		s.Triangle(tip, dir, s.Px(5.6), paint.Ink)
		s.Triangle(tip, dir, s.Px(3.8), colourOf(sign))
		s.Glow(at, s.Round(3*radius), scene.Light(sign).Light(0.2+0.2*s.Pulse(1.2)))
		icons(s, sign, at, radius)
	}
}
