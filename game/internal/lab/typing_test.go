package lab

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/ui"
)

var undoChord = ui.Input{Keys: []ebiten.Key{ebiten.KeyZ}, Text: []rune("z"), Command: true}

// startTyping leaves a value in its field, with Enter yet to be pressed.
func (d *designer) startTyping(key, text string) {
	d.Helper()
	d.click("value of " + key)
	d.do(ui.Input{Text: []rune(text)})
}

func TestEveryNumberCanBeTypedAsTheLabShowsIt(t *testing.T) {
	for _, k := range data.Keys() {
		if k.Unit == "" {
			continue
		}
		for _, text := range []string{"1" + shortUnits[k.Unit], "1 " + k.Unit, " 1" + k.Unit + " "} {
			if got := typedFor(k, text); !got.Equal(data.Number(1)) {
				t.Errorf("for %s, %q is read as %s", k.Name, text, got)
			}
		}
	}
	d := newDesigner(t, data.Sources{})
	d.enter("defence.parry_window", "0.55 s")
	d.wantInForce("defence.parry_window", "0.55")
	d.enter("enemy.thug.tempo", "1.5x")
	d.wantInForce("enemy.thug.tempo", "1.5")
	d.enter("defence.parry_window", "400 ms")
	d.wantShown("Not changed", `"400 ms"`)
}

func TestATypedValueIsEnteredHoweverItsFieldIsLeft(t *testing.T) {
	for how, leave := range map[string]func(*designer){
		"a tab":     func(d *designer) { d.click("Crowd") },
		"its group": func(d *designer) { d.click("ring") },
		"a search":  func(d *designer) { d.click(searchField) },
		"the wheel": func(d *designer) { d.do(ui.Input{Cursor: d.find("ring.slots").Centre(), Wheel: -20}) },
		"F1":        func(d *designer) { d.Toggle() },
		"quitting":  func(d *designer) { d.AskToQuit(); d.wait(1); d.click(keepWorking) },
	} {
		d := newDesigner(t, data.Sources{})
		if d.startTyping("ring.slots", "9"); !d.unsaved() {
			t.Error("a page would close on a value being typed")
		}
		leave(d)
		if d.wait(2); d.inForce().Ring.Slots != 9 {
			t.Errorf("leaving by %s gives %d slots", how, d.inForce().Ring.Slots)
		}
	}
}

func TestAValueThatIsRefusedOnLeavingSaysSoAndEscapeEntersNothing(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.startTyping("ring.slots", "9")
	d.press(ebiten.KeyEscape)
	d.startTyping("ring.slots", "99")
	d.click("View")
	d.wantShown("ring.slots is not changed", "from 1 to 24")
	d.wantInForce("ring.slots", "6")
}

func TestAClickOnAnyOtherFieldOpensIt(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.startTyping("ring.radius", "90")
	d.startTyping("ring.slots", "9")
	d.startTyping("ring.refresh", "0.7")
	d.press(ebiten.KeyEnter)
	d.wantInForce("ring.radius", "90")
	d.wantInForce("ring.slots", "9")
	d.wantInForce("ring.refresh", "0.7")
}

func TestTheUndoChordTakesBackTypingAndThenEdits(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.enter("ring.slots", "8")
	d.enter("ring.slots", "9")
	redo := ui.Input{Keys: []ebiten.Key{ebiten.KeyZ}, Command: true, Shift: true}
	d.do(undoChord, undoChord, redo, redo, redo, ui.Input{Keys: []ebiten.Key{ebiten.KeyB}, Command: true})
	d.wantInForce("ring.slots", "9")
	d.do(undoChord)
	d.wantInForce("ring.slots", "8")
	d.startTyping("ring.slots", "3")
	d.do(undoChord)
	d.wantInForce("ring.slots", "8")
	d.do(undoChord)
	d.click("Crowd")
	d.wantInForce("ring.slots", "6")
}

func TestATablesBaseCanBeFoundEditedAndReset(t *testing.T) {
	d := newDesigner(t, data.Sources{Preset: "hard"})
	d.enter("base.enemy.tempo", "1.5")
	d.wantShown("Set by the lab", "default 1", "Inherited by")
	d.wantInForce("enemy.thug.tempo", "1.5")
	d.wantInForce("enemy.hero.tempo", "1")
	d.click("reset base.enemy.tempo")
	d.wantShown("hard.toml:")
	d.wantInForce("enemy.thug.tempo", "1.2")
}

func TestTheSaveButtonSaysWhenThereIsNothingMoreToSave(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.startTyping("ring.slots", "9")
	d.click("Save 1 change")
	d.find("Saved")
	d.enter("ring.slots", "8")
	d.find("Save 2 changes")
	d.click("Undo")
	d.find("Saved")
}
