package balance

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/bots"
)

// Tally adds up fights. It holds only whole numbers, so the order in which the
// cores finish cannot change it.
type Tally struct {
	Fights, Wins, Timeouts int
	Ticks, Hits, Blows     int

	damage map[string]int // taken, by enemy move, in hundredths
	uses   map[string]int // by the player's move
}

func newTally() Tally { return Tally{damage: map[string]int{}, uses: map[string]int{}} }

// observe counts one tick, for the bodies that the players drove as it began.
func (t *Tally) observe(f *frame.Frame, bodies []frame.ID) {
	for _, e := range f.Events {
		switch {
		case e.Type == frame.Warn:
			t.Blows++
		case e.Type == frame.Hit && slices.Contains(bodies, e.On):
			t.damage[e.Move] += int(math.Round(100 * e.Damage))
		case e.Type == frame.Swung && slices.Contains(bodies, e.By):
			t.uses[e.Move]++
		}
	}
}

func (t *Tally) finish(last *frame.Frame) {
	t.Fights, t.Ticks = 1, last.Tick
	for _, p := range last.Players {
		t.Hits += p.HitsTaken
	}
	switch last.Over {
	case frame.Win:
		t.Wins = 1
	case "":
		t.Timeouts = 1
	}
}

func (t *Tally) add(o Tally) {
	if t.uses == nil {
		*t = newTally()
	}
	t.Fights, t.Wins, t.Timeouts = t.Fights+o.Fights, t.Wins+o.Wins, t.Timeouts+o.Timeouts
	t.Ticks, t.Hits, t.Blows = t.Ticks+o.Ticks, t.Hits+o.Hits, t.Blows+o.Blows
	for move, n := range o.damage {
		t.damage[move] += n
	}
	for move, n := range o.uses {
		t.uses[move] += n
	}
}

// WinRate returns the percentage of fights won.
func (t Tally) WinRate() float64 { return 100 * t.mean(t.Wins) }

// Confidence returns the 95% interval of the win rate.
func (t Tally) Confidence() bots.Interval { return bots.Wilson(t.Wins, t.Fights) }

// HitsTaken returns the mean for a fight.
func (t Tally) HitsTaken() float64 { return t.mean(t.Hits) }

// Seconds returns the mean length of a fight.
func (t Tally) Seconds() float64 { return t.mean(t.Ticks) / data.TickRate }

// BlowsAMinute returns how often a blow was thrown at the player.
func (t Tally) BlowsAMinute() float64 {
	return float64(t.Blows) / float64(max(t.Ticks, 1)) * 60 * data.TickRate
}

func (t Tally) mean(sum int) float64 { return float64(sum) / float64(t.Fights) }
