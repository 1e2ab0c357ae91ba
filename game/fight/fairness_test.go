package fight_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

var fairFights = flag.Uint64("fights", 100, "how many fights test the fairness promise")

// fairFight draws one fight from all that the promise covers.
func fairFight(t failer, seed uint64) fight.Setup {
	dice := rand.New(rand.NewPCG(seed, 0))
	pick := func(names []string) string { return names[dice.IntN(len(names))] }
	src := data.Sources{Scenario: pick(data.Scenarios()), Preset: pick(data.Presets())}
	if dice.IntN(4) > 0 {
		src.Set = append(src.Set, fmt.Sprint("director.max_attackers=", 1+dice.IntN(4)))
	}
	for _, kind := range slices.Concat(bosses, fightingKinds) {
		if dice.IntN(2) == 0 {
			src.Set = append(src.Set, fmt.Sprintf("enemy.%s.tempo=%s", kind, pick([]string{"0.7", "1.5", "2", "3", "3"})))
		}
	}
	if dice.IntN(5) == 0 {
		src.Set = append(src.Set, "defence.parry_window="+pick([]string{"0.4", "0.6", "1"}))
	}
	if tattoos, _ := data.Tattoos(""); dice.IntN(4) == 0 {
		for range 3 {
			src.Tattoos = append(src.Tattoos, tattoos[dice.IntN(len(tattoos))].Name)
		}
	}
	if dice.IntN(3) == 0 {
		src.Set = append(src.Set, fmt.Sprint("mission.heat=", 1+dice.IntN(data.Default().TopHeat())))
	}
	if all := data.Default().Upgrades(); dice.IntN(3) == 0 {
		var build []string
		for range 1 + dice.IntN(20) {
			build = append(build, all[dice.IntN(len(all))].Name)
		}
		src.Set = append(src.Set, "build.upgrades="+strings.Join(build, ","))
	}
	loaded := load(t, src)
	setup := fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: seed, Players: playersIn(seed, dice.IntN(8) == 7)}
	if dice.IntN(3) > 0 {
		setup.Scenario = randomScenario(t, dice)
		furnish(t, setup.Scenario, dice, 10+dice.IntN(60), fixtures)
	}
	return setup
}

// playersIn returns 1, or for a team each size in turn.
func playersIn(seed uint64, team bool) int {
	if !team {
		return 1
	}
	return 2 + int(seed%(fight.MaxPlayers-1))
}

func TestReaderIsNeverHit(t *testing.T) {
	var next, cues, ticks, wins atomic.Uint64
	t.Run("cores", func(t *testing.T) {
		for core := range runtime.GOMAXPROCS(0) {
			t.Run(fmt.Sprint(core), func(t *testing.T) {
				t.Parallel()
				for seed := next.Add(1); seed <= *fairFights; seed = next.Add(1) {
					s := playFairFight(t, seed)
					cues.Add(uint64(len(s.events(frame.Warn, 0))))
					ticks.Add(uint64(s.Tick()))
					if s.frame.Over == frame.Win {
						wins.Add(1)
					}
				}
			})
		}
	})
	t.Logf("%d fights, %d won, %d ticks, %d blows thrown", *fairFights, wins.Load(), ticks.Load(), cues.Load())
	if cues.Load() < 10**fairFights {
		t.Error("too few blows were thrown to show anything")
	}
}

func playFairFight(t *testing.T, seed uint64) *scene {
	s := start(t, fairFight(t, seed))
	readers := s.team("reader")
	for s.frame.Over == "" && s.Tick() < 180*second/len(s.frame.Players) {
		s.stepWith(readers)
		for _, p := range s.frame.Players {
			if p.HitsTaken > 0 || s.frame.Fighter(p.Body).State == frame.Held {
				t.Fatalf("seed %d: player %d was hit or held: %s", seed, p.Player, s.recent())
			}
		}
	}
	return s
}

func TestEveryWaveOfTheGauntletKeepsAnIdlePlayerBusy(t *testing.T) {
	gauntlet := load(t, data.Sources{Scenario: "gauntlet", Set: []string{invincible}})
	for i := range gauntlet.Scenario.Waves {
		alone, fewest := *gauntlet.Scenario, 1000
		alone.Waves = alone.Waves[i : i+1]
		overSeeds(t, 5, func(seed uint64) {
			s := start(t, fight.Setup{Scenario: &alone, Tuning: gauntlet.Tuning, Seed: seed})
			s.wait(60 * second)
			fewest = min(fewest, s.meters().HitsTaken) // a blow that is called off does not count
		})
		t.Logf("wave %d: at least %d blows land in its first minute", i+1, fewest)
		if fewest < 40 {
			t.Errorf("wave %d lands only %d blows a minute", i+1, fewest)
		}
	}
}

