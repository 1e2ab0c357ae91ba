package sign

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

const arrowHeight = 24

// shotAt returns where a shot is between the last two ticks.
func shotAt(s *stage.Stage, shot *frame.Shot) geom.Vec {
	for _, before := range s.Before.Shots {
		if before.ID == shot.ID {
			return before.At.Lerp(shot.At, s.Alpha)
		}
	}
	return shot.At
}

// arrow wears the parry's colour while it can be sent back, and then the hero's.
func arrow(s *stage.Stage, shot *frame.Shot) {
	at, colour := shotAt(s, shot), paint.Parry
	if shot.Friendly {
		colour = paint.Hero
	}
	behind := func(units float64) geom.Vec {
		return s.Lens.Point(space.Above(at.Sub(shot.Dir.Scale(units)), arrowHeight))
	}
	s.Stroke(at, at.Sub(shot.Dir.Scale(14)), 1.6, paint.Ink.Fade(0.4))
	s.Capsule(behind(4), behind(44), s.Px(2), 0, colour.Light(0.35))
	s.Glow(behind(2), s.Round(12), colour.Light(0.45))
	s.Line(behind(0), behind(15), s.Px(2.6), paint.Ink)
	s.Triangle(behind(0), stage.OnScreen(shot.Dir), s.Px(4.8), paint.Ink)
	s.Line(behind(0), behind(15), s.Px(1.2), paint.White)
	s.Triangle(behind(0), stage.OnScreen(shot.Dir), s.Px(3.2), colour)
}
