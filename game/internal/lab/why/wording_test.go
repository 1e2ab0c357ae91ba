package why

import (
	"regexp"
	"strings"
	"testing"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/timeline"
)

func TestAPlayerIsToldTheEnemyAndTheTimeInSeconds(t *testing.T) {
	const kinds = `
		[enemy.imp_lord]
		extends = "thug"
		attacks = ["thug.jab"]
		[move.thug.jab]
		windup.time = 1`
	tuning := must(data.Default().Read("kinds", strings.NewReader(kinds))).Tuning
	for recruit, want := range map[string]string{
		"imp_lord":       "An imp lord's jab hit you: parry pressed 0.23 s too early.",
		"elite imp_lord": "An elite imp lord's jab hit you: parry pressed 0.23 s too early.",
	} {
		setup := must(tuning.Read("duel", strings.NewReader("map = '..P...e..'\nlegend.e = '"+recruit+"'")))
		l := timeline.NewLive(fight.Setup{Scenario: setup.Scenario, Tuning: tuning, Seed: 1})
		hit, ok := timeline.Mark{}, false
		for ; l.End() < 3000 && !ok; hit, ok = LastHit(l, l.End()) {
			var press combat.Command
			if cues := l.Frame().Cues; len(cues) > 0 && cues[0].ImpactIn == cues[0].Window+14 {
				press.Hold = combat.Parry
			}
			l.Step(fight.Input{Commands: []combat.Command{press}})
		}
		if got := Explain(l, hit).Sentence; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoSentenceHasAnIDATickOrAKey(t *testing.T) {
	plain := regexp.MustCompile(`^(An? [a-z ]+'s |The )?[A-Za-z]+ hit player [12]: ([a-zL ;,']|\d\.\d\d s)+\.$`)
	setup := must(data.Load(data.Sources{Scenario: "gauntlet", Set: []string{"assist.invincible=true"}}))
	l := timeline.NewLive(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: 1, Players: 2})
	first, second := must(bot.New("novice", 1, setup.Scenario.Map, setup.Tuning)), must(bot.New("turtle", 2, setup.Scenario.Map, setup.Tuning))
	second.Player = 2
	for l.End() < 6000 && l.Step(fight.Input{Commands: []combat.Command{first.Command(l.Frame()), second.Command(l.Frame())}}) {
	}
	hits := 0
	for _, m := range l.Marks() {
		if m.Type != frame.Hit {
			continue
		}
		hits++
		if got := Explain(l, m).Sentence; !plain.MatchString(got) || strings.Contains(got, "enemy") {
			t.Errorf("at tick %d: %s", m.Tick, got)
		}
	}
	if hits == 0 {
		t.Error("nobody was hit")
	}
}

func TestASecondAttackerIsNamedApartFromTheFirst(t *testing.T) {
	who := cast{1: {Kind: "thug"}, 2: {Kind: "thug"}, 3: {Kind: "archer"}, 4: {Kind: "legion", Stage: 1}}
	for id, want := range map[frame.ID]string{2: "another thug", 3: "an archer", 4: "Legion", 5: "an enemy"} {
		answered := press{button: combat.Parry, cue: frame.Cue{By: 1}, answered: id}
		if got := judge([]press{answered}, false, forPlayers(who)); !strings.Contains(got, "answered "+want+"'s blow") {
			t.Errorf("of #%d it says %q", id, got)
		}
	}
}
