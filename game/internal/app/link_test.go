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
	} {
		if _, err := FromLink(query, io.Discard); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s gives the error %v; want one with %q", query, err, words)
		}
	}
}

func TestTheLabsLinkOpensTheSameFight(t *testing.T) {
	first := sit(t, "scenario=gauntlet&preset=duel&enemy.thug.attacks=thug.kick,thug.jab&enemy.archer.shots=")
	again, was := linked(t, first.viewer.lab.Link()).Fight, first.viewer.session.Fight()
	if again.Seed() != was.Seed() || again.Scenario().Name != was.Scenario().Name || len(again.Tuning().Diff(was.Tuning())) > 0 {
		t.Errorf("%s opens another fight", first.viewer.lab.Link())
	}
}

func TestOnlyALinkThatSaysNothingOfAFightOpensTheTitle(t *testing.T) {
	for query, title := range map[string]bool{
		"": true, "?events&utm_source=mail": true,
		"seed=1": false, "scenario=brawl": false, "preset=duel": false, "ring.slots=3": false, "lab": false,
	} {
		if got := linked(t, query).Title; got != title {
			t.Errorf("for %q, the title is %v", query, got)
		}
	}
}

func FuzzLink(f *testing.F) {
	for _, query := range []string{
		"?scenario=Legion&seed=0&preset=duel&ring.slots=8&lab", "enemy.thug.attacks=thug.kick,thug.jab&enemy.thug.tempo=3",
		"enemy.thug.extends=brute", "move.thug.jab.windup.time=nan", "ring.radius=1,5", "seed=%zz", "enemy.imp.health=1",
	} {
		f.Add(query)
	}
	f.Fuzz(func(t *testing.T, query string) {
		if _, err := FromLink(query, io.Discard); err != nil {
			return
		}
		l := sit(t, query)
		if l.wait(120); l.viewer.shown.Tick == 0 {
			t.Error("the fight never began")
		}
	})
}
