package indicator

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// mostPointers is how many enemies of each sort are pointed to.
const mostPointers = 12

// pointTo shows the way to a place from the screen's edge, and reports whether it needed to.
func pointTo(s *scene.Scene, place geom.Vec, icon scene.Icon, label string, c paint.Colour) bool {
	_, drawn := pointer(s, place, icon, label, c)
	return drawn
}

// pointer is pointTo for a caller who needs to know where the icon went.
func pointer(s *scene.Scene, place geom.Vec, icon scene.Icon, label string, c paint.Colour) (at geom.Vec, drawn bool) {
	const radius, reach = 8, 17 // of the icon, and of its arrow
	goal := s.Lens.Point(space.Above(place, 12))
	if s.Shows(goal) {
		return goal, false
	}
	at = labelled(s, inset(s.Lens, goal, s.Px(reach)), s.Px(reach), label, c)
	dir := at.Toward(goal)
	tip := at.Add(dir.Scale(s.Px(radius + 3 + 1.5*s.Pulse(1.2))))
	s.Triangle(tip, dir, s.Px(5.6), paint.Ink)
	s.Triangle(tip, dir, s.Px(3.8), c)
	s.Glow(at, s.Round(3*radius), c.Light(0.2+0.2*s.Pulse(1.2)))
	roundel(s, at, radius, icon, c)
	return at, true
}

// labelled finds room for an icon and a label over it, writes the label there, and
// returns where the icon goes. Sizes are in pixels.
func labelled(s *scene.Scene, icon geom.Vec, radius float64, label string, c paint.Colour) geom.Vec {
	style := paint.Style{Size: s.Type(6), Colour: c, Align: paint.Centre, Tracking: 0.05}
	words := geom.V(style.Width(label), 1.2*style.Size)
	half := max(words.X/2+style.Size/3, radius)
	box, ok := s.Place(paint.Box{Lo: icon.Sub(geom.V(half, radius+words.Y)), Hi: icon.Add(geom.V(half, radius))}, s.Headline)
	if !ok {
		return icon
	}
	s.Taken = append(s.Taken, box)
	s.Text(label, geom.V(box.Middle().X, box.Lo.Y+words.Y/2), style)
	return geom.V(box.Middle().X, box.Hi.Y-radius)
}

func roundel(s *scene.Scene, at geom.Vec, radius float64, icon scene.Icon, c paint.Colour) {
	s.Disc(at, s.Px(radius+1.4), paint.Ink)
	s.Ring(at, s.Round(radius), s.Px(1), c)
	s.Icon(icon, at, s.Px(0.66*radius), c)
}

// offscreenEnemies points to the enemies when none is on the screen, so that nobody has to
// search a large roof for the last of them. Those who work from afar are always pointed to.
func offscreenEnemies(s *scene.Scene) {
	var room [mostPointers]geom.Vec
	away, anySeen, portraits := room[:0], false, 0
	for _, a := range s.Actors {
		switch at := s.Lens.Point(space.Above(a.At, 16)); {
		case !a.Foe():
		case s.Shows(at):
			anySeen = true
		case haunted(&a.Fighter) || a.ID == s.Frame.Objective.Target: // it has a pointer of its own
		case !a.Unaware && a.State != frame.Entering && worksFromAfar(s.Tuning, a.Kind) && portraits < mostPointers:
			portrait(s, a, at)
			portraits++
		case len(away) < mostPointers:
			away = append(away, at)
		}
	}
	if anySeen {
		return
	}
	for _, at := range away {
		box, _ := s.Place(paint.Around(inset(s.Lens, at, s.Px(8)), s.Round(16)))
		edge := box.Middle()
		s.Triangle(edge, edge.Toward(at), s.Px(5.4), paint.Ink)
		s.Triangle(edge, edge.Toward(at), s.Px(3.6), paint.Muted)
	}
}

// worksFromAfar reports whether a kind helps others or lobs, for which no cue points to it.
func worksFromAfar(t *data.Tuning, name string) bool {
	kind := t.Kind(name)
	return kind != nil && (len(kind.Support) > 0 || slices.ContainsFunc(kind.Shots, func(move string) bool {
		return t.Move(move).Aim == data.AtGround
	}))
}

// portrait shows a small, moving likeness of an actor at the screen's edge, toward a pixel.
func portrait(s *scene.Scene, a *scene.Actor, toward geom.Vec) {
	const radius, tip, likeness = 12, 5, 0.46
	box, ok := s.Place(paint.Around(inset(s.Lens, toward, s.Px(radius+tip+1)), s.Round(2*(radius+tip))))
	if !ok {
		return
	}
	s.Taken = append(s.Taken, box)
	at, figure := box.Middle(), a.Animator.Figure(s.Alpha)
	dir := at.Toward(toward)
	s.Triangle(at.Add(dir.Scale(s.Px(radius))), dir, s.Px(tip+2), paint.Ink)
	s.Disc(at, s.Px(radius+1), paint.Ink)
	s.Triangle(at.Add(dir.Scale(s.Px(radius))), dir, s.Px(tip), figure.Light())
	s.Disc(at, s.Px(radius), figure.Light())
	s.Disc(at, s.Px(radius-1), paint.Trough)
	height := max(figure.Top().Z, 1)
	lens := space.Lens{Centre: figure.Ground(), Scale: s.Px(likeness * 46 / height)}
	figure.Draw(s.Canvas, lens.Reframed(s.Lens.Size, at.Add(geom.V(0, 0.42*height*lens.Scale))), rig.Style{Sketch: true})
}
