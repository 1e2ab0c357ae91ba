package ui

import (
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"outnumbered/combat/geom"
)

// Input is what the mouse, or a finger, and the keyboard have done since the last update.
type Input struct {
	Cursor            geom.Vec // in pixels
	Click, RightClick bool     // the button has just gone down
	Down, RightDown   bool
	Wheel             float64 // notches, away from the user; a trackpad gives parts of one

	// A finger is Down from when it lands. Its Click comes as it lifts, unless it has swiped.
	Finger  bool
	Swipe   geom.Vec      // the way that it sets off from Cursor, on the update on which it does
	Fling   geom.Vec      // pixels a second, on the update on which it lifts from a swipe
	Elapsed time.Duration // since the last update, for what has been flung

	Keys    []ebiten.Key // just pressed
	Repeat  []ebiten.Key // the same, and one that has been held down for a while
	Text    []rune
	Shift   bool
	Command bool // Ctrl is down, or Cmd
}

// Swiping reports whether a finger has just begun to swipe.
func (in Input) Swiping() bool { return !in.Swipe.IsZero() }

// Pressed reports whether a key has just gone down.
func (in Input) Pressed(key ebiten.Key) bool { return slices.Contains(in.Keys, key) }

// Repeated is [Input.Pressed], and then true again and again while the key is held.
func (in Input) Repeated(key ebiten.Key) bool { return slices.Contains(in.Repeat, key) }

// notches converts a system's measure of scrolling, so that a list keeps pace with
// the fingers on a trackpad.
func notches(wheel float64, system string) float64 {
	const pixels = 60 // to a notch
	switch system {
	case "js": // counts in pixels
		return wheel / pixels
	case "darwin": // in tens of them
		return wheel * 10 / pixels
	}
	return wheel
}

// Reader reads the real devices. The zero value is ready to use.
type Reader struct {
	last     ebiten.Key
	repeatAt time.Time
}

// Read returns this update's input.
func (r *Reader) Read() Input {
	const delay, interval = 350 * time.Millisecond, 40 * time.Millisecond
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	in := Input{
		Cursor:     geom.V(float64(x), float64(y)),
		Click:      inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		RightClick: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		Down:       ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		RightDown:  ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight),
		Wheel:      notches(wheel, runtime.GOOS),
		Keys:       inpututil.AppendJustPressedKeys(nil),
		Text:       ebiten.AppendInputChars(nil),
		Shift:      ebiten.IsKeyPressed(ebiten.KeyShift),
		Command:    ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
	}
	switch now := time.Now(); {
	case len(in.Keys) > 0:
		in.Repeat, r.last, r.repeatAt = in.Keys, in.Keys[0], now.Add(delay)
	case ebiten.IsKeyPressed(r.last) && now.After(r.repeatAt):
		in.Repeat, r.repeatAt = []ebiten.Key{r.last}, now.Add(interval)
	}
	return in
}
