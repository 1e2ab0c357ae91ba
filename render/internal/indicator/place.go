package indicator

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
	padRadius   = 26
	boardRadius = 10
	boardHeight = 50 // over a door, on its lintel
	placeHeight = 66 // over a place, clear of whoever stands there
)

// colourOf returns a sign's light, which is out while it is locked.
func colourOf(sign *scene.Sign) paint.Colour {
	if sign.Locked {
		return sign.Icon.Colour().Mix(paint.Muted, 0.45).Dim(0.72)
	}
	return sign.Icon.Colour()
}

// Place furnishes the ground under a sign that is not a door's. All of it is
// paint or light, since a body may walk through it.
func Place(s *scene.Scene, sign *scene.Sign) {
	at, colour := s.Lens.Ground(sign.At), colourOf(sign)
	if !s.Lens.Sees(at, 2*placeHeight) {
		return
	}
	if sign.Icon == scene.IconArtist {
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
	if sign.Icon == scene.IconRest || sign.Icon == scene.IconReward {
		fountain(s, sign, colour)
	}
}

// fountain is a shaft of light in which small copies of a sign's icon rise.
func fountain(s *scene.Scene, sign *scene.Sign, colour paint.Colour) {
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
func parlour(s *scene.Scene, sign *scene.Sign, colour paint.Colour) {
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
	for i, design := range [4]scene.Icon{scene.IconBoss, scene.IconFight, scene.IconReward, scene.IconElites} {
		x := [4]float64{-29, -16, 16, 29}[i]
		s.Rect(at(x-5.5, -halfDeep, pole-3), at(x+5.5, -halfDeep, pole-19), paint.Hex(0x8d88a0))
		s.Icon(design, at(x, -halfDeep, pole-11), s.Px(4.2), paint.Ink)
		pot := float64(i)*6 + 12
		s.Line(at(pot, 15, 1), at(pot, 15, 3.5), s.Px(5), paint.Ink)
		s.Line(at(pot, 15, 1), at(pot, 15, 3.5), s.Px(3.4), design.Colour().Dim(0.8))
	}
}

// Board draws a sign's icon and its label, over a door or a place. While its foot
// shows, a board stays in the picture and out of the HUD. A locked one gives up
// its label before it offscreenEnemies into the fight.
func Board(s *scene.Scene, sign *scene.Sign, door bool) {
	const reach = 1.17*boardRadius + 2 // of the icon at its largest
	height := placeHeight + 1.5*s.Pulse(0.4)
	if door {
		height = boardHeight
	}
	home := s.Lens.Point(space.Above(sign.At, height))
	if !s.Lens.Sees(home, placeHeight) {
		return
	}
	at, colour, radius := home, colourOf(sign), float64(boardRadius)
	if s.Shows(s.Lens.Ground(sign.At)) {
		label := scene.Prompt{Key: sign.Key, Label: strings.ToUpper(sign.Label), Size: s.Type(7), Colour: colour}
		if sign.Highlighted {
			label.Colour = paint.White
		}
		if !sign.Highlighted || sign.Locked {
			label.Key = ""
		}
		leash := math.Inf(1)
		if sign.Locked {
			leash = s.Px(boardHeight)
		}
		at = labelled(s, home, s.Px(reach), leash, label)
	}
	if at.Dist(home) > s.Px(reach) {
		s.Line(at, s.Lens.Ground(sign.At), s.Px(0.7), colour.Fade(0.6))
	}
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
}

// labelled finds room for an icon and a label over it, no farther away than leash,
// writes the label there, and returns where the icon goes. Sizes are in pixels.
func labelled(s *scene.Scene, icon geom.Vec, radius, leash float64, label scene.Prompt) geom.Vec {
	style := paint.Style{Size: label.Size, Colour: label.Colour, Align: paint.Centre, Tracking: 0.05}
	words := geom.V(style.Width(label.Label), 1.2*label.Size)
	if label.Key != "" {
		words = label.Extent()
	}
	half := max(words.X/2+label.Size/3, radius)
	want := paint.Box{Lo: icon.Sub(geom.V(half, radius+words.Y)), Hi: icon.Add(geom.V(half, radius))}
	box, ok := s.Place(want)
	if !ok || box.Lo.Dist(want.Lo) > leash {
		return icon
	}
	s.Taken = append(s.Taken, box)
	at := geom.V(box.Middle().X, box.Lo.Y+words.Y/2)
	switch {
	case paint.Around(at, words).Overlaps(s.Headline):
	case label.Key != "":
		label.Align, label.Lit = paint.Centre, true
		s.Prompt(at, label)
	default:
		s.Text(label.Label, at, style)
	}
	return geom.V(at.X, box.Hi.Y-radius)
}

func roundel(s *scene.Scene, at geom.Vec, radius float64, icon scene.Icon, c paint.Colour) {
	s.Disc(at, s.Px(radius+1.4), paint.Ink)
	s.Ring(at, s.Round(radius), s.Px(1), c)
	s.Icon(icon, at, s.Px(0.66*radius), c)
}

// Pointers shows the way to each open sign that is off the screen, or covered.
func Pointers(s *scene.Scene) {
	const radius, reach = 8, 17 // of the icon, and of its arrow
	for i := range s.Signs {
		sign := &s.Signs[i]
		goal := s.Lens.Ground(sign.At)
		if sign.Locked || s.Shows(goal) {
			continue
		}
		label := scene.Prompt{Label: strings.ToUpper(sign.Label), Size: s.Type(6), Colour: colourOf(sign)}
		at := labelled(s, inset(s.Lens, goal, s.Px(reach)), s.Px(reach), math.Inf(1), label)
		dir := at.Toward(goal)
		tip := at.Add(dir.Scale(s.Px(radius + 3 + 1.5*s.Pulse(1.2))))
		s.Triangle(tip, dir, s.Px(5.6), paint.Ink)
		s.Triangle(tip, dir, s.Px(3.8), colourOf(sign))
		s.Glow(at, s.Round(3*radius), colourOf(sign).Light(0.2+0.2*s.Pulse(1.2)))
		roundel(s, at, radius, sign.Icon, colourOf(sign))
	}
}
