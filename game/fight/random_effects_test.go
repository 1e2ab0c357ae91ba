package fight_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

var (
	effectFights = flag.Uint64("effects", 40, "how many fights test random effects")
	firstEffects = flag.Uint64("effects-from", 1, "the seed of the first of them")
)

// inventor writes tuning at random, from the declarations of the keys, so that a
// new key is tried with no more said.
type inventor struct {
	dice   *rand.Rand
	values data.Values
}

var invented = map[string][]string{
	"effect": {"e0", "e1", "e2", "e3", "e4", "e5", "e6", "e7"},
	"status": {"s0", "s1"},
	"zone":   {"z0", "z1", "z2"},
	"prop":   {"p0"},
	"stage":  {"g0", "g1"},
	"move":   {"new.m0", "new.m1", "new.m2"},
}

var borrowedMoves = []string{"thug.jab", "archer.shot", "brute.slam", "brute.charge", "grabber.grab", "swords.ultimate"}

func (in inventor) pick(names ...string) string { return names[in.dice.IntN(len(names))] }

func (in inventor) set(key string, names ...string) {
	in.values[key] = data.Typed(strings.Join(names, ","))
}

func (in inventor) effects() []string {
	return []string{in.pick(invented["effect"]...), in.pick(invented["effect"]...)}[in.dice.IntN(2):]
}

// fill gives an entry a share of its table's keys, each at random within what it takes.
func (in inventor) fill(table, name string, share float64) {
	for _, k := range data.Keys() {
		field, ok := strings.CutPrefix(k.Name, table+".NAME.")
		if !ok || field == "extends" || in.dice.Float64() > share {
			continue
		}
		key, allowed := table+"."+name+"."+field, k.Allowed()
		words := strings.Fields(strings.ReplaceAll(allowed, ",", ""))
		switch noun := words[len(words)-2]; {
		case allowed == "true or false":
			in.set(key, "true")
		case strings.Contains(allowed, "number"):
			u := in.dice.Float64()
			n := max(k.Min, 0) + (k.Max-max(k.Min, 0))*u*u*u*u // mostly modest
			if k.Min < 0 && in.dice.IntN(2) == 0 {
				n = -n
			}
			if k.Whole() {
				n = float64(int(n))
			}
			in.values[key] = data.Number(n)
		case noun == "kind":
			in.set(key, in.pick(fightingKinds...))
		case noun == "move":
			in.set(key, in.pick(in.pick(borrowedMoves...), in.pick(invented["move"]...)))
		case invented[noun] != nil:
			in.set(key, in.pick(invented[noun]...))
		case words[1] == "of":
			in.set(key, in.pick(words[2:]...))
		case words[2] == "from":
			in.set(key, in.pick(words[3:]...), in.pick(words[3:]...))
		}
	}
}