// The referee checks the invariants. Whatever state the mashing leaves, a
// competent player can then end the fight.
func TestNoFightGetsStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		dice := rand.New(rand.NewPCG(seed, 1))
		tokens := fmt.Sprint("director.max_attackers=", rapid.IntRange(1, 4).Draw(t, "tokens"))
		s := start(t, fight.Setup{Scenario: randomScenario(t, dice), Tuning: tuned(t, invincible, fullSpirit, "spirit.hit=0.5", tokens), Seed: seed})
		m := monkey{dice: dice}
		for range rapid.IntRange(0, 30*second).Draw(t, "mashing") {
			s.step(m.next())
		}
		if s.play("expert", 600*second); s.frame.Over != frame.Win {
			text, _ := s.setup.Scenario.Map.MarshalText()
			t.Fatalf("the fight did not end:\n%s\n%+v", text, s.frame.Fighters)
		}
	})
}

func TestMashingTeamsKeepEveryInvariant(t *testing.T) {
	possessions := 0
	overSeeds(t, 9, func(seed uint64) {
		dice := rand.New(rand.NewPCG(seed, 2))
		s := start(t, fight.Setup{Scenario: randomScenario(t, dice), Tuning: tuned(t, fullSpirit, "spirit.possess=0"), Seed: seed, Players: playersIn(seed, true)})
		one, two, three, four := monkey{dice: dice}, monkey{dice: dice}, monkey{dice: dice}, monkey{dice: dice}
		for range 40 * second {
			s.step(one.next(), two.next(), three.next(), four.next())
		}
		possessions += len(s.events(frame.Possess, 0))
	})
	if possessions == 0 {
		t.Error("the mashing never reached possession")
	}
}

func TestTempoStopsAtTheWarningFloorAndLeavesTheWindowAlone(t *testing.T) {
	for letter, floor := range map[string]int{"t": leastWarning, "g": leastUnparriable} {
		s := newFight(t, room("P.."+letter), "base.enemy.tempo=10", "enemy.grabber.attacks=grabber.grab")
		s.runUntil(5*second, cued)
		if c := s.frame.Cues[0]; c.ImpactIn != floor || c.Window != 20 {
			t.Errorf("%s: %+v, want a warning of %d and a window of 20", letter, c, floor)
		}
	}
}

func TestNeitherHitstopNorAnEditMovesABookedBlow(t *testing.T) {
	s := newFight(t, room("P..B"), "enemy.brute.attacks=brute.swipe")
	s.runUntil(5*second, cued)
	due := s.Tick() + s.frame.Cues[0].ImpactIn
	s.edit("enemy.brute.tempo", "3")
	s.strike(first, combat.Attack)
	s.want(frame.Hit, hero, 1)
	s.runUntil(second, event(frame.Hit, first))
	if s.Tick() != due {
		t.Errorf("the blow landed on tick %d, and was booked for %d", s.Tick(), due)
	}
}

func TestAnArrowIsPunctualHoweverItsTargetRuns(t *testing.T) {
	for _, way := range []combat.Command{{Move: east}, {Move: west}, {Move: north}} {
		s := newFight(t, room("P...a"))
		s.runUntil(5*second, event(frame.Shoot, first))
		due := s.Tick() + s.frame.Cues[0].ImpactIn
		if s.holdUntil(way, second, event(frame.Hit, first)); s.Tick() != due {
			t.Errorf("running %v: it landed on tick %d, and was booked for %d", way.Move, s.Tick(), due)
		}
	}
}

func TestAGrabsFollowUpGetsAnEvadesWarningThoughItCouldBeParried(t *testing.T) {
	s := newFight(t, room("P..g"), "enemy.grabber.attacks=grabber.grab", "move.grabber.grab.next=thug.jab")
	s.runUntil(5*second, event(frame.Grab, first))
	if c := s.frame.Cues[0]; c.Answer != frame.AnswerEvade || c.ImpactIn < leastUnparriable {
		t.Errorf("%+v", c)
	}
}
