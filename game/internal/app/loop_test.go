package app

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/screens"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

func TestEscapePausesAndPressesInAPauseDoNothing(t *testing.T) {
	l := sit(t, "seed=1")
	l.wait(5)
	l.tap(ebiten.KeyEscape)
	l.tap(ebiten.KeyJ)
	l.wait(100)
	if l.viewer.shown.Tick != 5 || l.screens.Page() != screens.PausePage {
		t.Fatalf("the paused fight is at tick %d", l.viewer.shown.Tick)
	}
	l.tap(ebiten.KeyEscape)
	if l.viewer.shown.Tick != 6 || l.heroState() != frame.Free {
		t.Errorf("after the pause it is tick %d, and the hero is in %q", l.viewer.shown.Tick, l.heroState())
	}
}

func TestLosingThePadTheFocusOrFullscreenPauses(t *testing.T) {
	for what, lose := range map[string]func(*sitting){
		"pad":        func(l *sitting) { l.push(ebiten.StandardGamepadButtonRightLeft) },
		"focus":      func(l *sitting) { l.followWindow(false, true) },
		"fullscreen": func(l *sitting) { l.followWindow(true, false) },
	} {
		l := sit(t, "seed=1")
		l.followWindow(true, true)
		l.wait(1)
		lose(l)
		lost := l.viewer.shown.Tick
		if l.wait(10); lost == 0 || l.viewer.shown.Tick != lost {
			t.Errorf("without the %s the fight went from tick %d to %d", what, lost, l.viewer.shown.Tick)
		}
	}
}

func TestFullscreenIsAskedForOnceAndRemembered(t *testing.T) {
	l := sit(t, "seed=1")
	l.tap(ebiten.KeyF11)
	if full, change := l.followWindow(true, false); !full || !change {
		t.Fatal("F11 asked for nothing")
	}
	if _, change := l.followWindow(true, false); change {
		t.Error("a system that refused was asked again")
	}
	l.followWindow(true, true)
	if full, change := l.again().followWindow(true, false); !full || !change {
		t.Error("the next sitting opens in a window")
	}
}

func TestTheLabTakesOverAPauseAndGivesTheFightBack(t *testing.T) {
	l := sit(t, "seed=1")
	l.wait(5)
	l.tap(ebiten.KeyEscape)
	l.tap(ebiten.KeyF1)
	if l.wait(5); !l.viewer.lab.IsOpen() || l.viewer.shown.Tick != 5 {
		t.Fatalf("in the lab it is tick %d", l.viewer.shown.Tick)
	}
	if l.tap(ebiten.KeyF1); l.viewer.shown.Tick != 6 || l.screens.Page() != "" {
		t.Errorf("after the lab it is tick %d, under %q", l.viewer.shown.Tick, l.screens.Page())
	}
}

func TestHalfSpeedPlaysHalfTheTicks(t *testing.T) {
	l := sit(t, "seed=1")
	l.game.Settings().Speed = 0.5
	if l.wait(100); l.viewer.shown.Tick != 50 {
		t.Errorf("100 draws are %d ticks", l.viewer.shown.Tick)
	}
}

func TestOnePressRetriesOnceTheResultShows(t *testing.T) {
	l := sit(t, "seed=9&enemy.hero.health=1")
	l.wait(5)
	l.tap(ebiten.KeyEnter)
	if l.viewer.shown.Tick != 6 {
		t.Fatal("a fight under way was started again")
	}
	l.lose()
	if l.tap(ebiten.KeySpace); l.viewer.shown.Over == "" {
		t.Fatal("a late evade skipped the result")
	}
	l.wait(20 * data.TickRate)
	l.tap(ebiten.KeySpace)
	if f := l.viewer.session.Fight(); f.Frame().Tick > 1 || f.Seed() != 9 || l.heroState() != frame.Free {
		t.Errorf("the retry is at tick %d of seed %d, with the hero in %q", f.Frame().Tick, f.Seed(), l.heroState())
	}
}

func TestARetryGetsANewSeedUnlessOneWasAskedFor(t *testing.T) {
	l, seeds := sit(t, "scenario=brawl"), map[uint64]bool{}
	for range 3 {
		seeds[l.viewer.session.Fight().Seed()] = true
		l.game.Retry()
	}
	if len(seeds) == 1 {
		t.Error("every fight has the same seed")
	}
}

