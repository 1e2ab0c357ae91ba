package probe

import (
	"math"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
)

// Report is the outcome of a search.
type Report struct {
	Seed     uint64    `json:"seed"`
	Tries    int       `json:"tries"`
	Builds   int       `json:"builds,omitzero"`
	Gold     int       `json:"gold,omitzero"` // the score for it, in an arena
	Expert   Tally     `json:"expert"`
	Families []Finding `json:"families"` // the cheapest play of each, find or not
}

// Worst returns the find that takes the least skill, or nil.
func (r *Report) Worst() *Finding {
	for i := range r.Families {
		if r.Families[i].Find {
			return &r.Families[i]
		}
	}
	return nil
}

// Finding is how one way to play did.
type Finding struct {
	Family Family   `json:"family"`
	Play   string   `json:"play"`            // in words
	Loop   string   `json:"loop,omitzero"`   // the buttons of a blind player
	Build  []string `json:"build,omitempty"` // the upgrades that a search of builds gave it
	Find   bool     `json:"find"`            // it is too cheap
	Why    string   `json:"why,omitzero"`
	Tally
	Against *Tally `json:"against,omitzero"` // for stalling, the same model playing to win
	Seed    uint64 `json:"seed"`             // of the fight that shows it best

	strategy strategy
	search   *Search
	ticks    int
}

// Example returns what it takes to play the fight of [Finding.Seed] again.
func (f *Finding) Example() (setup fight.Setup, ticks int, players replay.Player) {
	setup = f.search.setupFor(f.strategy, f.Seed)
	return setup, f.ticks, f.strategy.team(setup).input
}

// Tally sums up one player's fights.
type Tally struct {
	Fights    int     `json:"fights"`
	Wins      int     `json:"wins"`
	Stopped   int     `json:"stopped"` // neither won nor lost
	Golds     int     `json:"golds"`
	Unhit     int     `json:"unhit"`      // fights with no hit taken
	Seconds   float64 `json:"seconds"`    // the mean of its wins, or with none, of all its fights
	HitsTaken float64 `json:"hits_taken"` // the mean
	Score     float64 `json:"score"`      // the mean

	headway, safeFor float64 // means
	stalled          float64 // share of its time
	results          []result
}

func tally(results []result) Tally {
	t := Tally{Fights: len(results), results: results}
	var sum result
	winning := 0
	for _, r := range results {
		t.Wins += count(r.won)
		t.Stopped += count(r.stopped)
		t.Golds += count(r.gold)
		t.Unhit += count(r.hits == 0)
		winning += r.ticks * count(r.won)
		sum.ticks += r.ticks
		sum.hits += r.hits
		sum.score += r.score
		sum.safeFor += r.safeFor
		sum.stalled += r.stalled
		sum.headway += r.headway
	}
	ticks := t.share(sum.ticks)
	if t.Wins > 0 {
		ticks = float64(winning) / float64(t.Wins)
	}
	hundredths := func(x float64) float64 { return math.Round(100*x) / 100 }
	t.Seconds, t.HitsTaken, t.Score = hundredths(ticks/data.TickRate), hundredths(t.share(sum.hits)), hundredths(t.share(sum.score))
	t.headway, t.safeFor = sum.headway/float64(t.Fights), t.share(sum.safeFor)
	t.stalled = float64(sum.stalled) / float64(max(sum.ticks, 1))
	return t
}

func (t Tally) share(n int) float64 { return float64(n) / float64(t.Fights) }

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
