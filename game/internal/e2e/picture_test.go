//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"outnumbered/combat/frame"
)

// Nothing that the game paints is pure black, so a black pixel is one that it has
// missed, or clipped in the wrong place.
func TestEveryPixelOfTheWindowIsPainted(t *testing.T) {
	for name, c := range map[string]struct {
		args  []string
		ready func(tick) bool
	}{
		"title": {nil, func(t tick) bool { return t.Place == "title" }},
		"fight": {[]string{"play", "--scenario", "ledge"}, has(frame.Warn)},
		"lab":   {[]string{"play", "--lab"}, has(frame.Warn)},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			env := display(t, "-fbdir", dir)
			p := &player{T: t, lines: start(t, command(t, env, slices.Concat([]string{game(t)}, c.args, []string{"--events"})...))}
			p.until("the "+name, nil, c.ready)
			want, painted := windowSize.X*windowSize.Y*999/1000, 0
			for end := time.Now().Add(patience / 4); painted < want && time.Now().Before(end); time.Sleep(100 * time.Millisecond) {
				painted = paintedPixels(t, filepath.Join(dir, "Xvfb_screen0"))
			}
			if painted < want {
				t.Errorf("%d pixels are painted, of a window of %v", painted, windowSize)
			}
		})
	}
}

// paintedPixels counts those of an Xvfb's screen that are not black.
func paintedPixels(t *testing.T, path string) (n int) {
	file, err := os.ReadFile(path)
	check(t, err)
	for pixel := range slices.Chunk(file[len(file)-4*screenSize.X*screenSize.Y:], 4) {
		if slices.Max(pixel[:3]) > 0 {
			n++
		}
	}
	return n
}
