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
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

const oneTick = time.Second/data.TickRate + 1

// sitting is the game with no window, and a player at its devices.
type sitting struct {
	*loop
	t       testing.TB
	options Options
	pads    []input.Pad    // that are plugged in and left alone
	raw     []input.RawPad // likewise
	touched time.Duration  // the time of the last touch
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func linked(t testing.TB, query string) Options {
	t.Helper()
	o, err := FromLink(query, nil, io.Discard)
	check(t, err)
	o.Store = save.Folder(t.TempDir())
	return o
}

func sitWith(t testing.TB, o Options) *sitting {
	t.Helper()
	l, err := newLoop(o)
	check(t, err)
	return &sitting{loop: l, t: t, options: o}
}

// sit opens a link as a new player.
func sit(t testing.TB, query string) *sitting { return sitWith(t, linked(t, query)) }

// again is the same player's next sitting, which opens on the title.
func (l *sitting) again() *sitting {
	o := linked(l.t, "")
	o.Store = l.store
	next := sitWith(l.t, o)
	next.pads = l.pads
	return next
}

// watch opens a recording of the fight so far.
func (l *sitting) watch() *sitting {
	var file bytes.Buffer
	check(l.t, l.viewer.session.Live().Save(&file))
	recording, err := timeline.Watch(bytes.NewReader(file.Bytes()))
	check(l.t, err)
	o := l.options
	o.Fight = recording
	return sitWith(l.t, o)
}

func (l *sitting) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		l.update(input.Reading{Keys: input.Switches[ebiten.Key]{Pressed: []ebiten.Key{key}}, Pads: l.pads}, ui.Input{}, oneTick)
	}
}

// push taps buttons in turn on the first pad.
func (l *sitting) push(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		pad := input.Pad{Buttons: input.Switches[ebiten.StandardGamepadButton]{Pressed: []ebiten.StandardGamepadButton{button}}}
		l.update(input.Reading{Pads: []input.Pad{pad}}, ui.Input{}, oneTick)
		l.wait(1)
	}
}

// click finds a widget of the page by its label.
func (l *sitting) click(labels ...string) {
	l.t.Helper()
	for _, label := range labels {
		l.look()
		r, ok := l.screens.Widgets().Find(label)
		if !ok {
			l.t.Fatalf("the page %q has no %q", l.screens.Page(), label)
		}
		l.clickAt(l.screens.Widgets().Pixels(r.Centre()))
	}
}

func (l *sitting) clickAt(at geom.Vec) {
	left := []ebiten.MouseButton{ebiten.MouseButtonLeft}
	l.update(input.Reading{Cursor: at, Mouse: input.Switches[ebiten.MouseButton]{Pressed: left}}, ui.Input{Cursor: at, Click: true}, oneTick)
}

// look leaves the devices alone for as long as it takes to read a page.
func (l *sitting) look() { l.wait(3 * data.TickRate / 4) }

// reads reports whether the page has some words on it, however they are wrapped.
func (l *sitting) reads(words string) bool {
	squeeze := func(texts ...string) string { return strings.ReplaceAll(strings.Join(texts, ""), " ", "") }
	return strings.Contains(squeeze(l.screens.Widgets().Texts()...), squeeze(words))
}

func (l *sitting) wantWords(words string) {
	l.t.Helper()
	if l.wait(1); !l.reads(words) {
		l.t.Fatalf("the page %q reads %q, without %q", l.screens.Page(), l.screens.Widgets().Texts(), words)
	}
}

func (l *sitting) wait(draws int) {
	for range draws {
		l.update(input.Reading{Pads: l.pads, Raw: l.raw}, ui.Input{}, oneTick)
	}
}

func (l *sitting) until(what string, done func() bool) {
	l.t.Helper()
	for draws := 0; !done(); draws++ {
		if l.wait(1); draws > 60*data.TickRate {
			l.t.Fatalf("there was never %s, in %s under %q", what, l.game.Place(), l.screens.Page())
		}
	}
}

func (l *sitting) lose() {
	l.t.Helper()
	l.until("an end", func() bool { return l.viewer.shown.Over != "" })
}

func (l *sitting) heroState() frame.State { return l.viewer.shown.Fighters[0].State }

func (l *sitting) link() string {
	l.t.Helper()
	link, err := l.viewer.lab.Link()
	check(l.t, err)
	return link
}
