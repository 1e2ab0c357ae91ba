package debug

import (
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/internal/font"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// Labels writes notes about bodies, each where it covers no earlier one. The zero
// value is an empty screen.
type Labels struct{ taken []paint.Box }

// Begin starts a new picture, in which the players are kept clear, and props and
// the others too, unless they are so many that they would leave no room.
func (l *Labels) Begin(s *scene.Scene) {
	const few = 12
	l.taken = l.taken[:0]
	for _, a := range s.Visible {
		if a.Player != 0 || a.Alive() && len(s.Visible) <= few {
			l.taken = append(l.taken, s.BoxOf(a))
		}
	}
	for _, p := range s.Frame.Props[:min(len(s.Frame.Props), few)] {
		foot, radius := s.Lens.Ground(p.Pos()), s.Px(p.Radius)
		l.taken = append(l.taken, paint.Box{Lo: foot.Sub(geom.V(radius, 3*radius)), Hi: foot.Add(geom.V(radius, 0))})
	}
}

func labelStyle(s *scene.Scene, c paint.Colour) paint.Style {
	const smallest = 11 // pixels
	return paint.Style{Face: font.Mono, Size: max(s.Px(5.2), smallest), Colour: c, Align: paint.Centre}
}

// write puts a note and its remarks under a circle on the ground, or as near as
// there is room. With no room it writes nothing, and returns false.
func (l *Labels) write(s *scene.Scene, at geom.Vec, radius float64, note string, remarks ...string) bool {
	style := labelStyle(s, paint.White)
	line, width := 1.25*style.Size, style.Width(note)
	for _, remark := range remarks {
		width = max(width, style.Width(remark))
	}
	size := geom.V(width+line/2, line*float64(1+len(remarks)))
	foot := s.Lens.Ground(at.Add(geom.V(0, radius+2)))
	box, ok := l.place(foot, size, s.Lens.Size)
	if !ok {
		return false
	}
	top := geom.V(box.Middle().X, box.Lo.Y)
	if top.Dist(foot) > 1 {
		s.Line(s.Lens.Ground(at), box.Nearest(foot), 1, paint.White.Fade(0.7))
	}
	s.Rect(box.Lo, box.Hi, paint.Ink.Fade(0.85))
	s.Text(note, top.Add(geom.V(0, line/2)), style)
	for i, remark := range remarks {
		s.Text(remark, top.Add(geom.V(0, (float64(i)+1.5)*line)), labelStyle(s, paint.Muted.Dim(1.25)))
	}
	return true
}

// place takes the first free box of a size that hangs from a pixel, or beside it,
// away from the middle of the screen, where the fight is.
func (l *Labels) place(at, size, screen geom.Vec) (paint.Box, bool) {
	outward := 1.0
	if at.X < screen.X/2 {
		outward = -1
	}
	for _, step := range [...]geom.Vec{{}, {X: 0.5}, {X: 0.6, Y: -1}, {Y: 1}, {X: 0.5, Y: 1}, {X: 1}, {X: 0.6, Y: -2}, {X: 0.75, Y: -2}, {X: 0.75, Y: -3}, {Y: 2}, {X: 1, Y: 1}, {X: -0.6}} {
		lo := at.Add(geom.V((step.X*outward-0.5)*size.X, step.Y*(size.Y+2)))
		lo.X = max(min(lo.X, screen.X-size.X), 0)
		box := paint.Box{Lo: lo, Hi: lo.Add(size)}
		if !slices.ContainsFunc(l.taken, box.Overlaps) {
			l.taken = append(l.taken, box)
			return box, true
		}
	}
	return paint.Box{}, false
}
