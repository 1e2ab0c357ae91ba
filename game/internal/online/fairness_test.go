package online

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

var (
	laggedFights = flag.Uint64("fights", 6, "how many fights test the fairness promise online")
	firstFight   = flag.Uint64("first", 1, "the seed of the first of them")
)

// laggedFight draws a scenario with enemies in it, and some of what makes a fight harder.
func laggedFight(t testing.TB, dice *rand.Rand) fight.Setup {
	pick := func(names []string) string { return names[dice.IntN(len(names))] }
	for {
		src := data.Sources{Scenario: pick(data.Scenarios()), Preset: pick(data.Presets())}
		src.Set = []string{fmt.Sprint("director.max_attackers=", 1+dice.IntN(4)), fmt.Sprint("mission.heat=", max(dice.IntN(20)-9, 0))}
		for _, kind := range data.Default().KindNames() {
			if kind != data.HeroKind && dice.IntN(3) == 0 {
				src.Set = append(src.Set, fmt.Sprintf("enemy.%s.tempo=%s", kind, pick([]string{"1.5", "3"})))
			}
		}
		for all, player := data.Default().Upgrades(), 1; player <= fight.MaxPlayers; player++ {
			if dice.IntN(6) == 0 {
				src.Set = append(src.Set, fmt.Sprintf("player.%d.build.upgrades=%s,%s", player, all[dice.IntN(len(all))].Name, all[dice.IntN(len(all))].Name))
			}
		}
		loaded, err := data.Load(src)
		must(t, err)
		if s := loaded.Scenario; len(s.Waves) > 0 || s.Endless || slices.ContainsFunc(s.Placed(), func(p data.Placement) bool { return loaded.Tuning.Kind(p.Kind).Boss }) {
			return fight.Setup{Scenario: s, Tuning: loaded.Tuning, Seed: dice.Uint64() >> 32}
		}
	}
}

type laggedTotals struct{ ticks, cues, marks, stalls, takeovers atomic.Uint64 }

func TestLagNeverCostsAReaderAHit(t *testing.T) {
	var next atomic.Uint64
	var sum laggedTotals
	t.Run("cores", func(t *testing.T) {
		for core := range runtime.GOMAXPROCS(0) {
			t.Run(fmt.Sprint(core), func(t *testing.T) {
				t.Parallel()
				for n := next.Add(1); n <= *laggedFights; n = next.Add(1) {
					playLaggedFight(t, *firstFight+n-1, &sum)
				}
			})
		}
	})
	t.Logf("%d fights, %d ticks, %d blows thrown, %d marks, %d stalls, %d takeovers",
		*laggedFights, sum.ticks.Load(), sum.cues.Load(), sum.marks.Load(), sum.stalls.Load(), sum.takeovers.Load())
	if sum.cues.Load() < 5**laggedFights || sum.stalls.Load() < *laggedFights {
		t.Error("too little happened to show anything")
	}
}

// playLaggedFight has two to four machines play for 20 s, each on a line of its own.
func playLaggedFight(t *testing.T, seed uint64, sum *laggedTotals) {
	dice := rand.New(rand.NewPCG(seed, 0))
	upTo := func(most time.Duration) time.Duration { return time.Duration(dice.Int64N(int64(most) + 1)) }
	tb := meet(t, seed)
	for range 2 + dice.IntN(3) {
		tb.join(min(upTo(240*ms), 200*ms), 1).line.Jitter = upTo(20 * ms)
	}
	tb.begin(laggedFight(t, dice))
	first, hurt, away := tb.machines[0], false, 0
	first.onConfirmed = func(f *frame.Frame) {
		for _, e := range f.Events {
			switch on := f.Fighter(e.On); {
			case e.Type == frame.Warn:
				sum.cues.Add(1)
			case e.Type == frame.Marked:
				sum.marks.Add(1)
			case (e.Type == frame.Hit || e.Type == frame.Grab) && on != nil && on.Player != 0 && !hurt:
				hurt = true
				t.Errorf("seed %d, %s, tick %d: player %d, whose link is %d, was hurt: %+v", seed, first.Fight().Scenario().Name, f.Tick, on.Player, first.LinkOf(on.Player), e)
			}
		}
		now := 0
		for player := range f.Players {
			if first.LinkOf(player+1) == Away {
				now++
			}
		}
		sum.takeovers.Add(uint64(max(now-away, 0)))
		away = now
	}
	for first.tick() < 20*second && first.Fight().Frame().Over == "" && !hurt {
		if tb.run(1); dice.IntN(4*second) == 0 {
			tb.machines[dice.IntN(len(tb.machines))].line.Stall(upTo(time.Second))
			sum.stalls.Add(1)
		}
	}
	sum.ticks.Add(uint64(first.tick()))
	tb.wantOneHash()
}
