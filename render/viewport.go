package render

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// viewport shares a screen between the fight, a hint's band at its foot, and what
// the caller covers. The fight is not drawn in the band, so a hint can hide none
// of it. The zero value cuts to whatever it is first asked for.
type viewport struct {
	screen geom.Vec
	window paint.Box // where the fight would be framed, with no band
	band   float64   // its height in pixels, on its way to goal
	goal   float64
	needed float64 // the tick on which a hint last needed all of goal
	now    float64
}

const (
	viewportBlend = 0.2 // seconds

	// bandLinger, in ticks, keeps the band for a hint that soon follows another.
	bandLinger = 2 * data.TickRate
)

// update moves toward a window and a band, as far as the fight's clock has run.
func (f *viewport) update(screen geom.Vec, window paint.Box, band, now float64) {
	if screen != f.screen {
		*f = viewport{screen: screen, window: window, band: band, goal: band, needed: now, now: now}
	}
	ticks := max(now-f.now, 0)
	f.now = now
	if band >= f.goal || now-f.needed > bandLinger {
		f.goal, f.needed = band, now
	}
	blend := closing(ticks)
	f.window = paint.Box{Lo: f.window.Lo.Lerp(window.Lo, blend), Hi: f.window.Hi.Lerp(window.Hi, blend)}
	if f.goal > f.band { // a hint must show even while the fight stands still
		blend = closing(max(ticks, 0.5))
	}
	f.band = space.Lerp(f.band, f.goal, blend)
}

func closing(ticks float64) float64 { return 1 - math.Exp(-ticks*space.Tick/viewportBlend) }

// scene returns the size of the fight's picture, in whole pixels.
func (f *viewport) scene() geom.Vec {
	return geom.V(f.screen.X, max(f.screen.Y-math.Round(f.band), 1))
}

// fit returns the lens of the scene, given that of the window, and where in the
// scene the window is. It shrinks to clear the band, and so loses nothing to it.
func (f *viewport) fit(lens space.Lens) (space.Lens, paint.Box) {
	window := f.window
	window.Hi.Y = max(min(window.Hi.Y, f.screen.Y-f.band), window.Middle().Y)
	lens.Scale *= window.Size().Y / lens.Size.Y
	return lens.Reframed(f.scene(), window.Middle()), window
}
