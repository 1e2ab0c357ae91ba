package sign

import (
	"math"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

// In units.
const (
	padRadius   = 26
	boardRadius = 10
	boardHeight = 50 // over a door, on its lintel
	placeHeight = 66 // over a place, clear of whoever stands there
)

// colourOf returns a sign's light, which is out while it is locked.
func colourOf(sign *stage.Sign) paint.Colour {
	if sign.Locked {
		return sign.Icon.Colour().Mix(paint.Muted, 0.45).Dim(0.72)
	}
	return sign.Icon.Colour()
}

// Place furnishes the ground under a sign that is not a door's. All of it is
// paint or light, since a body may walk through it.
func Place(s *stage.Stage, sign *stage.Sign) {
	at, colour := s.Lens.Ground(sign.At), colourOf(sign)
	if !s.Lens.Sees(at, 2*placeHeight) {
		return
	}
	if sign.Icon == stage.IconArtist {
		parlour(s, sign, colour)
		return
	}
	s.Oval(at, s.Lens.Radii(padRadius+2), 0, paint.Ink.Fade(0.55))
	s.Circle(sign.At, padRadius, 1.2, colour.Fade(0.8))
	if sign.Locked {
		return
	}
	s.Glow(at, s.Lens.Radii(padRadius*1.3), colour.Light(0.3+0.1*s.Pulse(0.5)))
	s.Dashes(sign.At, padRadius-6, 2.2, 6, s.Now()*0.008, 0.7, colour.Light(0.45))
	if sign.Icon == stage.IconRest || sign.Icon == stage.IconReward {
		fountain(s, sign, colour)
	}
}

// fountain is a shaft of light in which small copies of a sign's icon rise.
func fountain(s *stage.Stage, sign *stage.Sign, colour paint.Colour) {
	const copies = 7
	foot, top := s.Lens.Ground(sign.At), s.Lens.Point(space.Above(sign.At, placeHeight))
	for _, half := range [2]geom.Vec{{X: s.Px(padRadius - 6)}, {X: s.Px(padRadius / 3)}} {
		light := colour.Light(0.13)
		s.Band([]paint.Rib{
			{A: foot.Sub(half).Add(down.Scale(s.Px(8))), B: foot.Add(half).Add(down.Scale(s.Px(8)))},
			{A: foot.Sub(half), B: foot.Add(half), ColourA: light, ColourB: light},
			{A: top.Sub(half), B: top.Add(half)},
		})
	}
	for i := range copies {
		_, t := math.Modf(s.Now()/170 + float64(i)/copies)
		ground := sign.At.Add(paint.Unit(float64(i)*2.4 + t).Scale(padRadius * 0.6))
		s.Icon(sign.Icon, s.Lens.Point(space.Above(ground, 44*t)), s.Px(3.4*math.Sin(t*math.Pi)), colour)
	}
}

// parlour is the artist's corner: a rug, pots of ink, and designs hung on a line.
func parlour(s *stage.Stage, sign *stage.Sign, colour paint.Colour) {
	const halfWide, halfDeep, pole = 38, 24, 40
	at := func(x, y, height float64) geom.Vec {
		return s.Lens.Point(space.Above(sign.At.Add(geom.V(x, y)), height))
	}
	rug := func(in float64) []geom.Vec {
		x, y := halfWide-in, halfDeep-in
		return []geom.Vec{at(-x, -y, 0), at(x, -y, 0), at(x, y, 0), at(-x, y, 0)}
	}
	s.Polygon(colour.Dim(0.2), rug(0)...)
	s.Outline(s.Px(1.2), colour.Dim(0.5), rug(3)...)
	s.Dashes(sign.At, 15, 2, 10, 0, 0.55, colour.Dim(0.42))
	for _, x := range [2]float64{-halfWide, halfWide} {
		s.Line(at(x, -halfDeep, 0), at(x, -halfDeep, pole), s.Px(3), paint.Ink)
		s.Line(at(x, -halfDeep, 0), at(x, -halfDeep, pole), s.Px(1.5), paint.Muted.Dim(0.7))
		s.Glow(at(x, -halfDeep, pole), s.Round(14), colour.Light(0.5))
		s.Disc(at(x, -halfDeep, pole), s.Px(2.6), colour.Mix(paint.White, 0.4))
	}
	s.Line(at(-halfWide, -halfDeep, pole-3), at(halfWide, -halfDeep, pole-3), s.Px(0.6), paint.Muted)
	for i, design := range [4]stage.Icon{stage.IconBoss, stage.IconFight, stage.IconReward, stage.IconElites} {
		x := [4]float64{-29, -16, 16, 29}[i]
		s.Rect(at(x-5.5, -halfDeep, pole-3), at(x+5.5, -halfDeep, pole-19), paint.Hex(0x8d88a0))
		s.Icon(design, at(x, -halfDeep, pole-11), s.Px(4.2), paint.Ink)
		pot := float64(i)*6 + 12
		s.Line(at(pot, 15, 1), at(pot, 15, 3.5), s.Px(5), paint.Ink)
		s.Line(at(pot, 15, 1), at(pot, 15, 3.5), s.Px(3.4), design.Colour().Dim(0.8))
	}
}

// Board draws a sign's icon and its label, over a door or a place.
func Board(s *stage.Stage, sign *stage.Sign, door bool) {
	height := placeHeight + 1.5*s.Pulse(0.4)
	if door {
		height = boardHeight
	}
	at := s.Lens.Point(space.Above(sign.At, height))
	if !s.Lens.Sees(at, placeHeight) {
		return
	}
	// While its foot shows, a board stays on the screen.
	if s.Lens.Sees(s.Lens.Ground(sign.At), 0) {
		at.Y = max(at.Y, s.Px(boardRadius+3)+2*s.Type(7))
	}
	colour, radius := colourOf(sign), float64(boardRadius)
	if sign.Highlighted {
		radius *= 1.12 + 0.05*s.Pulse(1.2)
		s.Glow(at, s.Round(3.2*radius), colour.Light(0.4))
	}
	roundel(s, at, radius, sign.Icon, colour)
	if sign.Locked && door {
		corner := at.Add(geom.V(s.Px(0.85*radius), s.Px(0.7*radius)))
		s.Disc(corner, s.Px(5.2), paint.Ink)
		s.Padlock(corner, s.Px(3.8), paint.Spirit)
	}
	label := strings.ToUpper(sign.Label)
	at.Y -= s.Px(radius+2) + s.Type(4.5)
	if sign.Highlighted && sign.Key != "" && !sign.Locked {
		s.Prompt(at, stage.Prompt{Key: sign.Key, Label: label, Size: s.Type(7), Colour: paint.White, Align: paint.Centre, Lit: true})
		return
	}
	if sign.Highlighted {
		colour = paint.White
	}
	s.Text(label, at, paint.Style{Size: s.Type(7), Colour: colour, Align: paint.Centre, Tracking: 0.05})
}

func roundel(s *stage.Stage, at geom.Vec, radius float64, icon stage.Icon, c paint.Colour) {
	s.Disc(at, s.Px(radius+1.4), paint.Ink)
	s.Ring(at, s.Round(radius), s.Px(1), c)
	s.Icon(icon, at, s.Px(0.66*radius), c)
}

// Pointers shows at the edge of the screen the way to each open sign that is off it.
func Pointers(s *stage.Stage) {
	const radius = 8
	for i := range s.Signs {
		sign := &s.Signs[i]
		goal := s.Lens.Ground(sign.At)
		if sign.Locked || s.Lens.Sees(goal, 0) {
			continue
		}
		at := inset(s.Lens, goal, s.Px(radius+10))
		dir := at.Toward(goal)
		tip := at.Add(dir.Scale(s.Px(radius + 3 + 1.5*s.Pulse(1.2))))
		s.Triangle(tip, dir, s.Px(5.6), paint.Ink)
		s.Triangle(tip, dir, s.Px(3.8), colourOf(sign))
		s.Glow(at, s.Round(3*radius), colourOf(sign).Light(0.2+0.2*s.Pulse(1.2)))
		roundel(s, at, radius, sign.Icon, colourOf(sign))
		label, style := strings.ToUpper(sign.Label), paint.Style{Size: s.Type(6), Colour: colourOf(sign), Align: paint.Centre, Tracking: 0.05}
		back := geom.V(dir.X*(s.Px(radius+3)+style.Width(label)/2), dir.Y*(s.Px(radius+3)+style.Size/2))
		s.Text(label, at.Sub(back), style)
	}
}
