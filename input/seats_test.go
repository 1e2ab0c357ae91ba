package input_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/input"
)

const (
	padWest   = ebiten.StandardGamepadButtonRightLeft
	padNorth  = ebiten.StandardGamepadButtonRightTop
	padSelect = ebiten.StandardGamepadButtonCenterLeft
)

func typing(keys ...ebiten.Key) input.Reading {
	return input.Reading{Keys: input.Switches[ebiten.Key]{Down: keys, Pressed: keys}}
}

func padPressing(id ebiten.GamepadID, buttons ...ebiten.StandardGamepadButton) input.Pad {
	return input.Pad{ID: id, Buttons: input.Switches[ebiten.StandardGamepadButton]{Down: buttons, Pressed: buttons}}
}

func withPads(pads ...input.Pad) input.Reading { return input.Reading{Pads: pads} }

// commandsFor gives the seats a reading, and returns each player's command for
// bodies that are doing as the given one is.
func commandsFor(s *input.Seats, r input.Reading, body frame.Fighter) []combat.Command {
	s.Update(r)
	body.ID = 1
	f := frame.Frame{Fighters: []frame.Fighter{body}, Players: []frame.Player{{Body: 1}, {Body: 1}}}
	return s.Commands(&f, func(p geom.Vec) geom.Vec { return p })
}

func TestASecondPadJoinsAndHasItsOwnCommands(t *testing.T) {
	var s input.Seats
	commandsFor(&s, withPads(padPressing(0, padWest), padPressing(1)), frame.Fighter{})
	if c := commandsFor(&s, withPads(padPressing(0), padPressing(1, padWest)), frame.Fighter{}); len(c) != 2 || c[0].Hold|c[1].Hold != 0 {
		t.Fatalf("the press that joins gave %v", c)
	}
	if c := commandsFor(&s, withPads(padPressing(0, padWest), padPressing(1, padNorth)), frame.Fighter{}); c[0].Hold != combat.Attack || c[1].Hold != combat.Parry {
		t.Errorf("%v", c)
	}
	if s.Update(withPads(padPressing(0))); !s.Lost() || s.Count() != 2 {
		t.Error("a lost pad should be told of, and keep its seat")
	}
	s.Update(withPads(padPressing(0), padPressing(7, padWest)))
	if c := commandsFor(&s, withPads(padPressing(0), padPressing(7, padNorth)), frame.Fighter{}); s.Lost() || c[1].Hold != combat.Parry {
		t.Errorf("another pad did not take the seat: %v", c)
	}
}

func TestBesideAKeyboardOnlySelectJoins(t *testing.T) {
	for button, want := range map[ebiten.StandardGamepadButton]int{padWest: 1, padSelect: 2} {
		var s input.Seats
		s.Update(typing(ebiten.KeyJ))
		if s.Update(withPads(padPressing(0, button))); s.Count() != want {
			t.Errorf("button %d made %d players", button, s.Count())
		}
	}
}

func TestRebindingShowsConflictsAndCanBeReset(t *testing.T) {
	attack, parry := input.Actions()[0], input.Actions()[1]
	b := input.DefaultBindings()
	if b.Rebind(input.Keyboard, attack, typing(ebiten.KeyControlLeft, ebiten.KeyControl, ebiten.KeyEscape)) {
		t.Error("Ctrl or Esc was bound")
	}
	if b.Rebind(input.Keyboard, attack, typing(ebiten.KeyK)); b.Conflict(input.Keyboard, attack) != "parry" {
		t.Error("no conflict is shown")
	}
	b.Rebind(input.Keyboard, parry, typing(ebiten.KeyF))
	var s input.Seats
	s.Bind(b)
	for key, want := range map[ebiten.Key]combat.Buttons{ebiten.KeyJ: 0, ebiten.KeyK: combat.Attack, ebiten.KeyF: combat.Parry} {
		if got := commandsFor(&s, typing(key), frame.Fighter{})[0].Hold; got != want {
			t.Errorf("%s is %s", key, got)
		}
	}
	if prompt := s.Player(1).Prompt(input.Parry); prompt != "F" || b.Conflict(input.Keyboard, attack) != "" {
		t.Errorf("the prompt is %s", prompt)
	}
	if b.Reset(input.Keyboard); b.Labels(input.Keyboard, attack)[0] != "J" {
		t.Error("the reset did nothing")
	}
}

func TestTheDeadZoneCanBeSet(t *testing.T) {
	for zone, moves := range map[float64]bool{0.2: true, 0.5: false} {
		var s input.Seats
		s.Bind(input.Bindings{DeadZone: zone})
		if c := commandsFor(&s, withPads(input.Pad{Left: geom.V(0.4, 0)}), frame.Fighter{}); c[0].Move.IsZero() == moves {
			t.Errorf("a dead zone of %v: %v", zone, c[0].Move)
		}
	}
}

func TestAToggleHoldsUntilTheNextPressOrUntilItsMoveIsOver(t *testing.T) {
	for key, c := range map[ebiten.Key]struct {
		button combat.Buttons
		busy   frame.Fighter
	}{
		ebiten.KeyI: {combat.Possess, frame.Fighter{State: frame.Aiming}},
		ebiten.KeyH: {combat.Attack, frame.Fighter{Phase: frame.Windup}},
	} {
		var s input.Seats
		s.Bind(input.Bindings{Toggles: true})
		heldAfter := func(body frame.Fighter) (held combat.Buttons) {
			commandsFor(&s, typing(key), body)
			for range 60 {
				held = commandsFor(&s, input.Reading{}, body)[0].Hold
			}
			return held
		}
		if on, off, interrupted := heldAfter(c.busy), heldAfter(c.busy), heldAfter(frame.Fighter{}); on != c.button || off != 0 || interrupted != 0 {
			t.Errorf("%s: %q, then %q, and %q when interrupted", key, on, off, interrupted)
		}
	}
}

func TestAHeldDirectionRepeatsInAMenu(t *testing.T) {
	var s input.Seats
	var at []int
	for tick := range 40 {
		if s.Update(withPads(input.Pad{Left: geom.V(0.3, 0.9)})); s.Nav(time.Second/60) == (input.Nav{Down: true}) {
			at = append(at, tick)
		}
	}
	if len(at) != 4 || at[0] != 0 || at[1] < 20 {
		t.Errorf("it went down on ticks %v", at)
	}
}
