package settings_test

import (
	"encoding/json"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// A hat's axis, as Chromium gives it.
const (
	hatCentre                                 = 3.28571
	hatUp, hatUpRight, hatRight, hatDownRight = -1.0, -0.71429, -0.42857, -0.14286
	hatDown, hatDownLeft, hatLeft, hatUpLeft  = 0.14286, 0.42857, 0.71429, 1.0
)

func withHat(tilt float64, buttons ...ebiten.GamepadButton) input.Reading {
	return input.Reading{Raw: []input.RawPad{{
		Model: "hat", Axes: []float64{0, 0, tilt}, Buttons: input.Switches[ebiten.GamepadButton]{Down: buttons, Pressed: buttons},
	}}}
}

func walk(seats *input.Seats, r input.Reading) geom.Vec {
	seats.Update(r)
	f := frame.Frame{Fighters: []frame.Fighter{{ID: 1}}, Players: []frame.Player{{Body: 1}}}
	return seats.Commands(&f, geom.Vec.Neg)[0].Move
}

func TestAHatIsLaidOutAndWalksInEightWays(t *testing.T) {
	for name, tilts := range map[string][]float64{
		"cleanly":                {hatCentre, hatCentre, hatUp, hatCentre, hatDown, hatCentre, hatLeft, hatCentre, hatRight},
		"with another centre":    {1.28571, 1.28571, hatUp, 1.28571, hatDown, 1.28571, hatLeft, 1.28571, hatRight, 1.28571},
		"held as the page opens": {hatLeft, hatCentre, hatUp, hatCentre, hatDown, hatCentre, hatLeft, hatCentre, hatRight},
		"silent until it moves":  {0, 0, hatUp, hatCentre, hatUp, hatCentre, hatDown, hatCentre, hatLeft, hatCentre, hatRight},
		"by a thumb that slips": {
			hatCentre, hatCentre, hatUp, hatUpRight, hatRight, hatCentre, hatDownLeft, hatCentre,
			hatUpLeft, hatCentre, hatLeft, hatCentre, hatRight,
		},
	} {
		v := open(t)
		v.update(withHat(tilts[0], 9), ui.Input{})
		for _, tilt := range tilts[1:] {
			v.update(withHat(tilt), ui.Input{})
		}
		for button := range ebiten.GamepadButton(7) {
			v.update(withHat(hatCentre), ui.Input{})
			v.update(withHat(hatCentre, button), ui.Input{})
		}
		v.update(withHat(hatCentre), ui.Input{})
		for tilt, want := range map[float64]geom.Vec{
			hatCentre: {}, 0: {}, hatUp: {Y: -1}, hatRight: {X: 1}, hatDown: {Y: 1}, hatLeft: {X: -1},
			hatUpRight: {X: 0.7, Y: -0.7}, hatDownRight: {X: 0.7, Y: 0.7}, hatDownLeft: {X: -0.7, Y: 0.7}, hatUpLeft: {X: -0.7, Y: -0.7},
		} {
			if got := walk(&v.seats, withHat(tilt)); got.Sub(want).Len() > 0.02 {
				t.Errorf("laid out %s, a hat at %v walks by %v; want %v", name, tilt, got, want)
			}
		}
	}
}

func TestASavedLayoutThatTookAHatForAStickWorksAndDoesNotDrift(t *testing.T) {
	b := input.DefaultBindings()
	if err := json.Unmarshal([]byte(`{"layouts": {"hat": {"up": {"index": 2, "sign": -1}, "left": {"index": 2, "sign": 1}}}}`), &b); err != nil {
		t.Fatal(err)
	}
	var seats input.Seats
	seats.Bind(b)
	if pushed, centred := walk(&seats, withHat(hatUp)), walk(&seats, withHat(hatCentre)); pushed != geom.V(0, -1) || !centred.IsZero() {
		t.Errorf("it walks by %v when pushed up, and by %v at rest", pushed, centred)
	}
}
