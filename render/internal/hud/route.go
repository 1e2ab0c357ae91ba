package hud

import (
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// A route is drawn from left to right, in points.
const (
	routeColumns = 7 // depths shown, and then the next boss if it lies beyond them
	routePitch   = 31
	routeLane    = 22
	routeNode    = 9
	captionPitch = 16
)

// routeWindow is the part of a route that is shown.
type routeWindow struct {
	first, last int // depths; the last is that of the next boss
	end         int // the route's own last depth
	lanes       int // at the widest depth
	here        *scene.Node
}

func windowOf(nodes []scene.Node) routeWindow {
	w := routeWindow{here: &scene.Node{}}
	for i := range nodes {
		w.end, w.lanes = max(w.end, nodes[i].Depth), max(w.lanes, nodes[i].Lane+1)
		if nodes[i].Current {
			w.here = &nodes[i]
		}
	}
	w.last = w.end
	for _, n := range nodes {
		if n.Icon == scene.IconBoss && n.Depth > w.here.Depth {
			w.last = min(w.last, n.Depth)
		}
	}
	w.first = max(min(w.here.Depth-1, w.last-routeColumns), 0)
	return w
}

// column returns where a depth goes, or false if it is left out.
func (w routeWindow) column(depth int) (int, bool) {
	if column := depth - w.first; column < routeColumns {
		return column, column >= 0 && depth <= w.last
	}
	return routeColumns, depth == w.last
}

// routeScale shrinks the map, though not its caption.
func (p page) routeScale() float64 { return p.sized(1, 0.8) }

func (p page) routeWidth() float64 { return p.routeScale() * (routeColumns*routePitch + 2*routeNode) }

func (p page) routeCaption() []string {
	caption, style := strings.ToUpper(p.Route.Caption), display(smallPrint)
	if style.Width(caption) > p.routeWidth() {
		caption = strings.ReplaceAll(caption, " · ", "\n")
	}
	return style.Wrap(caption, p.routeWidth())
}

// routeLayout is as much of the route as there is room for. Its line of progress always shows.
type routeLayout struct {
	box     paint.Box
	rooms   bool
	caption []string
}

// placeRoute puts it at the top left. While the doors are locked there is a fight to
// see and no choice to make, so a small screen has only the line.
func (p page) placeRoute() routeLayout {
	const roomy, shortLine = 600, 112
	if len(p.Route.Nodes) == 0 {
		return routeLayout{}
	}
	if !p.Frame.Locked || min(p.Screen.X, p.Screen.Y) >= roomy*p.point {
		height := progressHeight + p.routeScale()*float64(windowOf(p.Route.Nodes).lanes)*routeLane + 2
		for _, caption := range [...][]string{p.routeCaption(), nil} {
			if box := p.place(boxAt(p.margin, p.margin, p.routeWidth(), height+float64(len(caption))*captionPitch)); box != nowhere {
				return routeLayout{box, true, caption}
			}
		}
	}
	// A shorter line in the corner is better than a long one that has to move down.
	want := boxAt(p.margin, p.margin, p.routeWidth(), progressHeight)
	if short := boxAt(p.margin, p.margin, shortLine, progressHeight); p.findAside(short).Lo.Dist(want.Lo) < p.findAside(want).Lo.Dist(want.Lo)-1 {
		want = short
	}
	return routeLayout{box: p.placeNear(want)}
}

func (p page) route(l routeLayout) {
	box := l.box
	if box == nowhere {
		return
	}
	if scale := p.routeScale(); l.rooms {
		small := p
		small.point *= scale
		small.rooms(box.Lo.X/scale, (box.Lo.Y+progressHeight)/scale)
	}
	for i, line := range l.caption {
		p.write(line, box.Lo.X, box.Hi.Y-(float64(len(l.caption)-i)-0.5)*captionPitch, smallPrint, paint.Left, paint.Muted)
	}
	p.progress(box.Lo.X, box.Lo.Y+progressHeight/2-2, box.Size().X)
}

// rooms draws those from about the present one to the next boss. They are faint
// while the doors are locked and there is no choice to make.
func (p page) rooms(x, y float64) {
	nodes := p.Route.Nodes
	w, strength := windowOf(nodes), 1.0
	if p.Frame.Locked {
		strength = 0.72
	}
	height := float64(w.lanes) * routeLane
	place := func(n *scene.Node) (geom.Vec, bool) {
		lanes := 0
		for i := range nodes {
			if nodes[i].Depth == n.Depth {
				lanes = max(lanes, nodes[i].Lane+1)
			}
		}
		column, shown := w.column(n.Depth)
		return p.at(x+routeNode+float64(column)*routePitch, y+height/2+(float64(n.Lane)-float64(lanes-1)/2)*routeLane), shown
	}
	p.Oval(p.at(x+routeColumns*routePitch/2, y+height/2+6), p.at(160, 62), 70*p.point, paint.Ink.Fade(0.7))
	for i := range nodes {
		from, shown := place(&nodes[i])
		for _, link := range nodes[i].Links {
			if shown && nodes[i].Depth < w.last && link >= 0 && link < len(nodes) {
				to, joined := place(&nodes[link])
				p.link(&nodes[i], &nodes[link], from, to, joined, strength)
			}
		}
	}
	for i := range nodes {
		if at, shown := place(&nodes[i]); shown {
			p.node(&nodes[i], at, nodes[i].Depth <= w.here.Depth, strength)
		}
	}
}

// link joins two rooms. One that leads out of the window trails off in dots.
func (p page) link(a, b *scene.Node, from, to geom.Vec, joined bool, strength float64) {
	colour, width := paint.Muted.Dim(0.55), 1.2
	if a.Current || a.Visited && (b.Visited || b.Current) {
		colour, width = paint.White, 2
	}
	if joined {
		p.Line(from, to, width*p.point, colour.Dim(strength))
		return
	}
	for _, along := range [2]float64{13, 18} {
		p.Disc(from.Add(p.at(along, 0)), p.point, colour)
	}
}

func (p page) node(n *scene.Node, at geom.Vec, passed bool, strength float64) {
	colour, radius := n.Icon.Colour().Dim(strength), routeNode*p.point
	switch {
	case n.Current:
		colour, radius = paint.White, radius*1.2
		p.Glow(at, p.at(24, 24), paint.Hero.Light(0.4+0.15*p.Pulse(0.8)))
	case n.Visited:
		colour = paint.Muted.Dim(strength)
	case passed:
		colour = paint.Trough.Dim(1.6)
	}
	p.Disc(at, radius+p.point, paint.Ink)
	if n.Current || n.Visited {
		p.Ring(at, geom.V(radius, radius), 1.5*p.point, colour)
		radius *= 0.8
	}
	p.Icon(n.Icon, at, 0.82*radius, colour)
}
