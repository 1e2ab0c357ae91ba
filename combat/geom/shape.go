package geom

// Sector is a slice of a disc. With an Arc of 360 it is the whole disc.
type Sector struct {
	At     Vec     `json:"at"`
	Dir    Vec     `json:"dir"` // unit vector through the middle of the slice
	Radius float64 `json:"radius"`
	Arc    float64 `json:"arc"` // degrees from edge to edge
}

// Touches reports whether the sector overlaps a circle, one that lies wholly
// inside it included.
func (s Sector) Touches(centre Vec, radius float64) bool {
	if s.At.Dist(centre) > s.Radius+radius {
		return false
	}
	dir := centre.Sub(s.At).UnitOr(s.Dir)
	if dir.Within(s.Dir, s.Arc/2) {
		return true
	}
	half := Heading(s.Arc / 2)
	if s.Dir.Cross(dir) < 0 {
		half.Y = -half.Y
	}
	edge := s.At.Add(s.Dir.Rotate(half).Scale(s.Radius))
	return DistToSegment(centre, s.At, edge) <= radius
}

// DistToSegment returns how far p is from the nearest point between a and b.
func DistToSegment(p, a, b Vec) float64 {
	ab := b.Sub(a)
	length2 := ab.Dot(ab)
	if length2 == 0 {
		return p.Dist(a)
	}
	return p.Dist(a.Lerp(b, min(max(p.Sub(a).Dot(ab)/length2, 0), 1)))
}
