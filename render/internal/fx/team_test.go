package fx

import (
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/internal/own"
	"outnumbered/render/internal/scene"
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

func TestATeamTakedownHasAStrokeInEachPlayersColour(t *testing.T) {
	d := newDuel(t)
	d.frame.Fighters = append(d.frame.Fighters, frame.Fighter{ID: 3, Kind: "hero", Player: 4, X: 200})
	d.step(
		frame.Event{Type: frame.Takedown, By: 1, On: 2, Detail: "partner"},
		frame.Event{Type: frame.Score, By: 1, Detail: "partner takedown"},
		frame.Event{Type: frame.Score, By: 3, Detail: "partner takedown"})
	if cuts := d.of(cut); len(cuts) != 2 || cuts[0].colour != scene.PlayerColour(4) || cuts[1].colour != scene.PlayerColour(1) {
		t.Errorf("its strokes are %+v", cuts)
	}
}
