package main

import "testing"

// BenchmarkDownload reports the size of the game as make web ships it, and of a
// blank page that is built and packed in the same way.
func BenchmarkDownload(b *testing.B) {
	flags := browser.releaseFlags(describe())
	for _, c := range []struct {
		name, pkg string
		flags     []string
	}{{"blank", "outnumbered/game/internal/e2e/blank", append([]string{"-tags=e2e"}, flags...)}, {"game", game, flags}} {
		b.Run(c.name, func(b *testing.B) {
			wasm, err := browser.compile(c.pkg, c.flags...)
			if err != nil {
				b.Fatal(err)
			}
			var packed []byte
			for b.Loop() {
				if packed, err = gzipped(wasm); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(packed))/1e6, "MB-download")
			b.ReportMetric(float64(len(wasm))/1e6, "MB-unpacked")
		})
	}
}
