package font

import (
	"image"
	"math"

	"outnumbered/combat/geom"
)

// field is a signed distance field: for each texel of a box, how far its centre is
// inside some polygons. Level 128 is on the edge, and 0 and 255 are reach texels
// outside and inside.
type field struct {
	box    image.Rectangle // in the polygons' coordinates
	reach  int
	levels []uint8
}

func newField(polygons [][]geom.Vec, reach int) field {
	f := field{reach: reach}
	eachEdge(polygons, func(a, b geom.Vec) { f.box = f.box.Union(f.around(a, b)) })
	squares := make([]float64, f.box.Dx()*f.box.Dy()) // of the distances
	for i := range squares {
		squares[i] = float64(reach * reach)
	}
	crossings := make([]int, len(squares)) // the change in winding number from the texel before
	eachEdge(polygons, func(a, b geom.Vec) {
		near := f.around(a, b)
		for y := near.Min.Y; y < near.Max.Y; y++ {
			row := float64(y) + 0.5
			approach(squares[f.index(near.Min.X, y):][:near.Dx()], geom.V(float64(near.Min.X)+0.5, row).Sub(a), b.Sub(a))
			if (a.Y <= row) != (b.Y <= row) {
				x := a.Lerp(b, (row-a.Y)/(b.Y-a.Y)).X
				crossings[f.index(int(math.Round(x)), y)] += int(math.Copysign(1, b.Y-a.Y))
			}
		}
	})
	f.levels = make([]uint8, len(squares))
	winding := 0 // each row ends outside, as the next begins
	for i, square := range squares {
		distance := math.Sqrt(square)
		winding += crossings[i]
		if winding == 0 {
			distance = -distance
		}
		f.levels[i] = uint8(math.Round(255 * (0.5 + distance/float64(2*reach))))
	}
	return f
}

// approach lowers each of a row's squared distances to that from an edge. The row's
// first centre and the edge's end are given from the edge's start. It runs a million
// times before the first picture, hence no roots, divisions, min or max in the loop.
func approach(squares []float64, at, edge geom.Vec) {
	along := edge.Scale(1 / max(edge.Dot(edge), 1e-12))
	for i := range squares {
		share := at.X*along.X + at.Y*along.Y
		if share < 0 {
			share = 0
		} else if share > 1 {
			share = 1
		}
		x, y := at.X-share*edge.X, at.Y-share*edge.Y
		if square := x*x + y*y; square < squares[i] {
			squares[i] = square
		}
		at.X++
	}
}

func eachEdge(polygons [][]geom.Vec, visit func(a, b geom.Vec)) {
	for _, corners := range polygons {
		for i, corner := range corners {
			visit(corner, corners[(i+1)%len(corners)])
		}
	}
}

// around returns the texels that may be within reach of an edge.
func (f *field) around(a, b geom.Vec) image.Rectangle {
	lo := image.Pt(int(math.Floor(min(a.X, b.X))), int(math.Floor(min(a.Y, b.Y))))
	hi := image.Pt(int(math.Ceil(max(a.X, b.X))), int(math.Ceil(max(a.Y, b.Y))))
	return image.Rectangle{lo, hi}.Inset(-f.reach)
}

func (f *field) index(x, y int) int { return (y-f.box.Min.Y)*f.box.Dx() + x - f.box.Min.X }

// texels returns the field as the shader reads it: a pixel for each square between
// four centres, with their levels as its four channels. Blending them then takes
// one read and not four, which counts where there is no GPU.
func (f *field) texels() []byte {
	width := f.box.Dx()
	pixels := make([]byte, 0, 4*len(f.levels))
	for y := f.box.Min.Y; y < f.box.Max.Y-1; y++ {
		for x := f.box.Min.X; x < f.box.Max.X-1; x++ {
			i := f.index(x, y)
			pixels = append(pixels, f.levels[i], f.levels[i+1], f.levels[i+width], f.levels[i+width+1])
		}
	}
	return pixels
}
