package app

import (
	"io"
	"strings"
	"testing"
)

func TestALinkChoosesTheFight(t *testing.T) {
	o := linked(t, "?scenario=Legion&seed=0&preset=duel&ring.slots=8&lab&utm_source=mail")
	tuning := o.Fight.Tuning()
	if o.Fight.Scenario().Name != "Legion" || o.Fight.Seed() != 0 || o.Reseed || !o.Lab || tuning.Ring.Slots != 8 || tuning.Director.MaxAttackers != 1 {
		t.Errorf("it gives %+v, with %+v", o, tuning.Ring)
	}
	for query, words := range map[string]string{
		"scenario=../x.toml": "gauntlet",
		"preset=nice":        "standard",
		"seed=-1":            "seed",
		"ring.slot=3":        `"ring.slots"`,
		"ring.slots=lots":    "the link: ring.slots: must be",
		"seed=%zz":           "the link",
		"upgrade=cindr":      `the link: unknown upgrade "cindr"; did you mean "cinder"?`,
		"upgrade=":           "the link: upgrade: must be",
		"upgrade=2:cinder":   "set players to 2",
		"heat=hot":           "the link: heat: must be",
		"heat=99":            "the link: the heat must be from 0 to",
	} {
		if _, err := FromLink(query, nil, io.Discard); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s gives the error %v; want one with %q", query, err, words)
		}
	}
}

func TestTheLabsLinkOpensTheSameFight(t *testing.T) {
	first := sit(t, "scenario=gauntlet&preset=duel&enemy.thug.attacks=thug.kick,thug.jab&enemy.archer.shots=")
	again, was := linked(t, first.link()).Fight, first.viewer.session.Fight()
	if again.Seed() != was.Seed() || again.Scenario().Name != was.Scenario().Name || len(again.Tuning().Diff(was.Tuning())) > 0 {
		t.Errorf("%s opens another fight", first.link())
	}
}

func TestBuildsAndHeatGoFromALinkToTheFightAndBack(t *testing.T) {
	const query = "players=2&upgrade=1:cinder&heat=4"
	for _, query := range []string{query, sit(t, query).link()} {
		tuning := linked(t, query).Fight.Tuning()
		if first, second := tuning.Player(1).Build, tuning.Player(2).Build; len(first.Held()) != 1 || len(second.Held()) != 0 || tuning.Heat().Level != 4 {
			t.Errorf("%s gives %v and %v, at heat %d", query, first.Upgrades, second.Upgrades, tuning.Heat().Level)
		}
	}
}

func TestOnlyALinkThatSaysNothingOfAFightOpensTheTitle(t *testing.T) {
	for query, title := range map[string]bool{
		"": true, "?events&utm_source=mail": true,
		"seed=1": false, "scenario=brawl": false, "preset=duel": false, "ring.slots=3": false, "lab": false, "heat=1": false, "upgrade=cinder": false,
	} {
		if got := linked(t, query).Title; got != title {
			t.Errorf("for %q, the title is %v", query, got)
		}
	}
}

func FuzzLink(f *testing.F) {
	for _, query := range []string{
		"?scenario=Legion&seed=0&preset=duel&ring.slots=8&lab", "enemy.thug.attacks=thug.kick,thug.jab&enemy.thug.tempo=3",
		"enemy.thug.extends=brute", "move.thug.jab.windup.time=nan", "ring.radius=1,5", "seed=%zz", "enemy.imp.health=1", "players=2&upgrade=2:cinder&heat=10",
	} {
		f.Add(query)
	}
	f.Fuzz(func(t *testing.T, query string) {
		if _, err := FromLink(query, nil, io.Discard); err != nil {
			return
		}
		l := sit(t, query)
		if l.wait(120); l.viewer.shown.Tick == 0 {
			t.Error("the fight never began")
		}
	})
}
