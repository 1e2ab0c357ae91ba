package app

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"
)

// DisplayError is a failure to get a screen to draw on.
type DisplayError struct{ Cause error }

func (e *DisplayError) Error() string { return fmt.Sprintf("no display to draw on (%v)", e.Cause) }

// window tells a game that could not start from one that failed later.
type window struct {
	program
	opened bool
}

// program is an Ebitengine game that draws in the screen's own pixels.
type program interface {
	Update() error
	Draw(screen *ebiten.Image)
}

func open(p program) error {
	w := &window{program: p}
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Outnumbered", X11InstanceName: "outnumbered"})
	if err != nil && !w.opened {
		return &DisplayError{err}
	}
	return err
}

// LayoutF asks for every pixel that the screen has, so nothing is scaled.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.opened = true
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	return max(width*density, 1), max(height*density, 1)
}

// Layout is required of a game, though Ebitengine prefers LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }
