package lab

import (
	"fmt"
	"math"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/lab/looks"
	"outnumbered/game/internal/ui"
)

func shade(c looks.HSV) ui.Colour { return ui.Colour(c.RGB()<<8 | 0xff) }

// The swatches: hues in degrees, which pass over the cues', and a saturation and a value for each row.
var (
	swatchHues  = []float64{18, 32, 75, 110, 150, 175, 198, 220, 250, 275, 300, 325}
	swatchTones = [][2]float64{{0.3, 0.98}, {0.72, 0.9}, {0.65, 0.6}, {0.4, 0.33}}
)

// colourDock mixes one of the look's colours, or that of the chosen piece.
func (l *Lab) colourDock(r ui.Rect) {
	u, p := &l.ui, &l.invent.look
	if p.fault != nil {
		return
	}
	piece, onPiece := p.chosen()
	title, now := p.colour, p.look.Colours[p.colour]
	paint := func(gesture, colour string) {
		l.restyle(gesture, func(f *looks.File) {
			if onPiece {
				f.Paint(piece, colour)
			} else {
				f.SetColour(p.colour, colour)
			}
		})
	}
	if onPiece {
		title, now = piece.Name, p.resolve(piece.Colour())
	}
	if p.mixed.String() != now {
		p.mixed = looks.ParseColour(now)
	}
	if picked, ok := l.swatches(r.CutRight(0.45*r.W), now); ok {
		paint("", picked.String())
	}
	r.CutRight(24)

	head := r.CutTop(u.Target(24))
	if onPiece {
		names := func() []string { return colourNames[:len(colourNames)-1] } // the rim may have none
		if name, ok := u.Choice(head.CutRight(92), "colour of the part", piece.Colour(), names); ok {
			paint("", name)
		}
	} else {
		if p.file.Changed("colours", p.colour) && u.Link(&head, "reset", "reset "+p.colour) {
			l.restyle("", func(f *looks.File) { f.Reset("colours", p.colour) })
		}
		u.Text(head.CutRight(60), now, ui.Code.To(ui.Right))
	}
	l.chip(head.CutLeft(20), now)
	head.CutLeft(8)
	u.Fit(head, title, ui.Heading)

	height := min(u.Target(30), r.H/3)
	for channel, name := range []string{"hue", "saturation", "value"} {
		if share, ok := l.channelSlider(r.CutTop(height), name, channel, p.mixed); ok {
			p.mixed[channel] = share
			paint("colour", p.mixed.String())
		}
	}
	if warning := cueWarning(p.mixed); warning != "" && r.H >= 30 {
		r.CutTop(4)
		u.FitParagraph(&r, warning, ui.Prose.In(ui.Warm))
	} else if warning != "" { // a finger's sliders leave no room
		above := l.scene.Inset(margin, 60)
		l.banner(&above, warning, ui.Warm)
	}
}

func cueWarning(c looks.HSV) string {
	switch {
	case c.Near(looks.FromRGB(uint32(ui.Parry >> 8))):
		return "This is close to the yellow that tells players to parry."
	case c.Near(looks.FromRGB(uint32(ui.Evade >> 8))):
		return "This is close to the red that tells players to evade."
	}
	return ""
}

// channelSlider has on its track the colours that it would give.
func (l *Lab) channelSlider(r ui.Rect, name string, channel int, c looks.HSV) (share float64, dragged bool) {
	const steps = 48
	u := &l.ui
	u.Text(r.CutLeft(70), name, ui.Prose)
	r.CutRight(8)
	track := r.Inset(0, r.H/2-6)
	for i, step := range track.Columns(steps, 0) {
		along := c
		if along[channel] = (float64(i) + 0.5) / steps; channel == 0 {
			along[1], along[2] = max(c[1], 0.5), max(c[2], 0.6)
		}
		u.Fill(step, shade(along))
	}
	knob := geom.V(r.Along(c[channel]), r.Centre().Y)
	u.Icon(ui.Disc, knob, 9.5, ui.White)
	u.Icon(ui.Disc, knob, 7.5, shade(c))
	in := u.Input()
	return r.Share(in.Cursor.X), u.Dragged(r.Inset(-8, 0), name) && (in.Down || in.Click)
}

// swatches are named as "swatch 2.10" is, by row and column. The last column is greys. A finger gets fewer.
func (l *Lab) swatches(r ui.Rect, now string) (picked looks.HSV, ok bool) {
	const gap = 3
	u := &l.ui
	columns := min(len(swatchHues)+1, int((r.W+gap)/(u.Target(14)+gap)))
	rows := min(len(swatchTones), int((r.H+gap)/(u.Target(14)+gap)))
	height := (r.H+gap)/float64(max(rows, 1)) - gap
	for y := range rows {
		for x, cell := range r.CutTop(height).Columns(columns, gap) {
			c := looks.HSV{0.63, 0.1, 0.97 - 0.8*float64(y)/math.Max(float64(rows-1), 1)}
			if x < columns-1 {
				c = looks.HSV{swatchHues[x*len(swatchHues)/(columns-1)] / 360, swatchTones[y][0], swatchTones[y][1]}
			}
			if u.Fill(cell, shade(c)); u.Over(cell) || c.String() == now {
				u.Edge(cell.Inset(-2, -2), ui.White)
			}
			if u.Clicked(cell, fmt.Sprintf("swatch %d.%d", y+1, x+1)) {
				picked, ok = c, true
			}
		}
		r.CutTop(gap)
	}
	return picked, ok
}
