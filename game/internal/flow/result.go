package flow

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/timeline"
)

// Result is how a fight ended.
type Result struct {
	Outcome frame.Outcome
	Title   string // of the arena or the scenario
	Attempt int    // 0 if it is not known, as for a recording
	Figures
	Grade frame.Grade
	Why   string // what went wrong with the last hit taken, if there was one

	Disqualified bool // played with assists or the lab

	// In an arena.
	Par     float64 // what the Score has been divided by, which for one player is 1
	Medal   Medal
	NewBest bool

	Mission *save.Log // if it is one that has ended
}

// Figures are the players' totals.
type Figures struct {
	Score, Ticks, HitsTaken int
	timeline.Tally
}

// resultDelay is how many ticks pass before a result shows. The last blow is
// seen out, and a fight's last frantic presses do not skip what follows.
const resultDelay = data.TickRate

// Result returns how the fight ended, or nil until it is time to show that.
func (g *Game) Result() *Result {
	if g.since < resultDelay {
		return nil
	}
	return g.result
}

// Ended reports whether there is a result, even one that does not show yet.
func (g *Game) Ended() bool { return g.result != nil }

// summarise returns the result of a fight, on the tick that it ends.
func (g *Game) summarise(f *frame.Frame) *Result {
	r := &Result{Outcome: f.Over, Title: Label(g.Fight().Scenario().Name), Disqualified: g.disqualified}
	r.Ticks, r.Tally = f.Tick, g.Fight().Tally()
	for _, p := range f.Players {
		r.Score, r.HitsTaken = r.Score+p.Score, r.HitsTaken+p.HitsTaken
	}
	if f.Grade != nil {
		r.Grade = *f.Grade
	}
	if !g.Watching() {
		r.Attempt = g.attempt
	}
	return r
}
