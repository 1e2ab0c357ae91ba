package lab

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/session/local"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

var art = must(render.LoadArt(""))

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// designer works an open lab with the mouse and the keys, and has no screen.
type designer struct {
	*testing.T
	*Lab
	view    *render.View
	hero    func(*frame.Frame) combat.Buttons
	reloads int // of the media
}

func (d *designer) View() *render.View { return d.view }
func (d *designer) Art() *render.Art   { return art }
func (d *designer) ReloadMedia() error { d.reloads++; return nil }

// newDesigner works in an empty folder, where whatever is saved goes.
func newDesigner(t *testing.T, src data.Sources) *designer {
	t.Chdir(t.TempDir())
	src.Set = append([]string{"enemy.hero.health=5000"}, src.Set...)
	values := must(overrides.Open(src))
	d := &designer{T: t, view: render.NewView(art, values.Scenario().Map, ""), hero: func(*frame.Frame) combat.Buttons { return 0 }}
	live := timeline.NewLive(fight.Setup{Scenario: values.Scenario(), Tuning: values.Tuning(), Seed: 1})
	d.Lab = New(d, local.New(live, values, func(bool) {}))
	d.Watch()
	t.Cleanup(d.store.Close)
	d.Toggle()
	d.do(ui.Input{})
	return d
}

const oneTick = time.Second/data.TickRate + 1

// do gives each input an update of its own, and the fight a tick if one is due.
func (d *designer) do(inputs ...ui.Input) {
	for _, in := range inputs {
		d.Update(in, ui.Display{Size: image.Pt(1280, 720)}, oneTick)
		for range d.session.Due(oneTick, 1) {
			if !d.Previewing() {
				d.session.Step(func(f *frame.Frame) []combat.Command { return []combat.Command{{Hold: d.hero(f)}} })
			}
		}
	}
}

func (d *designer) wait(updates int) { d.do(make([]ui.Input, updates)...) }

func (d *designer) until(what string, so func() bool) {
	d.Helper()
	for range 3000 {
		if d.wait(1); so() {
			return
		}
	}
	d.Fatalf("gave up waiting for %s; the screen reads:\n%s", what, d.screen())
}

func (d *designer) find(name string) ui.Rect {
	d.Helper()
	at, ok := d.ui.Find(name)
	if !ok {
		d.Fatalf("nothing on the screen is %q; it reads:\n%s", name, d.screen())
	}
	return at
}

func (d *designer) dragFrom(from, to geom.Vec) {
	d.do(ui.Input{Cursor: from, Click: true, Down: true}, ui.Input{Cursor: from.Lerp(to, 0.5), Down: true}, ui.Input{Cursor: to, Down: true}, ui.Input{Cursor: to}, ui.Input{Cursor: to})
}

func (d *designer) drag(name string, by geom.Vec) {
	d.Helper()
	from := d.find(name).Centre()
	d.dragFrom(from, from.Add(by))
}

func (d *designer) click(names ...string) {
	d.Helper()
	for _, name := range names {
		d.drag(name, geom.Vec{})
	}
}

// choose opens a menu, narrows it to an option, and clicks that.
func (d *designer) choose(menu, option string) {
	d.Helper()
	d.click(menu)
	d.do(ui.Input{Text: []rune(option)})
	d.click(option)
}

func (d *designer) press(keys ...ebiten.Key) {
	for _, key := range keys {
		d.do(ui.Input{Keys: []ebiten.Key{key}}, ui.Input{})
	}
}

func (d *designer) typeIn(text string) {
	d.do(ui.Input{Text: []rune(text)})
	d.press(ebiten.KeyEnter)
}

// enter finds a key by its name, and types a value for it, or picks its names.
func (d *designer) enter(key, value string) {
	d.Helper()
	d.press(ebiten.KeySlash)
	d.typeIn(key)
	if d.click("value of " + key); d.tune.unfolded != key {
		d.typeIn(value)
		return
	}
	d.press(ebiten.KeyEscape) // an empty list has dropped its menu
	was, _ := d.tuning.Value(key)
	for range was.Names() {
		d.click("remove 1 of " + key)
	}
	for name := range strings.SplitSeq(value, ",") {
		d.choose("add to "+key, name)
	}
	d.click("value of " + key)
}

func (d *designer) screen() string { return strings.Join(d.ui.Texts(), " ") }

func (d *designer) shows(words string) bool { return strings.Contains(d.screen(), words) }

func (d *designer) wantShown(all ...string) {
	d.Helper()
	for _, words := range all {
		if !d.shows(words) {
			d.Fatalf("the screen lacks %q; it reads:\n%s", words, d.screen())
		}
	}
}

func (d *designer) frame() *frame.Frame { return d.session.Fight().Frame() }

func (d *designer) inForce() *data.Tuning { return d.session.Fight().Tuning() }

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}