func TestAimingAPossessionSlowsTheFight(t *testing.T) {
	l, aim := sit(t, "scenario=practice"), []ebiten.Key{ebiten.KeyI}
	for range 60 {
		l.update(input.Reading{Keys: input.Switches[ebiten.Key]{Down: aim}}, ui.Input{}, oneTick)
	}
	if l.heroState() != frame.Aiming || l.viewer.shown.Tick > 45 {
		t.Errorf("a second of %q is %d ticks", l.heroState(), l.viewer.shown.Tick)
	}
}

func TestARecordingEndsOnItsResultOrSaysThatItRanOut(t *testing.T) {
	live := sit(t, "seed=1&enemy.hero.health=1")
	live.wait(10)
	unfinished := live.watch()
	if unfinished.tap(ebiten.KeyArrowRight); unfinished.viewer.shown.Tick != 10 || unfinished.drawOptions().Banner == "" {
		t.Errorf("it stands at tick %d, with no banner", unfinished.viewer.shown.Tick)
	}
	live.lose()
	finished := live.watch()
	if finished.wait(20 * data.TickRate); finished.screens.Page() != "result" {
		t.Error("the result never came in")
	}
	for _, l := range []*sitting{unfinished, finished} {
		if l.tap(ebiten.KeyEnter); l.viewer.shown.Tick > 1 {
			t.Errorf("a second showing starts at tick %d", l.viewer.shown.Tick)
		}
	}
}

func TestClicksAndTypingInTheLabNeverReachTheHero(t *testing.T) {
	l := sit(t, "scenario=practice&lab")
	l.wait(1)
	start := l.viewer.shown.Fighters[0]
	search, _ := l.viewer.lab.Widgets().Find("search")
	left := []ebiten.MouseButton{ebiten.MouseButtonLeft}
	click := func(at geom.Vec) {
		l.update(input.Reading{Cursor: at, Mouse: input.Switches[ebiten.MouseButton]{Pressed: left, Down: left}}, ui.Input{Cursor: at, Click: true, Down: true}, oneTick)
		// The button is still down when the mouse comes over the fight.
		l.update(input.Reading{Mouse: input.Switches[ebiten.MouseButton]{Down: left}}, ui.Input{Down: true}, oneTick)
	}
	click(search.Centre())
	for _, key := range []ebiten.Key{ebiten.KeyJ, ebiten.KeyW, ebiten.KeySpace, ebiten.KeyP, ebiten.KeyEscape} {
		keys := []ebiten.Key{key}
		l.update(input.Reading{Keys: input.Switches[ebiten.Key]{Pressed: keys, Down: keys}}, ui.Input{Keys: keys}, oneTick)
	}
	if l.wait(2); l.heroState() != frame.Free || l.viewer.shown.Fighters[0].Pos() != start.Pos() || l.viewer.session.Paused() {
		t.Fatalf("the hero went from %+v to %+v", start, l.viewer.shown.Fighters[0])
	}
	if click(geom.V(100, 100)); l.heroState() != frame.Attacking {
		t.Error("a click on the fight is no attack")
	}
}

func TestTheDefeatScreenSaysWhyTheLastHitLanded(t *testing.T) {
	l := sit(t, "seed=1&enemy.hero.health=1")
	l.lose()
	l.until("the result", func() bool { return l.screens.Page() == "result" })
	if why := l.game.Result().Why; !strings.Contains(why, "no press; the cue showed for") {
		t.Errorf("it says %q", why)
	}
}

func TestAClickOnAMenuDoesNotTurnTheHeroFromTheFirstDummy(t *testing.T) {
	l := sit(t, "")
	l.wait(1)
	l.update(input.Reading{Mouse: input.Switches[ebiten.MouseButton]{Pressed: []ebiten.MouseButton{ebiten.MouseButtonLeft}}}, ui.Input{}, oneTick)
	l.tap(ebiten.KeyEnter)
	l.wait(data.TickRate)
	l.tap(ebiten.KeyJ)
	if l.wait(data.TickRate / 2); l.game.Coach().Card().Count != 1 {
		t.Errorf("the first strike missed: %+v", l.game.Coach().Card())
	}
}

func TestABotThatStillHasTheHeroSaysSoWithTheLabClosed(t *testing.T) {
	l := sit(t, "seed=1")
	l.viewer.session.HandTo("expert")
	if l.wait(1); !strings.Contains(l.drawOptions().Hint, "expert") {
		t.Errorf("the hint is %q", l.drawOptions().Hint)
	}
}
