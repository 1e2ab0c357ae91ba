package looks

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"outnumbered/render"
)

// Piece is the parts that the eye takes for one thing, such as the five of a shield.
type Piece struct {
	Name  string
	Parts []render.Part // the chief one first
}

func word(p render.Part, key string) string {
	text, _ := p.Keys[key].(string)
	return text
}

// pieceOf joins the parts of one headgear, those in one hand, and those on one bone whose names begin alike.
func pieceOf(p render.Part) string {
	first, _, _ := strings.Cut(p.Name, "_")
	switch on := word(p, "on"); {
	case p.Body:
		return "body " + p.Name
	case word(p, "headgear") != "":
		return "headgear " + word(p, "headgear")
	case strings.Contains(first, "-"): // borrowed
		return first
	case on == "hand":
		return "hand " + word(p, "side")
	default:
		return on + " " + first
	}
}

// Pieces returns those of a look: what sets it apart first, and then the body.
func Pieces(look render.Look) []Piece {
	byKey := map[string][]render.Part{}
	for _, p := range look.Parts {
		byKey[pieceOf(p)] = append(byKey[pieceOf(p)], p)
	}
	var pieces []Piece
	for _, parts := range byKey {
		slices.SortStableFunc(parts, func(a, b render.Part) int { return cmp.Compare(bulk(b), bulk(a)) })
		name := parts[0].Name
		for _, p := range parts {
			if strings.HasPrefix(name, p.Name+"_") {
				name = p.Name
			}
		}
		pieces = append(pieces, Piece{name, parts})
	}
	rank := func(p Piece) int { return slices.Index([]bool{p.Parts[0].Body, p.IsHeadgear(), true}, true) }
	slices.SortFunc(pieces, func(a, b Piece) int { return cmp.Or(rank(b)-rank(a), cmp.Compare(a.Name, b.Name)) })
	return pieces
}

type point = [3]float64

func distance(a, b point) float64 { return math.Hypot(math.Hypot(a[0]-b[0], a[1]-b[1]), a[2]-b[2]) }

func pointsOf(keys table) (points []point) {
	written, _ := keys["points"].([][]float64)
	for _, p := range written {
		points = append(points, point(p))
	}
	return points
}

func radiiOf(keys table) []float64 {
	if radii, ok := keys["radius"].([]float64); ok {
		return radii
	}
	return []float64{1}
}

// bulk is about how much of the picture a part takes.
func bulk(p render.Part) float64 {
	radius, length, points := slices.Max(radiiOf(p.Keys)), 0.0, pointsOf(p.Keys)
	for i := 1; i < len(points); i++ {
		length += distance(points[i-1], points[i])
	}
	return radius * (radius + length)
}

// IsHeadgear reports whether only some of a crowd wear it.
func (p Piece) IsHeadgear() bool { return word(p.Parts[0], "headgear") != "" }

// Hidden reports whether none of it shows.
func (p Piece) Hidden() bool {
	return !slices.ContainsFunc(p.Parts, func(part render.Part) bool { return part.Keys["hide"] != true })
}

// Colour returns that of its chief part: a name from the look's colours, or "#rrggbb".
func (p Piece) Colour() string { return colourOf(p.Parts[0]) }

func colourOf(p render.Part) string { return cmp.Or(word(p, "colour"), "armour") }

// Thickness measures its size.
func (p Piece) Thickness() (most float64) {
	for _, part := range p.Parts {
		most = max(most, slices.Max(radiiOf(part.Keys)))
	}
	return most
}

// root returns where a piece is fixed, which stays put as it grows: a hand, the
// end that is nearest its bone, or the middle of one that lies across that.
func (p Piece) root() point {
	points := pointsOf(p.Parts[0].Keys)
	if len(points) == 0 || word(p.Parts[0], "on") == "hand" {
		return point{}
	}
	first, last := points[0], points[len(points)-1]
	near, far := distance(first, point{}), distance(last, point{})
	switch {
	case math.Abs(near-far) < 0.15*max(near, far):
		return point{(first[0] + last[0]) / 2, (first[1] + last[1]) / 2, (first[2] + last[2]) / 2}
	case near < far:
		return first
	}
	return last
}

// Begin is called before a change. A kind that only borrows its look is sized by
// its radius, and one with its own is not, so the first change writes that size down.
func (f *File) Begin(look render.Look) {
	if look.Size != 1 && find(f.root, "look", f.kind) == nil {
		f.SetBuild("scale", look.Build["scale"]*look.Size)
	}
}

// The range of a factor of a build.
const LeastBuild, MostBuild = 0.2, 4

// SetBuild sets a factor, such as "shoulders".
func (f *File) SetBuild(name string, factor float64) {
	f.set(hundredths(min(max(factor, LeastBuild), MostBuild)), "build", name)
}

// SetColour sets one of the look's own, such as "armour".
func (f *File) SetColour(name, colour string) { f.set(colour, "colours", name) }

// Hide hides a piece, or shows it.
func (f *File) Hide(p Piece, hidden bool) {
	for _, part := range p.Parts {
		f.set(hidden, "part", part.Name, "hide")
	}
}

// Paint recolours those of a piece's parts that have the colour of its chief one.
func (f *File) Paint(p Piece, colour string) {
	for _, part := range p.Parts {
		if colourOf(part) == p.Colour() {
			f.set(colour, "part", part.Name, "colour")
		}
	}
}

// Resize makes a piece a multiple of the size that it is given with. A limb, which spans two bones, only thickens.
func (f *File) Resize(p Piece, factor float64) {
	const thickest, farthest = 40, 400
	root := p.root()
	for _, part := range p.Parts {
		var radii []float64
		for _, r := range radiiOf(part.Keys) {
			radii = append(radii, min(hundredths(r*factor), thickest))
		}
		f.set(radii, "part", part.Name, "radius")
		points, spans := pointsOf(part.Keys), word(part, "to") != ""
		if len(points) == 0 || spans && part.Body {
			continue
		}
		for i := range points {
			for axis := range root {
				if !spans || i < len(points)-1 {
					points[i][axis] = min(max(hundredths(root[axis]+(points[i][axis]-root[axis])*factor), -farthest), farthest)
				}
			}
		}
		f.set(points2D(points), "part", part.Name, "points")
	}
}

func points2D(points []point) (lists [][]float64) {
	for _, p := range points {
		lists = append(lists, p[:])
	}
	return lists
}

func hundredths(n float64) float64 { return math.Round(100*n)/100 + 0 } // adding 0 turns −0 into 0

// ChangedPiece is [File.Changed] for any of a piece's parts.
func (f *File) ChangedPiece(p Piece) bool {
	return slices.ContainsFunc(p.Parts, func(part render.Part) bool { return f.Changed("part", part.Name) })
}

// ResetPiece takes back the changes to a piece, and so takes off one that was borrowed.
func (f *File) ResetPiece(p Piece) {
	for _, part := range p.Parts {
		f.Reset("part", part.Name)
	}
}
