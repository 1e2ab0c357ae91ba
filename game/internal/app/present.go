package app

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// Painter draws frames in the screen's own pixels.
type Painter interface {
	Draw(screen *ebiten.Image)

	// FullHeight reports whether every sub-image that the last Draw drew on reached
	// from the screen's top to its foot.
	FullHeight() bool
}

// Presenter is the Draw and DrawFinalScreen of an Ebitengine game. Ebitengine
// would clear an offscreen image, have the game draw on that, and copy it to the
// screen. Without a GPU those two passes cost as much as a fight does, so where it
// can a presenter paints on the screen itself.
//
// Ebitengine's own clearing must be turned off.
type Presenter struct {
	Painter Painter
	direct  bool
}

// Draw implements [ebiten.Game].
func (p *Presenter) Draw(offscreen *ebiten.Image) {
	var info ebiten.DebugInfo
	ebiten.ReadDebugInfo(&info)
	// Metal clears the screen whenever drawing returns to it from another image.
	// OpenGL does not, but clips the screen's sub-images upside down.
	p.direct = info.GraphicsLibrary == ebiten.GraphicsLibraryOpenGL && p.Painter.FullHeight()
	if p.direct {
		offscreen.Set(0, 0, color.Black) // a frame that leaves it untouched is not shown
	} else {
		p.paintOffscreen(offscreen)
	}
}

// DrawFinalScreen implements [ebiten.FinalScreenDrawer].
func (p *Presenter) DrawFinalScreen(final ebiten.FinalScreen, offscreen *ebiten.Image, fit ebiten.GeoM) {
	if p.direct {
		if screen, ok := final.(*ebiten.Image); ok {
			p.Painter.Draw(screen)
			if p.Painter.FullHeight() {
				return
			}
			screen.Fill(color.Black) // the layout has just changed, and this frame was clipped wrongly
		}
		p.paintOffscreen(offscreen)
	}
	ebiten.DefaultDrawFinalScreen(final, offscreen, fit)
}

func (p *Presenter) paintOffscreen(offscreen *ebiten.Image) {
	offscreen.Clear()
	p.Painter.Draw(offscreen)
}

// FullHeight implements [Painter].
func (l *loop) FullHeight() bool { return !l.viewer.lab.IsOpen() && l.viewer.drawn.Dy() == l.screen.Y }

// FullHeight implements [Painter].
func (*offscreen) FullHeight() bool { return true }
