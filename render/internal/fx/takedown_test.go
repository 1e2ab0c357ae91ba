package fx

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
)

func TestEachTakedownHasAnEffectAndACaptionThatHealingDoesNotReplace(t *testing.T) {
	for detail, want := range map[string]struct {
		caption string
		form    form
	}{"wall": {"WALL TAKEDOWN", cracks}, "edge": {"RING OUT", sinking}, "ground": {"GROUND TAKEDOWN", pillar}} {
		d := newDuel(t)
		d.step(frame.Event{Type: frame.Takedown, By: 1, On: 2, Detail: detail, Damage: 4})
		if words := d.words(); !slices.Equal(words, []string{want.caption, "+4 HEALTH"}) || len(d.of(want.form)) == 0 {
			t.Errorf("%s says %q, with %d particles of its own", detail, words, len(d.of(want.form)))
		}
	}
}

func TestOnlyTheBonusesOfAWaveAreWrittenOverThePlayer(t *testing.T) {
	d := newDuel(t)
	score := func(feat string) frame.Event {
		return frame.Event{Type: frame.Score, By: 1, Points: 1200, Detail: feat}
	}
	d.step(score("takedown"), score("speed"), score("variety"))
	if words := d.words(); !slices.Equal(words, []string{"SPEED BONUS +1,200", "VARIETY BONUS +1,200"}) {
		t.Errorf("the words are %q", words)
	}
}

func TestCrateBreaksACanisterExplodesAndABatteryArcs(t *testing.T) {
	for kind, want := range map[string][2]bool{"crate": {false, false}, "canister": {true, false}, "battery": {false, true}} {
		d := newDuel(t)
		d.frame.Props = []frame.Prop{{ID: 3, Kind: kind, Radius: 8, State: frame.Dead}}
		d.step(frame.Event{Type: frame.Death, By: 1, On: 3})
		if got := [2]bool{len(d.of(fireball)) > 0, len(d.of(bolt)) > 0}; got != want {
			t.Errorf("a %s has fire and arcs: %v", kind, got)
		}
	}
}
