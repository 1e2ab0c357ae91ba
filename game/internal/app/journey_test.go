package app

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

const (
	south = ebiten.StandardGamepadButtonRightBottom
	west  = ebiten.StandardGamepadButtonRightLeft
	start = ebiten.StandardGamepadButtonCenterRight
	up    = ebiten.StandardGamepadButtonLeftTop
	down  = ebiten.StandardGamepadButtonLeftBottom
)

var padButtons = map[combat.Buttons]ebiten.StandardGamepadButton{
	combat.Attack: west, combat.Parry: ebiten.StandardGamepadButtonRightTop, combat.Evade: south, combat.Switch: ebiten.StandardGamepadButtonRightRight,
	combat.Possess: ebiten.StandardGamepadButtonFrontBottomLeft, combat.Ultimate: ebiten.StandardGamepadButtonFrontBottomRight,
}

// playOut has a model work the pad until the fight gives way to another, or to a page.
func (l *sitting) playOut() {
	l.t.Helper()
	fight, held := l.game.Fight(), combat.Buttons(0)
	model, err := bot.New("reader", 1, fight.Scenario().Map, fight.Tuning())
	check(l.t, err)
	var command combat.Command
	for seen := -1; l.game.Fight() == fight && l.screens.Page() == ""; {
		f := fight.Frame()
		if f.Tick > 5*60*data.TickRate {
			l.t.Fatal("there was no way out of", fight.Scenario().Name)
		}
		if signs := l.drawOptions().Signs; len(signs) > 0 && !f.Locked {
			model.Errand = signs[0].At
		}
		if f.Tick != seen {
			command, seen = model.Command(f), f.Tick
		}
		pad := input.Pad{Left: command.Move, Right: command.Aim}
		for button, place := range padButtons {
			if command.Hold&button != 0 {
				pad.Buttons.Down = append(pad.Buttons.Down, place)
			}
			if command.Hold&^held&button != 0 {
				pad.Buttons.Pressed = append(pad.Buttons.Pressed, place)
			}
		}
		held = command.Hold
		l.update(input.Reading{Pads: []input.Pad{pad}}, ui.Input{}, oneTick)
	}
}

func (l *sitting) wantAt(place flow.Place, page string) {
	l.t.Helper()
	if l.wait(1); l.game.Place() != place || l.screens.Page() != page {
		l.t.Fatalf("the game is in %q under %q; want %q under %q", l.game.Place(), l.screens.Page(), place, page)
	}
}

func TestAPadAloneWinsARoomQuitsAndContinuesBehindItsDoor(t *testing.T) {
	l := sit(t, "")
	l.pads = []input.Pad{{}}
	l.wantAt(flow.Title, "menu")
	l.push(south, start, down, down, south)
	l.wantAt(flow.Hub, "")
	l.pads[0].Left.Y = -1
	l.until("the door", func() bool { return l.screens.Page() != "" })
	l.pads[0].Left.Y = 0
	l.wantAt(flow.Hub, "mission")
	l.look()
	l.push(down, down, south, south, up, south, up, up, south) // seed 1, and set out
	l.look()
	l.push(slices.Repeat([]ebiten.StandardGamepadButton{south}, len(l.game.Story(data.AtOpening)))...)
	l.wantAt(flow.Mission, "")
	l.playOut()
	l.wantAt(flow.Mission, "offer")
	l.look()
	l.push(south)
	l.playOut()
	left, health := *l.game.Run(), l.viewer.shown.Fighters[0].HP
	l.wait(1)
	if l.push(start, up, south); !l.viewer.lab.MayQuit() || left.Seed != 1 || len(left.Path) != 2 {
		t.Fatalf("the game has not quit from the second room of seed 1, but is under %q in %+v", l.screens.Page(), left.Path)
	}

	l = l.again()
	l.wantAt(flow.Title, "menu")
	l.push(south)
	l.wantAt(flow.Mission, "")
	if run := l.game.Run(); run.Seed != 1 || run.Path[1] != left.Path[1] || run.Score != left.Score || l.viewer.shown.Fighters[0].HP != health {
		t.Errorf("it left at %v with %d points, and continues at %v with %d", left.Path, left.Score, run.Path, run.Score)
	}
}

