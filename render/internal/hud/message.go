package hud

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// headlineLife is how many ticks a wave or a boss's phase is announced for.
const headlineLife = 110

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

func (p page) placeBanner(text string) title {
	if text == "" {
		return title{}
	}
	t := p.placeTitle(text, 0.3*p.height, func(want paint.Box) paint.Box { return p.find(want, p.bounds(), p.Taken) })
	p.take(t.box)
	return t
}

func (p page) placeHeadline(text string) title {
	t := p.placeTitle(text, p.margin+p.sized(48, 25), p.findAside)
	p.Headline = t.box.Scale(p.point)
	return t
}

// headline announces a wave or a boss's phase, above the fight.
func (p page) headline(n notice, t title) {
	age := n.age(p.Scene, headlineLife)
	p.title(t, t.size*(1-space.Out(age*7)), min(space.Ramp(0, 0.08, age), space.Ramp(1, 0.85, age)))
}

func (p page) title(t title, slide, opacity float64) {
	if t.box == nowhere {
		return
	}
	middle, half := t.box.Middle(), t.box.Size().Scale(0.5)
	reach := half.X + 4.5*t.size
	p.ribbon(middle.X, middle.Y, reach, 2*half.Y, paint.Ink.Fade(0.9*opacity))
	p.ribbon(middle.X, middle.Y-half.Y, reach, 1.5, paint.Hero.Fade(0.8*opacity))
	p.ribbon(middle.X, middle.Y+half.Y, reach, 1.5, paint.Hero.Fade(0.8*opacity))
	p.write(t.text, middle.X+slide, middle.Y, t.size, paint.Centre, paint.White.Fade(opacity))
}

// ribbon darkens a band that fades out toward both ends.
func (p page) ribbon(x, y, halfWidth, height float64, c paint.Colour) {
	none, top, bottom := paint.Colour{}, y-height/2, y+height/2
	p.Patch(p.at(x-halfWidth, top), p.at(x, bottom), [4]paint.Colour{none, c, none, c})
	p.Patch(p.at(x, top), p.at(x+halfWidth, bottom), [4]paint.Colour{c, none, c, none})
}
