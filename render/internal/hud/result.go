package hud

import (
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

// In ticks from the end of the fight: the last blow is seen out first.
const (
	resultDelay = 36
	resultTime  = 50
)

// resultShown returns how far the result has come in, from 0 to 1.
func (h *HUD) resultShown(s *stage.Stage) float64 {
	if s.Frame.Over == "" {
		return 0
	}
	const all = resultDelay + resultTime
	return space.Ramp(resultDelay, all, h.ended.age(s, all)*all)
}

// result draws the panel that ends a fight: how it went, the grade and its
// reasons, and the way to try again.
func (p page) result(shown float64) {
	const width, rowHeight, mostReasons = 660, 46, 6
	title, accent := "TIME UP", paint.Muted
	switch p.Frame.Over {
	case frame.Win:
		title, accent = "VICTORY", paint.Hero
	case frame.Loss:
		title, accent = "DEFEAT", stage.Ember
	}
	var reasons []frame.Reason
	if p.Frame.Grade != nil {
		reasons = p.Frame.Grade.Reasons[:min(len(p.Frame.Grade.Reasons), mostReasons)]
	}
	in := space.Out(shown * 3)
	body := max(float64(len(reasons)), 3.5) * rowHeight
	height := body + 200
	x, y := (p.width-width)/2, (p.height-height)/2-10+24*(1-in)

	p.Rect(geom.Vec{}, p.Lens.Size, paint.Ink.Fade(0.4*in))
	p.Gradient(p.at(x, y), p.at(x+width, y+height), paint.Hex(0x141a30).Fade(0.98*in), paint.Ink.Fade(0.98*in))
	p.Gradient(p.at(x, y), p.at(x+width, y+110), accent.Light(0.14*in), paint.Colour{})
	p.Rect(p.at(x, y), p.at(x+width*in, y+3), accent)
	for _, rule := range [2]float64{y + 106, y + height - 66} {
		p.Rect(p.at(x+36, rule), p.at(x+width-36, rule+1.4), stage.Trough.Fade(in))
	}
	p.write(title, x+36, y+56, 58, paint.Left, paint.White.Fade(in))
	total := 0
	for _, player := range p.Frame.Players {
		total += player.Score
	}
	p.write("SCORE", x+width-38, y+36, 13, paint.Right, paint.Muted.Fade(in))
	p.write(grouped(int(float64(total)*space.Out(shown))), x+width-38, y+66, 32, paint.Right, accent.Fade(in))

	first := y + 124 + (body-float64(len(reasons))*rowHeight)/2
	for i, reason := range reasons {
		p.reason(reason, x+230, first+float64(i)*rowHeight, width-230-38, space.Out(shown*2.2-0.3-0.12*float64(i)), accent)
	}
	if p.Frame.Grade != nil {
		p.grade(p.Frame.Grade.Letter, x+118, y+120+body/2, space.Ramp(0.55, 0.85, shown), accent)
	}
	p.prompt(p.width/2, y+height-33, stage.Prompt{Key: p.Prompts.Retry, Label: "FIGHT AGAIN", Size: 18, Colour: paint.White.Fade(in), Align: paint.Centre, Lit: true})
}

func (p page) reason(r frame.Reason, x, y, width, in float64, accent paint.Colour) {
	if in == 0 {
		return
	}
	title := p.write(strings.ToUpper(r.Title), x, y+12, 16, paint.Left, paint.White.Fade(in))
	points := p.write(strconv.Itoa(r.Points)+" / "+strconv.Itoa(r.Of), x+width, y+12, 15, paint.Right, paint.White.Fade(in))
	detail := paint.Style{Face: paint.Plain, Size: 14 * p.point, Colour: paint.Muted.Dim(1.15).Fade(in), Bare: true}
	detail.Size *= min(1, max(width-title-points-24, 40)*p.point/max(detail.Width(r.Detail), 1))
	p.Text(r.Detail, p.at(x+title+12, y+12.5), detail)
	p.meter(x+2, y+26, width-2, 5, share(in*float64(r.Points)/float64(r.Of)), accent)
}

// grade stamps the letter down.
func (p page) grade(letter string, x, y, in float64, accent paint.Colour) {
	round := func(radius float64) geom.Vec { return p.at(radius, radius) }
	p.Glow(p.at(x, y), round(110), accent.Light(0.2*in))
	p.Ring(p.at(x, y), round(68), 3*p.point, accent.Fade(in))
	p.Ring(p.at(x, y), round(61), p.point, accent.Fade(0.4*in))
	p.write(letter, x-2, y, 96*(2-space.Out(in)), paint.Centre, paint.White.Fade(in))
}
