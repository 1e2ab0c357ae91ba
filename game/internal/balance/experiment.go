// Package balance plays the models of players over a scenario or through whole
// missions, and reports on it.
//
//	experiment, err := balance.New(sources, "director.max_attackers=1,2,3")
//	experiment.Run(seed, runs, func() { bar.Add(1) })
//	err = experiment.WriteHTML(file)
package balance

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
	"outnumbered/game/internal/bots"
)

// Models are the players of an experiment, roughly from worst to best.
var Models = []string{"masher", "turtle", "spammer", "novice", "regular", "expert", "reader"}

// Experiment is one scenario, played by each model under each value of a key.
type Experiment struct {
	Models   []string
	Players  int // each played by the model; 0 means 1
	Variants []Variant
	Probes   *Probes // for the page, once they have been run; or nil

	sources data.Sources
	key     string // empty if nothing is swept
	seed    uint64
	runs    int
}

// Variant is one value of the swept key.
type Variant struct {
	Value   string
	Tallies []Tally // by model

	setup *data.Setup
}

// New loads a scenario once for each value of a sweep, which is KEY=A,B,C or empty.
func New(src data.Sources, sweep string) (*Experiment, error) {
	key, values, err := readSweep(src, sweep)
	if err != nil {
		return nil, err
	}
	e := &Experiment{Models: Models, sources: src, key: key}
	for _, s := range values {
		v := Variant{Value: s.value}
		if v.setup, err = data.Load(s.sources); err != nil {
			return nil, err
		}
		e.Variants = append(e.Variants, v)
	}
	return e, nil
}

// Fights returns how many fights an experiment of so many runs plays.
func (e *Experiment) Fights(runs int) int { return len(e.Variants) * len(e.Models) * runs }

// Run plays every fight, on all cores, and calls played after each. Every model
// and value meets the same seeds, which count up from the given one.
func (e *Experiment) Run(seed uint64, runs int, played func()) error {
	e.seed, e.runs = seed, runs
	for i := range e.Variants {
		e.Variants[i].Tallies = make([]Tally, len(e.Models))
	}
	place := func(job int) (v *Variant, model int) {
		return &e.Variants[job/runs/len(e.Models)], job / runs % len(e.Models)
	}
	return background.Each(background.AllCores(), e.Fights(runs), func(job int) (Tally, error) {
		v, model := place(job)
		return play(fight.Setup{Scenario: v.setup.Scenario, Tuning: v.setup.Tuning, Seed: seed + uint64(job%runs), Players: e.Players}, e.Models[model])
	}, func(job int, one Tally) {
		v, model := place(job)
		v.Tallies[model].add(one)
		played()
	})
}

func play(setup fight.Setup, model string) (Tally, error) {
	tally := newTally()
	last, err := bots.Match{Setup: setup, Model: model, Watch: func(seen *frame.Frame, bodies []frame.ID) bool {
		tally.observe(seen, bodies)
		return true
	}}.Play()
	if err == nil {
		tally.finish(last)
	}
	return tally, err
}
