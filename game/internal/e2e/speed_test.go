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
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

var forThePage = []string{"GOOS=js", "GOARCH=wasm"}

// BenchmarkStart times a program from its start until something bright, which
// for the game is its name, is on the X server's screen. It then leaves it
// running, and reports the most memory that it has held.
func BenchmarkStart(b *testing.B) {
	const running = 10 * time.Second
	for _, c := range [][2]string{{"blank", build(b, "blank", nil, "-tags", "e2e", "./blank")}, {"game", game(b)}} {
		b.Run(c[0], func(b *testing.B) {
			var took []time.Duration
			for pid := 0; b.Loop(); {
				dir := b.TempDir()
				cmd := command(b, display(b, "-fbdir", dir), c[1])
				began := time.Now()
				start(b, cmd)
				for pid = cmd.Process.Pid; !lit(b, filepath.Join(dir, "Xvfb_screen0")); {
					time.Sleep(5 * time.Millisecond)
				}
				if took = append(took, time.Since(began)); len(took) == 1 {
					time.Sleep(running)
					b.ReportMetric(peakMegabytes(b, pid), "MB-peak")
				}
				check(b, cmd.Cancel())
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(percentile(took, 50), "ms-to-picture")
		})
	}
}

// lit looks along the row of an Xvfb's screen that goes through the game's name.
func lit(b *testing.B, path string) bool {
	const nameRow, bright = 135, 160
	top := (screenSize.Y - windowSize.Y) / 3 // where Ebitengine puts a window
	rowBytes, rowsBelow := int64(screenSize.X*4), int64(screenSize.Y-top-nameRow)
	screen, err := os.Open(path)
	check(b, err)
	defer screen.Close()
	info, err := screen.Stat()
	check(b, err)
	row := make([]byte, rowBytes)
	_, err = screen.ReadAt(row, info.Size()-rowsBelow*rowBytes)
	check(b, err)
	for pixel := range slices.Chunk(row, 4) {
		if slices.Min(pixel[:3]) > bright {
			return true
		}
	}
	return false
}

func peakMegabytes(b *testing.B, pid int) (megabytes float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	check(b, err)
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &megabytes)
	check(b, err)
	return megabytes * 1024 / 1e6
}

// percentile returns milliseconds.
func percentile(times []time.Duration, n int) float64 {
	return slices.Sorted(slices.Values(times))[len(times)*n/100].Seconds() * 1000
}

// dozen is a link to a fight with twelve enemies, in which nobody falls.
const dozen = "events&seed=1&scenario=dozen&assist.invincible=true&enemy.thug.health=100000&enemy.thug.poise=0"

// BenchmarkPage reports the size of the download, and the CPU time that the
// page's thread spends on each animation frame while a player hits out.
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

	for i, download := range [][]byte{packedBlank.Bytes(), packed} {
		b.Run([]string{"blank", "game"}[i], func(b *testing.B) {
			address := host(b, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(download) })
			page, _ := chromium(b)
			check(b, chromedp.Do(page, chromedp.Navigate(address+"?"+dozen)))
			eventually(b, page, `document.querySelector("canvas") !== null`)
			play := func(length time.Duration) {
				for end := time.Now().Add(length); time.Now().Before(end); time.Sleep(300 * time.Millisecond) {
					chord(b, page, "KeyJ")()
				}
			}
			play(warmUp)
			var frames []time.Duration
			for b.Loop() {
				frames = traceFrames(b, page, func() { play(measured) })
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(download))/1e6, "MB-download")
			b.ReportMetric(float64(len(frames))/measured.Seconds(), "frames/s")
			b.ReportMetric(percentile(frames, 50), "ms-median")
			b.ReportMetric(percentile(frames, 99), "ms-p99")
		})
	}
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
