package rollback

import (
	"slices"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/timeline"
)

// game is a fight that has been played, to be played again through a predictor.
type game struct {
	setup    fight.Setup
	commands [][]combat.Command // that lead on from each tick
	hashes   []string           // of the tick after
	events   [][]frame.Event
}

func played(t testing.TB, scenario string, players, ticks int) game {
	loaded, err := data.Load(data.Sources{Scenario: scenario, Set: []string{"fairness.lag=0.28"}})
	if err != nil {
		t.Fatal(err)
	}
	g := game{setup: fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 1, Players: players}}
	team, _ := bots.NewTeam("expert", g.setup)
	live := timeline.NewLive(g.setup)
	for range ticks {
		live.Step(fight.Input{Commands: team.Commands(live.Frame())})
		g.commands, g.hashes, g.events = append(g.commands, live.Commands()), append(g.hashes, live.Hash()), append(g.events, slices.Clone(live.Frame().Events))
	}
	return g
}

func (g game) confirm(p *Predictor, truth *timeline.Live) {
	in := fight.Input{Commands: g.commands[truth.Frame().Tick]}
	truth.Step(in)
	p.Confirm(in)
}

func TestARollbackOnEveryTickGivesTheSameHashesAndEachEventOnce(t *testing.T) {
	const behind = 8
	for _, scenario := range []string{"gauntlet", "furnace"} {
		g := played(t, scenario, 4, 10*data.TickRate)
		truth := timeline.NewLive(g.setup)
		p, count := New(truth), 0
		for tick, commands := range g.commands {
			for player, c := range commands {
				p.Learn(tick+1, player, c)
			}
			var want []frame.Event
			if p.Ahead() == behind {
				g.confirm(p, truth)
				want = slices.DeleteFunc(slices.Clone(truth.Frame().Events), func(e frame.Event) bool { return !awaitsTruth(e.Type) })
			}
			want = append(want, slices.DeleteFunc(g.events[tick], func(e frame.Event) bool { return awaitsTruth(e.Type) })...)
			p.stale = true
			p.Step()
			if got := p.fight.Hash(); got != g.hashes[tick] {
				t.Fatalf("%s: tick %d has the hash %s, and had %s", scenario, tick+1, got, g.hashes[tick])
			}
			if got := p.Frame().Events; !slices.Equal(got, want) {
				t.Fatalf("%s: tick %d shows\n%+v\nand not\n%+v", scenario, tick+1, got, want)
			}
			count += len(want)
		}
		if count < 100 {
			t.Errorf("%s: %d events show nothing", scenario, count)
		}
	}
}

func TestNoGuessRaisesOrHidesAPlayersCue(t *testing.T) {
	const behind = 16
	g := played(t, "gauntlet", 3, 25*data.TickRate)
	truth := timeline.NewLive(g.setup)
	p := New(truth)
	real := func(by frame.ID, impact int) bool { return indexOf(truth.Frame(), by, impact) >= 0 }
	hidden, kept := 0, 0
	for tick, commands := range g.commands {
		p.Learn(tick+1, 0, commands[0]) // the others' come only with the truth
		if p.Ahead() == behind {
			g.confirm(p, truth)
		}
		p.Step()
		shown := p.Frame()
		for _, cue := range shown.Cues {
			if !real(cue.By, shown.Tick+cue.ImpactIn) {
				t.Fatalf("tick %d shows %+v, which is only a guess", shown.Tick, cue)
			}
			if indexOf(&p.seen, cue.By, shown.Tick+cue.ImpactIn) < 0 {
				kept++
			}
		}
		hidden += len(slices.DeleteFunc(slices.Clone(p.seen.Cues), func(c frame.Cue) bool { return real(c.By, shown.Tick+c.ImpactIn) }))
		answering := slices.ContainsFunc(g.commands[truth.Frame().Tick:tick+1], func(c []combat.Command) bool { return c[0].Hold.Has(combat.Parry | combat.Evade) })
		for _, cue := range truth.Frame().Cues {
			impact := truth.Frame().Tick + cue.ImpactIn
			if cue.On == truth.Frame().Players[0].Body && impact > shown.Tick && !answering && indexOf(shown, cue.By, impact) < 0 {
				t.Fatalf("tick %d hides %+v, which the player has not answered", shown.Tick, cue)
			}
		}
	}
	if hidden == 0 || kept == 0 {
		t.Errorf("%d guessed cues were hidden and %d real ones kept, which shows nothing", hidden, kept)
	}
}

func TestAWrongGuessIsMendedAndSaysWhomItMoved(t *testing.T) {
	g := played(t, "hub", 2, 0)
	p := New(timeline.NewLive(g.setup))
	right := fight.New(g.setup)
	walk := combat.Command{Move: geom.V(1, 0)}
	for range 5 {
		p.Step()
		right.Step(fight.Input{Commands: []combat.Command{{}, walk}})
	}
	p.Learn(1, 1, walk)
	p.Step()
	right.Step(fight.Input{Commands: []combat.Command{{}, walk}})
	moved := slices.IndexFunc(p.Corrections(), func(c Correction) bool { return c.ID == p.Frame().Players[1].Body && c.By.X > 5 })
	if p.fight.Hash() != right.Hash() || moved < 0 {
		t.Errorf("the corrections are %v; the hash is right: %v", p.Corrections(), p.fight.Hash() == right.Hash())
	}
}
