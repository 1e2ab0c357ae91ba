package rating

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/bots"
)

// Minutes is how long a fight may last.
const Minutes = bots.Timeout / data.TickRate / 60

// Tally adds up one model's fights. In an endless room, to last the full time is to win.
type Tally struct {
	Model        string
	Fights, Wins int
	Stopped      int // with the model still standing

	hits, ticks int   // ticks are of the fights that have scores
	scores      []int // that would count for a medal
}

func (t *Tally) add(b *bout, endless bool) {
	t.Fights++
	t.hits += b.hitsTaken
	if b.over == "" {
		t.Stopped++
	}
	if b.over == frame.Win || endless && b.over == "" && !b.crowded() {
		t.Wins++
	}
	if b.over == frame.Win || endless {
		t.ticks, t.scores = t.ticks+b.ticks, append(t.scores, b.score)
	}
}

// WinRate returns the percentage of fights won.
func (t Tally) WinRate() float64 { return 100 * float64(t.Wins) / float64(max(t.Fights, 1)) }

// Confidence returns the 95% interval of the win rate.
func (t Tally) Confidence() bots.Interval { return bots.Wilson(t.Wins, t.Fights) }

// HitsTaken returns the mean for a fight.
func (t Tally) HitsTaken() float64 { return float64(t.hits) / float64(max(t.Fights, 1)) }

// Seconds returns the mean time to win, or to last in an endless room. It is 0 if there is none.
func (t Tally) Seconds() float64 {
	return float64(t.ticks) / float64(max(len(t.scores), 1)) / data.TickRate
}

// Cause is a move, a hazard or an effect, and its share of the harm that the models of people took.
type Cause struct {
	Name  string
	Share float64
}

// Causes lists the worst first.
func (r *Rating) Causes() (all []Cause) {
	sum := 0.0
	for _, name := range slices.Sorted(maps.Keys(r.damage)) {
		if damage := r.damage[name]; damage > 0 {
			all, sum = append(all, Cause{name, damage}), sum+damage
		}
	}
	for i := range all {
		all[i].Share /= sum
	}
	slices.SortStableFunc(all, func(a, b Cause) int { return cmp.Compare(b.Share, a.Share) })
	return all
}

// Remarks says what the figures of a rating that has ended do not.
func (r *Rating) Remarks() (remarks []string) {
	say := func(format string, args ...any) { remarks = append(remarks, fmt.Sprintf(format, args...)) }
	switch all := r.total(); {
	case all.Fights == 0:
	case r.cutAt > 0:
		say("The room is too crowded to play out. A fight is stopped after about %d s, and counts as not won.", r.cutAt/data.TickRate)
	case r.Endless:
		say("The room is endless, so the rates are of lasting %d minutes.", Minutes)
	case all.Stopped == all.Fights:
		say("No fight was won or lost in %d minutes. Is there an enemy or a goal that cannot be reached, or hurt?", Minutes)
	case all.Wins == 0:
		say("No model ever won.")
	case all.Stopped > 0:
		say("%d of %d fights were not over in %d minutes, and count as not won.", all.Stopped, all.Fights, Minutes)
	}
	if r.Unassisted {
		say("They played without invincibility or a wider window.")
	}
	return remarks
}
