package flow

import (
	_ "embed"
	"encoding/json"
	"sync"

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

//go:embed first_medals.json
var firstMedalsText []byte

// firstMedals is what medals took under [save.FirstScoring], by scenario.
var firstMedals = sync.OnceValue(func() (arenas map[string]data.Arena) {
	if err := json.Unmarshal(firstMedalsText, &arenas); err != nil {
		panic(err) // it is part of the program
	}
	return arenas
})

// MedalOf returns what a record in an arena earned, by the medals of its own scoring.
func MedalOf(a data.Arena, r save.Record) Medal {
	if r.Score == 0 {
		return NoMedal
	}
	if then, ok := firstMedals()[a.Scenario]; ok && r.Scoring == save.FirstScoring {
		a = then
	}
	return medalFor(a, r.Score)
}

// Medal returns the best that the players have ever earned in an arena.
func (g *Game) Medal(a data.Arena) Medal {
	return max(MedalOf(a, g.Record(a)), MedalOf(a, g.OldRecord(a)))
}
