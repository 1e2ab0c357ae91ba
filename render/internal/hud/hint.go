package hud

import (
	"math"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/internal/font"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// In ems.
const (
	hintLeading = 1.35
	hintPadding = 0.5 // above the lines, and below
	hintMeasure = 62  // the longest line
)

// Shares of the screen's height.
const (
	usualBand   = 0.2 // a hint that needs more gets smaller type
	tallestBand = 0.4 // one that needs more in the smallest type is cut short
)

// Hint is a sentence or more, laid out for a band at the foot of the screen. It is
// measured in pixels, and the zero value is an empty band.
type Hint struct {
	lines []string
	style paint.Style
	x     float64 // of the middle of each line
	lift  float64 // from the foot, over whatever covers too much of it
}

// NewHint lays text out clear of some covered boxes.
func NewHint(text string, screen geom.Vec, surface scene.Surface, textSize float64, covered []paint.Box) Hint {
	size := 18.0 // points
	if surface.Touch {
		size = 15.5 // the least point is larger, and the screen is held close
	}
	if strings.TrimSpace(text) == "" {
		return Hint{}
	}
	room, legible := footOf(screen, surface, covered), surface.Legible()
	h := Hint{lift: screen.Y - room.Hi.Y}
	h.style = paint.Style{Face: font.Medium, Size: max(size*pointOn(screen, surface)*textSize, legible), Colour: paint.White, Align: paint.Centre}
	measure := func() float64 { return min(room.Size().X-2*h.style.Size, hintMeasure*h.style.Size) }
	h.lines = h.style.Wrap(text, measure())
	for h.Height()-h.lift > usualBand*screen.Y && h.style.Size > legible {
		h.style.Size = max(0.9*h.style.Size, legible)
		h.lines = h.style.Wrap(text, measure())
	}
	// Even lines leave no word alone on the last.
	even := min(h.style.Width(text)/float64(len(h.lines))+3*h.style.Size, measure())
	if lines := h.style.Wrap(text, even); len(lines) == len(h.lines) {
		h.lines = lines
	}
	if most := max(int((tallestBand*screen.Y-h.lift)/h.style.Size/hintLeading-1), 1); len(h.lines) > most {
		h.lines = h.lines[:most]
		h.lines[most-1] = h.style.Elide(h.lines[most-1]+"…", measure())
	}
	half := 0.0
	for _, line := range h.lines {
		half = max(half, h.style.Width(line)/2+h.style.Size)
	}
	h.x = min(max(screen.X/2, room.Lo.X+half), room.Hi.X-half)
	return h
}

// footOf returns the free part of the foot of a screen. A hint goes beside a
// covered box there, or over one that would leave it less than half of the width,
// and always between the thumbs.
func footOf(screen geom.Vec, surface scene.Surface, covered []paint.Box) paint.Box {
	room := paint.Box{Lo: geom.V(surface.Inset.Lo.X, (1-tallestBand)*screen.Y), Hi: screen.Sub(surface.Inset.Hi)}
	if surface.UnderThumbs() {
		room.Lo.X, room.Hi.X = surface.Thumbs[0].Hi.X, surface.Thumbs[1].Lo.X
	}
	for _, box := range covered {
		left, right := box.Lo.X-room.Lo.X, room.Hi.X-box.Hi.X
		switch {
		case !box.Overlaps(room):
		case max(left, right) >= screen.X/2 && left > right:
			room.Hi.X = box.Lo.X
		case max(left, right) >= screen.X/2:
			room.Lo.X = box.Hi.X
		case box.Lo.Y > room.Lo.Y:
			room.Hi.Y = box.Lo.Y
		}
	}
	return room
}

// Height returns how tall a band the hint needs.
func (h Hint) Height() float64 {
	return math.Ceil(h.style.Size*(hintLeading*float64(len(h.lines))+2*hintPadding) + h.lift)
}

// Draw fills a canvas from top down with a band that is, or is on its way to being,
// of some height.
func (h Hint) Draw(c *paint.Canvas, top, height float64) {
	if top >= c.Size().Y {
		return
	}
	c.Rect(geom.V(0, top), c.Size(), paint.Ink)
	none, edge, middle := paint.Colour{}, paint.Hero.Fade(0.6), c.Size().X/2
	under := top + math.Ceil(c.Size().Y/720)
	c.Patch(geom.V(0, top), geom.V(middle, under), [4]paint.Colour{none, edge, none, edge})
	c.Patch(geom.V(middle, top), geom.V(2*middle, under), [4]paint.Colour{edge, none, edge, none})
	for i, line := range h.lines {
		fromMiddle := float64(i) - float64(len(h.lines)-1)/2
		c.Text(line, geom.V(h.x, top+(height-h.lift)/2+fromMiddle*hintLeading*h.style.Size), h.style)
	}
}
