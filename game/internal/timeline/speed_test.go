package timeline

import (
	"compress/gzip"
	"fmt"
	"io"
	"testing"

	"outnumbered/data"
	"outnumbered/game/fight"
)

// BenchmarkOpen opens recordings of twelve enemies. The baseline only unpacks one.
func BenchmarkOpen(b *testing.B) {
	for _, minutes := range []int{5, 50} {
		loaded := must(data.Load(data.Sources{Scenario: "dozen", Set: endless}))
		l := NewLive(fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 3})
		for range minutes * 60 * data.TickRate {
			l.Step(fight.Input{})
		}
		file := saved(l)
		b.Run(fmt.Sprint(minutes, "-minutes"), func(b *testing.B) {
			for b.Loop() {
				must(Watch(file))
			}
		})
		b.Run(fmt.Sprint(minutes, "-minutes-baseline"), func(b *testing.B) {
			for b.Loop() {
				must(file.Seek(0, io.SeekStart))
				must(io.Copy(io.Discard, must(gzip.NewReader(file))))
			}
		})
	}
}
