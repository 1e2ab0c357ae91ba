package app

import (
	"fmt"
	"image"
	"runtime"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"
)

// DisplayError is a failure to get a screen to draw on.
type DisplayError struct{ Cause error }

func (e *DisplayError) Error() string { return fmt.Sprintf("no display to draw on (%v)", e.Cause) }

// The window's sizes, in device-independent pixels.
var usualWindow, leastWindow = image.Pt(1280, 720), image.Pt(480, 270)

func sizeWindow() {
	size := usualWindow
	if monitor := ebiten.Monitor(); monitor != nil { // with none, open says so
		size = windowFor(image.Pt(monitor.Size()))
	}
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(leastWindow.X, leastWindow.Y, -1, -1)
}

// windowFor shrinks the usual window to fit a monitor. Ebitengine does not tell
// how much of one is free, and puts a third of the spare height above the window,
// so the margin is three title bars. That leaves room for a task bar or a dock too.
func windowFor(monitor image.Point) image.Point {
	const margin = 160
	height := min(monitor.Y-margin, (monitor.X-margin)*usualWindow.Y/usualWindow.X)
	height = min(max(height, leastWindow.Y), usualWindow.Y)
	return image.Pt(height*usualWindow.X/usualWindow.Y, height)
}

// window tells a game that could not start from one that failed later.
type window struct {
	Presenter
	program program
	opened  bool
}

// program is an Ebitengine game that draws in the screen's own pixels.
type program interface {
	Update() error
	Painter
}

func open(p program) error {
	w := &window{Presenter: Presenter{Painter: p}, program: p}
	if runtime.GOOS != "js" { // where collecting would take time from the only thread
		debug.SetGCPercent(60) // play makes little garbage, so less headroom costs nothing
	}
	ebiten.SetScreenClearedEveryFrame(false)
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{
		X11ClassName: "Outnumbered", X11InstanceName: "outnumbered",
		DisableHiDPI: true, // only in a browser, where display.js follows the pixel ratio itself
	})
	if err != nil && !w.opened {
		return &DisplayError{err}
	}
	return err
}

func (w *window) Update() error { return w.program.Update() }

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
