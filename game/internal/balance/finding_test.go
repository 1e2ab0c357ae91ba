package balance

import "testing"

func TestAVerdictSeesOneModelsFallButNotNoise(t *testing.T) {
	wins := func(counts ...int) (tallies []Tally) {
		for _, n := range counts {
			tallies = append(tallies, Tally{Fights: 50, Wins: n})
		}
		return tallies
	}
	models, before := []string{"masher", "novice", "regular", "expert"}, wins(0, 33, 39, 50)
	for want, after := range map[string][]Tally{
		"harder, most for novice (66% → 32%)":   wins(0, 16, 38, 50),
		"easier, most for regular (78% → 100%)": wins(0, 38, 50, 50),
		"no clear change in wins":               wins(50, 30, 37, 49),
	} {
		if got := verdict(models, before, after); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