func TestALessonNamesOnlyWhatIsInHand(t *testing.T) {
	l := sit(t, "")
	l.pads, l.game.Progress().Lesson = []input.Pad{{}}, "Steer"
	l.wait(1)
	l.push(south)
	if hint := l.drawOptions().Hint; !strings.Contains(hint, "right stick") || strings.Contains(hint, "mouse") {
		t.Errorf("a pad is told %q", hint)
	}
}

func TestThePressThatChoosesFromAPageNeverReachesTheHero(t *testing.T) {
	l := sit(t, "")
	l.wait(1)
	l.tap(ebiten.KeySpace)
	if l.wantAt(flow.Tutorial, ""); l.heroState() != frame.Free {
		t.Errorf("the tutorial opens with the hero in %q", l.heroState())
	}
}

func TestEscapeOnTheTitleQuits(t *testing.T) {
	l := sit(t, "")
	l.wait(1)
	if l.tap(ebiten.KeyEscape); !l.viewer.lab.MayQuit() {
		t.Error("the game goes on")
	}
}

func TestAMouseAloneWorksThePages(t *testing.T) {
	l := sit(t, "")
	l.click("Settings", "Invincible", "Keyboard", "Back", "Back", "Start")
	if l.wantAt(flow.Tutorial, ""); !l.again().game.Settings().Invincible {
		t.Error("the setting was not saved")
	}
	l.screens.Pause()
	l.click("Settings", "Invincible", "Back", "Skip the tutorial")
	l.screens.Pause()
	l.click("Tattoos", "Back", "Mission", "Seed", "7", "Done", "Back", "Arenas")
	l.look()
	first, _ := l.screens.Widgets().Find(l.game.Arenas()[0].Title)
	over := l.screens.Widgets().Pixels(first.Centre())
	for range 20 {
		l.update(input.Reading{Cursor: over}, ui.Input{Cursor: over, Wheel: -1}, oneTick)
	}
	l.click("One mistake")
	l.wantAt(flow.Arena, "")
	l.until("a result", func() bool { return l.screens.Page() == "result" })
	l.click("Fight again")
	if l.wantAt(flow.Arena, ""); l.game.Record(l.game.Arena()).Attempts != 2 {
		t.Errorf("the record is %+v", l.game.Record(l.game.Arena()))
	}
}

func TestASecondPadJoinsAFightAndDrivesItsOwnHero(t *testing.T) {
	l := sit(t, "scenario=practice")
	l.pads = []input.Pad{{}, {ID: 1}}
	l.push(west)
	l.wait(data.TickRate)
	second := input.Pad{ID: 1, Buttons: input.Switches[ebiten.StandardGamepadButton]{Pressed: []ebiten.StandardGamepadButton{west}}}
	for range 2 {
		l.update(input.Reading{Pads: []input.Pad{{}, second}}, ui.Input{}, oneTick)
		l.wait(2)
	}
	f := &l.viewer.shown
	if len(f.Players) != 2 || f.Fighter(f.Players[1].Body).State != frame.Attacking || l.heroState() != frame.Free {
		t.Errorf("the players are %+v", f.Players)
	}
}

func TestABlockedStoreIsToldOfInPlayAndDoesNotStandInThePausesWay(t *testing.T) {
	o := linked(t, "seed=1")
	check(t, os.Mkdir(o.Store.Where("save.json"), 0o755))
	l := sitWith(t, o)
	if l.wait(1); !strings.Contains(l.drawOptions().Hint, "not being saved") {
		t.Errorf("the hint is %q", l.drawOptions().Hint)
	}
	l.tap(ebiten.KeyEscape)
	l.wantAt(flow.Single, "pause")
}

func TestADamagedSaveIsKeptAndThePlayerIsTold(t *testing.T) {
	l := sit(t, "")
	check(t, l.store.Write("save.json", []byte(`{"format": 1, "sett`)))
	l = l.again()
	l.wantWords("Your save is damaged: it is cut short. It is kept untouched as " + l.store.Where("save-kept-1.json"))
	_, err := os.Stat(l.store.Where("save-kept-1.json"))
	check(t, err)
	l.click("OK")
	l.wantAt(flow.Title, "menu")
}
