package timeline

import (
	"math"

	"outnumbered/combat"
	"outnumbered/combat/geom"
)

// Press is a quantised command in five bytes: its two vectors in hundredths, and its buttons.
type Press [5]byte

// PressOf packs a player's command.
func PressOf(c combat.Command) Press {
	hundredths := func(x float64) byte { return byte(int8(math.Round(x * 100))) }
	c = c.Quantised()
	return Press{hundredths(c.Move.X), hundredths(c.Move.Y), hundredths(c.Aim.X), hundredths(c.Aim.Y), byte(c.Hold)}
}

// Command unpacks it.
func (p Press) Command() combat.Command {
	vector := func(x, y byte) geom.Vec { return geom.V(float64(int8(x))/100, float64(int8(y))/100) }
	return combat.Command{Move: vector(p[0], p[1]), Aim: vector(p[2], p[3]), Hold: combat.Buttons(p[4])}
}
