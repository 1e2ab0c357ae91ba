package ui

import (
	"outnumbered/combat/geom"
	"outnumbered/internal/font"
)

// Icon is a small picture that the fonts lack.
type Icon uint8

// The icons.
const (
	Disc Icon = iota
	Diamond
	Play
	Pause
	StepBack
	StepOn
	Down
	Up
)

var icons = [...]font.Icon{
	Disc:     {regular(64, 0)},
	Diamond:  {regular(4, 0)},
	Play:     {arrow(-0.7, 1)},
	Pause:    {bar(-0.8, 0.6), bar(0.2, 0.6)},
	StepBack: {bar(-1, 0.4), arrow(1, -0.5)},
	StepOn:   {bar(0.6, 0.4), arrow(-1, 0.5)},
	Down:     {regular(3, 90)},
	Up:       {regular(3, -90)},
}

func bar(x, width float64) []geom.Vec {
	return []geom.Vec{{X: x, Y: -1}, {X: x + width, Y: -1}, {X: x + width, Y: 1}, {X: x, Y: 1}}
}

func arrow(base, tip float64) []geom.Vec {
	return []geom.Vec{{X: base, Y: -1}, {X: tip}, {X: base, Y: 1}}
}

func regular(sides, turn float64) (corners []geom.Vec) {
	for i := 0.0; i < sides; i++ {
		corners = append(corners, geom.Heading(turn+360*i/sides))
	}
	return corners
}
