// Package probe searches a fight for cheap ways to win or to score.
//
//	search, err := probe.New(setup, probe.Options{Tries: 2000})
//	report := search.Run(func() { bar.Add(1) })
//	worst := report.Worst() // nil if it found nothing
//
// Every player in it sees frames alone, or nothing. A report depends on the setup
// and the options, and never on the number of cores.
package probe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// The default and the largest number of blind loops.
const (
	DefaultTries = 2000
	MaxTries     = 1_000_000
)

// MaxSeeds is the most fights behind a figure.
const MaxSeeds = 1000

// MaxBuilds is the largest number of builds.
const MaxBuilds = 10_000

// Options say how much of a search to make.
type Options struct {
	Tries    int      // blind loops
	Seeds    int      // fights behind each reported figure; if 0, from 8 to 40, growing with Tries
	Only     []Family // all of them if empty
	Loop     string   // if not empty, the only play that is rated
	Builds   int      // if not 0, how many builds to try blind, in place of the families
	Tattooed bool     // a player wears a tattoo, which allows blind loops more wins, as an upgrade does
}

// Validate checks what a user may have typed.
func (o Options) Validate() error {
	if o.Tries < 1 || o.Tries > MaxTries {
		return fmt.Errorf("--tries must be from 1 to %d, not %d", MaxTries, o.Tries)
	}
	if o.Seeds < 0 || o.Seeds > MaxSeeds {
		return fmt.Errorf("--seeds must be from 1 to %d, not %d", MaxSeeds, o.Seeds)
	}
	if o.Builds < 0 || o.Builds > MaxBuilds {
		return fmt.Errorf("--builds must be from 1 to %d, not %d", MaxBuilds, o.Builds)
	}
	if o.Builds > 0 && (len(o.Only) > 0 || o.Loop != "") {
		return errors.New("--builds is a search of its own, so it does not go with --only or --loop")
	}
	var names []string
	for _, f := range families {
		names = append(names, string(f.name))
	}
	for _, name := range o.Only {
		if !slices.Contains(names, string(name)) {
			return fmt.Errorf("--only takes any of %s, not %.40q", strings.Join(names, ", "), name)
		}
		if o.Loop != "" && name != Blind && name != Unhit {
			return fmt.Errorf("--loop is rated as %s and %s, not as %s", Blind, Unhit, name)
		}
	}
	if _, err := parseLoop(o.Loop); err != nil && o.Loop != "" {
		return fmt.Errorf("--loop: %w", err)
	}
	return nil
}

// Search is one fight, ready to be searched.
type Search struct {
	setup   fight.Setup
	options Options
	models  *data.Tuning // the fight's, with the flawless model added
	limit   int          // ticks

	expert Tally
	played func()
}

// New checks that a fight can be searched.
func New(setup fight.Setup, o Options) (*Search, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	var first frame.Frame
	if fight.New(setup).Frame(&first); first.Waves == 0 && !setup.Scenario.Endless {
		return nil, fmt.Errorf("there is nobody to beat in %q, so there is no cheap way to do it", setup.Scenario.Name)
	}
	models, err := withFlawless(setup.Tuning)
	if err == nil && o.Builds > 0 {
		err = checkUpgrades(setup.Tuning)
	}
	if err != nil {
		return nil, err
	}
	o.Seeds = cmp.Or(o.Seeds, min(max(o.Tries/50, 8), 40))
	return &Search{setup: setup, options: o, models: models, played: func() {}}, nil
}

func (s *Search) families() []family {
	all := slices.Clone(families)
	if s.options.Loop != "" {
		all = slices.DeleteFunc(all, func(f family) bool { return f.plays != nil })
		for i := range all {
			all[i].plays = func(*Search) []strategy { return []strategy{mustLoop("%s", s.options.Loop).strategy()} }
		}
	}
	return slices.DeleteFunc(all, func(f family) bool {
		return len(s.options.Only) > 0 && !slices.Contains(s.options.Only, f.name)
	})
}

// Fights returns how many fights Run plays.
func (s *Search) Fights() int {
	fights, loops := s.options.Seeds, 0
	if builds := s.options.Builds; builds > 0 {
		return fights + builds*loopsPerBuild + s.contestFights(builtFamily, s.buildShortlistLength())
	}
	for _, f := range s.families() {
		if f.plays == nil {
			loops = s.options.Tries
			fights += s.contestFights(f, s.shortlistLength())
		} else {
			fights += s.contestFights(f, len(f.plays(s)))
		}
	}
	return fights + loops
}

// Run searches on all cores, and calls played after each fight, one call at a time.
func (s *Search) Run(played func()) *Report {
	s.played = played
	s.rateExpert()
	report := &Report{Seed: s.setup.Seed, Tries: s.options.Tries, Gold: s.setup.Scenario.Gold(), Expert: s.expert}
	if s.options.Builds > 0 {
		best := bestBuilt(s.tryBuilds(), s.buildShortlistLength())
		report.Builds, report.Families = s.options.Builds, []Finding{s.contest(builtFamily, strategiesOf(best))}
		return report
	}
	var tried []triedLoop
	for _, f := range s.families() {
		if f.plays != nil {
			report.Families = append(report.Families, s.contest(f, f.plays(s)))
			continue
		}
		if tried == nil {
			tried = s.tryLoops()
		}
		report.Families = append(report.Families, s.contest(f, s.shortlist(tried, f)))
	}
	return report
}

// rateExpert sets the figures that others are measured against, and with them the time limit.
func (s *Search) rateExpert() {
	s.limit = shortestLimit
	if !s.setup.Scenario.Endless {
		s.limit *= limitFactor // nothing is known yet of how long this fight is
	}
	s.expert = s.rate([]strategy{s.model(expert)}, s.ratingSeeds(), trial{s.limit, 2 * patience, false})[0]
	if !s.setup.Scenario.Endless {
		s.limit = max(shortestLimit, data.Seconds(limitFactor*s.expert.Seconds).Ticks())
	}
}
