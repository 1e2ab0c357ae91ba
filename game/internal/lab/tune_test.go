package lab

import (
	"math"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

func TestDraggingASliderChangesTheRunningFightAndUndoesAsOne(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.wait(100)
	d.drag("ring.slots", geom.V(25, 0))
	slots := d.inForce().Ring.Slots
	if d.wait(30); slots <= 8 || len(d.frame().Slots) != slots {
		t.Fatalf("ring.slots is %d, and the ring has %d", slots, len(d.frame().Slots))
	}
	if d.click("Undo"); d.inForce().Ring.Slots != 6 || d.overrides.CanUndo() {
		t.Errorf("one undo leaves %d slots", d.inForce().Ring.Slots)
	}
}

func TestAKeySaysWhoSetItAndResetsALayerAtATime(t *testing.T) {
	d := newDesigner(t, data.Sources{Preset: "duel"})
	const key = "director.max_attackers"
	d.do(ui.Input{Cursor: d.find(key).Centre()}, ui.Input{})
	d.wantShown("duel.toml:", "default 2", "Tokens for each target")
	d.enter(key, "5")
	d.wantShown("Set by the lab")
	for _, want := range []int{1, 2} {
		if d.click("reset " + key); d.inForce().Director.MaxAttackers != want {
			t.Errorf("a reset gives %d, not %d", d.inForce().Director.MaxAttackers, want)
		}
	}
}

func TestABadTypedValueIsExplainedAndChangesNothing(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	for key, try := range map[string][2]string{
		"ring.slots":   {"99", "from 1 to 24"},
		"ring.refresh": {"0,5", "decimal point"},
		"ring.radius":  {"nan", "must be a number"},
	} {
		d.enter(key, try[0])
		d.wantShown("Not changed", try[1])
	}
	if d.overrides.Edits() != 0 {
		t.Errorf("%d keys changed", d.overrides.Edits())
	}
}

func TestAValueUnderAFairnessFloorSaysSo(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.enter("move.thug.hook.windup.time", "0.1")
	d.wantShown("The fairness floor holds this wind-up at 30 ticks; its own values give 6.")
	d.enter("enemy.thug.tempo", "3")
	d.wantShown("fairness floor", "thug.jab")
	if d.enter("move.thug.hook.windup.time", "3"); d.shows("fairness floor") {
		t.Error("a long wind-up is said to be overridden")
	}
}

func TestPresetsSwitchUnderTheEditsAndAFlipComparesTwoSets(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.enter("ring.slots", "9")
	d.click("preset", "duel")
	want := func(slots, tokens int) {
		t.Helper()
		if now := d.inForce(); now.Ring.Slots != slots || now.Director.MaxAttackers != tokens {
			t.Errorf("the fight has %d slots and %d tokens, not %d and %d", now.Ring.Slots, now.Director.MaxAttackers, slots, tokens)
		}
	}
	want(9, 1)
	d.click("A / B")
	want(6, 2)
	d.enter("ring.slots", "3")
	d.press(ebiten.KeyB)
	want(9, 1)
	d.click("Revert")
	want(6, 1)
	d.press(ebiten.KeyB)
	want(3, 2)
}

func TestEveryKeyIsListedAndItsSliderSpansItsRange(t *testing.T) {
	tuning, listed := data.Default(), 0
	for _, g := range withBases(tuning) {
		for _, k := range g.Keys {
			if !strings.HasPrefix(k.Name, basePrefix) {
				listed++
			}
			v, _ := tuning.Value(k.Name)
			usual, ok := v.Number()
			if !ok {
				continue
			}
			s, last := scaleOf(k, usual), k.Min
			for share := 0.0; share < 1.04; share += 0.05 {
				n := s.value(share)
				if !(n >= last && n <= k.Max) || k.Whole() && n != math.Trunc(n) {
					t.Fatalf("%s goes from %g to %g at %g of its slider", k.Name, last, n, share)
				}
				last = n
			}
			if s.value(0) != k.Min || last != k.Max {
				t.Errorf("the slider of %s runs from %g to %g", k.Name, s.value(0), last)
			}
		}
	}
	if all := len(tuning.Values()); listed != all {
		t.Errorf("%d of %d keys are listed", listed, all)
	}
}

func TestDraggingAMovesEdgesRetimesItToTheTick(t *testing.T) {
	d := newDesigner(t, data.Sources{Set: []string{"move.thug.hook.windup.rate=0.8", "move.thug.hook.windup.ease=0.2"}})
	d.click("Moves", "move")
	d.do(ui.Input{Cursor: d.find("menu").Centre(), Wheel: -100}, ui.Input{})
	d.click("thug.hook")
	tick, s := d.session.Tick(), d.moves.preview
	by := func(field string, ticks int) {
		start, end := d.find("edge of windup.time").X, d.find("edge of recovery.time").X
		d.drag("edge of "+field, geom.V(float64(ticks)*(end-start)/float64(s.Ticks()[1]+s.Ticks()[2]), 0))
	}
	was := s.Ticks()
	by("windup.time", 9)
	by("swing.time", 4)
	if want := [3]int{was[0] + 9, was[1] + 4, was[2]}; s.Ticks() != want {
		t.Errorf("the segments take %v ticks, not %v", s.Ticks(), want)
	}
	by("window", -7)
	if opens, impact := s.Window(); impact-opens != 27 {
		t.Errorf("the window is %d ticks", impact-opens)
	}
	before := *s.Move
	by("combo.from", -5)
	d.drag("edge of reach", geom.V(15, 0))
	d.drag("edge of arc", geom.V(20, 20))
	if m := s.Move; m.Combo.From >= before.Combo.From || m.Reach <= before.Reach || m.Arc >= before.Arc {
		t.Errorf("the move went from %+v to %+v", before, *m)
	}
	if d.session.Tick() != tick {
		t.Error("the fight did not wait")
	}
	if d.click("Tune"); d.inForce().Move("thug.hook").Reach != s.Move.Reach {
		t.Error("the fight does not have the edited move")
	}
}

func TestEveryLayerHasASwitch(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.layers.shown = 0
	d.click("View")
	for _, n := range layerNames {
		d.click(n.name)
	}
	if o := d.Options(render.Options{}); o.Layers != render.AllLayers || len(o.Inspection.Cones) == 0 {
		t.Errorf("with every switch on, the layers are %b", o.Layers)
	}
}
