package input_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/input"
)

const (
	padSouth = ebiten.StandardGamepadButtonRightBottom
	padEast  = ebiten.StandardGamepadButtonRightRight
)

// thumb is what a pad does, reading by reading.
type thumb []input.Pad

// press holds a button for some readings, and then rests for as many.
func (t thumb) press(button ebiten.StandardGamepadButton, readings int) thumb {
	t = append(t, padPressing(0, button))
	for range readings - 1 {
		t = append(t, input.Pad{Buttons: input.Switches[ebiten.StandardGamepadButton]{Down: []ebiten.StandardGamepadButton{button}}})
	}
	return append(t, make(thumb, readings)...)
}

// at returns the pad in one reading, as it is listed under a number.
func (t thumb) at(reading int, id ebiten.GamepadID) (p input.Pad) {
	if reading >= 0 && reading < len(t) {
		p = t[reading]
	}
	p.ID = id
	return p
}

func asRaw(p input.Pad) input.RawPad {
	raw := input.RawPad{ID: p.ID, Model: "odd"}
	for _, b := range p.Buttons.Down {
		raw.Buttons.Down = append(raw.Buttons.Down, ebiten.GamepadButton(b))
	}
	for _, b := range p.Buttons.Pressed {
		raw.Buttons.Pressed = append(raw.Buttons.Pressed, ebiten.GamepadButton(b))
	}
	return raw
}

func TestAPadThatIsListedTwicePlaysAsOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var twice, once input.Seats
		translated := rapid.Bool().Draw(t, "the second listing is laid out by hand")
		twice.Bind(input.Bindings{DeadZone: 0.2, Layouts: map[string]input.Layout{"odd": {
			"attack": {Index: int(padWest)}, "parry": {Index: int(padNorth)}, "evade": {Index: int(padSouth)},
		}}})
		var got, want []input.Intent
		for range rapid.IntRange(1, 8).Draw(t, "presses") {
			button := rapid.SampledFrom([]ebiten.StandardGamepadButton{padWest, padNorth, padSouth}).Draw(t, "button")
			hand, lag := thumb{}.press(button, rapid.IntRange(3, 9).Draw(t, "length")), rapid.IntRange(-2, 2).Draw(t, "lag")
			for i := -2; i < len(hand); i++ {
				r := withPads(hand.at(i, 0), hand.at(i-lag, 1))
				if translated {
					r = input.Reading{Pads: r.Pads[:1], Raw: []input.RawPad{asRaw(r.Pads[1])}}
				}
				twice.Update(r)
				once.Update(withPads(hand.at(i, 0)))
				for _, intent := range []input.Intent{input.Attack, input.Parry, input.Evade} {
					if twice.Pressed(intent) {
						got = append(got, intent)
					}
					if once.Pressed(intent) {
						want = append(want, intent)
					}
				}
			}
		}
		if twice.Count() != 1 || !slices.Equal(got, want) {
			t.Fatalf("%d players pressed %v; want one, and %v", twice.Count(), got, want)
		}
	})
}

func TestADuplicateIsKnownByItsStickAndDoesNotDoubleIt(t *testing.T) {
	var s input.Seats
	half := geom.V(0.575, 0)
	if c := commandsFor(&s, withPads(input.Pad{ID: 0, Left: half}, input.Pad{ID: 1, Left: half}), frame.Fighter{}); c[0].Move != geom.V(0.5, 0) {
		t.Errorf("half a tilt moves by %v", c[0].Move)
	}
	if s.Update(withPads(padPressing(0), padPressing(1, padWest))); s.Count() != 1 {
		t.Error("the duplicate joined by being a moment early")
	}
}

func TestADuplicateMaySwapItsLettersOrHaveNoMapping(t *testing.T) {
	var s input.Seats
	s.Update(input.Reading{Pads: []input.Pad{padPressing(0, padSouth), padPressing(1, padEast)}, Raw: []input.RawPad{asRaw(padPressing(2, padNorth))}})
	if _, stranger := s.Stranger(); stranger || s.Pressed(input.Switch) || !s.Pressed(input.Evade) {
		t.Errorf("one press came as %+v", s.Reading())
	}
}

func TestTheSecondPlayersDuplicateDoesNotMoveTheFirst(t *testing.T) {
	var s input.Seats
	s.Update(typing(ebiten.KeyW))
	s.Update(withPads(padPressing(0, padSelect), padPressing(1, padSelect)))
	if c := commandsFor(&s, withPads(padPressing(0, padWest), padPressing(1, padWest)), frame.Fighter{}); len(c) != 2 || c[0].Hold != 0 || c[1].Hold != combat.Attack {
		t.Errorf("%v", c)
	}
}

func TestAPadThatOnlyChancedToCopyStillJoinsAndThenMayCopyAtWill(t *testing.T) {
	var s input.Seats
	s.Update(withPads(padPressing(0, padWest), padPressing(1, padWest)))
	for _, p := range (thumb{}).press(padSouth, 3) {
		p.ID = 1
		s.Update(withPads(padPressing(0), p))
	}
	for range 10 {
		c := commandsFor(&s, withPads(padPressing(0, padWest), padPressing(1, padWest)), frame.Fighter{})
		if len(c) != 2 || c[0].Hold != combat.Attack || c[1].Hold != combat.Attack {
			t.Fatalf("%v", c)
		}
		commandsFor(&s, withPads(padPressing(0), padPressing(1)), frame.Fighter{})
	}
}

func TestADuplicateOutlivesATapThatOnlyItSawAndTakesOverWhenAlone(t *testing.T) {
	var s input.Seats
	for _, r := range []input.Reading{
		withPads(padPressing(0, padWest), padPressing(1, padWest)), withPads(padPressing(0, padWest), padPressing(1, padWest)),
		withPads(padPressing(0), padPressing(1, padWest)), withPads(padPressing(0), padPressing(1)),
	} {
		s.Update(r)
	}
	if s.Update(withPads(padPressing(1, padNorth))); s.Count() != 1 || !s.Pressed(input.Parry) {
		t.Errorf("there are %d players, with %+v", s.Count(), s.Reading())
	}
}
