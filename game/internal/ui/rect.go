package ui

import "outnumbered/combat/geom"

// Rect is an area of the screen. A layout is made by cutting strips off one.
type Rect struct{ X, Y, W, H float64 }

// Around returns the square that reaches a radius from a point.
func Around(p geom.Vec, radius float64) Rect {
	return Rect{p.X - radius, p.Y - radius, 2 * radius, 2 * radius}
}

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre returns the middle.
func (r Rect) Centre() geom.Vec { return geom.V(r.X+r.W/2, r.Y+r.H/2) }

// Empty reports whether it has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether a point is inside.
func (r Rect) Has(p geom.Vec) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Holds reports whether o is inside, to within half a point.
func (r Rect) Holds(o Rect) bool {
	r = r.Inset(-0.5, -0.5)
	return r.Has(geom.V(o.X, o.Y)) && r.Has(geom.V(o.Right(), o.Bottom()))
}

// Meet returns the part that is also in o.
func (r Rect) Meet(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, min(r.Right(), o.Right()) - x, min(r.Bottom(), o.Bottom()) - y}
}

// Inset moves the sides in by x, and the top and bottom by y.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// CutTop takes a strip off r and returns it. It cuts past the bottom too, as a
// list that scrolls needs.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Columns divides r into n of one width, with gaps between them.
func (r Rect) Columns(n int, gap float64) []Rect {
	columns := make([]Rect, n)
	w := (r.W - gap*float64(n-1)) / float64(n)
	for i := range columns {
		columns[i] = Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
	}
	return columns
}

// Along returns the x that lies a share of the way across.
func (r Rect) Along(share float64) float64 { return r.X + share*r.W }

// Share is the inverse of [Rect.Along], kept from 0 to 1.
func (r Rect) Share(x float64) float64 { return min(max((x-r.X)/r.W, 0), 1) }
