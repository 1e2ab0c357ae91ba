package app

import (
	"bytes"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"
)

// guard turns a program's panic into an error, once the fight has been saved.
type guard struct {
	program
	rescue func() (where string, err error)
	crash  error
}

func (g *guard) Update() (err error) {
	if g.crash == nil {
		g.try(func() { err = g.program.Update() })
	}
	if g.crash != nil {
		return g.crash
	}
	return err
}

func (g *guard) Draw(screen *ebiten.Image) {
	if g.crash == nil {
		g.try(func() { g.program.Draw(screen) })
	}
}

func (g *guard) try(work func()) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		where, err := g.rescue()
		outcome := "The fight up to that moment is saved as " + where
		if err != nil {
			outcome = "The fight could not be saved: " + err.Error()
		}
		g.crash = fmt.Errorf("the game has crashed: %v\n%s\n\n%s", cause, outcome, debug.Stack())
	}()
	work()
}

// rescue saves the fight beside the lab's recordings. A game that was started
// from its icon may not be able to write there, and uses the player's store.
func (l *loop) rescue() (where string, err error) {
	const name = "crash.rec"
	live := l.scene.bench.Live()
	if live == nil {
		return "", errors.New("it is a recording already")
	}
	var file bytes.Buffer
	if err := live.Salvage(&file); err != nil {
		return "", err
	}
	if where, err = l.scene.lab.KeepRecording(file.Bytes()); err == nil {
		return where, nil
	}
	return l.store.Where(name), l.store.Write(name, file.Bytes())
}
