package fight_test

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/solarlune/resolv"

	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

var crowdSizes = []int{12, 100, 1000}

// settling is how long a crowd has to close in and pack before it is measured.
const settling = 10 * second

// horde is a square of scattered pillars with the player in the middle and so
// many enemies about them, one to every other cell.
func horde(t failer, enemies int) *data.Scenario {
	side := 2*int(math.Sqrt(float64(enemies))) + 5
	var text strings.Builder
	for y := range side {
		for x := range side {
			switch {
			case x == side/2 && y == side/2:
				text.WriteByte('P')
			case x%6 == 4 && y%6 == 4:
				text.WriteByte('#')
			case x%2 == 1 && y%2 == 1 && enemies > 0:
				enemies--
				text.WriteByte("ttbtatgtstBt"[enemies%12])
			default:
				text.WriteByte('.')
			}
		}
		text.WriteByte('\n')
	}
	return scenarioOf(t, text.String())
}

// steadyTick returns a whole tick of a packed crowd, with nobody able to die:
// brains, combat, collision and the frame.
func steadyTick(t failer, enemies int) func() {
	sets := []string{invincible}
	for _, kind := range fightingKinds {
		sets = append(sets, "enemy."+kind+".health=100000", "enemy."+kind+".poise=0")
	}
	f := fight.New(fight.Setup{Scenario: horde(t, enemies), Tuning: tuned(t, sets...), Seed: 1})
	in := fight.Input{Commands: make([]combat.Command, 1)}
	var seen frame.Frame
	tick := func() {
		in.Commands[0].Hold = 0
		if len(seen.Cues) > 0 && seen.Cues[0].ImpactIn == 10 {
			in.Commands[0].Hold = combat.Parry
		} else if f.Tick()%20 == 0 {
			in.Commands[0].Hold = combat.Attack
		}
		f.Step(in)
		f.Frame(&seen)
	}
	for range settling {
		tick()
	}
	return tick
}

// resolvTick is the baseline: the same bodies as plain resolv circles, walking
// toward the player and pushed apart by IntersectionTest, with no AI or combat.
func resolvTick(t failer, enemies int) func() {
	s := horde(t, enemies)
	space := resolv.NewSpace(s.Map.Width*data.CellSize, s.Map.Height*data.CellSize, data.CellSize, data.CellSize)
	var bodies []*resolv.Circle
	for _, p := range s.Placed() {
		at := arena.Cell{X: p.X, Y: p.Y}.Centre()
		bodies = append(bodies, resolv.NewCircle(at.X, at.Y, 10))
		space.Add(bodies[len(bodies)-1])
	}
	goal := resolv.NewVector(float64(space.Width())/2, float64(space.Height())/2)
	tick := func() {
		for _, body := range bodies {
			body.MoveVec(goal.Sub(body.Position()).Unit().Scale(2))
			body.IntersectionTest(resolv.IntersectionTestSettings{
				TestAgainst: body.SelectTouchingCells(0).FilterShapes(),
				OnIntersect: func(set resolv.IntersectionSet) bool {
					body.MoveVec(set.MTV)
					return true
				},
			})
		}
	}
	for range settling {
		tick()
	}
	return tick
}

// BenchmarkTick gives each crowd and its baseline a second of play in turn, round
// after round, so that whatever else the machine is doing falls on all alike.
func BenchmarkTick(b *testing.B) {
	const rounds = 20
	type timer struct {
		name  string
		tick  func()
		spent time.Duration
	}
	var timers []*timer
	for _, enemies := range crowdSizes {
		timers = append(timers,
			&timer{name: fmt.Sprint(enemies, "-game"), tick: steadyTick(b, enemies)},
			&timer{name: fmt.Sprint(enemies, "-resolv"), tick: resolvTick(b, enemies)})
	}
	for b.Loop() {
		for range rounds {
			for _, t := range timers {
				runtime.GC() // nobody pays for another's garbage
				began := time.Now()
				for range second {
					t.tick()
				}
				t.spent += time.Since(began)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, t := range timers {
		b.Logf("%12s %8.1f µs a tick, %6.0f allocations", t.name, t.spent.Seconds()*1e6/float64(b.N*rounds*second), testing.AllocsPerRun(second, t.tick))
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	for _, enemies := range crowdSizes[:2] {
		tick := steadyTick(t, enemies)
		for range 30 * second { // every list reaches its longest
			tick()
		}
		if each := testing.AllocsPerRun(10*second, tick); each > 0 {
			t.Errorf("%v allocations a tick with %d enemies", each, enemies)
		}
	}
}
