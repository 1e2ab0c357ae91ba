package combat

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// Command drives one body for one tick. Keyboards, bots, recordings and brains
// all speak it.
type Command struct {
	Move geom.Vec `json:"move,omitzero"` // the stick; its length is the share of full speed
	Aim  geom.Vec `json:"aim,omitzero"`  // a direction, or zero to aim with Move
	Hold Buttons  `json:"hold,omitzero"` // a press is a button that was not held the tick before

	// A brain may also name a move to start, and its target. If the rules say
	// no, [Fighter.Refusal] says why. A player's command cannot name a move.
	Start  string   `json:"-"`
	Target frame.ID `json:"-"`
}

// Quantised returns the command as the rules see a player's: its vectors at
// most 1 long and in whole hundredths, so that a recording holds them exactly.
func (c Command) Quantised() Command {
	return Command{Move: quantise(c.Move), Aim: quantise(c.Aim), Hold: c.Hold}
}

func quantise(v geom.Vec) geom.Vec {
	longest := max(math.Abs(v.X), math.Abs(v.Y))
	if math.IsNaN(longest) || math.IsInf(longest, 0) {
		return geom.Vec{}
	}
	if longest > 1 { // keeps the squares in Limit from overflowing
		v = geom.V(v.X/longest, v.Y/longest)
	}
	// Cutting toward zero never lengthens the vector, so doing it twice changes nothing.
	hundredths := func(x float64) float64 { return float64(int(x+math.Copysign(1e-6, x))) / 100 }
	v = v.Limit(1).Scale(100)
	return geom.V(hundredths(v.X), hundredths(v.Y))
}

// Buttons is a set of buttons. In JSON it is a list of their names.
type Buttons uint8

// The buttons. For a brain, Parry holds a guard up and Switch taunts.
const (
	Attack Buttons = 1 << iota
	Parry
	Evade
	Switch
	Possess
	Ultimate
)

var buttonNames = [...]string{"attack", "parry", "evade", "switch", "possess", "ultimate"}

// Has reports whether any button of o is in b.
func (b Buttons) Has(o Buttons) bool { return b&o != 0 }

func (b Buttons) names() []string {
	names := []string{}
	for i, name := range buttonNames {
		if b.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

// String returns the buttons' names, joined by "+".
func (b Buttons) String() string { return strings.Join(b.names(), "+") }

// MarshalJSON writes the list of names.
func (b Buttons) MarshalJSON() ([]byte, error) { return json.Marshal(b.names()) }

// UnmarshalJSON reads a list of names.
func (b *Buttons) UnmarshalJSON(text []byte) error {
	var names []string
	if err := json.Unmarshal(text, &names); err != nil {
		return fmt.Errorf(`buttons are a list such as ["attack"], not %.40s`, text)
	}
	*b = 0
	for _, name := range names {
		i := slices.Index(buttonNames[:], strings.ToLower(name))
		if i < 0 {
			return fmt.Errorf("unknown button %q; the buttons are %s", name, strings.Join(buttonNames[:], ", "))
		}
		*b |= 1 << i
	}
	return nil
}
