//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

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
