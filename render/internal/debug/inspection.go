package debug

import (
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/camera"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// Paths shows the way that each enemy is taking to where it wants to be.
func Paths(s *scene.Scene, minds []frame.Mind) {
	for _, mind := range minds {
		for i := 1; i < len(mind.Path); i++ {
			s.Stroke(mind.Path[i-1], mind.Path[i], 0.8, vulnerable.Fade(0.8))
		}
		if len(mind.Path) > 1 {
			s.Disc(s.Lens.Ground(mind.Path[len(mind.Path)-1]), s.Px(1.8), vulnerable)
		}
	}
}

// Scores shows how each enemy ranks as the first player's target. The lowest
// that an attack can get at is marked.
func Scores(s *scene.Scene, prospects []frame.Prospect) {
	for _, p := range prospects {
		if first := s.Frame.Players[0]; p.By == first.Body {
			tag(s, p.On, 0, fmt.Sprintf("target %.0f", p.Score), paint.Hero, p.On == first.Mark)
		}
	}
}

// Threats shows each enemy's claim on the camera. It leans toward the highest in sight.
func Threats(s *scene.Scene, threats []camera.Threat) {
	for _, t := range threats {
		tag(s, t.ID, 1, fmt.Sprintf("threat %.0f", t.Score), paint.Ember, t.Biggest)
	}
}

// Cones shows where each player's possession would reach.
func Cones(s *scene.Scene, cones []geom.Sector) {
	for _, cone := range cones {
		s.FillSector(cone, paint.Spirit.Fade(0.12))
		s.EdgeSector(cone, 0.6, paint.Spirit)
	}
}

// Buffer shows each press that is waiting for its turn, and for how much longer.
func Buffer(s *scene.Scene, presses []frame.Press) {
	row := map[frame.ID]int{}
	for _, p := range presses {
		tag(s, p.By, row[p.By], fmt.Sprintf("%s: %d ticks left", p.Button, p.Life), paint.White, true)
		row[p.By]++
	}
}

// tag writes in a row over a fighter's head, on a ground of its colour if it is the chosen one.
func tag(s *scene.Scene, id frame.ID, row int, text string, colour paint.Colour, chosen bool) {
	a := s.Actor(id)
	if a == nil || !a.Seen {
		return
	}
	style, ground := labelStyle(s, colour), paint.Ink.Fade(0.7)
	if chosen {
		style.Colour, ground = paint.White, colour.Dim(0.5)
	}
	half := geom.V(style.Width(text)/2+3, 0.62*style.Size)
	at := s.Lens.Point(a.Figure.Top()).Sub(geom.V(0, s.Px(9)+(float64(row)+0.5)*2.1*half.Y))
	s.Rect(at.Sub(half), at.Add(half), ground)
	s.Text(text, at, style)
}
