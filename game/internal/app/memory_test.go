package app

import (
	"runtime"
	"testing"

	"outnumbered/data"
)

// BenchmarkAnHourOfEndlessPlay reports the live heap after a minute, which is the
// baseline, and how much an hour adds to that. Nothing is drawn or heard.
func BenchmarkAnHourOfEndlessPlay(b *testing.B) {
	const minute = 60 * data.TickRate
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	for b.Loop() {
		l := sit(b, "scenario=endless&seed=1&assist.invincible=true")
		l.viewer.session.HandTo("expert")
		l.wait(minute)
		before := heap()
		l.wait(60 * minute)
		b.ReportMetric(before, "MB-baseline")
		b.ReportMetric(heap()-before, "MB-grown")
		b.ReportMetric(float64(l.viewer.shown.Wave), "waves")
	}
}
