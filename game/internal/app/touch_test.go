package app

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/screens"
	"outnumbered/game/internal/touch"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/render"
)

// unopposed is a fight whose enemies never come near.
const unopposed = "seed=1&enemy.thug.speed=0"

func onPhone(t *testing.T, p phone, query string) *sitting {
	l := sit(t, query)
	l.pickUp(p)
	l.wait(1)
	return l
}

// count returns how often the hero does something from now on.
func (l *sitting) count(what frame.EventType) *int {
	n, played := new(int), l.viewer.played
	l.viewer.played = func() {
		played()
		for _, e := range l.viewer.shown.Events {
			if e.Type == what && e.By == l.viewer.shown.Players[0].Body {
				*n++
			}
		}
	}
	return n
}

func (l *sitting) showsControls() bool {
	controls, _ := l.touchControls()
	return controls != nil && controls.Opacity > 0
}

func TestTwoTapsWithinOneSlowFrameAreTwoPresses(t *testing.T) {
	l := onPhone(t, smallSideways, unopposed)
	switches := l.count(frame.Switch)
	l.dab(l.button(input.Switch))
	l.dab(l.button(input.Switch))
	if l.update(input.Reading{}, ui.Input{}, 8*oneTick); *switches != 2 {
		t.Errorf("the hero switched %d times", *switches)
	}
}

func TestAHoldChargesWhileTheOtherThumbSteersAndACancelLetsGoOfBoth(t *testing.T) {
	l := onPhone(t, smallUpright, unopposed)
	charged, began, rest := l.count(frame.Charged), l.viewer.shown.Fighters[0].Pos(), l.touchLayout().Rest
	l.touch(touch.Land, 1, rest)
	l.touch(touch.Move, 1, rest.Add(geom.V(-80, 0)))
	l.wait(10)
	l.touch(touch.Land, 2, l.button(input.Attack))
	if l.wait(2 * data.TickRate); *charged != 1 || l.viewer.shown.Fighters[0].X > began.X-10 {
		t.Fatalf("the hero charged %d times, and went from %v to %v", *charged, began, l.viewer.shown.Fighters[0].Pos())
	}
	l.touch(touch.Cancel, 1, geom.Vec{})
	l.touch(touch.Cancel, 2, geom.Vec{})
	l.wait(2 * data.TickRate)
	stood := l.viewer.shown.Fighters[0].Pos()
	if l.wait(10); l.heroState() != frame.Free || l.viewer.shown.Fighters[0].Pos() != stood {
		t.Errorf("with no finger down the hero is in %q, or still walks", l.heroState())
	}
}

func TestControlsShowAtTheFirstTouchAndGoAtTheFirstKeyOrPad(t *testing.T) {
	l := sit(t, unopposed)
	for what, use := range map[string]func(){
		"key":         func() { l.tap(ebiten.KeyJ) },
		"unbound key": func() { l.tap(ebiten.KeyX) },
		"click":       func() { l.clickAt(geom.V(400, 300)) },
		"pad":         func() { l.pads = []input.Pad{{}}; l.push(ebiten.StandardGamepadButtonRightLeft) },
	} {
		if l.wait(1); l.showsControls() {
			t.Fatal("they show before a touch")
		}
		l.dab(geom.V(300, 300))
		if l.wait(1); !l.showsControls() {
			t.Fatal("they do not show after a touch")
		}
		if use(); l.showsControls() {
			t.Errorf("they stay after a %s", what)
		}
	}
}

func TestTheFirstTapOnAPageGoesToWhatWasUnderIt(t *testing.T) {
	l := veteran(t)
	l.screen = image.Pt(640, 360) // where a finger's rows are half as tall again
	l.look()
	at := l.pixelOf(l.screens.Widgets(), "Settings")
	l.touch(touch.Land, 0, at)
	l.wait(5)
	l.touch(touch.Lift, 0, at)
	if l.wait(2); l.screens.Page() != screens.SettingsPage || !l.screens.Widgets().Touch() {
		t.Errorf("the tap led to %q in %s", l.screens.Page(), l.game.Place())
	}
}

func TestThePauseButtonAndTurningThePhonePause(t *testing.T) {
	for what, do := range map[string]func(*sitting){
		"button": func(l *sitting) { l.dab(l.pixelOf(l.screens.Widgets(), "Pause")) },
		"turn":   func(l *sitting) { l.fingers.reading.Turned = true },
	} {
		l := onPhone(t, notchedSideways, unopposed)
		l.touch(touch.Land, 1, l.touchLayout().Rest) // the other thumb is busy
		do(l)
		if l.wait(2); l.screens.Page() != screens.PausePage || l.showsControls() {
			t.Fatalf("after the %s the page is %q", what, l.screens.Page())
		}
		attacks := l.count(frame.Attack)
		l.dab(l.button(input.Attack))
		l.tapOn("Resume")
		if l.wait(10); l.screens.Page() != "" || *attacks > 0 {
			t.Errorf("after the pause the page is %q, and the hero attacked %d times", l.screens.Page(), *attacks)
		}
	}
}

