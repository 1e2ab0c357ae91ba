package flow

import (
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/save"
)

// Medal is what a score in an arena earns.
type Medal int

// The medals, from the least.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

func (m Medal) String() string { return [...]string{"No medal", "Bronze", "Silver", "Gold"}[m] }

// Needs returns the least score for a medal in an arena.
func (m Medal) Needs(a data.Arena) int { return [...]int{0, a.Bronze, a.Silver, a.Gold}[m] }

// medalFor returns what the score of a finished arena earns.
func medalFor(a data.Arena, score int) Medal {
	m := Gold
	for score < m.Needs(a) && m > NoMedal {
		m--
	}
	return m
}

// Arenas returns all that there are, in order.
func (g *Game) Arenas() []data.Arena { return g.arenas }

// Arena returns the one being fought or watched.
func (g *Game) Arena() data.Arena { return g.arena }

// Record returns the players' record in an arena.
func (g *Game) Record(a data.Arena) save.Record { return g.Progress().Arenas[a.Scenario] }

// Medal returns the one that the best score in an arena earns.
func (g *Game) Medal(a data.Arena) Medal {
	if best := g.Record(a).Score; best > 0 {
		return medalFor(a, best)
	}
	return NoMedal
}

func (g *Game) setRecord(a data.Arena, r save.Record) {
	g.Progress().Arenas[a.Scenario] = r
	g.syncSave()
}

// ToArena begins another attempt at an arena.
func (g *Game) ToArena(a data.Arena) {
	if g.enter(visit{place: Arena, arena: a}, a.Scenario, RandomSeed()) {
		g.countAttempt()
	}
}

func (g *Game) observeArena(f *frame.Frame) {
	if f.Over == "" || g.result != nil {
		return
	}
	g.syncSave() // another copy may have raised the best
	r, best := g.summarise(f), g.Record(g.arena)
	made := save.Record{Attempts: best.Attempts, Score: r.Score, Disqualified: r.Disqualified, Unrecorded: true}
	if f.Over == frame.Win || g.arena.Endless {
		r.Medal, r.NewBest = medalFor(g.arena, r.Score), made.Beats(best)
	}
	if r.NewBest {
		g.Finish()
		g.setRecord(g.arena, made)
		g.startRecording(made)
	}
	g.result = r
}

// CanWatch reports whether there is a recording of an arena's best run. It may
// have to wait for the store, so ask once and not on every draw.
func (g *Game) CanWatch(a data.Arena) bool {
	g.Finish()
	_, err := g.save.Recording(a.Scenario)
	return err == nil
}

// WatchBest plays the recording of an arena's best run.
func (g *Game) WatchBest(a data.Arena) {
	g.Finish()
	file, err := g.save.Recording(a.Scenario)
	if err == nil {
		err = g.session.Watch(file)
	}
	if err != nil {
		g.Warn(fmt.Sprintf("The best run cannot be watched: %v", err))
		return
	}
	g.arrive(visit{place: BestRun, scenario: a.Scenario, arena: a})
}
