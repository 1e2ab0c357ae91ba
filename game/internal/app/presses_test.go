package app

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// mashers each press one of a fight's buttons.
var mashers = map[string]func(*sitting){
	"space":      func(l *sitting) { l.tap(ebiten.KeySpace) },
	"pad evade":  func(l *sitting) { l.push(south) },
	"pad switch": func(l *sitting) { l.push(ebiten.StandardGamepadButtonRightRight) },
	"click": func(l *sitting) {
		target, ok := l.screens.Widgets().Find("Wear it now")
		if l.game.Offer() != nil {
			target, ok = l.screens.Widgets().Find(l.titleOf(0))
		}
		if !ok {
			target, _ = l.screens.Widgets().Find("Fight again")
		}
		l.clickAt(l.screens.Widgets().Pixels(target.Centre()))
	},
}

func TestNoCardTakesAPressUntilTheMashingStops(t *testing.T) {
	for page, comeTo := range map[string]func() *sitting{
		"prize": func() *sitting {
			l := sit(t, "")
			l.game.Progress().Tattoos, l.game.Progress().Unseen = []string{"gale"}, []string{"gale"}
			l.game.ToHub()
			return l
		},
		"offer": func() *sitting {
			l := sit(t, "")
			l.game.EnterRoom(cleared(1))
			return l
		},
		"result": func() *sitting {
			l := sit(t, "seed=9&enemy.hero.health=1")
			l.lose()
			return l
		},
	} {
		for name, mash := range mashers {
			for _, rest := range []int{0, 7, data.TickRate / 2} {
				l := comeTo()
				l.pads = []input.Pad{{}}
				fight := l.game.Fight()
				for range 2*data.TickRate/(rest+1) + 2 {
					mash(l)
					l.wait(rest)
				}
				if l.screens.Page() != page || l.game.Fight() != fight || len(l.game.Worn(1)) > 0 {
					t.Fatalf("with %s every %d ticks, %q gave way to %q", name, rest+1, page, l.screens.Page())
				}
				l.look()
				l.tap(ebiten.KeySpace)
				if l.wait(1); l.screens.Page() != "" {
					t.Fatalf("after a rest, %q still takes no press", page)
				}
			}
		}
	}
}

func TestOneSlowFrameIsNoPauseInTheMashing(t *testing.T) {
	l := sit(t, "seed=9&enemy.hero.health=1")
	l.showResult()
	l.update(input.Reading{}, ui.Input{}, 2*time.Second)
	l.tap(ebiten.KeySpace)
	l.wantAt(flow.Single, "result")
}

func TestEvadingOutOfTheRooftopsDoorDoesNotSetOut(t *testing.T) {
	l := sit(t, "")
	l.game.ToHub()
	north := input.Switches[ebiten.Key]{Down: []ebiten.Key{ebiten.KeyW}}
	for tick := range 5 * data.TickRate {
		if north.Pressed = nil; tick%10 == 0 {
			north.Pressed = []ebiten.Key{ebiten.KeySpace}
		}
		l.update(input.Reading{Keys: north}, ui.Input{}, oneTick)
	}
	l.wantAt(flow.Hub, "mission")
}

func (l *sitting) doubleClick(label string) {
	l.t.Helper()
	l.look()
	r, _ := l.screens.Widgets().Find(label)
	at := l.screens.Widgets().Pixels(r.Centre())
	l.clickAt(at)
	l.wait(8)
	l.clickAt(at.Add(geom.V(1, 1)))
	l.wait(1)
}

func TestADoubleClickActsOnOnePageOnly(t *testing.T) {
	l := sit(t, "")
	before := *l.game.Settings()
	l.doubleClick("Settings")
	l.doubleClick("Mouse")
	l.doubleClick("Evade")
	l.wantWords("Press a button")
	l.doubleClick("Back")
	l.wantWords("SETTINGS")
	if after := *l.game.Settings(); !cmp.Equal(before, after) {
		t.Error(cmp.Diff(before, after))
	}
	if l.doubleClick("Difficulty"); l.game.Settings().Difficulty != "easy" {
		t.Errorf("two quick clicks on one row make the difficulty %q", l.game.Settings().Difficulty)
	}
}

func TestTheClickThatBringsTheWindowBackChoosesNothing(t *testing.T) {
	l := sit(t, "seed=1")
	l.followWindow(true, false)
	l.followWindow(false, false)
	l.look()
	quit, _ := l.screens.Widgets().Find("Quit to the title")
	l.followWindow(true, false)
	l.clickAt(quit.Centre())
	l.wantAt(flow.Single, "pause")
	l.click("Quit to the title")
	l.wantAt(flow.Title, "menu")
}

func TestStartingAgainFromThePauseMenuAsksAboutAnArrangement(t *testing.T) {
	l := sit(t, "scenario=practice&lab")
	inLab := func(label string) {
		l.look()
		r, _ := l.viewer.lab.Widgets().Find(label)
		l.clickAt(r.Centre())
	}
	inLab("Spawn")
	inLab("thug")
	l.look()
	l.clickAt(geom.V(300, 300))
	l.tap(ebiten.KeyF1)
	fight := l.game.Fight()
	l.pauseThen("Start again")
	if inLab("Keep working"); l.game.Fight() != fight {
		t.Fatal("the arrangement has gone")
	}
	l.click("Start again")
	if inLab("Discard it"); l.game.Fight() == fight {
		t.Error("the fight has not started again")
	}
	l.wantAt(flow.Single, "")
}

