package probe

import (
	"slices"
	"testing"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
)

func TestBuildsKeepToRanksAndPicksAndHoldWhatWasGiven(t *testing.T) {
	s := newSearch(t, data.Sources{Set: []string{"build.upgrades=cinder"}}, Options{Tries: 1})
	b, tuning := newBuilder(s.setup, 40), s.setup.Tuning
	builds, families := b.obvious(), len(tuning.Families())
	if len(builds) != families*(families+1)/2 {
		t.Errorf("%d families give %d obvious builds", families, len(builds))
	}
	for _, u := range tuning.Upgrades() {
		if !slices.ContainsFunc(builds, func(held build) bool { return slices.Contains(held, u.Name) }) && len(u.Families) == 1 {
			t.Errorf("no obvious build holds %s", u.Name)
		}
	}
	for range 50 {
		parent := b.fresh(b.randomBuild())[0]
		child := b.offspring(parent)[0].build
		if len(parent.build) != b.picks || len(child) != b.picks {
			t.Fatalf("%v and %v are not of %d picks", parent.build, child, b.picks)
		}
		builds = append(builds, parent.build, child)
	}
	for _, held := range builds {
		ranks := 0
		for _, h := range tuning.Hold(held) {
			ranks += h.Rank
		}
		if ranks != len(held) || ranks > b.picks || !slices.Contains(held, "cinder") {
			t.Errorf("%v holds %d ranks", held, ranks)
		}
	}
}

func TestABuildThatWinsBlindIsFoundAndItsFightPlaysAgain(t *testing.T) {
	planted := yard + `
[set]
enemy.thug.health = 500
enemy.hero.health = 1
family.aaa.odds = 1
upgrade.doom = { families = ["aaa"], effects = ["doom"] }
effect.doom = { on = "every", every = 0.1, to = "enemies", within = 500, hurt = 1000 }`
	s, played := newSearch(t, data.Sources{Scenario: scenarioFile(t, planted)}, Options{Tries: 1, Seeds: 2, Builds: 2}), 0
	report := s.Run(func() { played++ })
	worst := report.Worst()
	if worst == nil || worst.Family != Built || !slices.Contains(worst.Build, "doom") || played != s.Fights() {
		t.Fatalf("%d of %d fights found %+v", played, s.Fights(), report)
	}
	setup, ticks, players := worst.Example()
	if result, err := replay.Run(setup, ticks, players, nil); err != nil || result.Outcome != "win" {
		t.Errorf("its example gives %+v, %v", result, err)
	}
}

func TestAnyPlayersUpgradeAllowsBlindLoopsAsManyWinsAsATattoo(t *testing.T) {
	loaded, err := data.Load(data.Sources{Set: []string{"player.2.build.upgrades=cinder"}})
	if err != nil {
		t.Fatal(err)
	}
	for players, want := range map[int]float64{1: allowedShare, 2: tattooedShare} {
		s, err := New(fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Players: players}, Options{Tries: 1})
		if err != nil {
			t.Fatal(err)
		}
		if got := s.allowed(Finding{strategy: mustLoop("attack/8").strategy()}); got != want {
			t.Errorf("%d players are allowed %v", players, got)
		}
	}
}
