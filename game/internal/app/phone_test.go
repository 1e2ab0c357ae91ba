package app

import (
	"fmt"
	"image"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/touch"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// phone is a screen that has only fingers. Its lengths are in points.
type phone struct {
	size      image.Point
	density   float64
	near, far geom.Vec // the notch
}

var (
	smallSideways, smallUpright = phone{size: image.Pt(640, 320), density: 2}, phone{size: image.Pt(320, 640), density: 2}

	notchedSideways = phone{image.Pt(844, 390), 3, geom.V(47, 0), geom.V(47, 21)}
	notchedUpright  = phone{image.Pt(390, 844), 3, geom.V(0, 47), geom.V(0, 34)}
	tablet          = phone{image.Pt(1180, 820), 2, geom.V(0, 24), geom.V(0, 20)}

	phones = []phone{
		smallSideways, smallUpright, notchedSideways, notchedUpright, tablet,
		{size: image.Pt(375, 553), density: 2}, // with the browser's bars
		{size: image.Pt(820, 1180), density: 1},
	}
)

func (p phone) String() string { return fmt.Sprintf("a phone of %dx%d", p.size.X, p.size.Y) }

// pickUp has the game find itself on a phone.
func (l *sitting) pickUp(p phone) {
	l.screen, l.fingers.begun = p.size.Mul(int(p.density)), false
	l.fingers.reading.Surface = touch.Surface{Density: p.density, NearInset: p.near.Scale(p.density), FarInset: p.far.Scale(p.density), OnlyFingers: true}
	for range 2 {
		l.update(input.Reading{Raw: l.raw}, ui.Input{}, 0)
	}
}
