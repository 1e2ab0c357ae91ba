package render

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/font"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/space"
)

// SheetSize is the size of image, in pixels, that suits a sheet.
var SheetSize = image.Pt(1920, 1080)

// The room that a sheet gives, in units of the world.
const (
	sheetBelow = 17 // under a figure's feet, for its label
	sheetGap   = 5  // between panels
)

// DrawSheet fills the screen with labelled poses of one kind, or with an empty
// kind, of every kind. They are played by the same animator as a fight's.
func DrawSheet(screen *ebiten.Image, art *Art, tuning *data.Tuning, kind string) {
	title, groups := "EVERY KIND", lineUp(tuning)
	if kind != "" {
		title, groups = strings.ToUpper(kind), everyPose(kind, tuning)
	}
	panels := make([]panel, len(groups))
	for i, s := range groups {
		panels[i] = s.act(art.figures, tuning)
	}

	var c paint.Canvas
	c.Begin(screen)
	margin := c.Size().Y / 60
	c.Rect(geom.Vec{}, c.Size(), paint.Hex(0x161b2e))
	c.Text(title, geom.V(margin, 1.6*margin), paint.Style{Size: 1.6 * margin, Colour: paint.White, Tracking: 0.08})

	corner := geom.V(margin, 3*margin)
	room := c.Size().Sub(corner).Sub(geom.V(margin, margin))
	scale := room.Y / 100
	for scale > 0.05 && arrange(panels, room.X/scale) > room.Y/scale {
		scale *= 0.98
	}
	// A long blade may reach over the next panel, so all of those go down first.
	for _, p := range panels {
		lo := corner.Add(p.at.Scale(scale))
		c.Gradient(lo, lo.Add(p.size.Scale(scale)), paint.Hex(0x20273f), paint.Hex(0x2a3352))
	}
	for i := range panels {
		panels[i].draw(&c, corner, scale)
	}
	c.Flush()
}

// panel is a group, acted out and given a place. It is measured in world units.
type panel struct {
	label    string
	figures  []rig.Figure
	needs    geom.Vec
	at, size geom.Vec
}

func (s group) act(library *rig.Library, tuning *data.Tuning) panel {
	p := panel{label: s.label}
	tallest, standing, whole := 0.0, 0.0, 0.0
	for _, script := range s.scripts {
		var animator rig.Animator
		for i := range script {
			animator.Observe(library, &script[i], tuning)
			if i == 0 {
				figure := animator.Figure(1)
				standing, whole = figure.Top().Z, figure.Height()
			}
		}
		figure := animator.Figure(1)
		p.figures, tallest = append(p.figures, figure), max(tallest, figure.Top().Z)
	}
	p.needs = geom.V((20+0.7*standing)*float64(len(p.figures)), max(min(tallest, 1.4*standing), 1.15*standing, whole)+sheetBelow)
	return p
}

// arrange lays panels out in rows of some width, and returns the height of all.
func arrange(panels []panel, width float64) float64 {
	top := 0.0
	for len(panels) > 0 {
		count, used, height := 0, -float64(sheetGap), 0.0
		for ; count < len(panels) && (count == 0 || used+sheetGap+panels[count].needs.X <= width); count++ {
			used, height = used+sheetGap+panels[count].needs.X, max(height, panels[count].needs.Y)
		}
		stretch, left := min((width-used)/float64(count), width/8), 0.0
		for i := range panels[:count] {
			p := &panels[i]
			p.at, p.size = geom.V(left, top), geom.V(p.needs.X+stretch, height)
			left += p.size.X + sheetGap
		}
		panels, top = panels[count:], top+height+sheetGap
	}
	return top - sheetGap
}

func (p *panel) draw(c *paint.Canvas, corner geom.Vec, scale float64) {
	lo := corner.Add(p.at.Scale(scale))
	hi := lo.Add(p.size.Scale(scale))
	label := paint.Style{Face: font.Medium, Size: min(6.5*scale, c.Size().Y/60), Colour: paint.Muted, Align: paint.Centre}
	across := func(i, of int) float64 { return space.Lerp(lo.X, hi.X, (float64(i)+0.5)/float64(of)) }
	captions := strings.Split(p.label, captionBreak)
	for i, caption := range captions {
		c.Text(caption, geom.V(across(i, len(captions)), hi.Y-4.5*scale), label)
	}
	for i := range p.figures {
		figure := &p.figures[i]
		feet := geom.V(across(i, len(p.figures)), hi.Y-sheetBelow*scale)
		lens := space.Lens{Centre: figure.Ground(), Scale: scale, Size: feet.Scale(2)}
		figure.DrawShadow(c, lens)
		figure.Draw(c, lens, rig.Style{})
	}
}
