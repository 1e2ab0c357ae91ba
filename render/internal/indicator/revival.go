package indicator

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// reachOf returns how near a fallen body the middle of another like it must be.
func reachOf(s *scene.Scene, body *scene.Actor) float64 { return s.Tuning.Revive.Range + 2*body.Radius }

// revivalRing shows where to stand to bring a fallen player back, and fills as
// a partner stays there.
func revivalRing(s *scene.Scene, p *frame.Player, body *scene.Actor) {
	at, reach := s.Lens.Ground(body.At), reachOf(s, body)
	s.Oval(at, s.Lens.Radii(reach), 0, paint.Healing.Light(0.05+0.04*s.Pulse(1)))
	s.Dashes(body.At, reach, 1.3, 12, s.Now()*0.01, 0.6, paint.Healing.Fade(0.85))
	if p.Revival > 0 {
		sweep := 2 * math.Pi * space.Clamp(p.Revival)
		s.Pie(at, s.Lens.Radii(reach), -math.Pi/2, sweep, paint.Healing.Light(0.18))
		s.Arc(at, s.Lens.Radii(reach), -math.Pi/2, sweep, s.Px(3), paint.Healing)
	}
}

// canRevive reports whether any player at this screen is on their feet.
func canRevive(s *scene.Scene) bool {
	return slices.ContainsFunc(s.Actors, func(a *scene.Actor) bool { return s.Own.Has(a.Player) && a.Alive() })
}

// callForHelp labels the ring at its near edge, where it covers nobody in it.
func callForHelp(s *scene.Scene, p *frame.Player, body *scene.Actor) {
	at := s.Lens.Ground(body.At.Add(down.Scale(reachOf(s, body))))
	roundel(s, at, 5+0.5*s.Pulse(1), scene.IconRest, paint.Healing)
	text := "STAND HERE TO REVIVE"
	switch {
	case p.Revival > 0:
		text = "REVIVING"
	case !canRevive(s) && s.Own.Has(p.Player):
		text = "WAIT FOR A PARTNER"
	case !canRevive(s):
		text = scene.DownTag(p.Player)
	}
	s.Note(text, at.Add(down.Scale(s.Px(8)+s.Type(4))), paint.Style{Size: s.Type(6.5), Colour: paint.Healing})
}
