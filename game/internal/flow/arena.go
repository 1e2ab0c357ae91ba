package flow

import (
	"bytes"
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/timeline"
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
	g.keep()
}

// ToArena begins another attempt at an arena.
func (g *Game) ToArena(a data.Arena) {
	record := g.Record(a)
	if record.Attempts++; g.enter(visit{place: Arena, arena: a, attempt: record.Attempts}, a.Scenario, RandomSeed()) {
		g.setRecord(a, record)
	}
}

func (g *Game) compete(f *frame.Frame) {
	if f.Over == "" || g.result != nil {
		return
	}
	r, record := g.judge(f), g.Record(g.arena)
	if f.Over == frame.Win || g.arena.Endless {
		r.Medal = medalFor(g.arena, r.Score)
		r.NewBest = beats(r, record)
	}
	if r.NewBest {
		record.Score, record.Marked = r.Score, r.Marked
		g.setRecord(g.arena, record)
		g.startFilm()
	}
	g.result = r
}

// beats never lets a marked score take the place of one that is not.
func beats(r *Result, best save.Record) bool {
	if best.Score > 0 && r.Marked != best.Marked {
		return best.Marked
	}
	return r.Score > best.Score
}

// WatchBest plays the recording of an arena's best run.
func (g *Game) WatchBest(a data.Arena) {
	g.Finish()
	file, err := g.save.Recording(a.Scenario)
	var run *timeline.Watched
	if err == nil {
		run, err = timeline.Watch(bytes.NewReader(file))
	}
	if err == nil {
		err = g.values.Follow("the recording", data.Setup{Scenario: run.Scenario(), Tuning: run.Tuning()})
	}
	if err != nil {
		g.Tell(fmt.Sprintf("The best run cannot be watched: %v", err))
		return
	}
	g.begin(visit{place: BestRun, arena: a}, run)
}
