package fx

import (
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/internal/own"
)

func TestOnlyAPlayersOwnScreenFlashesOrIsTintedForThem(t *testing.T) {
	d := newDuel(t)
	d.step()
	for _, e := range []frame.Event{
		{Type: frame.Parry, By: 1, On: 2}, {Type: frame.Hit, By: 2, On: 1}, {Type: frame.Attack, By: 1, Move: "staff.ultimate"},
	} {
		for _, here := range []int{1, 2} {
			d.Effects, d.cast.Own = Effects{}, own.Only(here)
			d.step(e)
			if marked := d.screen.flashed+d.screen.hurt+d.screen.surge > 0; marked != (here == 1) {
				t.Errorf("player 1's %s marks the screen of player %d: %v", e.Type, here, marked)
			}
		}
	}
}
