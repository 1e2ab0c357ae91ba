package hud

import (
	"unicode/utf8"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/internal/font"
	"outnumbered/render/internal/indicator"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// message is news of the fight: a title, and perhaps a sentence under it.
type message struct {
	notice
	colour paint.Colour
	low    bool     // it goes by the boss's bar, since a boss's head needs the top
	about  frame.ID // in whose light it is edged
}

func newMessage(tick int, title, sentence string, c paint.Colour) message {
	return message{notice: noticeOf(tick, title, sentence), colour: c}
}

// life returns how many ticks it shows for: long enough to read between blows.
func (m message) life() float64 {
	const title, letter = 110, 4.5
	return title + letter*float64(min(utf8.RuneCountInString(m.detail), 120))
}

// panel is a title over some lines of smaller type.
type panel struct {
	title       string
	lines       []string
	size, small float64
	width       float64 // of the words, with an em to spare at each end
	box         paint.Box
}

const linePitch = 1.3 // ems

func prose(size float64) paint.Style { return paint.Style{Face: font.Medium, Size: size} }

// panelOf fits words to a width.
func panelOf(title, text string, size, small, width float64) panel {
	const mostLines = 4
	size = shrunk(title, size, width/(1+2/max(display(1).Width(title), 1))-1)
	c := panel{title: display(size).Elide(title, width-2*size), size: size, small: small}
	c.width = display(size).Width(c.title) + 2*size
	if text != "" {
		c.lines = prose(small).Wrap(text, width-2*small)
	}
	if len(c.lines) == 2 { // evenly, so that no word is left alone
		if even := prose(small).Wrap(text, min(0.6*prose(small).Width(text), width-2*small)); len(even) == 2 {
			c.lines = even
		}
	}
	if len(c.lines) > mostLines {
		c.lines = append(c.lines[:mostLines-1], prose(small).Elide(c.lines[mostLines-1]+" "+c.lines[mostLines], width-2*small))
	}
	for _, line := range c.lines {
		c.width = max(c.width, prose(small).Width(line)+2*small)
	}
	return c
}

func (c panel) height() float64 { return 1.55*c.size + linePitch*c.small*float64(len(c.lines)) }

func (p page) words(c panel, slide float64, title, text paint.Colour) {
	if title.A == 0 {
		return
	}
	x := c.box.Middle().X
	p.write(c.title, x+slide, c.box.Lo.Y+0.775*c.size, c.size, paint.Centre, title)
	style := prose(c.small * p.point)
	style.Colour, style.Align = text, paint.Centre
	for i, line := range c.lines {
		p.Text(line, p.at(x, c.box.Lo.Y+1.35*c.size+linePitch*c.small*(float64(i)+0.5)), style)
	}
}

// placeNews returns the largest panel that stays near its place, or else the one
// that strays least. A bar that is not at the foot is no guide to that place.
func (p page) placeNews(m message, bar paint.Box) (best panel) {
	size, small, least := p.sized(40, 32), p.sized(17, 14), 0.0
	if m.detail != "" {
		size = p.sized(28, 20)
	}
	var c panel
	wide := min(p.bounds().Size().X, 720)
	for _, try := range [...][3]float64{{size, small, wide}, {min(size, 24), 14, min(wide, 440)}, {18, smallPrint, min(wide, 330)}, {15, smallPrint, 240}} {
		c = panelOf(m.text, m.detail, try[0], try[1], try[2])
		middles := []geom.Vec{{X: p.width / 2, Y: p.margin + p.sized(17, 0) + c.height()/2}}
		foot := geom.V(p.width/2, p.height-p.margin-c.height()/2)
		if m.low && bar == nowhere {
			middles = append([]geom.Vec{foot}, middles...)
		} else if m.low && bar.Lo.Y > p.height/2 {
			middles = append([]geom.Vec{{X: bar.Middle().X, Y: bar.Lo.Y - gap - c.height()/2}}, middles...)
		}
		for _, middle := range append(middles, foot) {
			c.box = p.findAside(paint.Around(middle, geom.V(c.width, c.height())))
			strayed := c.box.Middle().Dist(middle)
			if c.box != nowhere && strayed < 1.5*c.size {
				return c
			}
			if c.box != nowhere && (best.box == nowhere || strayed < least) {
				best, least = c, strayed
			}
		}
	}
	if best.box == nowhere && m.detail != "" { // advice is worth a place nearer the fight, which shows through it
		c.box = p.find(paint.Around(geom.V(p.width/2, p.height), geom.V(c.width, c.height())), p.bounds(), p.Taken)
		return c
	}
	return best
}

func (p page) news(m message, c panel) {
	const fadeIn, fadeOut = 9, 17 // ticks
	if c.box == nowhere {
		return
	}
	age, edge := p.Since(m.tick), m.colour
	if a := p.Actor(m.about); a != nil {
		edge = lightOf(a)
	} else if edge == paint.White {
		edge = paint.Hero
	}
	opacity := min(space.Ramp(0, fadeIn, age), space.Ramp(m.life(), m.life()-fadeOut, age)) * p.clearance(c.box)
	p.backing(c.box, 4.5*c.size, edge, opacity)
	p.words(c, c.size*(1-space.Out(age/16)), m.colour.Fade(opacity), paint.White.Fade(opacity))
}

// clearance returns how solid a passing panel may be: it thins as a player, an
// attacker or a cue's badge comes under it.
func (p page) clearance(box paint.Box) float64 {
	const thinnest = 0.3
	box = box.Scale(p.point)
	nearest := p.Px(100)
	near := func(at geom.Vec) { nearest = min(nearest, box.Nearest(at).Dist(at)) }
	chest := func(id frame.ID) {
		if body, ok := p.Body(id); ok {
			near(p.Lens.Point(body.Chest()))
		}
	}
	var room [8]geom.Vec
	for i, at := range indicator.Badges(p.Scene, room[:0]) {
		near(at)
		chest(p.Frame.Cues[i].By)
	}
	for i := range p.Frame.Players {
		chest(p.Frame.Players[i].Body)
	}
	return space.Lerp(thinnest, 1, space.Ramp(p.Px(4), p.Px(16), nearest))
}
