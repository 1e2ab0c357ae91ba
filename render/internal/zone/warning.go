package zone

import (
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// Nothing here reads a zone's skin, so no look can change a warning.

// paleHazard edges a warning, as orange alone is a middling grey to some eyes.
var paleHazard = paint.Hazard.Mix(paint.White, 0.65)

// lastMoment is the ticks before it acts in which a warning is at its brightest.
const lastMoment = 20

// Widths of stripes, in units.
const thinStripe, thickStripe = 0.7, 3.3

// drawMark hatches ground that is about to hurt, from its middle outward.
func (z *zone) drawMark(s *scene.Scene, sparse bool) {
	whole, urgency := z.shape.inset(0.6), space.Ramp(lastMoment+6, lastMoment, float64(z.StartsIn)-s.Alpha)
	filled := whole.grown(z.progress(s))
	whole.fill(s, paint.Ink.Fade(0.5))
	whole.hatch(s, thinStripe, paint.Hazard.Fade(0.6))
	filled.hatch(s, thickStripe, paint.Hazard.Fade(0.62+0.28*urgency))
	if !sparse {
		filled.outline(s, 0.6, paleHazard.Fade(0.7))
	}
	edge(s, whole, urgency, sparse)
}

// drawDanger hatches ground that hurts now.
func (z *zone) drawDanger(s *scene.Scene, sparse bool) {
	whole := z.shape.inset(0.6)
	whole.hatch(s, thickStripe, paint.Hazard.Fade(0.55))
	edge(s, whole, 0.5, sparse)
}

func edge(s *scene.Scene, sh shape, urgency float64, sparse bool) {
	if sparse {
		sh.outline(s, 1.1+0.6*urgency, paint.Hazard.Mix(paleHazard, 0.45))
		return
	}
	sh.outline(s, 2.6+urgency, paint.Ink.Fade(0.6))
	sh.outline(s, 1.2+0.6*urgency, paint.Hazard)
	sh.outline(s, 0.35+0.45*urgency, paleHazard)
}
