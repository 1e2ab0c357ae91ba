//go:build e2e

package e2e

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

var forThePage = []string{"GOOS=js", "GOARCH=wasm"}

// percentile returns milliseconds.
func percentile(times []time.Duration, n int) float64 {
	return slices.Sorted(slices.Values(times))[len(times)*n/100].Seconds() * 1000
}

// dozen is a link to a fight with twelve enemies, in which nobody falls.
const dozen = "events&seed=1&scenario=dozen&assist.invincible=true&enemy.thug.health=100000&enemy.thug.poise=0"

// BenchmarkPage reports the CPU time that the page's thread spends on each
// animation frame while a player hits out, and then the same with the CPU
// throttled to a quarter of its speed.
func BenchmarkPage(b *testing.B) {
	const warmUp, measured = 10 * time.Second, 40 * time.Second
	blank, err := os.ReadFile(build(b, "blank.wasm", forThePage, "-tags", "e2e", "-ldflags=-s -w", "./blank"))
	check(b, err)
	var packedBlank bytes.Buffer
	packer := gzip.NewWriter(&packedBlank)
	_, err = packer.Write(blank)
	check(b, err)
	check(b, packer.Close())
	packed, err := os.ReadFile(filepath.Join(site(b), packedGame))
	check(b, err)

	for _, c := range []struct {
		name, quality string
		download      []byte
	}{{"blank", "high", packedBlank.Bytes()}, {"high", "high", packed}, {"low", "low", packed}} {
		b.Run(c.name, func(b *testing.B) {
			page := openDozen(b, c.download, c.quality)
			hitOut(b, page, warmUp)
			var frames, throttled []time.Duration
			for b.Loop() {
				throttle(b, page, 1)
				frames = traceFrames(b, page, func() { hitOut(b, page, measured) })
				throttle(b, page, 4)
				throttled = traceFrames(b, page, func() { hitOut(b, page, measured) })
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(frames))/measured.Seconds(), "frames/s")
			b.ReportMetric(percentile(frames, 50), "ms-median")
			b.ReportMetric(percentile(frames, 99), "ms-p99")
			b.ReportMetric(percentile(throttled, 50), "throttled-ms-median")
			b.ReportMetric(percentile(throttled, 99), "throttled-ms-p99")
		})
	}
}

// openDozen starts a program in the game's page, with the effects set to a quality.
func openDozen(b *testing.B, download []byte, quality string) context.Context {
	address := host(b, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(download) })
	page, _ := chromium(b)
	settings := fmt.Sprintf(`localStorage["outnumbered/save.json"] = btoa('{"format": 1, "settings": {"quality": %q}}')`, quality)
	check(b, chromedp.Do(page, chromedp.Navigate(address+"page.css"), chromedp.Evaluate[chromedp.Void](settings), chromedp.Navigate(address+"?"+dozen)))
	eventually(b, page, `document.querySelector("canvas") !== null`)
	return page
}

func hitOut(b *testing.B, page context.Context, length time.Duration) {
	for end := time.Now().Add(length); time.Now().Before(end); time.Sleep(300 * time.Millisecond) {
		chord(b, page, "KeyJ")()
	}
}

// throttle slows the page's thread by making it spin, which counts as its own time.
func throttle(b *testing.B, page context.Context, times float64) {
	_, err := chromedp.Call(page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
	check(b, err)
}

// traceFrames returns the thread's own time in each animation frame, which leaves
// out its waits for a software driver on the same cores.
func traceFrames(b *testing.B, page context.Context, during func()) (frames []time.Duration) {
	listening, stop := context.WithCancel(page)
	defer stop()
	done := make(chan struct{})
	check(b, chromedp.Listen(listening, func(event any) {
		switch event := event.(type) {
		case *tracing.EventDataCollected:
			for _, text := range event.Value {
				var span struct {
					Name string
					Tdur time.Duration // in microseconds
				}
				if json.Unmarshal(text, &span) == nil && span.Name == "FireAnimationFrame" {
					frames = append(frames, span.Tdur*time.Microsecond)
				}
			}
		case *tracing.EventTracingComplete:
			close(done)
		}
	}))
	_, err := chromedp.Call(page, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline"}}})
	check(b, err)
	during()
	_, err = chromedp.Call(page, tracing.End, cdp.Empty{})
	check(b, err)
	<-done
	return frames
}