func (in inventor) invent() {
	for _, name := range invented["effect"] {
		key := "effect." + name + "."
		in.set(key+"on", in.pick("start", "start", "every", "hit", "hurt", "death", "parry", "swing"))
		in.set(key+in.pick("hurt", "hurt", "push", "heal"), in.pick("2", "9", "40"))
		if in.dice.IntN(3) == 0 {
			in.set(key+"zone", in.pick(invented["zone"]...))
			in.set(key+"to", in.pick("other", "enemies", "self"))
		}
		in.fill("effect", name, 0.14)
	}
	for _, name := range invented["status"] {
		in.set("status."+name+".time", "3")
		in.fill("status", name, 0.5)
	}
	for _, name := range invented["zone"] {
		in.set("zone."+name+".effects", "hazard", in.pick(invented["effect"]...))
		in.set("zone."+name+".time", in.pick("0", "0.5", "3"))
		in.set("zone."+name+".rest", in.pick("0", "1", "3"))
		in.fill("zone", name, 0.25)
	}
	in.set("effect.hazard.on", in.pick("start", "every", "touch"))
	in.set("effect.hazard.every", "0.1")
	in.set("effect.hazard.hurt", "1")
	for key, value := range map[string]string{"on": "every", "every": in.pick("0.7", "2", "5"), "to": "other", "zone": in.pick(invented["zone"]...)} {
		in.set("effect.lob."+key, value)
	}
	for key, value := range map[string]string{"on": in.pick("every", "hurt"), "to": "allies", "within": "200", "pick": "random", "status": "s0", "haunt": "true"} {
		in.set("effect.hide."+key, value)
	}
	in.set("prop.p0.effects", in.effects()...)
	in.fill("prop", "p0", 0.3)
	for _, name := range invented["move"] {
		in.set("move."+name+".extends", in.pick(borrowedMoves...))
		in.set("move."+name+".aim", in.pick("enemy", "enemy", "ground", "ally", "self"))
		in.set("move."+name+".effects", in.effects()...)
		in.set("move."+name+".relentless", in.pick("false", "false", "true"))
	}
	for i, name := range invented["stage"] {
		in.fill("stage", name, 0.25)
		in.set("stage."+name+".below", fmt.Sprint(1-0.4*float64(i)))
	}
	for _, kind := range fightingKinds {
		key, move := "enemy."+kind+".", in.pick(invented["move"]...)
		in.set(key+"effects", append(in.effects(), in.pick("lob", "lob", "lob", "e0", "e0", "e1", "e1", "hide"))...)
		in.set(key+"health", in.pick("40", "400"))
		switch field := in.pick("attacks", "attacks", "shots", "support", "stages", "tempo"); field {
		case "stages":
			in.set(key+field, invented["stage"]...)
		case "tempo":
			in.set(key+field, "3")
		default:
			in.set(key+field, move)
		}
	}
	in.set("enemy.chief.extends", "legion")
	in.set("enemy.chief.attacks", in.pick(invented["move"]...), in.pick(borrowedMoves...))
	in.set("enemy.chief.stages", invented["stage"]...)
	in.set("move."+in.pick("thug.jab", "brute.swipe", "swords.light1", "hero.counter")+".effects", in.effects()...)
	in.set(in.pick("build.effects", "player.1.build.effects"), in.effects()...)
	in.set("upgrade.u0.families", "fire")
	in.set("upgrade.u0.effects", "storm_arc")
	in.set("effect.storm_arc.then", in.effects()...)
	in.set("build.upgrades", "u0", "u0")
}

// blame returns the invented key that a refused one has its value from, or "".
func (in inventor) blame(key string) string {
	for {
		if _, ok := in.values[key]; ok {
			return key
		}
		parts := strings.SplitN(key, ".", 3)
		kind := data.Default().Kind(parts[1])
		if parts[0] != "enemy" || kind == nil {
			return ""
		}
		key = "enemy." + kind.Extends + "." + parts[2]
	}
}

// randomEffects returns a fight with random effects, less each key that loading refuses.
func randomEffects(t failer, seed uint64) fight.Setup {
	t.Helper()
	in := inventor{rand.New(rand.NewPCG(seed, 3)), data.Values{}}
	in.invent()
	setup := fight.Setup{Scenario: randomScenario(t, in.dice), Seed: seed, Players: playersIn(seed, in.dice.IntN(6) == 5)}
	for {
		var err error
		setup.Tuning, err = tuned(t, fullSpirit, "bounds.summons=12").With("random", in.values)
		bad, refused := errors.AsType[*data.Error](err)
		if !refused {
			break
		}
		key := in.blame(bad.Key)
		if key == "" {
			t.Fatalf("seed %d: %v", seed, err)
		}
		delete(in.values, key)
	}
	furnish(t, setup.Scenario, in.dice, 25, []string{"zone z0", "zone z1", "zone z2", "prop p0"})
	if seed%5 == 0 {
		setup.Scenario.Legend["b"] = "watching thug"
	}
	if seed%4 == 0 {
		setup.Scenario.Legend["a"] = "chief"
	}
	return setup
}