func TestAListFollowsAFingerCoastsAndIsCaughtWithoutAChoice(t *testing.T) {
	for _, p := range []phone{smallSideways, notchedUpright} {
		l := veteran(t)
		l.pickUp(p)
		l.tapOn("Arenas")
		u, arenas := l.screens.Widgets(), l.game.Arenas()
		shows := func(i int) bool { r, _ := u.Find(arenas[i].Title); return r.H > 0 }
		l.look()
		second := l.pixelOf(u, arenas[1].Title)
		l.swipe(l.pixelOf(u, arenas[2].Title), geom.V(0, -20), false)
		if l.look(); second.Sub(l.pixelOf(u, arenas[1].Title)).Dist(geom.V(0, 20*p.density)) > 0.01 {
			t.Errorf("on %v a swipe of 20 points took a row from %v to %v", p, second, l.pixelOf(u, arenas[1].Title))
		}

		l.swipe(l.pixelOf(u, "Fight"), geom.V(0, -15), false)
		if l.look(); l.screens.Page() != "arenas" || second.Y-l.pixelOf(u, arenas[1].Title).Y < 34*p.density {
			t.Errorf("on %v a swipe from beside the list did not move it", p)
		}

		l.swipe(second, geom.V(0, -40), true)
		l.wait(5)
		l.dab(second)
		if l.look(); !l.reads(arenas[0].Idea) || shows(len(arenas)-1) {
			t.Errorf("on %v a tap chose from a list in flight, or did not stop it", p)
		}
		l.swipe(second, geom.V(0, -120), true)
		if l.wait(2 * data.TickRate); !shows(len(arenas) - 1) {
			t.Errorf("on %v a hard fling did not reach the end", p)
		}

		last := arenas[len(arenas)-1]
		if l.tapOn(last.Title); l.screens.Page() != "arenas" || !l.reads(last.Idea) {
			t.Fatalf("on %v the first tap on an arena did not show its card", p)
		}
		if l.tapOn("Fight"); l.game.Place() != flow.Arena || l.game.Arena() != last {
			t.Errorf("on %v the button led to %s", p, l.game.Place())
		}
	}
}

func TestSettingsAreChangedBySidewaysDragsAndTapsButNotByScrolling(t *testing.T) {
	for _, p := range []phone{smallSideways, smallUpright} {
		l := onPhone(t, p, "")
		l.tapOn("Settings")
		l.look()
		before, settings := l.game.Settings().Touch, l.game.Settings()
		l.swipe(l.scrollTo("Button size slider"), geom.V(4, -25), false)
		if settings.Touch != before || settings.Speed != 1 || settings.Invincible {
			t.Fatalf("on %v scrolling changed the settings to %+v", p, settings)
		}
		l.swipe(l.scrollTo("Button opacity slider"), geom.V(-200, 6), false)
		if l.touchPreview() == nil {
			t.Errorf("on %v the controls were not shown as they changed", p)
		}
		l.tapOn("Left-handed", "Back")

		l = l.again()
		l.pickUp(p)
		l.tapOn("Start")
		controls, _ := l.touchControls()
		if middle := float64(l.screen.X) / 2; controls.Opacity != 0.2 || l.button(input.Attack).X > middle || controls.Stick.At.X < middle {
			t.Errorf("on %v the next sitting's controls are %+v", p, controls)
		}
		if hint := l.drawOptions().Hint; !strings.Contains(hint, "right thumb") {
			t.Errorf("on %v a left-handed player is told %q", p, hint)
		}
	}
}

func TestASeedIsTappedInOnTheKeypad(t *testing.T) {
	for _, p := range []phone{smallSideways, smallUpright} {
		l := veteran(t)
		l.pickUp(p)
		l.tapOn("Continue", "Pause", "Mission", "Seed", "7", "9", "Delete", "0")
		at := l.pixelOf(l.screens.Widgets(), "6")
		l.dab(at)
		l.dab(at)
		l.tapOn("Done")
		l.swipe(at, geom.V(0, 300), false)
		l.tapOn("Set out")
		if run := l.game.Run(); run == nil || run.Seed != 7066 {
			t.Errorf("on %v the mission is %+v", p, run)
		}
	}
}

func TestThumbsThatGoOnMashingChooseNothingFromAResult(t *testing.T) {
	l := onPhone(t, smallSideways, "seed=9&enemy.hero.health=1")
	l.showResult()
	l.wait(1)
	way := l.pixelOf(l.screens.Widgets(), "The title")
	for _, held := range []int{1, 5, 20, 2 * data.TickRate, 1} { // ticks, the long one for a charge
		l.touch(touch.Land, 0, way)
		l.wait(held)
		l.touch(touch.Lift, 0, way)
		l.wait(15)
	}
	if l.screens.Page() != "result" {
		t.Fatalf("mashing led to %q", l.screens.Page())
	}
	if l.tapOn("Fight again"); l.screens.Page() != "" {
		t.Errorf("a calm tap left %q", l.screens.Page())
	}
}

