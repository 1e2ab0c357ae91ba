package app

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/replay"
)

// crashGuard turns a program's panic into an error, once the fight has been saved.
type crashGuard struct {
	program
	rescue func() (where string, err error)
	crash  error
}

func (g *crashGuard) Update() (err error) {
	if g.crash == nil {
		g.try(func() { err = g.program.Update() })
	}
	if g.crash != nil {
		return g.crash
	}
	return err
}

func (g *crashGuard) Draw(screen *ebiten.Image) {
	if g.crash == nil {
		g.try(func() { g.program.Draw(screen) })
	}
}

func (g *crashGuard) try(work func()) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		where, err := g.rescue()
		outcome := "The fight up to that moment is saved as " + findable(where)
		if err != nil {
			outcome = "The fight could not be saved: " + err.Error()
		}
		headline, detail, _ := strings.Cut(fmt.Sprint(cause), "\n")
		g.crash = fmt.Errorf("the game has crashed: %s\n%s\n%s\n%s", headline, outcome, detail, debug.Stack())
	}()
	work()
}

// findable adds the working directory to a path that depends on it, since whoever
// started the game from its icon does not know it. A page has only downloads.
func findable(path string) string {
	if dir, err := os.Getwd(); err == nil && !filepath.IsAbs(path) && runtime.GOOS != "js" {
		return path + ", in " + dir
	}
	return path
}

// rescue saves the fight beside the lab's recordings. A game that was started
// from its icon may not be able to write there, and uses the player's store.
func (l *loop) rescue() (where string, err error) {
	const name = "crash.rec"
	live := l.viewer.session.Live()
	if live == nil {
		return "", errors.New("it is a recording already")
	}
	var file bytes.Buffer
	err = live.Salvage(&file)
	if _, whole := errors.AsType[*replay.EndedEarly](err); err != nil && !whole {
		return "", err
	}
	if where, err = l.viewer.lab.KeepRecording(file.Bytes()); err == nil {
		return where, nil
	}
	return l.store.Where(name), l.store.Write(name, file.Bytes())
}
