package own

import (
	"testing"

	"outnumbered/combat/frame"
)

func TestAFallenPlayerWatchesOnePartnerUntilHelpComes(t *testing.T) {
	f := &frame.Frame{
		Fighters: []frame.Fighter{{ID: 1, Player: 1, X: 300}, {ID: 2, Player: 2}, {ID: 3, Player: 3, X: 200}},
		Players:  []frame.Player{{Player: 1, Body: 1}, {Player: 2, Body: 2}, {Player: 3, Body: 3}},
	}
	var followed Players
	for _, step := range []struct {
		when   string
		change func()
		want   int
	}{
		{"as they fall", func() { f.Fighters[1].State = frame.Dead }, 2},
		{"once they lie still", func() { f.Fighters[1].Progress = 1 }, 3},
		{"when another comes nearer", func() { f.Fighters[0].X = 100 }, 3},
		{"when that partner falls", func() { f.Fighters[2].State = frame.Dead }, 1},
		{"as they are revived", func() { f.Players[1].Revival = 0.1 }, 2},
	} {
		step.change()
		if followed = Only(2).Followed(f, followed); followed != Only(step.want) {
			t.Errorf("%s, player 2 follows %v, want %d", step.when, followed, step.want)
		}
	}
	if watcher := Only(4).Followed(f, followed); !watcher.Has(1) || !watcher.Has(3) {
		t.Errorf("one who is not in the fight follows %v", watcher)
	}
}
