package bot

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// scene is what the bot makes of the frame that it is looking at.
type scene struct {
	*frame.Frame
	meters *frame.Player
	body   *frame.Fighter
	pos    geom.Vec // where it reckons its body is now
	prey   *frame.Fighter
}

func (s *scene) gap(o *frame.Fighter) float64 { return s.pos.Dist(o.Pos()) - s.body.Radius - o.Radius }

func (s *scene) hostile(o *frame.Fighter) bool {
	return o.Alive() && !o.Friendly && o.State != frame.Watching
}

func (s *scene) enemiesWithin(gap float64) int { return s.enemiesAbout(s.pos, gap+s.body.Radius) }

func (s *scene) enemiesAbout(at geom.Vec, distance float64) (n int) {
	for i := range s.Fighters {
		if o := &s.Fighters[i]; s.hostile(o) && at.Dist(o.Pos())-o.Radius <= distance {
			n++
		}
	}
	return n
}

// followers counts those whose leader a fighter is.
func (s *scene) followers(of frame.ID) (n int) {
	for i := range s.Fighters {
		if o := &s.Fighters[i]; o.Alive() && o.Leader == of {
			n++
		}
	}
	return n
}
