// Package solver is a search of package tune as the lab runs one: in the background,
// while the values that it started from may change.
//
//	run, err := solver.Start(setup, options)
//	finished := run.Update(elapsed, background.Busy) // on every update
//	report, done, err := run.Result()
//	standing := run.Standing(setupNow, alike)
package solver

import (
	"maps"
	"math"
	"slices"
	"time"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
	"outnumbered/game/internal/tune"
)

// Run is one search, under way or over.
type Run struct {
	Setup   fight.Setup
	Options tune.Options

	job      *background.Job[news]
	progress tune.Progress
	pace     pace
	finished bool

	// A comparison takes milliseconds, so it is made again only when either side changes.
	standing   Standing
	standingOf comparison
}

type news struct {
	tune.Progress
	report *tune.Report
}

type comparison struct {
	scenario *data.Scenario
	tuning   *data.Tuning
	players  int
	report   *tune.Report
}

// Start begins a search. One that is no longer wanted must be cancelled.
func Start(setup fight.Setup, o tune.Options) (*Run, error) {
	problem, err := tune.New(setup, o)
	if err != nil {
		return nil, err
	}
	first := tune.Progress{Stage: tune.Screening, Left: o.Fights()}
	job := background.Start(func(w *background.Worker, tell func(news)) (news, error) {
		report, err := problem.Solve(w, func(p tune.Progress) { tell(news{Progress: p}) })
		return news{report: report}, err
	})
	return &Run{Setup: setup, Options: problem.Options, job: job, progress: first}, nil
}

// Update lends the search a share of a frame. It reports, once, that the search has ended.
func (r *Run) Update(elapsed, share time.Duration) (finished bool) {
	if r.finished {
		return false
	}
	r.job.Lend(share)
	latest, done, _ := r.job.Result()
	played := r.progress.Played
	if latest.Played > played {
		r.progress = latest.Progress
	}
	r.pace.note(elapsed, r.progress.Played-played)
	r.finished = done
	return done
}

// Cancel ends the search.
func (r *Run) Cancel() { r.job.Cancel() }

// Result returns the report, once the search is done.
func (r *Run) Result() (report *tune.Report, done bool, err error) {
	latest, done, err := r.job.Result()
	return latest.report, done, err
}

// Progress returns how far the search had got at the last update.
func (r *Run) Progress() tune.Progress { return r.progress }

// TimeLeft returns how long the rest would take at the pace of late, or false until there is one.
func (r *Run) TimeLeft() (time.Duration, bool) { return r.pace.timeFor(r.progress.Left) }

// pace is fights in time, with the earlier ones fading: pausing the game changes it in a browser.
type pace struct{ seconds, fights float64 }

func (p *pace) note(elapsed time.Duration, fights int) {
	const memory = 30                      // fights
	p.seconds += min(elapsed.Seconds(), 1) // a hidden page does no work, and has no updates
	for range fights {
		p.seconds, p.fights = p.seconds*(1-1.0/memory), p.fights*(1-1.0/memory)+1
	}
}

func (p pace) timeFor(fights int) (time.Duration, bool) {
	if p.fights < 2 {
		return 0, false
	}
	return time.Duration(math.Ceil(float64(fights)*p.seconds/p.fights)) * time.Second, true
}

// Standing is how the lab now differs from what a search started with.
type Standing struct {
	OtherFight bool     // another scenario, or another number of players
	Changed    []string // keys, leaving out the answer's own changes
	Applied    bool     // the answer is in force
}

// Stale reports whether the search's rates may no longer hold.
func (s Standing) Stale() bool { return s.OtherFight || len(s.Changed) > 0 }

// Standing compares the search's fight with the one that is being played.
func (r *Run) Standing(now fight.Setup, alike func(a, b *data.Scenario) bool) Standing {
	report, _, _ := r.Result()
	compared := comparison{now.Scenario, now.Tuning, now.Players, report}
	if compared == r.standingOf {
		return r.standing
	}
	s, expected := Standing{OtherFight: !alike(now.Scenario, r.Setup.Scenario) || max(now.Players, 1) != max(r.Setup.Players, 1)}, r.Setup.Tuning
	if report != nil && len(report.Values) > 0 && holds(now.Tuning, report.Values) {
		s.Applied, expected = true, report.Tuning
	}
	if now.Tuning != expected {
		s.Changed = slices.Sorted(maps.Keys(now.Tuning.Diff(expected)))
	}
	r.standing, r.standingOf = s, compared
	return s
}

func holds(t *data.Tuning, values data.Values) bool {
	for key, want := range values {
		if got, _ := t.Value(key); !got.Equal(want) {
			return false
		}
	}
	return true
}
