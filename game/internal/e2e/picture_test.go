//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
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
			paintedScreen(t, dir)
		})
	}
}

func TestTheLowestQualityKeepsTheRoofAndTheCity(t *testing.T) {
	const roof = `
name = "Small roof"
map = """
~~#####~~
~~#####~~
~~.P.d.~~
~~.....~~
"""
legend.d = "dummy"
`
	picture := func(quality string) []byte {
		dir := t.TempDir()
		check(t, os.CopyFS(dir, fstest.MapFS{
			"roof.toml":             {Data: []byte(roof)},
			"outnumbered/save.json": {Data: fmt.Appendf(nil, `{"format": 1, "settings": {"quality": %q}}`, quality)},
		}))
		env := append(display(t, "-fbdir", dir), "XDG_CONFIG_HOME="+dir)
		start(t, command(t, env, game(t), "play", "--scenario", filepath.Join(dir, "roof.toml")))
		return paintedScreen(t, dir)
	}
	high, low, changed := picture("high"), picture("low"), 0
	for i := 0; i < len(high); i += 4 {
		if green := int(high[i+1]) - int(low[i+1]); max(green, -green) > 3 {
			changed++
		}
	}
	// The rain, the figures and the hero's light account for some.
	if share := float64(changed) / float64(windowSize.X*windowSize.Y); share > 0.15 {
		t.Errorf("%.0f%% of the picture changes", 100*share)
	}
}

// paintedScreen returns the pixels of the Xvfb that keeps them in a folder, once
// a window's worth are not black.
func paintedScreen(t *testing.T, dir string) (pixels []byte) {
	painted := 0
	for end := time.Now().Add(patience / 4); time.Now().Before(end); time.Sleep(100 * time.Millisecond) {
		file, err := os.ReadFile(filepath.Join(dir, "Xvfb_screen0"))
		check(t, err)
		pixels, painted = file[len(file)-4*screenSize.X*screenSize.Y:], 0
		for pixel := range slices.Chunk(pixels, 4) {
			if slices.Max(pixel[:3]) > 0 {
				painted++
			}
		}
		if painted >= windowSize.X*windowSize.Y*999/1000 {
			return pixels
		}
	}
	t.Fatalf("%d pixels are painted, of a window of %v", painted, windowSize)
	return nil
}
