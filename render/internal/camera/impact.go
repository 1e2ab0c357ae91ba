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
}

// force returns how hard an event strikes a player who deals or takes it, and
// how much it punches in, each from 0 to 1.
func force(e *frame.Event, hurt bool) (jolt, punch float64) {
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
		return 0.2 + 0.6*weight, 0
	case frame.Parry, frame.Reflect:
		if e.Perfect {
			return 0.9, 1
		}
		return 0.6, 0.6
	case frame.Takedown:
		return 1, 1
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
	switch e.Type {
	case frame.Hit, frame.Death, frame.Fall:
		m.lastBlow = e.At
	case frame.Finish:
		if frame.Outcome(e.Detail) != frame.Timeout && !m.lastBlow.IsZero() {
			m.finale = c.FinishTime.Ticks()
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
		m.closeUp = space.Lerp(m.closeUp, 1, closing(c.FinishTime/5))
	} else {
		m.closeUp = space.Lerp(m.closeUp, 0, closing(c.ZoomBlend))
	}
}

func (m *impact) apply(c *data.Camera, s view) view {
	s.jolt, s.punch = m.jolt, m.punch*c.Punch
	s.centre = s.centre.Add(m.lastBlow.Sub(s.centre).Limit(c.Leash).Scale(m.closeUp))
	s.zoom *= space.Lerp(1, c.FinishZoom, m.closeUp)
	return s
}

// pace holds the slow motion for the first half of the finale, then lets it go.
func (m *impact) pace(c *data.Camera) float64 {
	if m.finale == 0 {
		return 1
	}
	return space.Lerp(1, c.FinishPace, space.Smooth(2*float64(m.finale)/float64(c.FinishTime.Ticks())))
}
