// Package app is the game on a screen: the Ebitengine loop, and pictures of it.
//
//	media, err := app.LoadMedia(data.Folder{})
//	err = app.Run(app.Options{Fight: timeline.NewLive(setup), Values: values, Media: media, Store: save.Home()})
//
// A viewer is a fight, its picture and the lab. The loop adds the players' devices,
// time, sound and the game's screens to one, and [Shoot] adds a bot and a camera.
package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/audio"
	"outnumbered/data"
	"outnumbered/game/internal/about"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/socket"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/wire"
	"outnumbered/render"
)

// Options says what to put on the screen.
type Options struct {
	Fight  timeline.Timeline // a live one is played, and any other watched
	Values *overrides.Stack  // that the fight begins with, for the lab to edit
	Media
	Store save.Store // of settings and progress

	Pack   data.Folder // unless none, played in place of the fight
	Drafts bool        // the lab keeps its work in the store
	Title  bool        // open on the title screen, in place of the fight
	Lab    bool        // start with the lab open
	Reseed bool        // a retry gets a new seed
	Events io.Writer   // unless nil, gets a JSON line for each tick with events, and each change of screen
	Room   Room

	dialer func(address string) (wire.Dial, error) // nil for real sockets
}

// Media is what a fight looks and sounds like.
type Media struct {
	Art    *render.Art
	Sounds *audio.Bank
}

// LoadMedia reads the built-in looks, poses and sounds, and over them those of a
// data folder.
func LoadMedia(from data.Folder) (m Media, err error) {
	if m.Art, err = render.LoadArtFrom(from); err == nil {
		m.Sounds, err = audio.LoadBankFrom(from)
	}
	return m, err
}

// Run opens a window, or fills the page, and returns when that is closed.
func Run(o Options) error {
	l, err := newLoop(o)
	if err != nil {
		return err
	}
	return run(func() (*loop, error) { return l, nil })
}

// RunWhileLoading is [Run] for options that take time to load. The window opens
// meanwhile, so an error of theirs comes only after that.
func RunWhileLoading(load func() (Options, error)) error {
	return run(func() (*loop, error) {
		o, err := load()
		if err != nil {
			return nil, err
		}
		return newLoop(o)
	})
}

func run(load func() (*loop, error)) error {
	// A second Ctrl+C ends the program at once, as it would have.
	interrupted, relent := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer relent()
	context.AfterFunc(interrupted, relent)

	var l *loop
	loaded := sync.OnceValues(func() (_ program, err error) {
		if l, err = load(); err != nil {
			return nil, err
		}
		l.stop = interrupted.Done()
		l.viewer.lab.Watch()
		return &crashGuard{program: l, rescue: l.rescue}, nil
	})
	go func() {
		_, _ = loaded() // the window asks again
		if runtime.GOOS != "js" {
			ebiten.SetWindowIcon(about.Icons())
		}
	}()

	ebiten.SetWindowTitle("Outnumbered")
	sizeWindow()
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS)    // the pacer counts the fight's ticks
	ebiten.SetWindowClosingHandled(true) // the lab may have something to ask first

	err := open(awaited(loaded))
	if _, failure := loaded(); failure != nil {
		return failure
	}
	l.game.GoAlone()
	socket.Flush()
	l.game.Finish()
	saved, failure := l.viewer.lab.Close()
	for _, path := range saved {
		if news := "The lab's unsaved work is in " + path; err == nil {
			fmt.Fprintln(os.Stderr, news)
		} else { // with the error, which is shown even where there is no terminal
			err = errors.Join(err, errors.New(news))
		}
	}
	return errors.Join(err, failure)
}

// awaited is a program that may still be loading.
type awaited func() (program, error)

func (a awaited) Update() error {
	p, err := a()
	if err != nil {
		return err
	}
	return p.Update()
}

func (a awaited) Draw(screen *ebiten.Image) {
	if p, err := a(); err == nil {
		p.Draw(screen)
	}
}

func (a awaited) FullHeight() bool {
	p, err := a()
	return err == nil && p.FullHeight()
}
