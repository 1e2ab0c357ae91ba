package indicator

import (
	"math"
	"strconv"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// GoalColour is that of whatever an objective is about. It is as far as can be
// from the colours of harm.
var GoalColour = paint.Hex(0x7ab8ff)

// Seconds returns how many seconds a countdown shows for some ticks.
func Seconds(ticks int) int { return (ticks + data.TickRate - 1) / data.TickRate }

// UnderAttack reports whether one who is to be protected has just been hit.
func UnderAttack(a *scene.Actor) bool { return a != nil && a.SinceHit < 3*data.TickRate/2 }

// goal is an open objective and the living body, if any, that it is about.
func goal(s *scene.Scene) (kind data.Objective, target *scene.Actor) {
	o := &s.Frame.Objective
	if !o.Open() || s.Frame.Over != "" {
		return "", nil
	}
	if a := s.Actor(o.Target); a != nil && a.Alive() {
		target = a
	}
	return data.Objective(o.Type), target
}

// goalArea draws the ground that is to be taken. It is smooth and cool, and fills
// like a clock, where ground that hurts is striped and fills from its middle.
func goalArea(s *scene.Scene) {
	o := &s.Frame.Objective
	if kind, _ := goal(s); kind != data.Capture {
		return
	}
	at, radii, sweep := s.Lens.Ground(o.At), s.Lens.Radii(o.Radius), 2*math.Pi*space.Clamp(o.Progress)
	lit := 0.05 + 0.04*s.Pulse(0.7)
	if o.Held {
		lit = 0.11
	}
	s.Oval(at, radii, 0, GoalColour.Light(lit))
	s.Circle(o.At, o.Radius, 5, paint.Ink.Fade(0.55))
	if o.Contested {
		s.Dashes(o.At, o.Radius, 1.6, 20, s.Now()*0.006, 0.5, paint.White)
	} else {
		s.Circle(o.At, o.Radius, 1.3, GoalColour)
	}
	if sweep > 0 {
		s.Pie(at, radii, -math.Pi/2, sweep, GoalColour.Light(0.16))
		s.Arc(at, radii, -math.Pi/2, sweep, s.Px(3.6), GoalColour.Mix(paint.White, 0.35))
	}
	if !o.Held { // a ring that draws in says "come here"
		_, t := math.Modf(s.Now() / 80)
		s.Circle(o.At, o.Radius*(1-0.75*t), 0.9, GoalColour.Light(0.45*math.Sin(t*math.Pi)))
	}
	s.Icon(scene.Icon(o.Type), at, s.Px(11), GoalColour.Fade(0.55))
}

// goalMarks ring the feet of whoever is hunted or protected, and show a runner's way out.
func goalMarks(s *scene.Scene) {
	o := &s.Frame.Objective
	kind, a := goal(s)
	if a == nil {
		return
	}
	radius, colour := a.Radius+11, goalColour(kind, a)
	s.Glow(s.Lens.Ground(a.At), s.Lens.Radii(2.2*radius), colour.Light(0.3))
	s.Circle(a.At, radius, 4, paint.Ink.Fade(0.55))
	s.Circle(a.At, radius, 0.8, colour)
	if left := 1 - space.Clamp(o.Progress); left > 0 {
		s.Arc(s.Lens.Ground(a.At), s.Lens.Radii(radius), math.Pi/2, 2*math.Pi*left, s.Px(2.4), colour)
	}
	if kind == data.Hunt && o.Fleeing {
		tether(s, a.At, o.At, GoalColour)
		s.Glow(s.Lens.Ground(o.At), s.Lens.Radii(44), GoalColour.Light(0.25+0.15*s.Pulse(1.5)))
		s.Dashes(o.At, 20, 2, 8, s.Now()*0.03, 0.6, GoalColour)
	}
}

func goalColour(kind data.Objective, a *scene.Actor) paint.Colour {
	if kind == data.Protect && UnderAttack(a) {
		return paint.Ember
	}
	return GoalColour
}

// goalSigns name what an objective is about, or point to it from the screen's edge.
func goalSigns(s *scene.Scene) {
	o := &s.Frame.Objective
	kind, a := goal(s)
	switch icon := scene.Icon(o.Type); {
	case kind == data.Capture:
		if !pointTo(s, o.At, icon, "TAKE", GoalColour) && !o.Held {
			caption(s, o.At, 18, "STAND HERE", GoalColour)
		}
	case a == nil:
	case kind == data.Protect && UnderAttack(a):
		markBody(s, a, icon, "UNDER ATTACK", paint.Ember)
	case kind == data.Protect:
		markBody(s, a, icon, "PROTECT", GoalColour)
	case o.Fleeing:
		markBody(s, a, icon, "FLEEING", GoalColour)
		if !pointTo(s, o.At, scene.IconMission, "ITS EXIT", GoalColour) {
			caption(s, o.At, 20, "ITS EXIT", GoalColour)
		}
	default:
		markBody(s, a, icon, "RUNS IN "+strconv.Itoa(Seconds(o.Left)), GoalColour)
	}
}

// markBody hangs an icon over a body, unless a cue needs the place, and writes under it.
func markBody(s *scene.Scene, a *scene.Actor, icon scene.Icon, label string, c paint.Colour) {
	const radius = 6.5
	if pointTo(s, a.At, icon, label, c) || !a.Seen {
		return
	}
	if cueBy(s.Frame.Cues, a.ID) == nil {
		at := over(s, a, 15+1.5*s.Pulse(1))
		s.Glow(at, s.Round(3*radius), c.Light(0.3))
		roundel(s, at, radius, icon, c)
		s.Taken = append(s.Taken, paint.Around(at, s.Round(2*radius)))
	}
	caption(s, a.At, a.Radius+13, label, c)
}

// caption writes under a circle on the ground, where no cue's badge is.
func caption(s *scene.Scene, at geom.Vec, radius float64, text string, c paint.Colour) {
	size := s.Type(5.5)
	s.Note(text, s.Lens.Ground(at.Add(down.Scale(radius))).Add(down.Scale(0.7*size)), paint.Style{Size: size, Colour: c, Tracking: 0.05})
}
