package indicator

import (
	"math"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// over returns the pixel some units above an actor.
func over(s *scene.Scene, a *scene.Actor, lift float64) geom.Vec {
	return s.Lens.Point(a.Figure.Top()).Sub(down.Scale(s.Px(lift)))
}

// Vitals shows each enemy's health and poise once it is hurt, unless a cue needs
// the place. The first boss's are on the HUD.
func Vitals(s *scene.Scene) {
	boss := s.Boss()
	for _, a := range s.Visible {
		hurt := a.HP < a.MaxHP || a.Strain > 0 && !a.Asleep
		if hurt && a.Alive() && a.State != frame.Watching && a.Player == 0 && a != boss && cueBy(s.Frame.Cues, a.ID) == nil {
			vitals(s, a)
		}
	}
}

func vitals(s *scene.Scene, a *scene.Actor) {
	width := s.Px(2 * a.Radius)
	at := over(s, a, 5).Sub(geom.V(width/2, 0))
	if a.Strain > 0 && !a.Asleep {
		poise := paint.Steel.Dim(0.8)
		if a.Strain >= 1 {
			poise = paint.Hero.Mix(paint.White, s.Pulse(3))
		}
		s.Meter(at.Add(geom.V(s.Px(-0.8), s.Px(2.9))), width, s.Px(1.3), scene.Gauge{Share: space.Clamp(a.Strain)}, poise)
	}
	s.Meter(at, width, s.Px(2.1), a.Health, paint.White)
}

// stars circle the head of a body that is dazed.
func stars(s *scene.Scene, a *scene.Actor) {
	for i := range 3 {
		orbit := paint.Unit(s.Now()*0.11 + float64(i)*2*math.Pi/3).Scale(7.5)
		at := s.Lens.Point(a.Figure.Head().Add(space.V(orbit.X, orbit.Y*0.6, 4)))
		s.Glow(at, s.Round(4), paint.Steel.Light(0.5))
		s.Disc(at, s.Px(1), paint.White)
	}
}

// snore is letters that drift up from a sleeper.
func snore(s *scene.Scene, a *scene.Actor) {
	const letters = 2
	for i := range letters {
		_, t := math.Modf(1 + s.Now()/130 + float64(i)/letters + space.Noise(int(a.ID), 0, 0))
		at, half := s.Lens.Point(a.Figure.Head()).Add(geom.V(s.Px(4+8*t), s.Px(-7-14*t))), s.Px(1.4+1.8*t)
		z := [4]geom.Vec{at.Add(geom.V(-half, -half)), at.Add(geom.V(half, -half)), at.Add(geom.V(-half, half)), at.Add(geom.V(half, half))}
		strength := min(space.Ramp(0, 0.1, t), space.Ramp(1, 0.7, t))
		for _, pen := range [2]struct {
			width  float64
			colour paint.Colour
		}{{2.3, paint.Ink}, {1, paint.Steel}} {
			for j := range 3 {
				s.Line(z[j], z[j+1], s.Px(pen.width), pen.colour.Fade(strength))
			}
		}
	}
}

// traits names each elite's, at its feet.
func traits(s *scene.Scene) {
	for _, a := range s.Visible {
		if a.Trait != "" && a.Foe() && s.Shows(s.Lens.Ground(a.At)) {
			caption(s, a.At, a.Radius+2, strings.ToUpper(s.Tuning.Card("status."+a.Trait).Title), s.Skins.Status(a.Trait).Colour.Mix(paint.White, 0.35))
		}
	}
}

// Tags says which player is which, if there are several, and which body is a lone
// player's among partners or allies. It marks objectives and haunts too.
func Tags(s *scene.Scene) {
	allies := slices.ContainsFunc(s.Visible, func(a *scene.Actor) bool {
		return a.Friendly && a.Player == 0 && a.Alive() && a.ID != s.Frame.Objective.Target
	})
	for _, a := range s.Visible {
		switch {
		case a.Player == 0 || s.Fallen(a) || !s.Shows(s.Lens.Point(a.Figure.Chest())):
		case s.Own.Remote(a.Player) || s.OwnCount() > 1:
			playerTag(s, a, scene.PlayerTag(a.Player))
		case allies || len(s.Frame.Players) > 1:
			playerTag(s, a, "YOU")
		}
	}
	goalSigns(s)
	for _, a := range s.Actors {
		if haunted(&a.Fighter) {
			hauntSign(s, a)
		}
	}
}

// creptUp is how near, in units, a player is to a sleeper when its takedown is offered.
const creptUp = 64

// offers names the button for a chance that will not last: a free possession or a
// takedown.
func offers(s *scene.Scene, p *frame.Player) {
	body := s.Actor(p.Body)
	if body == nil || !body.Seen {
		return
	}
	if s.Fallen(body) {
		callForHelp(s, p, body)
		return
	}
	if s.Own.Remote(p.Player) {
		return
	}
	buttons, own := s.PromptsOf(p.Player), scene.PlayerColour(p.Player)
	offer := func(a *scene.Actor, key, label string, c paint.Colour) {
		if !a.Seen || !a.Alive() || cueBy(s.Frame.Cues, a.ID) != nil {
			return
		}
		at := over(s, a, 13+s.Pulse(2))
		if a.At.Y > body.At.Y+a.Radius { // over its head would be across the player
			at = s.Lens.Ground(a.At.Add(down.Scale(a.Radius + 16)))
		}
		prompt := scene.Prompt{Key: key, Label: strings.TrimPrefix(label, key+" "), Size: s.Type(6), Colour: c, Align: paint.Centre, Lit: true}
		box, ok := s.Place(paint.Around(at, prompt.Extent()), s.Headline, s.BoxOf(body))
		if ok && s.Lens.Sees(s.Lens.Ground(a.At), 0) {
			s.Taken = append(s.Taken, box)
			s.Prompt(box.Middle(), prompt)
		}
	}
	if host := s.Actor(p.FreeHost); host != nil {
		offer(host, buttons.Possess, "POSSESS FREE", paint.Spirit)
	} else if mark := s.Actor(p.Mark); mark != nil && mark.Strain >= 1 && (!mark.Asleep || mark.At.Dist(body.At) < creptUp) {
		offer(mark, buttons.Attack, "TAKEDOWN", own)
	}
}
