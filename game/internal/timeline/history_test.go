package timeline

import (
	"testing"

	"pgregory.net/rapid"

	"outnumbered/combat"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

func TestAPackedCommandComesBackAsTheRulesSawIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		axis := func() float64 { return rapid.Float64Range(-2, 2).Draw(t, "axis") }
		c := combat.Command{Move: geom.V(axis(), axis()), Aim: geom.V(axis(), axis()), Hold: combat.Buttons(rapid.Uint8().Draw(t, "hold"))}
		if back := PressOf(c).Command(); back != c.Quantised() {
			t.Fatalf("%+v comes back as %+v", c.Quantised(), back)
		}
	})
}

func TestAnOldEditIsMadeAgainWithTheSameValueForEveryKey(t *testing.T) {
	before := data.Default()
	// The artist's value does not differ from before, and must not follow the one that it extends.
	after, err := before.With("a test", data.Values{"enemy.dummy.tempo": data.Number(2), "enemy.artist.tempo": data.Number(1)})
	if err != nil {
		t.Fatal(err)
	}
	if wrong := (edit{changes: after.Diff(before)}).after(before).Diff(after); len(wrong) > 0 {
		t.Errorf("it comes back with %v", wrong)
	}
}
