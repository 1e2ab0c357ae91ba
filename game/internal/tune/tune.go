// Package tune finds the values of some keys at which models of players win a
// fight as often as a designer wishes.
//
//	problem, err := tune.New(setup, tune.Options{Ranges: ranges, Wishes: wishes, Runs: tune.Careful})
//	report, err := problem.Solve(background.AllCores(), func(tune.Progress) {})
//	fmt.Println(report.Headline(), report.Values)
//
// The search (search.go) fits a model of each win rate (model.go) to the fights so
// far, and plays next where the answer may be (choose.go). Its answer is then checked
// once, on seeds that it never saw. A report depends on the setup and the options,
// and never on the number of cores.
package tune

import (
	"errors"
	"fmt"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
	"outnumbered/game/internal/bots"
)

// The limits of a problem.
const (
	MostKeys   = 8
	MostWishes = 6
	FewestRuns = 50
	MostRuns   = 10_000
)

// The usual values of [Options.Runs].
const (
	Careful = 250
	Rough   = FewestRuns
)

// Options are what to vary, and what for.
type Options struct {
	Ranges []Range
	Wishes []Wish
	Runs   int // fights of the check, for each wish; the search is a few times as long
}

// Validate finds the faults that need no data to be seen.
func (o Options) Validate() error {
	switch {
	case len(o.Ranges) == 0:
		return errors.New("there is no key to vary")
	case len(o.Wishes) == 0:
		return errors.New("there is no wish")
	case len(o.Ranges) > MostKeys:
		return fmt.Errorf("at most %d keys can be varied, not %d", MostKeys, len(o.Ranges))
	case len(o.Wishes) > MostWishes:
		return fmt.Errorf("at most %d bots can have a wish, not %d", MostWishes, len(o.Wishes))
	case o.Runs < FewestRuns || o.Runs > MostRuns:
		return fmt.Errorf("the runs must be from %d to %d, not %d", FewestRuns, MostRuns, o.Runs)
	}
	for i, r := range o.Ranges {
		if err := r.ordered(); err != nil {
			return fmt.Errorf("%.80s: %w", r.Key, err)
		}
		if slices.ContainsFunc(o.Ranges[:i], func(other Range) bool { return other.Key == r.Key }) {
			return fmt.Errorf("%.80s has two ranges; give it one", r.Key)
		}
	}
	for i, w := range o.Wishes {
		if err := w.possible(); err != nil {
			return fmt.Errorf("%.80s: %w", w.Bot, err)
		}
		if slices.ContainsFunc(o.Wishes[:i], func(other Wish) bool { return other.Bot == w.Bot }) {
			return fmt.Errorf("%.80s has two wishes; give it one", w.Bot)
		}
	}
	return nil
}

// Fights returns the most that a search and its check will play.
func (o Options) Fights() int { return len(o.Wishes) * (o.budget() + o.Runs) }

// budget is the search's fights for each wish.
func (o Options) budget() int { return o.Runs * (18 + 3*len(o.Ranges)) / 10 }

// Problem is a fight and options that suit it.
type Problem struct {
	Options
	axes []axis
	seed uint64
	load loader
}

// New checks that a fight can be solved. The setup's seed chooses those of the search and of the check.
func New(setup fight.Setup, o Options) (*Problem, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	p := &Problem{Options: Options{slices.Clone(o.Ranges), slices.Clone(o.Wishes), o.Runs}, seed: setup.Seed}
	groups := slices.Concat(setup.Tuning.Groups(), setup.Tuning.Bases())
	for _, r := range o.Ranges {
		key, today, err := lookUp(r, groups, setup.Tuning)
		if err != nil {
			return nil, fmt.Errorf("%.80s: %w", r.Key, err)
		}
		p.axes = append(p.axes, newAxis(r, today, finest(key)))
	}
	for _, w := range o.Wishes {
		if _, err := bots.New(w.Bot, setup, 1); err != nil {
			return nil, err
		}
	}
	p.load = fights{setup, p.axes, p.Wishes}.load
	return p, Winnable(setup)
}

// Winnable returns an error for a fight that has no win rate to tune.
func Winnable(setup fight.Setup) error {
	if setup.Scenario.Endless {
		return fmt.Errorf("%q is endless, so nobody wins it", setup.Scenario.Name)
	}
	var first frame.Frame
	if fight.New(setup).Frame(&first); first.Waves == 0 {
		return fmt.Errorf("there is nobody to beat in %q, so nobody wins it", setup.Scenario.Name)
	}
	return nil
}

// Stage is what a search is doing, in words.
type Stage string

// The stages, in their order.
const (
	Screening Stage = "Trying each key"
	Measuring Stage = "Playing today's values"
	Searching Stage = "Searching"
	Checking  Stage = "Checking on fresh seeds"
)

// Progress is how far a search has got.
type Progress struct {
	Stage        Stage
	Played, Left int // fights; a search that ends early leaves out the rest of its own
}

// Solve searches, and checks the answer. It tells of its progress after each fight.
func (p *Problem) Solve(w *background.Worker, tell func(Progress)) (*Report, error) {
	s := newSearch(p, w, tell)
	answer, err := s.find()
	if err != nil {
		return nil, err
	}
	return s.check(answer)
}
