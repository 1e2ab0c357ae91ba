package hud

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// smallPrint is the size of the HUD's smallest text, in points.
const smallPrint = 13

// page is a scene measured in points.
type page struct {
	*scene.Scene
	point         float64 // in pixels
	width, height float64
	margin        float64 // keeps everything off the edges
	compact       bool    // there is room only for the lesser size of each part
}

// pointOn returns the pixels to a point at the normal text size.
func pointOn(screen geom.Vec, surface scene.Surface) float64 {
	const narrow, low = 1040, 720
	return max(min(screen.X/narrow, screen.Y/low), surface.SmallestType()/smallPrint)
}

func pageOf(s *scene.Scene) page {
	// Larger text makes for a smaller page, down to the least that holds everything.
	const narrowest, lowest = 440, 400
	point := min(pointOn(s.Screen, s.Surface)*s.TextSize, s.Screen.X/narrowest, s.Screen.Y/lowest)
	point = max(point, s.SmallestType()/smallPrint)
	// Sizes go by the whole screen, so that none changes as a hint comes and goes.
	whole := s.Screen.Scale(1 / point)
	return page{
		Scene: s, point: point, width: whole.X, height: s.Lens.Size.Y / point,
		margin:  space.Lerp(10, 36, space.Ramp(lowest, 720, min(whole.X, whole.Y))),
		compact: whole.X < 700 || whole.Y < 470,
	}
}

// sized chooses between a part's two sizes.
func (p page) sized(usual, compact float64) float64 {
	if p.compact {
		return compact
	}
	return usual
}

func (p page) at(x, y float64) geom.Vec { return geom.V(x, y).Scale(p.point) }

// display is the HUD's type. Its widths are in whatever units its size is in.
func display(size float64) paint.Style { return paint.Style{Size: size, Tracking: 0.02} }

// shrunk returns a size of type, or a smaller one if that lets a line fit a width.
func shrunk(text string, size, width float64) float64 {
	return max(min(size, width/display(1).Width(text)), smallPrint)
}

// write draws a line in the display face and returns its width.
func (p page) write(text string, x, y, size float64, align paint.Align, c paint.Colour) float64 {
	style := display(size * p.point)
	style.Colour, style.Align = c, align
	return p.Text(text, p.at(x, y), style) / p.point
}

func (p page) meter(x, y, w, h float64, g scene.Gauge, c paint.Colour) {
	p.Meter(p.at(x, y), w*p.point, h*p.point, g, c)
}

func (p page) plate(x, y, w, h float64, c paint.Colour) {
	p.Plate(p.at(x, y), w*p.point, h*p.point, c)
}

// prompt draws a key and its label between x and right: the key alone if both do
// not fit, and nothing if that does not.
func (p page) prompt(x, y, right float64, prompt scene.Prompt) {
	if x+prompt.Width() > right+1 {
		prompt.Label = ""
	}
	if x+prompt.Width() <= right+1 {
		prompt.Size *= p.point
		p.Prompt(p.at(x, y), prompt)
	}
}

// shadeCorners sets the HUD off from whatever is under it.
func (p page) shadeCorners() {
	if p.Quality == scene.Low {
		return
	}
	dark, none, w, h := paint.Ink.Fade(0.85), paint.Colour{}, p.width, p.height
	wedge := func(x, y, across, down float64) {
		across, down = p.sized(across, 0.6*across), p.sized(down, 0.6*down)
		p.Quad([4]geom.Vec{p.at(x, y), p.at(x+across, y), p.at(x, y+down), p.at(x, y+down)}, [4]paint.Colour{dark, none, none, none})
	}
	wedge(0, 0, 420, 190)
	wedge(w, 0, -420, 330)
	wedge(0, h, 620, -240)
	if p.Prompts.Attack != "" || p.OwnCount() > 1 {
		wedge(w, h, -680, -190)
	}
}
