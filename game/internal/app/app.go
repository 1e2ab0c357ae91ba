// Package app is the game on a screen: the Ebitengine loop, and pictures of it.
//
//	media, err := app.LoadMedia("")
//	err = app.Run(app.Options{Fight: timeline.NewLive(setup), Values: values, Media: media})
//
// A scene is a fight, its picture and the lab. The loop adds a player's devices,
// time and sound to one, and [Shoot] adds a bot and a camera.
package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/audio"
	"outnumbered/game/internal/lab/sheet"
	"outnumbered/game/internal/timeline"
	"outnumbered/render"
)

// Options says what to put on the screen.
type Options struct {
	Fight  timeline.Timeline // a live one is played, and any other watched
	Values *sheet.Sheet      // that the fight begins with, for the lab to edit
	Media
	Lab bool // start with the lab open

	Reseed bool      // a retry gets a new seed
	Events io.Writer // unless nil, gets a JSON line for tick 0 and each tick with events
}

// Media is what a fight looks and sounds like.
type Media struct {
	Art    *render.Art
	Sounds *audio.Bank
}

// LoadMedia reads the built-in looks, poses and sounds, and over them those of a
// data folder, unless dir is empty.
func LoadMedia(dir string) (m Media, err error) {
	if m.Art, err = render.LoadArt(dir); err == nil {
		m.Sounds, err = audio.LoadBank(dir)
	}
	return m, err
}

// RandomSeed returns a seed that is short enough to read out.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000) }

// Run opens a window, or fills the page, and returns when that is closed.
func Run(o Options) error {
	ebiten.SetWindowTitle("Outnumbered")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(480, 270, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS)    // the pacer counts the fight's ticks
	ebiten.SetWindowClosingHandled(true) // the lab may have something to ask first

	// A second Ctrl+C ends the program at once, as it would have.
	interrupted, relent := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer relent()
	context.AfterFunc(interrupted, relent)

	l := newLoop(o)
	l.stop = interrupted.Done()
	l.scene.lab.Watch()
	err := open(l)
	saved, failure := l.scene.lab.Close()
	for _, path := range saved {
		fmt.Fprintln(os.Stderr, "The lab's unsaved edits are in", path)
	}
	return errors.Join(err, failure)
}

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