func TestEveryLessonSpeaksOfTouchAndPointsToItsControl(t *testing.T) {
	l := onPhone(t, smallSideways, "")
	l.tapOn("Start")
	for coach := l.game.Coach(); coach != nil; coach = l.game.Coach() {
		l.wait(2)
		hint, number := l.drawOptions().Hint, coach.Card().Number
		controls, _ := l.touchControls()
		urged := controls.Stick.Urged || slices.ContainsFunc(controls.Buttons, func(b render.TouchButton) bool {
			return b.Urged && strings.Contains(hint, "["+strings.ToUpper(b.Action)+"]")
		})
		if !urged || slices.ContainsFunc([]string{"mouse", "stick", "press", "{", "[]"}, func(word string) bool { return strings.Contains(strings.ToLower(hint), word) }) {
			t.Errorf("lesson %d says %q, with %+v", number, hint, controls)
		}
		coach.Pass()
		l.until("the next lesson", func() bool { return l.game.Coach() == nil || coach.Card().Number > number })
	}
}

func TestAPhoneBuzzesOnAParryUnlessRumbleIsOff(t *testing.T) {
	for rumble, want := range map[float64]int{1: 1, 0: 0} {
		l := onPhone(t, smallSideways, "seed=1")
		buzzes, parries := 0, l.count(frame.Parry)
		l.game.Settings().Rumble, l.fingers.buzz = rumble, func(time.Duration) { buzzes++ }
		l.until("a window", func() bool { return len(l.viewer.shown.Cues) > 0 && l.viewer.shown.Cues[0].Open })
		l.dab(l.button(input.Parry))
		if l.wait(30); *parries != 1 || buzzes != want {
			t.Errorf("with rumble at %v, %d parries buzzed %d times", rumble, *parries, buzzes)
		}
	}
}

func TestATapSkipsThroughARecordingAndPlaysItAgain(t *testing.T) {
	played := sit(t, unopposed)
	played.wait(8 * data.TickRate)
	l := played.watch()
	l.pickUp(smallSideways)
	l.dab(geom.V(1000, 400))
	if l.wait(2); l.showsControls() || l.viewer.shown.Tick < skip {
		t.Fatalf("after a tap on the right it is tick %d", l.viewer.shown.Tick)
	}
	l.until("its end", l.ranOut)
	l.dab(geom.V(1000, 400))
	if l.wait(2); l.viewer.shown.Tick > 2 {
		t.Errorf("after a tap at its end it is tick %d", l.viewer.shown.Tick)
	}
}

func TestATabletOpensTheLabTunesScrubsAndPlaysInIt(t *testing.T) {
	for _, p := range []phone{tablet, {size: image.Pt(768, 1024), density: 2}} {
		t.Run(p.String(), func(t *testing.T) { tuneScrubAndPlay(t, onPhone(t, p, unopposed)) })
	}
}

func tuneScrubAndPlay(t *testing.T, l *sitting) {
	l.wait(5 * data.TickRate)
	l.tapOn("Pause", "The lab")
	u, session := l.viewer.lab.Widgets(), l.viewer.session
	radius := func() float64 { return session.Overrides().Tuning().Ring.Radius }
	l.dab(l.pixelOf(u, "Play  P"))
	l.wait(2)

	attacks := l.count(frame.Attack)
	l.dab(l.button(input.Attack))
	if l.wait(5); *attacks != 1 {
		t.Errorf("a button over the lab's scene made %d attacks", *attacks)
	}

	usual, edits := radius(), session.Overrides().Edits()
	for range 30 {
		if r, _ := u.Find("ring.radius"); r.H >= ui.Fingertip {
			break
		}
		l.swipe(geom.V(float64(l.screen.X)-200, 700), geom.V(0, -60), false)
	}
	l.swipe(l.pixelOf(u, "ring.radius"), geom.V(0, 15), false)
	if session.Overrides().Edits() != edits {
		t.Fatal("scrolling over sliders changed a value")
	}
	if l.swipe(l.pixelOf(u, "ring.radius"), geom.V(25, 0), false); radius() <= usual {
		t.Errorf("a drag to the right took the radius from %v to %v", usual, radius())
	}

	l.swipe(l.pixelOf(u, "scrub"), geom.V(-100, 20), false)
	if bar, _ := u.Find("scrub"); bar.H < ui.Fingertip || bar.W < 250 || !session.Paused() || session.Tick() > session.Fight().End()*2/5 || session.Tick() == 0 {
		t.Errorf("a drag from the middle of %v went to tick %d of %d", bar, session.Tick(), session.Fight().End())
	}
	l.dab(l.pixelOf(u, "Close the lab"))
	if l.wait(3); l.viewer.lab.IsOpen() || l.screens.Page() != "" {
		t.Errorf("the lab's button left it open, or led to %q", l.screens.Page())
	}
}
