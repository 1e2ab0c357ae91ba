package hud

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
)

// title is a few words in large type, on a ribbon.
type title struct {
	text string
	size float64
	box  paint.Box // with an em to spare at each end
}

// placeTitle returns the largest title that find leaves at the middle of a height,
// or else the smallest, wherever find puts it.
func (p page) placeTitle(text string, y float64, find func(want paint.Box) paint.Box) (t title) {
	for _, size := range [...]float64{p.sized(40, 32), 26, 18} {
		words := display(size).Elide(text, p.bounds().Size().X-2*size)
		want := paint.Around(geom.V(p.width/2, y), geom.V(display(size).Width(words)+2*size, 1.55*size))
		t = title{words, size, find(want)}
		if words == text && t.box.Lo.Dist(want.Lo) < size {
			break
		}
	}
	return t
}

// placeBanner puts it over the middle, or at the foot, if a boss is falling there.
func (p page) placeBanner(text string, low bool) title {
	if text == "" {
		return title{}
	}
	y := 0.3 * p.height
	if low {
		y = p.height - p.margin - p.sized(31, 25)
	}
	t := p.placeTitle(text, y, func(want paint.Box) paint.Box { return p.find(want, p.bounds(), p.Taken) })
	p.take(t.box)
	return t
}

func (p page) banner(t title) {
	if t.box != nowhere {
		p.backing(t.box, 4.5*t.size, paint.Hero, 1)
		p.write(t.text, t.box.Middle().X, t.box.Middle().Y, t.size, paint.Centre, paint.White)
	}
}

// backing is the ribbon behind a box of words, with a line along each edge.
func (p page) backing(box paint.Box, overhang float64, edge paint.Colour, opacity float64) {
	middle, reach := box.Middle(), box.Size().X/2+overhang
	p.ribbon(middle.X, middle.Y, reach, box.Size().Y, paint.Ink.Fade(0.9*opacity))
	p.ribbon(middle.X, box.Lo.Y, reach, 1.5, edge.Fade(0.8*opacity))
	p.ribbon(middle.X, box.Hi.Y, reach, 1.5, edge.Fade(0.8*opacity))
}

// ribbon darkens a band that fades out toward both ends.
func (p page) ribbon(x, y, halfWidth, height float64, c paint.Colour) {
	none, top, bottom := paint.Colour{}, y-height/2, y+height/2
	p.Patch(p.at(x-halfWidth, top), p.at(x, bottom), [4]paint.Colour{none, c, none, c})
	p.Patch(p.at(x, top), p.at(x+halfWidth, bottom), [4]paint.Colour{c, none, c, none})
}
