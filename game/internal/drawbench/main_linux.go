// Drawbench measures what drawing costs, in a real window.
//
//	go run ./game/internal/drawbench
//
// It shows a blank window and several fights in turn, round after round, so that
// whatever else the machine is doing falls on all alike. Times are CPU times,
// which is why it is for Linux alone.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"outnumbered/game/internal/app"
	"outnumbered/render"
)

const (
	width, height = 1280, 720
	settling      = 4 // frames of a turn that still pay for the turn before
)

var (
	rounds  = flag.Int("rounds", 20, "turns that each scene gets")
	frames  = flag.Int("frames", 20, "frames measured in a turn")
	only    = flag.String("only", "", "show only the scenes with this in their names")
	profile = flag.String("cpuprofile", "", "write a CPU profile to this file")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	w := &window{}
	w.presenter.Painter = painter{w}
	for _, s := range []*scene{
		{name: "blank window", usual: true}, // the baseline
		{name: "blank, drawn directly"},
		{name: "brawl", enemies: 6},
		{name: "brawl, medium", enemies: 6, quality: render.Medium},
		{name: "brawl, low", enemies: 6, quality: render.Low},
		{name: "12 enemies", enemies: 12},
		{name: "200 enemies", enemies: 200},
	} {
		if !strings.Contains(s.name, *only) {
			continue
		}
		if err := s.start(); err != nil {
			return err
		}
		w.scenes = append(w.scenes, s)
	}
	if len(w.scenes) == 0 || *rounds < 1 || *frames < 1 {
		return fmt.Errorf("there is nothing to measure in %d rounds of %d frames of %q", *rounds, *frames, *only)
	}
	if *profile != "" {
		file, err := os.Create(*profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	ebiten.SetWindowSize(width, height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(w); err != nil {
		return err
	}
	return w.report()
}

// window gives each scene its turns.
type window struct {
	scenes    []*scene
	presenter app.Presenter
	usual     bool // of this frame's scene
	frame     int
	began     time.Duration // the process's CPU time at the last frame
}

func (w *window) turn() int { return w.frame / (settling + *frames) }

func (w *window) scene() *scene { return w.scenes[w.turn()%len(w.scenes)] }

func (w *window) Layout(int, int) (int, int) { return width, height }

func (w *window) Update() error {
	if w.turn() == *rounds*len(w.scenes) {
		return ebiten.Termination
	}
	w.usual = w.scene().usual
	ebiten.SetScreenClearedEveryFrame(w.usual)
	return nil
}

func (w *window) Draw(offscreen *ebiten.Image) {
	if w.usual {
		w.paint(offscreen)
	} else {
		w.presenter.Draw(offscreen)
	}
}

func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, fit ebiten.GeoM) {
	if w.usual {
		ebiten.DefaultDrawFinalScreen(screen, offscreen, fit)
	} else {
		w.presenter.DrawFinalScreen(screen, offscreen, fit)
	}
}

// painter draws the scene whose turn it is.
type painter struct{ window *window }

func (p painter) Draw(screen *ebiten.Image) { p.window.paint(screen) }
func (painter) FullHeight() bool            { return true }

func (w *window) paint(screen *ebiten.Image) {
	runtime.LockOSThread() // a thread's clock is no use to a goroutine that moves
	defer runtime.UnlockOSThread()
	s := w.scene()
	s.step()
	observe, draw := timed(s.observe), timed(func() { s.draw(screen) })
	now := clock(unix.CLOCK_PROCESS_CPUTIME_ID)
	if w.frame%(settling+*frames) >= settling {
		s.observing, s.drawing, s.whole = append(s.observing, observe), append(s.drawing, draw), append(s.whole, now-w.began)
	}
	w.frame, w.began = w.frame+1, now
}

func timed(work func()) time.Duration {
	began := clock(unix.CLOCK_THREAD_CPUTIME_ID)
	work()
	return clock(unix.CLOCK_THREAD_CPUTIME_ID) - began
}

func clock(id int32) time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(id, &now); err != nil {
		log.Fatal(err)
	}
	return time.Duration(now.Nano())
}

// report prints medians, in milliseconds. A whole frame is all that the process
// does on every thread, so it includes a software driver's work.
func (w *window) report() error {
	median := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "CPU ms at %d×%d\tObserve\tDraw\twhole frame\t× %s\t\n", width, height, w.scenes[0].name)
	for _, s := range w.scenes {
		whole := median(s.whole)
		fmt.Fprintf(table, "%s\t%.2f\t%.2f\t%.1f\t%.2f\t\n", s.name, median(s.observing), median(s.drawing), whole, whole/median(w.scenes[0].whole))
	}
	return table.Flush()
}
