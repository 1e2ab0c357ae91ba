package app

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestTheWindowFitsItsMonitorWithATitleBarAndATaskBar(t *testing.T) {
	const titleBar, taskBar = 32, 48 // of Windows 11
	// The first two are 1080p at 150% and at 175%.
	for _, monitor := range []image.Point{{1280, 720}, {1097, 617}, {1366, 768}, {1280, 800}, {1024, 600}, {800, 600}, {720, 1280}} {
		size := windowFor(monitor)
		top := (monitor.Y - size.Y) / 3
		if top < titleBar || top+size.Y > monitor.Y-taskBar || size.X > monitor.X-2*taskBar || size.X < monitor.X/2 {
			t.Errorf("a monitor of %v gets a window of %v", monitor, size)
		}
	}
	if large, tiny := windowFor(image.Pt(1920, 1080)), windowFor(image.Point{}); large != usualWindow || tiny != leastWindow {
		t.Errorf("windows run from %v to %v", tiny, large)
	}
}

func TestTheFullscreenSettingSaysWhatIsTrueAndF11AlwaysAsks(t *testing.T) {
	l := sit(t, "seed=1")
	for _, full := range []bool{false, true, false} {
		l.followWindow(true, full)
		for range 2 { // and the system refuses
			l.tap(ebiten.KeyF11)
			if to, change := l.followWindow(true, full); to == full || !change || l.game.Settings().Fullscreen != full {
				t.Fatalf("with fullscreen %v, F11 asks for %v (%v) and the setting says %v", full, to, change, l.game.Settings().Fullscreen)
			}
		}
	}
}
