package app

import (
	"strings"
	"testing"
	"testing/fstest"

	"outnumbered/data"
)

func TestAPresetDroppedOnTheTitleHoldsInTheGame(t *testing.T) {
	l := sit(t, "")
	l.game.Settings().Difficulty = "hard"
	l.viewer.lab.Drop(fstest.MapFS{"wide.toml": {Data: []byte("ring.radius = 111")}})
	wantWide := func(where string) {
		t.Helper()
		if l.wait(2); l.viewer.session.Fight().Tuning().Ring.Radius != 111 {
			t.Errorf("the preset is gone %s", where)
		}
	}
	wantWide("on the title")
	l.game.ToHub()
	wantWide("on the rooftop")
	if said := strings.Join(l.viewer.lab.Widgets().Texts(), " "); !strings.Contains(said, "wide.toml holds in place of the preset hard") {
		t.Errorf("the lab says %q", said)
	}
	l.game.ApplySettings()
	wantWide("after a change of settings")
	check(t, l.options.Values.Follow("the recording", data.Setup{Scenario: data.Lair(), Tuning: data.Default()}))
	l.game.NewMission(1, 0)
	wantWide("in a mission, after a best run")
}

func TestUndoingAnEditFromAnEarlierFightKeepsTheDifficulty(t *testing.T) {
	l := sit(t, "")
	values := l.options.Values
	check(t, values.Set("ring.slots", data.Number(9)))
	l.game.Settings().Difficulty = "hard"
	l.game.ToHub()
	if check(t, values.Undo()); values.Preset() != "hard" || values.Edits() != 0 {
		t.Errorf("it leaves %d edits over %s", values.Edits(), values.Preset())
	}
}

func TestAScenarioDroppedOnTheTitleIsPlayedWithThePresetDroppedBeforeIt(t *testing.T) {
	l := sit(t, "")
	l.wait(2)
	l.viewer.lab.Drop(fstest.MapFS{"ogres.toml": {Data: []byte(`enemy.ogre.extends = "brute"`)}})
	l.viewer.lab.Drop(fstest.MapFS{"den.toml": {Data: []byte("map = \"P.......o\"\nlegend.o = \"ogre\"")}})
	if l.wait(5); l.screens.Page() != "" || len(l.viewer.shown.Fighters) != 2 || l.viewer.shown.Fighters[1].Kind != "ogre" {
		t.Errorf("the page is %q, over %+v", l.screens.Page(), l.viewer.shown.Fighters)
	}
}
