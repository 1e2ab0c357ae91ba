package paint

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestAScrollBufferHoldsEachViewAndPaintsOnlyWhatItUncovers(t *testing.T) {
	texture, dice := image.Rect(0, 0, 256, 128), rand.New(rand.NewPCG(1, 0))
	shows := map[image.Point]image.Point{} // the place in the picture that each texel was last painted with
	each := func(r image.Rectangle, visit func(image.Point)) {
		for n := range r.Dx() * r.Dy() {
			visit(r.Min.Add(image.Pt(n%r.Dx(), n/r.Dx())))
		}
	}
	view, held := image.Rectangle{Max: texture.Max.Sub(image.Pt(2*scrollStep, 2*scrollStep))}, image.Rectangle{}
	for step := range 300 {
		reach := []int{5, 30, 30, 400}[dice.IntN(4)]
		view = view.Add(image.Pt(dice.IntN(2*reach)-reach, dice.IntN(2*reach)-reach))
		before := held
		held = scrolled(before, view, texture.Max)
		for _, part := range appendMissing(nil, held, before, texture.Max) {
			if slot := part.Sub(part.Min).Add(part.Min.Mod(texture)); !slot.In(texture) || part.Overlaps(before) {
				t.Fatalf("step %d paints %v at %v, having held %v", step, part, slot, before)
			}
			each(part, func(at image.Point) { shows[at.Mod(texture)] = at })
		}
		each(view, func(at image.Point) {
			if got := shows[at.Mod(texture)]; got != at {
				t.Fatalf("step %d shows %v in place of %v", step, got, at)
			}
		})
	}
}
