package indicator

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

const arrowHeight = 24

// shotAt returns where a shot is between the last two ticks.
func shotAt(s *scene.Scene, shot *frame.Shot) geom.Vec {
	for _, before := range s.Before.Shots {
		if before.ID == shot.ID {
			return before.At.Lerp(shot.At, s.Alpha)
		}
	}
	return shot.At
}

// answerTo returns the answer that an arrow asks for, if any. An older recording
// does not say, and there the cue of its archer does, for as long as it can hurt.
func answerTo(f *frame.Frame, shot *frame.Shot) frame.Answer {
	if c := cueBy(f.Cues, shot.By); c != nil && shot.Answer == "" && !shot.Friendly {
		return c.Answer
	}
	return shot.Answer
}

// arrowLook is how an arrow tells its answer: by colour, and by shape as well.
type arrowLook struct {
	colour  paint.Colour
	diamond bool // its head is the parry's emblem
	barbs   int  // triangles behind its head
}

func lookOf(f *frame.Frame, shot *frame.Shot) arrowLook {
	switch answer := answerTo(f, shot); {
	case shot.Friendly:
		return arrowLook{colour: paint.Hero}
	case answer == frame.AnswerEvade:
		return arrowLook{colour: paint.Evade, barbs: 2}
	case answer == frame.AnswerParry:
		return arrowLook{colour: paint.Parry, diamond: true}
	}
	return arrowLook{colour: paint.Steel}
}

func arrow(s *scene.Scene, shot *frame.Shot) {
	const barbPitch = 8
	at, dir, look := shotAt(s, shot), scene.OnScreen(shot.Dir), lookOf(s.Frame, shot)
	if cueBy(s.RemoteCues, shot.By) != nil && cueBy(s.Frame.Cues, shot.By) == nil && !shot.Friendly {
		look.colour = subdued(shot.Answer)
	}
	behind := func(units float64) geom.Vec {
		return s.Lens.Point(space.Above(at.Sub(shot.Dir.Scale(units)), arrowHeight))
	}
	s.Stroke(at, at.Sub(shot.Dir.Scale(14)), 1.6, paint.Ink.Fade(0.4))
	s.Capsule(behind(4), behind(44), s.Px(2), 0, look.colour.Light(0.35))
	s.Glow(behind(2), s.Round(12), look.colour.Light(0.45))
	s.Line(behind(0), behind(15), s.Px(2.6), paint.Ink)
	s.Line(behind(0), behind(15), s.Px(1.2), paint.White)
	switch {
	case look.diamond:
		s.Diamond(behind(0), s.Px(5.8), paint.Ink)
		s.Diamond(behind(0), s.Px(4), look.colour)
	case look.barbs == 0:
		s.Triangle(behind(0), dir, s.Px(4.8), paint.Ink)
		s.Triangle(behind(0), dir, s.Px(3.2), look.colour)
	default:
		for i := look.barbs; i >= 0; i-- {
			barb, size := behind(float64(i)*barbPitch), 4.6-0.8*float64(i)
			s.Triangle(barb, dir, s.Px(size+3), paint.Ink)
			s.Triangle(barb, dir, s.Px(size+1.2), paleEvade)
			s.Triangle(barb, dir, s.Px(size), look.colour)
		}
	}
}
