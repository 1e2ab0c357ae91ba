package app

import (
	"bytes"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

const oneTick = time.Second/data.TickRate + 1

func linked(t *testing.T, query string) Options {
	t.Helper()
	o, err := FromLink(query, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func (l *loop) tap(key ebiten.Key) {
	l.update(input.Reading{Keys: input.Switches[ebiten.Key]{Pressed: []ebiten.Key{key}}}, ui.Input{}, oneTick)
}

func (l *loop) wait(draws int) {
	for range draws {
		l.update(input.Reading{}, ui.Input{}, oneTick)
	}
}

func (l *loop) lose() {
	for l.scene.shown.Over == "" {
		l.wait(1)
	}
}

func (l *loop) watch(t *testing.T) *loop {
	t.Helper()
	var file bytes.Buffer
	err := l.scene.bench.Live().Save(&file)
	o := l.options
	if err == nil {
		o.Fight, err = timeline.Watch(bytes.NewReader(file.Bytes()))
	}
	if err != nil {
		t.Fatal(err)
	}
	return newLoop(o)
}

func (l *loop) heroState() frame.State { return l.scene.shown.Fighters[0].State }

func TestEscapePausesAndPressesInAPauseDoNothing(t *testing.T) {
	l := newLoop(linked(t, "seed=1"))
	l.wait(5)
	l.tap(ebiten.KeyEscape)
	l.tap(ebiten.KeyJ)
	l.wait(100)
	if l.scene.shown.Tick != 5 || l.captions().Banner != "PAUSED" {
		t.Fatalf("the paused fight is at tick %d", l.scene.shown.Tick)
	}
	l.tap(ebiten.KeyEscape)
	if l.scene.shown.Tick != 6 || l.heroState() != frame.Free {
		t.Errorf("after the pause it is tick %d, and the hero is in %q", l.scene.shown.Tick, l.heroState())
	}
}

func TestLosingThePadOrTheFocusPauses(t *testing.T) {
	l := newLoop(linked(t, "seed=1"))
	pad := input.Pad{Buttons: input.Switches[ebiten.StandardGamepadButton]{Pressed: []ebiten.StandardGamepadButton{0}}}
	l.update(input.Reading{Pads: []input.Pad{pad}}, ui.Input{}, oneTick)
	if l.wait(1); !l.scene.bench.Paused() {
		t.Error("the fight went on without the pad")
	}
	l.tap(ebiten.KeyEscape)
	l.focus(true)
	if l.focus(false); !l.scene.bench.Paused() {
		t.Error("the fight went on without the focus")
	}
}

func TestOnePressRetriesOnceTheResultShows(t *testing.T) {
	l := newLoop(linked(t, "seed=9&enemy.hero.health=1"))
	l.wait(5)
	l.tap(ebiten.KeyEnter)
	if l.scene.shown.Tick != 6 {
		t.Fatal("a fight under way was started again")
	}
	l.lose()
	if l.tap(ebiten.KeySpace); l.scene.shown.Over == "" {
		t.Fatal("a late evade skipped the result")
	}
	l.wait(20 * data.TickRate)
	l.tap(ebiten.KeySpace)
	if f := l.scene.bench.Fight(); f.Frame().Tick > 1 || f.Seed() != 9 || l.heroState() != frame.Free {
		t.Errorf("the retry is at tick %d of seed %d, with the hero in %q", f.Frame().Tick, f.Seed(), l.heroState())
	}
}

func TestARetryGetsANewSeedUnlessOneWasAskedFor(t *testing.T) {
	l, seeds := newLoop(linked(t, "")), map[uint64]bool{}
	for range 3 {
		seeds[l.scene.bench.Fight().Seed()] = true
		l.retry()
	}
	if len(seeds) == 1 {
		t.Error("every fight has the same seed")
	}
}

func TestAimingAPossessionSlowsTheFight(t *testing.T) {
	l, aim := newLoop(linked(t, "scenario=practice")), []ebiten.Key{ebiten.KeyI}
	for range 60 {
		l.update(input.Reading{Keys: input.Switches[ebiten.Key]{Down: aim}}, ui.Input{}, oneTick)
	}
	if l.heroState() != frame.Aiming || l.scene.shown.Tick > 45 {
		t.Errorf("a second of %q is %d ticks", l.heroState(), l.scene.shown.Tick)
	}
}

func TestARecordingEndsOnItsResultOrSaysThatItRanOut(t *testing.T) {
	live := newLoop(linked(t, "seed=1&enemy.hero.health=1"))
	live.wait(10)
	unfinished := live.watch(t)
	if unfinished.tap(ebiten.KeyArrowRight); unfinished.scene.shown.Tick != 10 || unfinished.captions().Banner == "" {
		t.Errorf("it stands at tick %d, with no banner", unfinished.scene.shown.Tick)
	}
	live.lose()
	finished := live.watch(t)
	if finished.wait(20 * data.TickRate); finished.scene.since < retryDelay {
		t.Error("the result never came in")
	}
	for _, l := range []*loop{unfinished, finished} {
		if l.tap(ebiten.KeyEnter); l.scene.shown.Tick > 1 {
			t.Errorf("a second showing starts at tick %d", l.scene.shown.Tick)
		}
	}
}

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

func TestClicksAndTypingInTheLabNeverReachTheHero(t *testing.T) {
	l := newLoop(linked(t, "scenario=practice&lab"))
	l.wait(1)
	start := l.scene.shown.Fighters[0]
	search, _ := l.scene.lab.Widgets().Find("search")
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
	if l.wait(2); l.heroState() != frame.Free || l.scene.shown.Fighters[0].Pos() != start.Pos() || l.scene.bench.Paused() {
		t.Fatalf("the hero went from %+v to %+v", start, l.scene.shown.Fighters[0])
	}
	if click(geom.V(100, 100)); l.heroState() != frame.Attacking {
		t.Error("a click on the fight is no attack")
	}
}

func TestTheLabsLinkOpensTheSameFight(t *testing.T) {
	first := newLoop(linked(t, "scenario=gauntlet&preset=duel&enemy.thug.attacks=thug.kick,thug.jab&enemy.archer.shots="))
	again, was := linked(t, first.scene.lab.Link()).Fight, first.scene.bench.Fight()
	if again.Seed() != was.Seed() || again.Scenario().Name != was.Scenario().Name || len(again.Tuning().Diff(was.Tuning())) > 0 {
		t.Errorf("%s opens another fight", first.scene.lab.Link())
	}
}

func TestTheDefeatScreenSaysWhyTheLastHitLanded(t *testing.T) {
	l := newLoop(linked(t, "seed=1&enemy.hero.health=1"))
	l.lose()
	if hint := l.scene.withCause(l.captions()).Hint; !strings.Contains(hint, "no press; the cue showed for") {
		t.Errorf("it says %q", hint)
	}
}
