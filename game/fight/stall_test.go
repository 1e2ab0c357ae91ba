package fight_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

var stallMaps = flag.Uint64("maps", 12, "how many random maps of each sort are searched for stalls")

// corridorScenario digs passages one cell wide, and puts a boss and a few others in them.
func corridorScenario(t failer, dice *rand.Rand) *data.Scenario {
	const letters = "PLttbaBg"
	width, height := 5+dice.IntN(10), 3+dice.IntN(7)
	cells := bytes.Repeat([]byte{'#'}, width*height)
	var dug []int
	for x, y := dice.IntN(width), dice.IntN(height); len(dug) < max(len(cells)/3, len(letters)); {
		way := [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[dice.IntN(4)]
		for range 2 + dice.IntN(4) {
			if at := y*width + x; cells[at] == '#' {
				cells[at], dug = '.', append(dug, at)
			}
			x, y = min(max(x+way[0], 0), width-1), min(max(y+way[1], 0), height-1)
		}
	}
	for i, at := range dice.Perm(len(dug))[:2+dice.IntN(len(letters)-1)] {
		cells[dug[at]] = letters[i]
	}
	return scenarioOf(t, string(bytes.Join(slices.Collect(slices.Chunk(cells, width)), []byte("\n"))))
}

// stalls has a model play, and reports whether half a minute went by in which an
// enemy was after somebody and nobody was hit. Ground that acts under a hero counts
// as a hit, since it spares one who has no way off it.
func (s *scene) stalls(model string, ticks int) bool {
	lastHit := 0
	for team := s.team(model); s.frame.Over == "" && s.Tick() < ticks; s.stepWith(team) {
		hunting := slices.ContainsFunc(s.frame.Fighters, func(f frame.Fighter) bool { return !f.Friendly && f.Target != 0 })
		shelled := slices.ContainsFunc(s.frame.Events, func(e frame.Event) bool {
			under := func(f frame.Fighter) bool { return f.Player != 0 && e.At.Dist(f.Pos()) < f.Radius }
			return e.Type == frame.Erupt && e.By != 0 && slices.ContainsFunc(s.frame.Fighters, under)
		})
		if !hunting || shelled || event(frame.Hit, 0)(s) {
			lastHit = s.Tick()
		}
		if s.Tick()-lastHit > 30*second {
			return true
		}
	}
	return false
}

// The expert must always win, and the crowd must always get at a hero who stands still.
func TestNoRandomMapStalls(t *testing.T) {
	for sort, draw := range map[string]func(failer, *rand.Rand) *data.Scenario{"scattered": randomScenario, "corridors": corridorScenario} {
		for model, ticks := range map[string]int{"expert": 600 * second, "idle": 90 * second} {
			t.Run(sort+"/"+model, func(t *testing.T) {
				t.Parallel()
				overSeeds(t, *stallMaps, func(seed uint64) {
					dice := rand.New(rand.NewPCG(seed, 6))
					scenario := draw(t, dice)
					if model == "idle" && sort == "scattered" { // one who is posted is meant not to come
						for letter, words := range scenario.Legend {
							scenario.Legend[letter] = strings.TrimPrefix(words, "posted ")
						}
					}
					s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, invincible, fmt.Sprint("director.max_attackers=", 1+dice.IntN(4))), Seed: seed, Players: playersIn(seed, seed%8 == 0)})
					if s.stalls(model, ticks) || (model == "expert" && s.frame.Over != frame.Win) {
						text, _ := scenario.Map.MarshalText()
						t.Errorf("seed %d has stalled by tick %d, with %v in\n%s", seed, s.Tick(), scenario.Legend, text)
					}
				})
			})
		}
	}
}

func TestAWaiterBesideTheHeroTakesOverFromAnAttackerWhoCannotArrive(t *testing.T) {
	// Fitness is made to favour the far one, and the timer is off.
	s := newFight(t, "P.t....b", invincible, "enemy.blocker.speed=0", "director.max_attackers=1", "director.reassign=0",
		"role.flanker.per_token=0", "role.attacker.fitness.near=-2")
	if near, far := s.fighter(first).Role, s.fighter(first+1).Role; near != "waiter" || far != "attacker" {
		t.Fatalf("the near one is a %s, and the far one a %s", near, far)
	}
	s.runUntil(10*second, event(frame.Hit, first))
}

func TestTheCrowdSqueezesPastABossWhoStopsUpACorridor(t *testing.T) {
	s := newFight(t, "P....L..t", invincible, "enemy.legion.speed=0", "stage.gathering.cap=0")
	s.runUntil(10*second, event(frame.Hit, first+1))
}

func TestNobodySqueezesPastThePlayer(t *testing.T) {
	s := newFight(t, "..P....L.tttt", invincible, "enemy.legion.speed=0", "stage.gathering.cap=0")
	for range 20 * second {
		s.wait(1)
		for _, f := range s.frame.Fighters {
			if f.X < s.body().X {
				t.Fatalf("tick %d: %d has got behind the hero", s.Tick(), f.ID)
			}
		}
	}
	if s.meters().HitsTaken == 0 {
		t.Error("nobody arrived")
	}
}

func TestAnArcherGoesRoundADropThatKeepsItOutOfRange(t *testing.T) {
	s := newFight(t, "P.....~.a\n.........", invincible)
	s.runUntil(10*second, event(frame.Shoot, first))
}

// An open boss is attacked with no pause, and no cue comes to take a finger off the button.
func TestAModelLetsGoOfItsChargeAgainstABossWhoOnlyGuards(t *testing.T) {
	s := newFight(t, room("P..b"), noTokens, "enemy.blocker.stages=gathering")
	if s.play("expert", 30*second); s.frame.Over != frame.Win {
		t.Errorf("the fight goes on, with a charge of %g", s.meters().Charge)
	}
}

func TestTheBackLineDoesNotWaitForACrowdThatCannotArrive(t *testing.T) {
	for _, row := range []string{"P....m.", "P....C."} {
		s := newFight(t, row+"\n~~~~~~~\nb......", invincible)
		s.runUntil(10*second, event(frame.Hit, first))
	}
}

func TestTheCrowdGetsAtAnIdleHeroThoughItIsPostedRootedOrItsObjectiveIsMet(t *testing.T) {
	for words, gap := range map[string]int{"posted thug": 5, "furnace": 16, "legion": 5} {
		scenario := scenarioOf(t, room("P"+strings.Repeat(".", gap)+"x"))
		scenario.Legend = map[string]string{"x": words}
		sets := []string{invincible, "objectives.survive=5"}
		if words == "legion" {
			scenario.Objective = data.Survive
		} else {
			sets = append(sets, "stage.stoking.cap=0")
		}
		s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, sets...), Seed: 1})
		s.wait(6 * second)
		hits := s.meters().HitsTaken
		if s.wait(20 * second); s.meters().HitsTaken == hits {
			t.Errorf("nothing came of the %s", words)
		}
	}
}
