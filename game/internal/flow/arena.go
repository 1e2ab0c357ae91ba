package flow

import (
	"errors"
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/save"
)

// Arenas returns all that there are, in order.
func (g *Game) Arenas() []data.Arena { return g.arenas }

// Arena returns the one being fought or watched.
func (g *Game) Arena() data.Arena { return g.arena }

// Record returns the players' record in an arena.
func (g *Game) Record(a data.Arena) save.Record {
	return g.Progress().Best(a.Scenario, save.PresentScoring)
}

// OldRecord returns the one from before the scoring changed, which no run can beat or replace.
func (g *Game) OldRecord(a data.Arena) save.Record {
	return g.Progress().Best(a.Scenario, save.FirstScoring)
}

// ToArena begins another attempt at an arena, if that is open.
func (g *Game) ToArena(a data.Arena) {
	if open := g.IsOpen(a) || g.together() && a == g.arena; open && g.enter(visit{place: Arena, arena: a}, a.Scenario, RandomSeed()) {
		g.countAttempt()
	}
}

func (g *Game) observeArena(f *frame.Frame) {
	if f.Over == "" || g.result != nil || g.Hero(1) == 0 {
		return
	}
	g.syncSave() // another copy may have raised the best
	r, best := g.summarise(f), g.Record(g.arena)
	r.Par = g.par()
	r.Score = int(float64(r.Score) / r.Par)
	made := save.Record{Score: r.Score, Disqualified: r.Disqualified, Unrecorded: true, Scoring: save.PresentScoring}
	if f.Over == frame.Win || g.arena.Endless {
		r.Medal, r.NewBest = medalFor(g.arena, r.Score), made.Beats(best)
	}
	if r.NewBest {
		g.Finish()
		g.Progress().SetBest(g.arena.Scenario, made)
		g.syncSave()
	}
	if r.NewBest && !g.InPack() { // whose recordings would have no bound
		g.startRecording(made)
	}
	g.result = r
}

// par returns what the arena's score is divided by, since medals and records are one player's.
func (g *Game) par() float64 {
	t := g.Fight().Tuning().Team
	if g.arena.Boss != "" {
		return data.ForPlayers(t.BossPar, g.team)
	}
	return data.ForPlayers(t.Par, g.team)
}

// CanWatch reports whether there is a recording of an arena's best run under a scoring.
// It may have to wait for the store, so ask once and not on every draw.
func (g *Game) CanWatch(a data.Arena, s save.Scoring) bool {
	_, err := g.recordingOf(a, s)
	return err == nil
}

// WatchBest plays the recording of an arena's best run under a scoring.
func (g *Game) WatchBest(a data.Arena, s save.Scoring) {
	file, err := g.recordingOf(a, s)
	if g.together() && g.crew.peer.State() != online.Alone {
		err = errors.New("leave the room first")
	}
	if err == nil {
		err = g.session.Watch(file)
	}
	if err != nil {
		g.Warn(fmt.Sprintf("The best run cannot be watched: %v", err))
		return
	}
	g.arrive(visit{place: BestRun, scenario: a.Scenario, arena: a})
}

func (g *Game) recordingOf(a data.Arena, s save.Scoring) ([]byte, error) {
	if g.InPack() {
		return nil, errors.New("a pack keeps no recordings")
	}
	g.Finish()
	return g.save.Recording(g.Progress().Slot(a.Scenario, s))
}
