// Package rating has the models play a room, and says how they did, where they
// were hit, and what its medals might be.
//
//	job := background.Start(func(w *background.Worker, report func(*rating.Rating)) (*rating.Rating, error) {
//		return rating.Rate(w, setup, report)
//	})
//
// A rating depends on the setup alone, and never on the cores or the clock.
package rating

import (
	"errors"
	"maps"
	"slices"
	"sync/atomic"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
	"outnumbered/game/internal/bots"
)

// The models that medals are set by.
const (
	expert  = "expert"
	plodder = "plodder" // answers every cue and taps attack, which should not be worth gold
)

// Rounds is how many fights each model plays, unless the room is too long or too crowded.
const Rounds = 20

// Work is counted in fighters' ticks, so that a rating is cut short at the same point on any machine.
const (
	fightWork    = 1_000_000
	ratingWork   = 10_000_000 // of the built-in arenas, only the longest reach this
	tickWork     = 4          // what a tick costs with nobody in it
	patientUntil = 3          // rounds, if no fight comes to an end
)

// hopeless is how few ticks a fight's work may buy before no other is worth starting.
const hopeless = 30 * data.TickRate

// Rating is the fights that have been played so far.
type Rating struct {
	Endless    bool
	Unassisted bool    // an assist was on, and was turned off
	Models     []Tally // the models of people, and then the plodder

	// Hits counts, for each cell, the hits that the models of people took there.
	Hits map[arena.Cell]int

	damage map[string]float64 // that they took, by cause
	work   int
	cutAt  int // the tick at which a fight was last stopped for its work, or 0
}

// ErrNobody is the error of a room that cannot end.
var ErrNobody = errors.New("there is nobody to beat and nothing to do, so the room cannot be won")

var errEnough = errors.New("enough has been played")

// Rate plays every model on the same seeds, which count up from the setup's. It
// reports after each fight.
func Rate(w *background.Worker, setup fight.Setup, report func(*Rating)) (*Rating, error) {
	return rate(w, setup, Rounds, report)
}

func rate(w *background.Worker, setup fight.Setup, rounds int, report func(*Rating)) (*Rating, error) {
	r := &Rating{Endless: setup.Scenario.Endless, Hits: map[arena.Cell]int{}, damage: map[string]float64{}}
	models := append(slices.Clone(bots.People), plodder)
	for _, name := range models {
		r.Models = append(r.Models, Tally{Model: name})
	}
	if r.Unassisted = setup.Tuning.Assist != (data.Assist{}); r.Unassisted {
		var err error
		if setup.Tuning, err = setup.Tuning.With("the rating", data.Values{"assist.invincible": data.Typed("false"), "assist.window": data.Typed("0")}); err != nil {
			return nil, err
		}
	}
	var first frame.Frame
	if fight.New(setup).Frame(&first); first.Waves == 0 && !r.Endless && !first.Objective.Open() {
		return nil, ErrNobody
	}
	report(r.clone())

	var enough atomic.Bool
	yield := func() error {
		if enough.Load() {
			return errEnough
		}
		return w.Yield()
	}
	err := background.Each(w, rounds*len(models), func(job int) (*bout, error) {
		s := setup
		s.Seed += uint64(job / len(models))
		return play(s, models[job%len(models)], yield)
	}, func(job int, b *bout) {
		if !enough.Load() { // or else another core played it while the last was being decided
			r.add(&r.Models[job%len(models)], b)
			enough.Store(r.cutAt > 0 && r.cutAt < hopeless || (job+1)%len(models) == 0 && r.enough())
			report(r.clone())
		}
	})
	if err != nil && !errors.Is(err, errEnough) {
		return nil, err
	}
	return r, nil
}

func (r *Rating) add(t *Tally, b *bout) {
	t.add(b, r.Endless)
	r.work += b.work
	if b.crowded() {
		r.cutAt = b.ticks
	}
	if t.Model == plodder {
		return
	}
	for cell, n := range b.hits {
		r.Hits[cell] += n
	}
	for cause, damage := range b.damage {
		r.damage[cause] += damage
	}
}

// enough reports, at the end of a round, whether more would be a long wait for little.
func (r *Rating) enough() bool {
	all := r.total()
	return r.work >= ratingWork || all.Stopped == all.Fights && (r.cutAt > 0 || r.Models[0].Fights >= patientUntil)
}

func (r *Rating) total() (all Tally) {
	for _, t := range r.Models {
		all.Fights, all.Wins, all.Stopped = all.Fights+t.Fights, all.Wins+t.Wins, all.Stopped+t.Stopped
	}
	return all
}

// Progress returns the share that is done, which jumps to the end if the rating stops early.
func (r *Rating) Progress() float64 {
	return min(max(float64(r.total().Fights)/float64(Rounds*len(r.Models)), float64(r.work)/ratingWork), 1)
}

// clone shares each tally's scores, which are only ever added to.
func (r *Rating) clone() *Rating {
	c := *r
	c.Models, c.Hits, c.damage = slices.Clone(r.Models), maps.Clone(r.Hits), maps.Clone(r.damage)
	return &c
}
