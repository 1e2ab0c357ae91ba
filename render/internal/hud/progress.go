package hud

import (
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// progressHeight is that of the line which shows a whole mission, in points.
const progressHeight = 20

// progress draws a dot for each depth of the route, and a skull for each boss.
func (p page) progress(x, y, width float64) {
	const bossRoom = 2.6 // how many dots' room a skull takes
	w := windowOf(p.Route.Nodes)
	if w.end >= mostDepths {
		return
	}
	var bosses [mostDepths]bool
	for _, n := range p.Route.Nodes {
		if n.Icon == scene.IconBoss && n.Depth >= 0 {
			bosses[n.Depth] = true
		}
	}
	room := func(depth int) float64 {
		if bosses[depth] {
			return bossRoom
		}
		return 1
	}
	total := 0.0
	for depth := range w.end + 1 {
		total += room(depth)
	}
	pitch := width / total
	skull := min(7, 0.5*bossRoom*pitch)
	p.Line(p.at(x+2, y), p.at(x+width-skull, y), 9*p.point, paint.Ink.Fade(0.75))
	for depth := range w.end + 1 {
		at, here, passed := p.at(x+room(depth)*pitch/2, y), depth == w.here.Depth, depth < w.here.Depth
		x += room(depth) * pitch
		colour, radius := paint.Muted.Dim(0.65), min(2, 0.3*pitch)
		switch {
		case here:
			colour, radius = paint.White, skull/2
			p.Glow(at, p.at(15, 15), paint.Hero.Light(0.6))
		case passed:
			colour = paint.Hero.Dim(0.85)
		case bosses[depth]:
			colour = scene.IconBoss.Colour()
		}
		if !bosses[depth] {
			p.Disc(at, radius*p.point, colour)
			continue
		}
		p.Disc(at, (skull+1.5)*p.point, paint.Ink)
		p.Icon(scene.IconBoss, at, skull*p.point, colour)
	}
}

// mostDepths is more than the line could tell apart.
const mostDepths = 128
