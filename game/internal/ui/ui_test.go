package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
)

var box = Rect{X: 100, Y: 100, W: 100, H: 20}

// play shows the same widgets for each input in turn, on a screen with two pixels to a point.
func play(u *UI, widgets func(), inputs ...Input) {
	for _, in := range inputs {
		in.Cursor = in.Cursor.Scale(2)
		u.Begin(in, Display{Size: image.Pt(2560, 1440)})
		widgets()
		u.End()
	}
}

func press(x, y float64) Input { return Input{Cursor: geom.V(x, y), Click: true, Down: true} }
func hold(x, y float64) Input  { return Input{Cursor: geom.V(x, y), Down: true} }
func key(k ebiten.Key) Input   { return Input{Keys: []ebiten.Key{k}, Repeat: []ebiten.Key{k}} }

func TestADragKeepsTheMouseWhereverItGoes(t *testing.T) {
	var u UI
	share, clicks := 0.5, 0
	widgets := func() {
		u.Cover(box)
		if to, dragged := u.Slider(box, "slider", share, Accent); dragged {
			share = to
		}
		if u.Button(Rect{X: 400, Y: 400, W: 50, H: 50}, "other", Plain) {
			clicks++
		}
	}
	if play(&u, widgets, press(153, 110), hold(153, 110)); share != 0.5 {
		t.Errorf("taking hold of the knob moved it to %g", share)
	}
	if play(&u, widgets, hold(420, 420)); share != 1 || clicks != 0 || !u.HasMouse() {
		t.Errorf("dragged off the end it is at %g, with %d clicks elsewhere", share, clicks)
	}
	if play(&u, widgets, Input{Cursor: geom.V(420, 420)}); u.HasMouse() || u.Dragging() {
		t.Error("the mouse was not given back")
	}
	if play(&u, widgets, press(125, 110)); share != 0.25 {
		t.Errorf("a click on the track gives %g", share)
	}
}

func TestAFieldTakesTheKeysUntilEnterOrEscape(t *testing.T) {
	var u UI
	value := "old"
	widgets := func() {
		if typed, edit := u.Field(box, "field", value); edit == Entered {
			value = typed
		}
	}
	play(&u, widgets, press(110, 110), Input{Text: []rune("nëwx")}, key(ebiten.KeyBackspace), key(ebiten.KeyHome), Input{Text: []rune("a ")}, key(ebiten.KeyEnter))
	if value != "a nëw" || !u.HasKeys() {
		t.Errorf("the field holds %q, or let its Enter through", value)
	}
	play(&u, widgets, press(110, 110), Input{Text: []rune("lost")}, key(ebiten.KeyEscape), Input{})
	if value != "a nëw" || u.HasKeys() {
		t.Errorf("after Escape the field holds %q, or still has the keys", value)
	}
}

func TestAMenuTakesTheClickThatWhatIsUnderItWouldGet(t *testing.T) {
	var u UI
	chosen, under := "a", false
	widgets := func() {
		if picked, ok := u.Choice(box, "choice", chosen, func() []string { return []string{"a", "b"} }); ok {
			chosen = picked
		}
		under = u.Button(Rect{X: 100, Y: 122, W: 100, H: 100}, "under", Plain) || under
	}
	play(&u, widgets, press(110, 110), Input{})
	option, _ := u.Find("b")
	if play(&u, widgets, press(option.X+5, option.Y+5), Input{}); chosen != "b" || under {
		t.Errorf("%q is chosen, and the button beneath was clicked: %t", chosen, under)
	}
}

func TestRowsScrolledOutOfAListCannotBeClicked(t *testing.T) {
	var u UI
	var scroll Scroll
	widgets := func() {
		u.List(box, "list", &scroll, func(page *Rect) {
			for _, name := range strings.Fields("first second last") {
				u.Button(page.CutTop(20), name, Plain)
			}
		})
	}
	play(&u, widgets, Input{Cursor: box.Centre(), Wheel: -3}, Input{})
	_, first := u.Find("first")
	if last, _ := u.Find("last"); first || last != box {
		t.Errorf("at the end of the list the last row is at %v, and the first shows: %t", last, first)
	}
}

func TestTextIsWrappedOrCutToFit(t *testing.T) {
	var u UI
	width := u.Width("0123456789", Code)
	if got, want := u.Wrap("one two three 0123456789abc\nend", Code, width), []string{"one two", "three", "0123456789", "abc", "end"}; !slices.Equal(got, want) {
		t.Errorf("the lines are %q, not %q", got, want)
	}
	if play(&u, func() { u.Text(Rect{W: width, H: 20}, "0123456789a", Code) }, Input{}); u.Texts()[0] != "012345678…" {
		t.Errorf("a long line is cut to %q", u.Texts())
	}
}

func TestNinePixelsOnATrackpadScrollAListAboutThatFar(t *testing.T) {
	for system, wheel := range map[string]float64{"js": -9, "darwin": -0.9} {
		var u UI
		var scroll Scroll
		list := func() { u.List(box, "list", &scroll, func(page *Rect) { page.CutTop(1000) }) }
		play(&u, list, Input{Cursor: box.Centre(), Wheel: notches(wheel, system)})
		if scroll.offset < 7 || scroll.offset > 11 {
			t.Errorf("on %s it moves by %g", system, scroll.offset)
		}
	}
}
