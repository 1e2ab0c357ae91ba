package why

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/timeline"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func against(kind string, set ...string) *timeline.Live {
	tuning := must(data.Load(data.Sources{Set: append(set, "enemy."+kind+".links=1")})).Tuning
	setup := must(tuning.Read("duel", bytes.NewBufferString("map = '''\n#########\n#.......#\n#..P...e#\n#.......#\n#########'''\nlegend.e = '"+kind+"'")))
	return timeline.NewLive(fight.Setup{Scenario: setup.Scenario, Tuning: tuning, Seed: 1})
}

func TestEachWayOfBeingHitHasItsSentence(t *testing.T) {
	// at presses a button so many ticks before the window opens.
	at := func(button combat.Buttons, early int) func(*frame.Frame) combat.Buttons {
		return func(f *frame.Frame) combat.Buttons {
			if len(f.Cues) > 0 && f.Cues[0].ImpactIn == f.Cues[0].Window+early {
				return button
			}
			return 0
		}
	}
	slow := "move.thug.jab.windup.time=1"
	jab, slam, grab := []string{"enemy.thug.attacks=thug.jab", slow}, []string{"enemy.brute.attacks=brute.slam"}, []string{"enemy.grabber.attacks=grabber.grab"}
	for want, c := range map[string]struct {
		fight *timeline.Live
		hero  func(*frame.Frame) combat.Buttons
	}{
		`^no press; the cue showed for \d\d ticks$`:          {against("archer"), at(0, 0)},
		`^parry pressed 14 ticks before the window opened$`:  {against("thug", jab...), at(combat.Parry, 14)},
		`^evade pressed 30 ticks before the window opened$`:  {against("thug", jab...), at(combat.Evade, 30)},
		`^this blow cannot be parried`:                       {against("brute", slam...), at(combat.Parry, -5)},
		`^a parry does not break a grip`:                     {against("grabber", grab...), at(combat.Parry, -5)},
		`misses had cut it from|sidestep of repeated misses`: {against("thug", jab...), func(f *frame.Frame) combat.Buttons { return combat.Parry * combat.Buttons(f.Tick%2) }},
		`misses had cut it from 20 ticks to 5$`: {against("thug", jab...), func(f *frame.Frame) combat.Buttons {
			if len(f.Cues) == 0 { // so that the window is cut before its cue shows
				return combat.Parry * combat.Buttons(f.Tick%2)
			}
			return at(combat.Parry, 20)(f)
		}},
		`^parry pressed 1 tick too late$`: {against("thug", jab...), func(f *frame.Frame) combat.Buttons {
			return combat.Parry * combat.Buttons(f.Players[0].HitsTaken)
		}},
	} {
		l, hit, ok := c.fight, timeline.Mark{}, false
		for ; l.End() < 3000 && (!ok || l.End() < hit.Tick+Grace); hit, ok = LastHit(l, l.End()) {
			l.Step(fight.Input{Commands: []combat.Command{{Hold: c.hero(l.Frame())}}})
		}
		var file bytes.Buffer
		if err := l.Save(&file); err != nil {
			t.Fatal(err)
		}
		for _, record := range []timeline.Timeline{l, must(timeline.Watch(bytes.NewReader(file.Bytes())))} {
			if got := Explain(record, hit).Cause; !ok || !regexp.MustCompile(want).MatchString(got) {
				t.Errorf("%T says %q; want %s", record, got, want)
			}
		}
	}
}

func TestAHitThroughMashedEvadesIsLaidToThem(t *testing.T) {
	causes, number := map[string]bool{}, regexp.MustCompile(`\d+ ticks?`)
	for every := 4; every < 24; every++ {
		for _, l := range []*timeline.Live{against("thug"), against("brute", "enemy.brute.attacks=brute.slam")} {
			hit, ok := timeline.Mark{}, false
			for ; l.End() < 1500 && (!ok || l.End() < hit.Tick+Grace); hit, ok = LastHit(l, l.End()) {
				command := combat.Command{}
				if l.End()%every == 0 {
					command.Hold = combat.Evade
				}
				l.Step(fight.Input{Commands: []combat.Command{command}})
			}
			if !ok {
				continue
			}
			a := Explain(l, hit)
			if !strings.Contains(a.Sentence, "mashed evade") || !slices.Contains(a.Keys, "defence.dashes") {
				t.Errorf("with an evade every %d ticks: %s %v", every, a.Sentence, a.Keys)
			}
			causes[number.ReplaceAllString(a.Cause, "N")] = true
		}
	}
	if len(causes) != 3 {
		t.Errorf("the causes are %v", causes)
	}
}

func TestEveryHitOnANoviceHasACause(t *testing.T) {
	setup, hits := must(data.Load(data.Sources{Scenario: "gauntlet", Set: []string{"assist.invincible=true"}})), 0
	for seed := range uint64(3) {
		l := timeline.NewLive(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: seed})
		novice := must(bot.New("novice", seed, setup.Scenario.Map, setup.Tuning))
		for l.End() < 10000 && l.Step(fight.Input{Commands: []combat.Command{novice.Command(l.Frame())}}) {
		}
		for _, m := range l.Marks() {
			if m.Type != frame.Hit {
				continue
			}
			hits++
			if a := Explain(l, m); regexp.MustCompile("no cue|could not act").MatchString(a.Cause) {
				t.Errorf("seed %d, tick %d, %s: %s", seed, m.Tick, a.Blow, a.Cause)
			}
		}
	}
	if hits == 0 {
		t.Error("the novice was never hit")
	}
}
