package fx

import (
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
)

func TestOnlyASwingThatMustBeEvadedLeavesARedTrail(t *testing.T) {
	for _, c := range []struct {
		move   string
		player int
		red    bool
	}{{"brute.slam", 0, true}, {"brute.swipe", 0, false}, {"brute.slam", 1, false}} {
		d := newDuel(t)
		d.frame.Fighters[1] = frame.Fighter{ID: 2, Kind: "brute", Player: c.player, State: frame.Attacking, Action: c.move, Phase: frame.Swing}
		d.step()
		if len(d.trails) == 0 || (d.trails[0].colour == paint.Evade) != c.red {
			t.Errorf("%+v leaves %+v", c, d.trails)
		}
	}
}
