package timeline

import (
	"testing"

	"pgregory.net/rapid"

	"outnumbered/combat"
	"outnumbered/combat/geom"
)

func TestAPackedCommandComesBackAsTheRulesSawIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		axis := func() float64 { return rapid.Float64Range(-2, 2).Draw(t, "axis") }
		c := combat.Command{Move: geom.V(axis(), axis()), Aim: geom.V(axis(), axis()), Hold: combat.Buttons(rapid.Uint8().Draw(t, "hold"))}
		if back := pack(c).unpack(); back != c.Quantised() {
			t.Fatalf("%+v comes back as %+v", c.Quantised(), back)
		}
	})
}
