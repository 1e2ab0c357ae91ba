package fight_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

var randomBuilds = flag.Uint64("builds", 12, "how many fights test random builds")

func withBuild(t failer, base *data.Tuning, upgrades ...string) *data.Tuning {
	t.Helper()
	tuning, err := base.With("build", data.Values{"build.upgrades": data.Typed(strings.Join(upgrades, ","))})
	if err != nil {
		t.Fatal(err)
	}
	return tuning
}

// showman answers each cue at the last moment, and between cues tries every sort of blow.
type showman struct {
	dice *rand.Rand
	plan []combat.Buttons // a tick each
}

func (m *showman) command(f *frame.Frame) combat.Command {
	if len(f.Cues) > 0 && f.Cues[0].ImpactIn == 3 {
		return combat.Command{Hold: [...]combat.Buttons{combat.Parry, combat.Parry, combat.Evade}[m.dice.IntN(3)]}
	}
	if len(m.plan) == 0 {
		tap := func(b combat.Buttons, pause int) []combat.Buttons {
			return append([]combat.Buttons{b}, make([]combat.Buttons, pause)...)
		}
		chain := slices.Repeat(tap(combat.Attack, 12), 4)
		plans := [][]combat.Buttons{
			chain, chain, tap(0, second), tap(0, second), tap(combat.Ultimate, 30),
			slices.Concat(tap(combat.Attack, 5), tap(combat.Switch, 40)),
			slices.Concat(slices.Repeat([]combat.Buttons{combat.Attack}, 45), tap(0, 30)),
			slices.Concat(tap(combat.Evade, 12), tap(combat.Attack, 20)),
			slices.Concat(tap(combat.Possess, 5), chain, tap(combat.Possess, 5)),
		}
		m.plan = plans[m.dice.IntN(len(plans))]
	}
	hold := m.plan[0]
	m.plan = m.plan[1:]
	return combat.Command{Hold: hold}
}

// outcome is what matters of a tick. A status counts only by what it leads to.
func outcome(f *frame.Frame) (sum float64) {
	for _, o := range f.Fighters {
		sum += o.HP + o.Strain + o.X + o.Progress
	}
	return sum + f.Players[0].Spirit
}

// feeders returns what a player would have before an upgrade: one that it needs, and one of each of its families.
func feeders(u *data.Upgrade) []string {
	if len(u.Families) == 1 {
		return u.Needs[:min(len(u.Needs), 2)]
	}
	opener := map[string]string{"fire": "cinder", "storm": "arc", "impact": "haymaker", "echo": "refrain", "ghost": "evil_eye", "riposte": "keen_edge"}
	return []string{opener[u.Families[0]], opener[u.Families[1]]}
}

func TestEachUpgradeAndItsSecondRankChangeAFightAndAllItsEffectsFire(t *testing.T) {
	base := tuned(t, invincible, fullSpirit, "spirit.hit=0.3", "enemy.thug.health=110", "enemy.thug.poise=80")
	scenario := scenarioOf(t, "#########\n#.t.t.t.#\n#t..P..t#\n#.t.t.t.#\n#########")
	for _, u := range base.Upgrades() {
		t.Run(u.Name, func(t *testing.T) {
			t.Parallel()
			var ranks [3]*data.Tuning
			for rank := range ranks {
				ranks[rank] = withBuild(t, base, slices.Concat(feeders(u), slices.Repeat([]string{u.Name}, rank))...)
			}
			unfired, differs := slices.Clone(u.Effects), [3]bool{1: true}
			done := func() bool { return len(unfired) == 0 && differs[0] && differs[2] }
			for seed := uint64(1); seed <= 20 && !done(); seed++ {
				var fights [3]*fight.Fight
				var frames [3]frame.Frame
				for rank := range fights {
					fights[rank] = fight.New(fight.Setup{Scenario: scenario, Tuning: ranks[rank], Seed: seed, Carry: []combat.Carry{{Health: 0.2, Spirit: 3}}})
				}
				player := showman{dice: rand.New(rand.NewPCG(seed, 0))}
				for seen := &frames[1]; seen.Over == "" && seen.Tick < 60*second && !done(); {
					in := fight.Input{Commands: []combat.Command{player.command(seen)}}
					for _, rank := range [...]int{1, 0, 2} {
						if rank == 1 || !differs[rank] {
							fights[rank].Step(in)
							fights[rank].Frame(&frames[rank])
							differs[rank] = differs[rank] || outcome(&frames[rank]) != outcome(seen)
						}
					}
					for _, e := range seen.Events {
						unfired = slices.DeleteFunc(unfired, func(name string) bool { return name == e.Effect })
					}
				}
			}
			if !done() {
				t.Errorf("it changes a fight: %v; its second rank does: %v; these never fire: %v", differs[0], differs[2], unfired)
			}
		})
	}
}

