package indicator

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/internal/own"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// subdued returns the colour of a cue that is a remote player's to answer.
func subdued(answer frame.Answer) paint.Colour {
	return scene.CueColour(answer).Mix(paint.Trough, 0.35)
}

// targetColour returns that of the player whom a blow is meant for.
func targetColour(s *scene.Scene, c *frame.Cue) paint.Colour {
	return scene.PlayerColour(own.Driver(s.Frame, c.On))
}

// partnerArea outlines the ground that a blow at a remote player will hit.
func partnerArea(s *scene.Scene, c *frame.Cue) {
	area := c.Area
	s.EdgeSector(area, 0.7, subdued(c.Answer))
	area.Radius *= cueProgress(s, c)
	s.FillSector(area, paint.Evade.Fade(0.1))
}

// coverLine joins a player at this screen to an attacker whom they could parry for a partner.
func coverLine(s *scene.Scene, c *frame.Cue) {
	p := s.Own.Coverer(s.Frame, c)
	if p == nil {
		return
	}
	if body := s.Actor(p.Body); body != nil {
		from, _ := threat(s, c)
		tether(s, body.At, from, scene.PlayerColour(p.Player))
	}
}

// partnerBadges marks each attacker of a remote player who is on the screen. The mark has
// no ring, glow, arrow or button, which are how a player knows a blow at themselves.
func partnerBadges(s *scene.Scene) {
	const size = 0.6 * badgeRadius
	named := len(s.Frame.Cues) > 0 // a blow at oneself comes first
	for i := range s.RemoteCues {
		c := &s.RemoteCues[i]
		_, top := threat(s, c)
		at := s.Lens.Point(top).Sub(down.Scale(s.Px(badgeLift)))
		switch coverer := s.Own.Coverer(s.Frame, c); {
		case !s.Shows(at):
		case coverer != nil:
			invitation(s, c, at)
			if !named {
				nameCover(s, c, coverer, at)
			}
			named = true
		case c.Answer == frame.AnswerEvade:
			s.Triangle(at, down, s.Px(size+3), paint.Ink)
			s.Triangle(at, down, s.Px(size+0.6), subdued(c.Answer))
		default:
			s.Diamond(at, s.Px(size+1.8), paint.Ink)
			s.Diamond(at, s.Px(size), subdued(c.Answer))
		}
	}
}

// invitation is a shield in the partner's colour, for a blow that a player here could parry
// for them. As in any cue, a solid fill says "now".
func invitation(s *scene.Scene, c *frame.Cue, at geom.Vec) {
	const size, edge = 7.5, 1.4
	colour := targetColour(s, c)
	timer := s.Round(size + 3.5)
	s.Ring(at, timer, s.Px(2.4), paint.Ink.Fade(0.7))
	s.Arc(at, timer, -math.Pi/2, 2*math.Pi*(1-cueProgress(s, c)), s.Px(1.2), colour)
	s.Shield(at, s.Px(size+edge), paint.Ink)
	s.Shield(at, s.Px(size), colour)
	if c.Open {
		s.Glow(at, s.Round(22), colour.Light(0.35))
		s.Diamond(at, s.Px(4.8), paint.Ink)
	} else {
		s.Shield(at, s.Px(size-edge), paint.Ink)
	}
	s.Diamond(at, s.Px(3.2), paint.Parry)
}

func nameCover(s *scene.Scene, c *frame.Cue, coverer *frame.Player, badge geom.Vec) {
	prompt := scene.Prompt{Key: s.PromptsOf(coverer.Player).Parry, Label: "COVER", Size: s.Type(6), Colour: targetColour(s, c), Align: paint.Centre, Lit: c.Open}
	want := paint.Around(badge.Sub(down.Scale(s.Px(13)+prompt.Extent().Y/2)), prompt.Extent())
	if box, ok := s.Place(want, paint.Around(badge, s.Round(24))); ok && box.Middle().Dist(badge) < prompt.Width() {
		s.Prompt(box.Middle(), prompt)
	}
}

// offscreenPlayers points to each player who is off the screen. One who has fallen sends out ripples.
func offscreenPlayers(s *scene.Scene) {
	for _, a := range s.Actors {
		if a.Player == 0 || a.State == frame.Leaving || len(s.Frame.Players) < 2 {
			continue
		}
		colour := scene.PlayerColour(a.Player)
		if !s.Fallen(a) {
			pointer(s, a.At, scene.IconPlayer, scene.PlayerTag(a.Player), colour)
		} else if at, ok := pointer(s, a.At, scene.IconRest, scene.DownTag(a.Player), colour.Mix(paint.White, 0.6*s.Pulse(2))); ok {
			for i := range 2 {
				_, t := math.Modf(1 + s.Now()/50 + float64(i)/2)
				s.Ring(at, s.Round(9+14*space.Out(t)), s.Px(1.6), colour.Light(1-t))
			}
		}
	}
}

// playerTag names a player over their head, beside the sign of a link that is not good.
func playerTag(s *scene.Scene, a *scene.Actor, name string) {
	style, at := paint.Style{Size: s.Type(6.5), Colour: scene.PlayerColour(a.Player)}, over(s, a, 4)
	taken := len(s.Taken)
	s.Note(name, at, style)
	if link := s.LinkOf(a.Player); link != scene.LinkGood && len(s.Taken) > taken {
		box, radius := &s.Taken[taken], 0.55*style.Size
		at = geom.V(box.Hi.X+1.5*radius, box.Middle().Y)
		box.Hi.X += 3 * radius
		s.Disc(at, 1.35*radius, paint.Ink)
		s.Icon(link.Icon(), at, radius, link.Icon().Colour())
	}
}
