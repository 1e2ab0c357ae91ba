package input

import (
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/geom"
)

func press[T comparable](s ...T) Switches[T] { return Switches[T]{Down: s, Pressed: s} }
func hold[T comparable](s ...T) Switches[T]  { return Switches[T]{Down: s} }
func tap[T comparable](s ...T) Switches[T]   { return Switches[T]{Pressed: s} }

var toCursor = geom.V(0, -50)

func commandOf(readings ...Reading) combat.Command {
	var c Controls
	for _, r := range readings {
		c.Update(r)
	}
	return c.Take(toCursor)
}

func wantHolds(t *testing.T, c *Controls, want ...combat.Buttons) {
	t.Helper()
	var got []combat.Buttons
	for range want {
		got = append(got, c.Take(toCursor).Hold)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the steps hold %q; want %q", got, want)
	}
}

func TestEachButtonIsWhereTheManualSays(t *testing.T) {
	for _, c := range []struct {
		want combat.Buttons
		keys []ebiten.Key
		pad  ebiten.StandardGamepadButton
	}{
		{combat.Attack, []ebiten.Key{ebiten.KeyJ}, ebiten.StandardGamepadButtonRightLeft},
		{combat.Parry, []ebiten.Key{ebiten.KeyK}, ebiten.StandardGamepadButtonRightTop},
		{combat.Evade, []ebiten.Key{ebiten.KeySpace}, ebiten.StandardGamepadButtonRightBottom},
		{combat.Switch, []ebiten.Key{ebiten.KeyL, ebiten.KeyQ}, ebiten.StandardGamepadButtonRightRight},
		{combat.Possess, []ebiten.Key{ebiten.KeyI, ebiten.KeyE}, ebiten.StandardGamepadButtonFrontBottomLeft},
		{combat.Ultimate, []ebiten.Key{ebiten.KeyU, ebiten.KeyR}, ebiten.StandardGamepadButtonFrontBottomRight},
	} {
		readings := []Reading{{Pads: []Pad{{Buttons: press(c.pad)}}}}
		for _, key := range c.keys {
			readings = append(readings, Reading{Keys: press(key)})
		}
		for _, r := range readings {
			if got := commandOf(r).Hold; got != c.want {
				t.Errorf("%+v holds %q; want %q", r, got, c.want)
			}
		}
	}
}

func TestATapBetweenTwoStepsIsOnePress(t *testing.T) {
	var c Controls
	c.Update(Reading{Keys: tap(ebiten.KeyK)})
	c.Update(Reading{})
	wantHolds(t, &c, combat.Parry, 0)
	if got := commandOf(Reading{Keys: tap(ebiten.KeyA)}, Reading{}).Move; got != geom.V(-1, 0) {
		t.Errorf("a tap of A moves by %v", got)
	}
}

func TestTwoTapsInOneSlowTickAreTwoPresses(t *testing.T) {
	var c Controls
	c.Update(Reading{Keys: tap(ebiten.KeyJ)})
	c.Update(Reading{Keys: tap(ebiten.KeyJ)})
	wantHolds(t, &c, combat.Attack, 0, combat.Attack, 0, 0)
}

func TestAHeldButtonStaysHeldUntilItIsPressedAgain(t *testing.T) {
	var c Controls
	c.Update(Reading{Keys: press(ebiten.KeyJ)})
	wantHolds(t, &c, combat.Attack, combat.Attack, combat.Attack)
	c.Update(Reading{})
	c.Update(Reading{Keys: press(ebiten.KeyJ)})
	wantHolds(t, &c, 0, combat.Attack, combat.Attack)
}

func TestADroppedPressDoesNothingButAChargeSurvives(t *testing.T) {
	var c Controls
	c.Update(Reading{Keys: press(ebiten.KeyJ)})
	c.Take(toCursor)
	c.Update(Reading{Keys: Switches[ebiten.Key]{Down: []ebiten.Key{ebiten.KeyJ, ebiten.KeySpace}, Pressed: []ebiten.Key{ebiten.KeySpace}}})
	c.Drop()
	c.Update(Reading{Keys: hold(ebiten.KeyJ, ebiten.KeySpace)})
	wantHolds(t, &c, combat.Attack, combat.Attack)
	c.Update(Reading{Keys: press(ebiten.KeySpace)})
	wantHolds(t, &c, combat.Evade, combat.Evade)
}

func TestADiagonalIsNoFasterThanAStraightLine(t *testing.T) {
	if got := commandOf(Reading{Keys: hold(ebiten.KeyW, ebiten.KeyArrowRight)}).Move; got != geom.V(0.7, -0.7) {
		t.Errorf("it moves by %v", got)
	}
}

func TestTheDeadZoneIsRound(t *testing.T) {
	for stick, want := range map[geom.Vec]geom.Vec{
		{X: 0.13, Y: 0.13}: {},
		{X: math.NaN()}:    {},
		{X: 0.575}:         {X: 0.5},
		{X: 0.99, Y: 0.1}:  {X: 0.99, Y: 0.1},
	} {
		if got := commandOf(Reading{Pads: []Pad{{Left: stick}}}).Move; got != want {
			t.Errorf("a stick at %v moves by %v; want %v", stick, got, want)
		}
	}
}

func TestAimAndPromptsFollowTheDeviceInHand(t *testing.T) {
	var c Controls
	for i, step := range []struct {
		reading Reading
		aim     geom.Vec
		parry   string
	}{
		{Reading{Cursor: geom.V(9, 9), Pads: []Pad{{Left: geom.V(0.1, 0)}}}, geom.Vec{}, "K"},
		{Reading{Mouse: tap(ebiten.MouseButtonLeft)}, geom.V(0, -1), "RMB"},
		{Reading{Keys: tap(ebiten.KeyW, ebiten.KeyQ)}, geom.V(0, -1), "RMB"},
		{Reading{Pads: []Pad{{Right: geom.V(0.5, 0)}}}, geom.V(1, 0), "Y"},
		{Reading{Pads: []Pad{{}}}, geom.Vec{}, "Y"},
		{Reading{Keys: tap(ebiten.KeyK)}, geom.Vec{}, "K"},
	} {
		c.Update(step.reading)
		if aim, parry := c.Take(toCursor).Aim, c.Prompt(Parry); aim != step.aim || parry != step.parry {
			t.Errorf("step %d aims at %v and prompts %q; want %v and %q", i, aim, parry, step.aim, step.parry)
		}
	}
}

func TestUnpluggingThePadInHandLetsGoOfItsButtons(t *testing.T) {
	var c Controls
	c.Update(Reading{Pads: []Pad{{ID: 1}, {ID: 2, Buttons: press(ebiten.StandardGamepadButtonRightLeft)}}})
	wantHolds(t, &c, combat.Attack)
	c.Update(Reading{Pads: []Pad{{ID: 1}}})
	wantHolds(t, &c, 0)
	if !c.unplugged || c.Device() != Keyboard {
		t.Errorf("unplugged is %v, and the device %v", c.unplugged, c.Device())
	}
}
