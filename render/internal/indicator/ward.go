package indicator

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// wardLines tie a boss to the summons that shield it, which shows the way in.
func wardLines(s *scene.Scene, boss *scene.Actor) {
	light := boss.Figure.Light()
	s.Dashes(boss.At, boss.Radius*2.2, 1.4, 6, s.Now()*0.015, 0.75, light.Light(0.6))
	for _, a := range s.Visible {
		if a.Summoned && !a.Untied && a.Alive() && a.Player == 0 {
			tether(s, a.At, boss.At, light.Dim(0.7))
		}
	}
}

// ward draws the bubble about a shielded boss, behind it and whoever attacks it.
func ward(s *scene.Scene, boss *scene.Actor) {
	height, light := boss.Figure.Top().Z, boss.Figure.Light()
	at := s.Lens.Point(space.Above(boss.At, height*0.48))
	radii := geom.V(s.Px(max(boss.Radius*2.3, height*0.5)), s.Px(height*0.62))
	s.Oval(at, radii, 0, light.Light(0.09))
	s.Ring(at, radii.Scale(0.95), s.Px(3.5), light.Light(0.12))
	s.Ring(at, radii, s.Px(0.9), light.Light(0.55+0.2*s.Pulse(0.8)))
	s.Arc(at, radii.Scale(0.86), -2.6, 0.7, s.Px(1.5), paint.White.Light(0.35))
	for i := range 3 { // bands that climb it
		_, t := math.Modf(s.Now()/150 + float64(i)/3)
		sin, cos := math.Sincos(t * math.Pi)
		band := geom.V(radii.X*sin, radii.X*sin*0.22)
		s.Arc(at.Add(geom.V(0, radii.Y*cos)), band, 0, math.Pi, s.Px(0.7), light.Light(0.35*sin))
	}
}
