package save

import (
	"strconv"
	"strings"
)

// Scoring numbers the rules by which points are given. Scores compare only under one.
type Scoring int

// The scorings.
const (
	FirstScoring   Scoring = 0
	PresentScoring Scoring = 1
)

// Record is the player's best in an arena under one scoring. Its medal follows from the score.
type Record struct {
	Attempts     int     `json:"attempts"`
	Score        int     `json:"score"`
	Disqualified bool    `json:"marked,omitzero"`     // made with assists or lab edits
	Unrecorded   bool    `json:"unrecorded,omitzero"` // any recording in the store is of another run
	Scoring      Scoring `json:"scoring,omitzero"`
}

// Beats never lets a disqualified score take the place of one that is not.
func (r Record) Beats(best Record) bool {
	if best.Score > 0 && r.Score > 0 && r.Disqualified != best.Disqualified {
		return best.Disqualified
	}
	return r.Score > best.Score
}

// ties reports whether two records have one best score.
func (r Record) ties(other Record) bool {
	return r.Score == other.Score && r.Disqualified == other.Disqualified && r.Scoring == other.Scoring
}

// slotMark parts an arena from a scoring, as in "turns/1". No file's name can hold it.
const slotMark = "/"

// Slot returns the name under which an arena's record of a scoring is kept, and
// its recording. The first score takes the arena's own name, and is never moved.
func (p *Progress) Slot(arena string, s Scoring) string {
	if first := p.Arenas[arena]; first.Score == 0 || first.Scoring == s {
		return arena
	}
	return arena + slotMark + strconv.Itoa(int(s))
}

func arenaOf(slot string) string {
	arena, _, _ := strings.Cut(slot, slotMark)
	return arena
}

// Best returns an arena's record under a scoring, with the attempts under all.
func (p *Progress) Best(arena string, s Scoring) Record {
	best := p.Arenas[p.Slot(arena, s)]
	best.Attempts = p.Arenas[arena].Attempts
	return best
}

// SetBest replaces the record of r's scoring, and leaves the attempts as they are.
func (p *Progress) SetBest(arena string, r Record) {
	slot := p.Slot(arena, r.Scoring)
	r.Attempts = p.Arenas[slot].Attempts
	p.Arenas[slot] = r
}

// AddAttempt counts one at an arena.
func (p *Progress) AddAttempt(arena string) {
	r := p.Arenas[arena]
	r.Attempts++
	p.Arenas[arena] = r
}
