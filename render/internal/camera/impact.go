package camera

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/space"
)

// impact is how blows move the camera: a jolt, a punch of zoom, and the close-up
// on the last one.
type impact struct {
	jolt   geom.Vec
	punch  float64 // share of the tuned punch
	rumble float64

	lastBlow geom.Vec
	finale   int     // ticks of slow motion left
	closeUp  float64 // share of the way in to the last blow
	boss     bool    // that blow felled one, whose finale is longer and closer
	fighting bool    // others fight on after the boss, and a close-up would hide them
}

// A boss's finale, against that of any fight.
const (
	bossTime  = 2.25
	bossZoom  = 1.15
	bossLeash = 2
)

// shakesRoof reports whether an event is felt whoever causes it.
func shakesRoof(e *frame.Event, by, on *frame.Fighter, t *data.Tuning) bool {
	switch e.Type {
	case frame.Collapse, frame.Expel:
		return true
	case frame.Stage:
		return isBoss(by, t)
	case frame.Hit:
		return on != nil && on.Plated && e.Detail != ""
	}
	return e.Type == frame.Death && isBoss(on, t)
}

func (m *impact) fellBoss(c *data.Camera, boss *frame.Fighter) {
	const chest = 3 // radii of ground that put a tall body, and not its feet, in the middle
	m.boss, m.lastBlow, m.punch = true, boss.Pos().Sub(geom.V(0, chest*boss.Radius)), 1
	m.finale = m.length(c)
}

// length returns the ticks of the whole finale.
func (m *impact) length(c *data.Camera) int {
	if m.boss {
		return (bossTime * c.FinishTime).Ticks()
	}
	return c.FinishTime.Ticks()
}

// force returns how hard an event strikes a player who deals or takes it, and
// how much it punches in, each from 0 to 1.
func force(e *frame.Event, hurt bool) (jolt, punch float64) {
	const heavyDamage = 40
	weight := space.Clamp(e.Weight)
	switch e.Type {
	case frame.Erupt:
		if e.By != 0 {
			return 0.5, 0
		}
	case frame.Hit:
		if e.Detail == "status" { // it comes again and again, and nothing strikes
			return 0, 0
		}
		if hurt {
			return 0.7 + 0.3*weight, 0
		}
		if e.Detail != "" { // it has no weight, but its damage tells
			weight = space.Ramp(heavyDamage/4, heavyDamage, e.Damage)
		}
		return 0.2 + 0.6*weight, 0
	case frame.Parry, frame.Reflect:
		if e.Perfect {
			return 0.9, 1
		}
		return 0.6, 0.6
	case frame.Takedown:
		return 1, 1
	case frame.Collapse:
		return 1, 0
	case frame.Stage:
		return 0.7, 0.5
	case frame.Expel:
		if e.Detail == "driven" {
			return 0.8, 0.8
		}
	case frame.Breach, frame.Break, frame.Death, frame.Possess:
		return 0.6, 0.3
	case frame.Block, frame.Escape:
		return 0.3, 0
	case frame.Swung:
		if weight > 0.95 { // an ultimate shakes the roof whether or not it hits
			return 0.8, 1
		}
	}
	return 0, 0
}

// blastNear reports whether an event is dangerous ground going off close to a place.
func blastNear(f *frame.Frame, e *frame.Event, place geom.Vec) bool {
	const felt = 3 // times its radius
	return e.Type == frame.Erupt && slices.ContainsFunc(f.Zones, func(z frame.Zone) bool {
		return z.ID == e.Zone && z.Harms && z.Pos().Dist(place) < felt*z.Radius
	})
}

func (m *impact) feel(c *data.Camera, e *frame.Event, hurt, dealt bool) {
	switch {
	case m.boss && m.finale > 0: // its crew falls with it, and must not steal the shot
	case e.Type == frame.Hit, e.Type == frame.Death, e.Type == frame.Fall:
		m.lastBlow, m.boss = e.At, false
	case e.Type == frame.Finish:
		if frame.Outcome(e.Detail) != frame.Timeout && !m.lastBlow.IsZero() {
			m.finale = m.length(c)
		}
	}
	if !hurt && !dealt {
		return
	}
	jolt, punch := force(e, hurt)
	m.punch = max(m.punch, punch)
	if jolt > m.rumble {
		m.rumble = jolt
		m.jolt = e.Dir.UnitOr(geom.V(0, 1)).Scale(jolt * c.Kick)
	}
}

func (m *impact) decay(c *data.Camera) {
	// The jolt swings about as it dies, which reads as a shake and not a slide.
	left := 1 - closing(c.KickTime)
	m.jolt = m.jolt.Rotate(geom.Heading(130)).Scale(left)
	m.punch *= left
	m.rumble = 0

	if m.finale > 0 {
		m.finale--
	}
	if m.finale > 0 && !m.fighting {
		m.closeUp = space.Lerp(m.closeUp, 1, closing(c.FinishTime/5))
	} else {
		m.closeUp = space.Lerp(m.closeUp, 0, closing(c.ZoomBlend))
	}
}

func (m *impact) apply(c *data.Camera, s view) view {
	s.jolt, s.punch = m.jolt, m.punch*c.Punch
	leash, zoom := c.Leash, c.FinishZoom
	if m.boss && zoom > 1 {
		leash, zoom = bossLeash*leash, bossZoom*zoom
	}
	s.centre = s.centre.Add(m.lastBlow.Sub(s.centre).Limit(leash).Scale(m.closeUp))
	s.zoom *= space.Lerp(1, zoom, m.closeUp)
	return s
}

// pace holds the slow motion for the first half of the finale, then lets it go.
func (m *impact) pace(c *data.Camera) float64 {
	if m.finale == 0 {
		return 1
	}
	return space.Lerp(1, c.FinishPace, space.Smooth(2*float64(m.finale)/float64(m.length(c))))
}