// overCores runs a test for each seed of the random effects, and returns how many events of each type there were.
func overCores(t *testing.T, fights uint64, play func(t *testing.T, seed uint64) *scene) map[frame.EventType]*atomic.Int64 {
	counts := map[frame.EventType]*atomic.Int64{}
	for _, kind := range frame.EventTypes() {
		counts[kind] = new(atomic.Int64)
	}
	var next atomic.Uint64
	t.Run("cores", func(t *testing.T) {
		for core := range runtime.GOMAXPROCS(0) {
			t.Run(fmt.Sprint(core), func(t *testing.T) {
				t.Parallel()
				for n := next.Add(1); n <= fights; n = next.Add(1) {
					seed := *firstEffects + n - 1
					t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
						for _, h := range play(t, seed).log {
							counts[h.Type].Add(1)
						}
					})
				}
			})
		}
	})
	return counts
}

// playBesideAClone plays a fight, and holds it to the hash of a clone that is made afresh now and then.
func playBesideAClone(s *scene, ticks int, command func(player int) combat.Command, check func()) *scene {
	var clone *fight.Fight
	for s.frame.Over == "" && s.Tick() < ticks {
		if s.Tick()%(2*second) == 0 {
			clone = s.Clone()
		}
		var in fight.Input
		for player := range s.frame.Players {
			in.Commands = append(in.Commands, command(player))
		}
		s.input(in)
		clone.Step(in)
		if s.Tick()%(2*second) == 0 && clone.Hash() != s.Hash() {
			s.t.Fatalf("a clone differs by tick %d", s.Tick())
		}
		check()
	}
	return s
}

func TestRandomEffectsNeverHurtTheReaderHangOrSplitAClone(t *testing.T) {
	counts := overCores(t, *effectFights, func(t *testing.T, seed uint64) *scene {
		s := start(t, randomEffects(t, seed))
		readers := s.team("reader")
		return playBesideAClone(s, 40*second/len(s.frame.Players), func(player int) combat.Command { return readers[player].Command(&s.frame) }, func() {
			for _, p := range s.frame.Players { // the referee allows no other harm before a hit
				if p.HitsTaken > 0 || s.frame.Fighter(p.Body).State == frame.Held {
					t.Fatalf("tick %d: player %d was hit or held: %s", s.Tick(), p.Player, s.recent())
				}
			}
		})
	})
	t.Logf("%d fights: %d effects fired, %d zones marked, %d cues", *effectFights, counts[frame.Fire].Load(), counts[frame.Marked].Load(), counts[frame.Warn].Load())
	for _, kind := range []frame.EventType{frame.Fire, frame.Marked, frame.Afflict, frame.Heal, frame.Summon, frame.Warn, frame.Haunt} {
		if counts[kind].Load() < int64(*effectFights/2) {
			t.Errorf("too few %s events to show anything", kind)
		}
	}
}

// The referee checks that whatever hurts a careless player was fair.
func TestRandomEffectsHurtAMasherOnlyFairly(t *testing.T) {
	var ground atomic.Int64
	overCores(t, *effectFights/2, func(t *testing.T, seed uint64) *scene {
		s := start(t, randomEffects(t, seed))
		dice := rand.New(rand.NewPCG(seed, 4))
		monkeys := slices.Repeat([]monkey{{dice: dice}}, len(s.frame.Players))
		return playBesideAClone(s, 20*second, func(player int) combat.Command { return monkeys[player].next() }, func() {
			for _, e := range s.frame.Events {
				if e.Detail == "ground" && e.On == hero {
					ground.Add(1)
				}
			}
		})
	})
	t.Logf("the ground hurt the first player %d times", ground.Load())
	if ground.Load() < int64(*effectFights/4) {
		t.Error("too seldom to show anything")
	}
}
