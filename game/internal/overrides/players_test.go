package overrides

import (
	"testing"

	"outnumbered/data"
)

func TestAPlayersOwnValuesGoThroughEditsUndoAndFlips(t *testing.T) {
	const shared, first, second = "enemy.hero.health", "player.1.enemy.hero.health", "player.2.enemy.hero.health"
	s, err := Open(data.Sources{Worn: [][]string{nil, {"leech"}}})
	if err != nil {
		t.Fatal(err)
	}
	set := func(key string, n float64) func() error {
		return func() error {
			defer s.Settle()
			return s.Set(key, data.Number(n))
		}
	}
	reset := func(key string) func() error { return func() error { return s.Reset(key) } }
	for _, step := range []struct {
		what   string
		do     func() error
		health [2]float64
		edits  int
	}{
		{"an edit of the second's", set(second, 50), [2]float64{100, 50}, 1},
		{"an edit of the first's", set(first, 70), [2]float64{70, 50}, 2},
		{"a flip to B", s.Flip, [2]float64{100, 65}, 0},
		{"a flip back", s.Flip, [2]float64{70, 50}, 2},
		{"an undo", s.Undo, [2]float64{100, 50}, 1},
		{"a reset", reset(second), [2]float64{100, 65}, 0},
		{"a reset to the default", reset(second), [2]float64{100, 100}, 1},
		{"a return to the tattoo's", set(second, 65), [2]float64{100, 65}, 0},
		{"an edit for everyone", set(shared, 80), [2]float64{80, 80}, 1},
		{"the tattoo's value over that", set(second, 65), [2]float64{80, 65}, 2},
		{"a revert", s.Revert, [2]float64{100, 65}, 0},
		{"an edit for everyone again", set(shared, 80), [2]float64{80, 80}, 1},
		{"a drag back to where it was", set(shared, 100), [2]float64{100, 65}, 0},
	} {
		if err := step.do(); err != nil {
			t.Fatalf("%s: %v", step.what, err)
		}
		health := func(player int) float64 { return s.Tuning().Player(player).Kind(data.HeroKind).Health }
		if got := [2]float64{health(1), health(2)}; got != step.health || s.Edits() != step.edits {
			t.Fatalf("%s gives %v health with %d edits, and not %v with %d", step.what, got, s.Edits(), step.health, step.edits)
		}
	}
}
