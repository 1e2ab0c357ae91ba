package ui

import (
	"outnumbered/combat/geom"
	"outnumbered/internal/font"
)

// mark is one thing to draw, in points.
type mark struct {
	shape        shape
	colour       Colour
	clip         Rect
	area         Rect     // of a box or an icon, or that text covers
	from, to     geom.Vec // of a line; text starts at from
	size         float64  // a line's width, or the text's size
	text         string
	face         font.Face
	cut, scrolls bool // text is short of its end, or in a list
	icon         Icon
}

type shape uint8

const (
	boxShape shape = iota
	iconShape
	lineShape
	textShape
)

func (u *UI) add(m mark) {
	m.clip = u.clip
	u.marks = append(u.marks, m)
}

// Fill paints an area.
func (u *UI) Fill(r Rect, c Colour) {
	if u.Shows(r) {
		u.add(mark{shape: boxShape, area: r, colour: c})
	}
}

// Panel paints an area, and covers it.
func (u *UI) Panel(r Rect, c Colour) {
	u.Fill(r, c)
	u.Cover(r)
}

// Edge outlines an area.
func (u *UI) Edge(r Rect, c Colour) {
	u.Fill(r.CutTop(1), c)
	u.Fill(r.CutBottom(1), c)
	u.Fill(r.CutLeft(1), c)
	u.Fill(r.CutRight(1), c)
}

// Icon draws an icon that reaches a radius from a point.
func (u *UI) Icon(icon Icon, at geom.Vec, radius float64, c Colour) {
	if r := Around(at, radius); u.Shows(r) {
		u.add(mark{shape: iconShape, icon: icon, area: r, colour: c})
	}
}

// Line draws a smooth line. Alone of the shapes, it is not clipped: a list leaves
// out one that would stray from it.
func (u *UI) Line(from, to geom.Vec, width float64, c Colour) {
	if u.scrolls && !(u.clip.Has(from) && u.clip.Has(to)) {
		return
	}
	u.add(mark{shape: lineShape, from: from, to: to, size: width, colour: c})
}