func randomBuild(dice *rand.Rand, picks int) (names []string) {
	all := data.Default().Upgrades()
	for range picks {
		names = append(names, all[dice.IntN(len(all))].Name)
	}
	return names
}

func TestNoBuildHurtsTheReaderOrSplitsAClone(t *testing.T) {
	counts := overCores(t, *randomBuilds, func(t *testing.T, seed uint64) *scene {
		dice := rand.New(rand.NewPCG(seed, 5))
		setup := fight.Setup{Scenario: randomScenario(t, dice), Seed: seed, Players: playersIn(seed, seed%2 == 1)}
		setup.Tuning = withBuild(t, tuned(t, fullSpirit), randomBuild(dice, 17+dice.IntN(30))...)
		furnish(t, setup.Scenario, dice, 25, fixtures)
		s := start(t, setup)
		readers := s.team("reader")
		return playBesideAClone(s, 40*second/len(s.frame.Players), func(player int) combat.Command { return readers[player].Command(&s.frame) }, func() {
			for _, p := range s.frame.Players {
				if p.HitsTaken > 0 {
					t.Fatalf("tick %d: player %d was hit: %s", s.Tick(), p.Player, s.recent())
				}
			}
		})
	})
	if counts[frame.Fire].Load() < 10*int64(*randomBuilds) {
		t.Error("too few effects fired to show anything")
	}
}

func everyUpgrade() (names []string) {
	for _, u := range data.Default().Upgrades() {
		names = append(names, slices.Repeat([]string{u.Name}, u.Ranks)...)
	}
	return names
}

func TestNoUpgradeActsForAPlayerWhoOnlyStandsDashesOrMissesParries(t *testing.T) {
	s := start(t, fight.Setup{Scenario: scenarioOf(t, room("t.P.t")), Tuning: withBuild(t, tuned(t, noTokens), everyUpgrade()...), Seed: 1})
	for i := range 30 {
		s.press([...]combat.Buttons{combat.Evade, combat.Parry, combat.Switch}[i%3])
		s.wait(20)
	}
	s.want(frame.Fire, 0, 0)
}

func TestASteadyTickWithEveryUpgradeAllocatesNothing(t *testing.T) {
	tuning := withBuild(t, tuned(t, invincible, fullSpirit), everyUpgrade()...)
	from := fight.New(fight.Setup{Scenario: scenarioOf(t, room("tttt", "tP.B", "BBtt")), Tuning: tuning, Seed: 1})
	live, player, inputs, fired := from.Clone(), showman{dice: rand.New(rand.NewPCG(1, 0))}, []fight.Input{}, 0
	var seen frame.Frame
	for ; seen.Over == "" && len(inputs) < 10*second; live.Frame(&seen) {
		fired += len(slices.DeleteFunc(seen.Events, func(e frame.Event) bool { return e.Type != frame.Fire }))
		inputs = append(inputs, fight.Input{Commands: []combat.Command{player.command(&seen)}})
		live.Step(inputs[len(inputs)-1])
	}
	again := func() {
		live.CopyFrom(from)
		for _, in := range inputs[:len(inputs)-1] { // the last may grade the fight
			live.Step(in)
		}
	}
	for range 12 { // every list reaches its longest
		again()
	}
	if each := testing.AllocsPerRun(3, again); each > 0 || fired < 20 {
		t.Errorf("%v allocations, over %d ticks and %d firings", each, len(inputs), fired)
	}
}
