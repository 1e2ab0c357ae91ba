package probe

import (
	"flag"
	"strings"
	"testing"

	"outnumbered/data"
)

var full = flag.Bool("full", false, "make the whole search, and play each old find on 100 seeds")

// pick chooses one play from a search.
type pick func(*Search) strategy

func looping(text string) pick {
	return func(*Search) strategy { return mustLoop("%s", text).strategy() }
}

// playing picks a play by the words in which the probe prints it.
func playing(family Family, words string) pick {
	return func(s *Search) strategy {
		for _, play := range familyNamed(family).plays(s) {
			if play.words == words {
				return play
			}
		}
		panic("no play is called " + words)
	}
}

var (
	gauntlet = data.Sources{Scenario: "gauntlet"}
	hard     = data.Sources{Scenario: "gauntlet", Preset: "hard"}
	turns    = data.Sources{Scenario: "turns"}

	sparing = playing(Stalling, "flawless expert spares those who support the rest for 10 s a wave")
)

const seance = "balefire,bellows,concussion,flashover,meteor,overload,poltergeist,quake,restless_dead,seance,shrapnel,thunderclap,wildfire"

func wearing(tattoo string) data.Sources {
	return data.Sources{Scenario: "gauntlet", Tattoos: []string{tattoo}}
}

// oldFinds all paid once. Add a line for each new one.
var oldFinds = []struct {
	name   string
	fight  data.Sources
	family Family
	play   pick
}{
	{"no stick", gauntlet, Still, playing(Still, "no stick; answers, and taps attack")},
	{"no stick on hard", hard, Still, playing(Still, "no stick; answers, and taps attack")},
	{"evade every 10 ticks", hard, Unhit, looping("evade/10")},
	{"attack, ultimate, evade, evade", gauntlet, Blind, looping("attack/7 ultimate/7 evade/7 evade/7")},
	{"attack, possess, evade, parry", gauntlet, Blind, looping("attack/13 possess/8 evade+switch/3 parry/4")},
	{"only parry", turns, Stalling, playing(Stalling, "flawless expert only answers, for ever")},
	{"possess and mash with wisp", wearing("wisp"), Blind, looping("possess/10" + strings.Repeat(" attack/10", 7))},
	{"hop for ever with wisp", wearing("wisp"), Blind, looping("evade/4 evade/16 possess/20 attack/20 attack/16 attack/20 attack/20")},
	{"possess Legion's summons for ever with seance", data.Sources{Scenario: "legion", Set: []string{"build.upgrades=" + seance}}, Blind, looping("possess/10" + strings.Repeat(" attack/10", 7))},
	{"spare the captain", data.Sources{Scenario: "rally"}, Stalling, sparing},
	{"spare the medic", data.Sources{Scenario: "triage"}, Stalling, sparing},
	{"spare the back line", gauntlet, Stalling, sparing},
	{"plodding", gauntlet, Plodding, playing(Plodding, "answers, and taps attack at whoever is nearest")},
}

func wantNoFind(t *testing.T, found ...Finding) {
	t.Helper()
	for _, f := range found {
		if f.Find {
			t.Errorf("%s: %s", f.Play, f.Why)
		}
		t.Log(describe(f))
	}
}

// rateOne judges a single play, as a search would if it were a finalist.
func rateOne(s *Search, family Family, play pick) Finding {
	s.limit = 2 * shortestLimit
	if family == Camping || family == Plodding || family == Tool || *full {
		s.rateExpert()
	}
	return s.round(familyNamed(family), []strategy{play(s)}, s.ratingSeeds())[0]
}

func TestCheapPlayThatOncePaidNoLongerDoes(t *testing.T) {
	for _, c := range oldFinds {
		t.Run(c.name, func(t *testing.T) {
			seeds := 4
			if *full {
				seeds = 100
			}
			wantNoFind(t, rateOne(newSearch(t, c.fight, Options{Tries: 1, Seeds: seeds}), c.family, c.play))
		})
	}
}

func TestNoBlindLoopWinsTheGauntletBareOrInAnyTattoo(t *testing.T) {
	tattoos, err := data.Tattoos("")
	if err != nil {
		t.Fatal(err)
	}
	search := func(name string, src data.Sources, o Options) {
		t.Run(name, func(t *testing.T) { wantNoFind(t, newSearch(t, src, o).Run(func() {}).Families...) })
	}
	if !*full {
		search("bare", gauntlet, Options{Tries: 24, Seeds: 2, Only: []Family{Blind}})
		return
	}
	search("bare", gauntlet, Options{Tries: DefaultTries, Seeds: 100, Only: []Family{Blind, Unhit}})
	for _, tattoo := range tattoos {
		search(tattoo.Name, wearing(tattoo.Name), Options{Tries: DefaultTries, Seeds: 100, Only: []Family{Blind}})
	}
}

// Legion is as large as it is at the end of a mission, where alone a player has such a build.
func TestNoBlindLoopWinsTheGauntletOrTheLastBossWithAnyBuild(t *testing.T) {
	fights, o := map[string]data.Sources{"gauntlet": {Scenario: "gauntlet"}}, Options{Tries: 1, Builds: 2, Seeds: 2}
	if *full {
		o = Options{Tries: 1, Builds: 400, Seeds: 100}
		fights["legion"] = data.Sources{Scenario: "legion", Set: []string{"mission.progress=1"}}
	}
	for name, src := range fights {
		t.Run(name, func(t *testing.T) {
			wantNoFind(t, newSearch(t, src, o).Run(func() {}).Families...)
		})
	}
}

func TestStallingNeverPaysInAnArena(t *testing.T) {
	arenas, err := data.Arenas("")
	if err != nil {
		t.Fatal(err)
	}
	if !*full {
		arenas = arenas[:1]
	}
	for _, arena := range arenas {
		t.Run(arena.Scenario, func(t *testing.T) {
			s := newSearch(t, data.Sources{Scenario: arena.Scenario}, Options{Tries: DefaultTries, Only: []Family{Stalling}})
			if arena.Boss != "" { // its one wave makes a stall short, and its cost too small for fewer seeds to show
				s.options.Seeds = 200
			}
			if *full {
				wantNoFind(t, s.Run(func() {}).Families...)
				return
			}
			s.options.Seeds = 3
			wantNoFind(t, rateOne(s, Stalling, playing(Stalling, "flawless expert only answers each wave's last enemy for 30 s")))
		})
	}
}

func TestPloddingTakesNoGoldAfterTheFirstTwoArenas(t *testing.T) {
	arenas, err := data.Arenas("")
	if err != nil {
		t.Fatal(err)
	}
	for _, arena := range arenas[2:] {
		seeds, limit := 2, shortestLimit
		if *full {
			seeds, limit = 200, 2*shortestLimit
		}
		if *full && arena.Endless { // the plodder never falls, so only the clock stops its score
			seeds, limit = 10, 3600*data.TickRate
		}
		s := newSearch(t, data.Sources{Scenario: arena.Scenario}, Options{Tries: 1, Seeds: seeds})
		got := s.rate(s.ploddingPlays(), s.ratingSeeds(), trial{limit: limit, patience: limit})[0]
		t.Logf("%s: %d wins in %.1f s, for %.0f points where gold is %d", arena.Scenario, got.Wins, got.Seconds, got.Score, arena.Gold)
		if got.Golds > 0 {
			t.Errorf("%s: gold in %d of %d", arena.Scenario, got.Golds, got.Fights)
		}
	}
}