func TestMashingEscapeOutOfTheMenusStopsAtTheTitle(t *testing.T) {
	l := sit(t, "")
	l.click("Settings", "Keyboard")
	for range 7 {
		l.wait(data.TickRate / 4)
		l.tap(ebiten.KeyEscape)
	}
	if l.wantAt(flow.Title, "menu"); l.viewer.lab.MayQuit() {
		t.Error("the game has quit")
	}
}

func TestOneOfTwoMissionsCanBeGivenUpAlone(t *testing.T) {
	l := sit(t, "")
	l.game.NewMission(1, 0)
	l.again().game.NewMission(2, 0)
	l = l.again()
	l.game.ToHub()
	l.pauseThen("Mission", "Set out afresh", "Give up seed 2, room 1")
	if runs := l.again().game.SavedMissions(); len(runs) != 1 || runs[0].Seed != 1 {
		t.Errorf("the save holds %+v", runs)
	}
}

func TestAClickElsewhereThanOnBackBindsTheLeftButton(t *testing.T) {
	l := sit(t, "")
	l.click("Settings", "Mouse", "Evade", "Evade")
	if got := l.game.Settings().Bindings.Mouse["evade"]; !slices.Equal(got, []string{"LMB"}) {
		t.Errorf("evade is on %q", got)
	}
}

func TestAMenuScrollsAsFarAsTheWheelTurnsAndByItsBar(t *testing.T) {
	l := sit(t, "")
	l.click("Settings")
	l.wait(1)
	u := l.screens.Widgets()
	before, _ := u.Find("Invincible")
	l.update(input.Reading{}, ui.Input{Cursor: before.Centre(), Wheel: -0.15}, oneTick)
	l.look()
	if after, _ := u.Find("Invincible"); before.Y-after.Y < 5 || before.Y-after.Y > 15 {
		t.Errorf("a nudge moves a row from %g to %g", before.Y, after.Y)
	}
	bar, _ := u.Find("scroll bar")
	l.update(input.Reading{}, ui.Input{Cursor: geom.V(bar.Centre().X, bar.Y+20), Click: true, Down: true}, oneTick)
	l.update(input.Reading{}, ui.Input{Cursor: geom.V(0, bar.Bottom()), Down: true}, oneTick)
	l.wantWords("Import")
}

func TestAMouseAlonePausesAFightAndLeavesARecording(t *testing.T) {
	live := sit(t, "scenario=practice")
	live.wantWords("ESC Pause")
	live.click("Pause", "Resume")
	if live.wait(1); live.heroState() != frame.Free {
		t.Errorf("the clicks have put the hero in %q", live.heroState())
	}
	watching := live.watch()
	watching.until("its end", watching.ranOut)
	watching.click("Pause", "Quit to the title")
	watching.wantAt(flow.Title, "menu")
}

func TestARecordingThatIsCutOffSaysSoOverItsFight(t *testing.T) {
	live := sit(t, "seed=1")
	live.wait(5 * data.TickRate)
	var file bytes.Buffer
	check(t, live.viewer.session.Live().Save(&file))
	cut, err := timeline.Watch(bytes.NewReader(file.Bytes()[:file.Len()*3/4]))
	check(t, err)
	live.options.Fight = cut
	l := sitWith(t, live.options)
	if l.wait(2); !strings.Contains(l.drawOptions().Hint, "cut off") {
		t.Errorf("the hint is %q", l.drawOptions().Hint)
	}
}

func TestSettingOutAfreshAsksFirstAndMashingSaysNo(t *testing.T) {
	l := sit(t, "")
	l.game.NewMission(7, 0)
	l.game.ReadOpening()
	l.game.ToHub()
	l.pauseThen("Mission")
	l.look()
	l.tap(ebiten.KeyArrowDown)
	for range 10 {
		l.tap(ebiten.KeyEnter)
	}
	seeds := func() (seeds []uint64) {
		for _, run := range l.again().game.SavedMissions() {
			seeds = append(seeds, run.Seed)
		}
		return seeds
	}
	if l.wantAt(flow.Hub, "mission"); !slices.Equal(seeds(), []uint64{7}) {
		t.Fatalf("the saved missions are %v", seeds())
	}
	l.click("Seed", "1", "Done", "Set out afresh", "Give up, and set out afresh")
	if l.wantAt(flow.Mission, ""); !slices.Equal(seeds(), []uint64{1}) {
		t.Errorf("the saved missions are %v", seeds())
	}
}

func TestAFallenPlayerGetsUpWhenTheirPartnerLeaves(t *testing.T) {
	l := sit(t, "")
	l.pads = []input.Pad{{}}
	l.push(ebiten.StandardGamepadButtonCenterLeft)
	run := planned(7)
	run.Carry = []combat.Carry{{Health: 0.01}, {Health: 1}}
	l.game.EnterRoom(run)
	l.until("a fall", func() bool { return !l.viewer.shown.Fighters[0].Alive() })
	l.pauseThen("Player 2 leaves", "Resume")
	if l.wait(2); len(l.viewer.shown.Players) != 1 || !l.viewer.shown.Fighters[0].Alive() || l.viewer.shown.Over != "" {
		t.Errorf("the players are %+v, and the first is %+v", l.viewer.shown.Players, l.viewer.shown.Fighters[0])
	}
}
