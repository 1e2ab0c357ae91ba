package probe

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
)

// yard has a doorway, corners, an edge, a crate and three thugs.
const yard = `
map = """
###S####
#t.....#
#..c.P.~
#t....t#
########
"""
legend = { t = "thug", c = "prop crate" }
`

func scenarioFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "yard.toml")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func newSearch(t *testing.T, src data.Sources, o Options) *Search {
	t.Helper()
	loaded, err := data.Load(src)
	if err != nil {
		t.Fatal(err)
	}
	o.Tattooed = len(src.Tattoos) > 0
	s, err := New(fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 1}, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func yardSearch(t *testing.T, scenario, set string, only ...Family) *Search {
	t.Helper()
	return newSearch(t, data.Sources{Scenario: scenarioFile(t, scenario), Set: strings.Fields(set)}, Options{Tries: 8, Seeds: 1, Only: only})
}

func TestPlantedFaultIsFoundAndGoesWhenItIsMended(t *testing.T) {
	const (
		sturdy = "enemy.thug.health=300 enemy.thug.poise=500 "
		// Only the expert is quick at this: it alone ever draws the staff.
		skilled = sturdy + "move.staff.heavy.damage=300 move.staff.light1.damage=300 "
	)
	bombed := strings.Replace(yard, `t = "thug"`, `t = "bomber"`, 1)
	walled := strings.Replace(yard, "~", "#", 1) // or any blow might be a ring-out
	for _, c := range []struct {
		family                  Family
		scenario, fault, mended string
	}{
		{Blind, yard, "enemy.thug.health=1", sturdy + "enemy.hero.health=1"},
		{Unhit, yard, "defence.dashes=100 defence.evade_rest=0.1", sturdy},
		{Still, bombed, "enemy.bomber.health=1", "enemy.bomber.health=5000 enemy.bomber.poise=500 enemy.hero.health=1"},
		{Camping, walled, "enemy.thug.health=20 bot.expert.skills=parry,evade", skilled},
		{Plodding, walled, sturdy + "move.swords.light1.damage=300", skilled},
		{Tool, yard, sturdy + "move.swords.charged.damage=300 bot.expert.skills=attack,parry,evade", sturdy + "bot.plodder.skills=evade"},
		{Stalling, yard, "score.answers=100 score.perfect=5000 score.speed=0 move.hero.riposte.damage=1", "score.parry=0 score.perfect=0 score.speed=5000"},
	} {
		t.Run(string(c.family), func(t *testing.T) {
			if report := yardSearch(t, c.scenario, c.fault, c.family).Run(func() {}); report.Worst() == nil {
				t.Errorf("with %s, the cheapest is %s", c.fault, describe(report.Families[0]))
			}
			if worst := yardSearch(t, c.scenario, c.mended, c.family).Run(func() {}).Worst(); worst != nil {
				t.Errorf("with %s, it finds %s", c.mended, describe(*worst))
			}
		})
	}
}

func describe(f Finding) string {
	text, _ := json.Marshal(f)
	return string(text)
}

func TestEachSpecialistLandsItsOwnToolAndNoOther(t *testing.T) {
	tools := map[string]string{
		"with lights": "swords.light3", "with charged hits": "swords.charged", "with switch strikes": "staff.heavy",
		"with ultimates": "swords.ultimate", "out of an evade": "swords.pierce", "with counters": "hero.riposte",
		"in a possessed body": "thug.jab", "with props": "a prop",
	}
	s := yardSearch(t, yard, "enemy.thug.health=5000 enemy.thug.poise=500 spirit.start=3")
	for _, play := range s.toolPlays() {
		landed := map[string]bool{}
		watch(s, play, 900, func(seen *frame.Frame, _ combat.Command) {
			for _, e := range seen.Events {
				if e.Type == frame.Hit && e.By == seen.Players[0].Body {
					landed[e.Move] = true
					landed["a prop"] = landed["a prop"] || seen.Prop(e.On) != nil
				}
			}
		})
		for words, move := range tools {
			own := strings.HasSuffix(play.words, words)
			chance := words == "with counters" || words == "with props" // any answer or stray blow may do these
			if landed[move] != own && (own || !chance) {
				t.Errorf("%s: it lands %v", play.words, landed)
			}
		}
	}
}

// watch plays one fight, and shows each frame with the reply to it.
func watch(s *Search, play strategy, ticks int, look func(*frame.Frame, combat.Command)) {
	players := play.team(s.setup)
	replay.Run(s.setup, ticks, func(seen *frame.Frame) (fight.Input, error) {
		in, err := players.input(seen)
		look(seen, in.Commands[0])
		return in, err
	}, nil)
}

func TestStillPlayersNeverTouchTheStick(t *testing.T) {
	s := yardSearch(t, yard, "")
	for _, play := range s.stillPlays() {
		pressed := false
		watch(s, play, 600, func(_ *frame.Frame, c combat.Command) {
			if pressed = pressed || c.Hold != 0; !c.Move.IsZero() || !c.Aim.IsZero() {
				t.Fatalf("%s: %+v", play.words, c)
			}
		})
		if !pressed {
			t.Errorf("%s: it presses nothing", play.words)
		}
	}
}

func TestCampersReachACornerADoorwayAndAnEdge(t *testing.T) {
	s := yardSearch(t, yard, "enemy.thug.speed=0 enemy.thug.health=5000")
	places, plays, reached := camps(s.setup.Scenario), s.campingPlays(), map[string]bool{}
	for i, c := range places {
		watch(s, plays[i*len(plays)/len(places)], 300, func(seen *frame.Frame, _ combat.Command) {
			if seen.Fighters[0].Pos().Dist(c.cell.Centre()) <= campRadius {
				reached[c.sort] = true
			}
		})
	}
	if len(reached) != 3 {
		t.Errorf("of %v, they reach only %v", places, reached)
	}
}

func TestStallerHoldsBackAndThenFights(t *testing.T) {
	s, first := yardSearch(t, yard, "enemy.thug.health=500"), 0
	watch(s, s.stalling(1, stall{left: 3, ticks: 300}), 600, func(seen *frame.Frame, c combat.Command) {
		if first == 0 && c.Hold.Has(offence) {
			first = seen.Tick
		}
	})
	if first < 300 || first > 400 {
		t.Errorf("after a stall of 300 ticks, it first attacks on tick %d", first)
	}
}

func TestFindsBeginAtTheThresholds(t *testing.T) {
	s := yardSearch(t, yard, "")
	s.expert = Tally{Fights: 100, Wins: 90, Seconds: 100}
	rival := &Tally{Score: 1000}
	for i, c := range []struct {
		family   Family
		tattooed bool
		Tally
		find bool
	}{
		{Blind, false, Tally{Wins: 5}, false},
		{Blind, false, Tally{Wins: 6}, true},
		{Blind, true, Tally{Wins: 25}, false},
		{Blind, true, Tally{Wins: 26}, true},
		{Unhit, false, Tally{Unhit: 5}, false},
		{Unhit, false, Tally{Unhit: 6}, true},
		{Still, true, Tally{Wins: 6}, true},
		{Plodding, false, Tally{Wins: 100, Seconds: 150}, false},
		{Plodding, false, Tally{Wins: 100, Seconds: 149}, true},
		{Plodding, false, Tally{Wins: 49, Seconds: 100}, false},
		{Tool, false, Tally{Wins: 100, Seconds: 300, Golds: 6}, true},
		{Stalling, false, Tally{Score: 999, stalled: 0.5}, false},
		{Stalling, false, Tally{Score: 1000, stalled: 0.5}, true},
		{Stalling, false, Tally{Score: 1000}, false},
	} {
		s.options.Tattooed, c.Fights = c.tattooed, 100
		f := familyNamed(c.family)
		if why := f.judge(s, Finding{Tally: c.Tally, Against: rival, strategy: strategy{blind: f.plays == nil}}); (why != "") != c.find {
			t.Errorf("case %d, of %s: the verdict is %q", i, c.family, why)
		}
	}
}

func familyNamed(name Family) family {
	return families[slices.IndexFunc(families, func(f family) bool { return f.name == name })]
}

func TestReportIsTheSameOnAnyNumberOfCoresAndItsFightsAreCounted(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var reports []string
	for _, cores := range []int{1, 5} {
		runtime.GOMAXPROCS(cores)
		s, played := yardSearch(t, yard, "enemy.thug.health=20"), 0
		s.setup.Players = 2
		text, _ := json.Marshal(s.Run(func() { played++ }))
		if reports = append(reports, string(text)); played != s.Fights() {
			t.Errorf("it played %d fights, having promised %d", played, s.Fights())
		}
	}
	if reports[0] != reports[1] {
		t.Errorf("one core gives\n%s\nand five give\n%s", reports[0], reports[1])
	}
}

func TestExampleIsOneOfTheFightsThatWereRated(t *testing.T) {
	for _, f := range yardSearch(t, yard, "enemy.thug.health=20").Run(func() {}).Families {
		setup, ticks, players := f.Example()
		again, err := replay.Run(setup, ticks, players, nil)
		if was := f.results[0]; err != nil || again.Ticks != was.ticks || again.Score != was.score || again.HitsTaken != was.hits {
			t.Errorf("%s: %+v was played again as %+v, %v", f.Family, was, again, err)
		}
	}
}

func TestGoldCountsInAnEndlessFightWhereAllHaveTheSameTime(t *testing.T) {
	s := yardSearch(t, "endless = true\n"+yard+"[arena]\ngold = 1", "enemy.hero.health=10", Still)
	if found := s.Run(func() {}).Families[0]; !strings.Contains(found.Why, "gold") || found.Wins > 0 {
		t.Error(describe(found))
	}
	if s.limit != shortestLimit || s.stallingTrial().limit != shortestLimit {
		t.Errorf("the limits are %d and %d", s.limit, s.stallingTrial().limit)
	}
}

func TestFightWithNoHeadwayIsStopped(t *testing.T) {
	s := yardSearch(t, yard, "assist.invincible=true")
	if r := s.play(mustLoop("switch/60").strategy(), 1, trial{limit: shortestLimit, patience: 100}); r.ticks > 110 || !r.stopped {
		t.Errorf("it went on for %d ticks", r.ticks)
	}
}
