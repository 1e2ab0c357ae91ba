package hud

import (
	"strings"

	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

// headline announces a wave or a boss's phase, above the fight.
func (p page) headline(n notice) {
	if t := n.age(p.Stage, 110); t < 1 {
		p.title(n.text, 84, 60*(1-space.Out(t*7)), min(space.Ramp(0, 0.08, t), space.Ramp(1, 0.85, t)))
	}
}

func (p page) title(text string, y, slide, opacity float64) {
	style := paint.Style{Size: 40, Tracking: 0.02}
	size := style.Size * min(1, (p.width-2*margin)/style.Width(text))
	reach := style.Width(text)/2 + 220
	p.ribbon(y, reach, 62, paint.Ink.Fade(0.9*opacity))
	p.ribbon(y-31, reach, 1.5, paint.Hero.Fade(0.8*opacity))
	p.ribbon(y+31, reach, 1.5, paint.Hero.Fade(0.8*opacity))
	p.write(text, p.width/2+slide, y, size, paint.Centre, paint.White.Fade(opacity))
}

// Messages draws a banner across the upper screen and a hint near its foot.
// Either may be empty.
func Messages(s *stage.Stage, banner, hint string) {
	const size, leading, mostLines = 17, 24, 8
	p := pageOf(s)
	if banner != "" {
		p.title(banner, p.height*0.3, 0, 1)
	}
	if hint == "" {
		return
	}
	style := paint.Style{Face: paint.Plain, Size: size * p.point, Colour: paint.White, Align: paint.Centre}
	lines := wrap(hint, style, 860*p.point)
	lines = lines[:min(len(lines), mostLines)]
	widest := 0.0
	for _, line := range lines {
		widest = max(widest, style.Width(line)/p.point)
	}
	height := float64(len(lines))*leading + 12
	top := p.footer() - height
	p.Rect(p.at((p.width-widest)/2-18, top), p.at((p.width+widest)/2+18, top+height), paint.Ink.Fade(0.82))
	for i, line := range lines {
		p.Text(line, p.at(p.width/2, top+6+(float64(i)+0.5)*leading), style)
	}
}

// wrap breaks text into lines no wider than width, where it can do so at a space.
func wrap(text string, style paint.Style, width float64) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			longer := strings.TrimPrefix(line+" "+word, " ")
			if line != "" && style.Width(longer) > width {
				lines, longer = append(lines, line), word
			}
			line = longer
		}
		lines = append(lines, line)
	}
	return lines
}
