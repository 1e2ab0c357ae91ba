package camera

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// Window returns the part of a screen in which to frame the fight. A covered box
// that would hide some of the action takes a strip off it, from whichever side
// leaves the figures largest. It goes by the boxes alone, so it holds still.
func (c *Camera) Window(screen geom.Vec, covered []paint.Box) paint.Box {
	const most = 0.35 // of a side; past that, small figures do more harm than hidden ones
	window, spared := paint.Box{Hi: screen}, paint.Box{Lo: screen.Scale(most), Hi: screen.Scale(1 - most)}
	for _, box := range covered {
		if !c.hidesAction(window, box) {
			continue
		}
		cuts := [4]paint.Box{window, window, window, window}
		cuts[0].Lo.Y, cuts[1].Hi.Y, cuts[2].Lo.X, cuts[3].Hi.X = box.Hi.Y, box.Lo.Y, box.Hi.X, box.Lo.X
		window = cuts[0]
		for _, cut := range cuts {
			if scale(&c.tuned, cut.Size()) > scale(&c.tuned, window.Size()) {
				window = cut
			}
		}
		window.Lo = paint.Box{Hi: spared.Lo}.Nearest(window.Lo)
		window.Hi = paint.Box{Lo: spared.Hi, Hi: screen}.Nearest(window.Hi)
	}
	return window
}

// hidesAction reports whether a box reaches into the sure view, and is larger than
// a button.
func (c *Camera) hidesAction(window, box paint.Box) bool {
	const button = 0.02 // of the view's area
	half := sureView(&c.tuned).Scale(scale(&c.tuned, window.Size()))
	view, size := geom.V(2*half.X, 2*half.Y*space.Squash), box.Size()
	return box.Overlaps(paint.Around(window.Middle(), view)) && size.X*size.Y > button*view.X*view.Y
}

// Between moves a lens, past the map's edge if it must, until the players and their
// rings are between two columns of pixels. It zooms out only if they would not fit.
func (c *Camera) Between(lens space.Lens, alpha, leftmost, rightmost float64) space.Lens {
	left, right := space.Lerp(c.last.left, c.now.left, alpha), space.Lerp(c.last.right, c.now.right, alpha)
	fitting, least := (rightmost-leftmost)/(right-left), c.tuned.MinZoom*scale(&c.tuned, lens.Size)
	lens.Scale = min(lens.Scale, max(fitting, least))
	spareLeft, spareRight := left-lens.ToWorld(geom.V(leftmost, 0)).X, lens.ToWorld(geom.V(rightmost, 0)).X-right
	short := min(spareLeft+spareRight, 0) / 2 // on each side, even at the least zoom
	lens.Centre.X += min(spareLeft-short, 0) - min(spareRight-short, 0)
	return lens
}
