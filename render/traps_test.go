package render

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// BenchmarkTraps observes and draws a roof with a trap on each of its 900 cells,
// beside the same roof with none. It stops short of the graphics driver.
func BenchmarkTraps(b *testing.B) {
	const side = 30
	arena, err := data.ParseMap(strings.Repeat(strings.Repeat(".", side)+"\n", side))
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name            string
		traps, startsIn int
	}{{"none", 0, 0}, {"resting", side * side, 90}, {"marked", side * side, 10}, {"acting", side * side, 0}} {
		b.Run(c.name, func(b *testing.B) {
			v, f, screen := NewView(brawlView(b, "").art, arena, ""), heroAt(0, 480), ebiten.NewImage(1280, 720)
			f.Fighters[0].Y = 480
			for i := range c.traps {
				f.Zones = append(f.Zones, frame.Zone{
					ID: i + 1, Kind: "trap", X: float64(i%side*32 + 16), Y: float64(i/side*32 + 16), Radius: 23, Harms: true,
					Box: frame.Box{Dir: geom.V(1, 0), Length: 32, Width: 32}, StartsIn: c.startsIn, Warning: 60,
				})
			}
			for b.Loop() {
				f.Tick++
				v.Observe(f, data.Default())
				v.Draw(screen, 1, Options{})
			}
		})
	}
}
