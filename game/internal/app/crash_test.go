package app

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/replay"
)

type broken struct{}

func (broken) Update() error      { return nil }
func (broken) FullHeight() bool   { return true }
func (broken) Draw(*ebiten.Image) { panic("a loose wire") }

func TestAPanicSavesTheFightAndSaysWhere(t *testing.T) {
	for name, writable := range map[string]bool{"fight-1.rec": true, "crash.rec": false} {
		l, dir := sit(t, "seed=3"), t.TempDir()
		if t.Chdir(dir); !writable {
			check(t, os.Remove(dir))
			name = l.store.Where(name)
		}
		l.wait(90)
		g := &crashGuard{program: broken{}, rescue: l.rescue}
		g.Draw(nil)
		if err := g.Update(); err == nil || !strings.Contains(err.Error(), "a loose wire") || !strings.Contains(err.Error(), "saved as "+name) {
			t.Fatalf("the game ends with %v", err)
		}
		file, err := os.ReadFile(name)
		check(t, err)
		if result, err := replay.Verify(bytes.NewReader(file)); err != nil || result.Ticks != 90 {
			t.Errorf("%s holds %+v (%v)", name, result, err)
		}
	}
}
