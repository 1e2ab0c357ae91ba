package mission

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"outnumbered/combat"
)

func TestEachPlayersOwnGoesWithThemToAnotherSeat(t *testing.T) {
	a, b, c := combat.Carry{Health: 0.1}, combat.Carry{Health: 0.2}, combat.Carry{Health: 0.3}
	run := Run{Carry: []combat.Carry{a, b, c}, Builds: [][]string{{"a"}, {"b"}}, Due: []int{3}}
	for name, test := range map[string]struct {
		players []int
		want    Run
	}{
		"as they were":             {[]int{1, 2, 3}, run},
		"the third goes on alone":  {[]int{3}, Run{Carry: []combat.Carry{c, a, b}, Builds: [][]string{{}, {"a"}, {"b"}}, Due: []int{1}}},
		"a newcomer for the first": {[]int{2, 3, 0}, Run{Carry: []combat.Carry{b, c, a}, Builds: [][]string{{"b"}, {}, {"a"}}, Due: []int{2}}},
		"a fourth, first":          {[]int{0, 1, 2, 3}, Run{Carry: []combat.Carry{{Health: 1}, a, b, c}, Builds: [][]string{{}, {"a"}, {"b"}}, Due: []int{4}}},
	} {
		if diff := cmp.Diff(test.want, run.Reseated(test.players)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
