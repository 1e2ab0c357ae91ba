package save

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"outnumbered/game/internal/mission"
)

// Progress is what the player has done. It names things as data does, and keeps
// names that the data in use does not have. Its maps are never nil.
type Progress struct {
	Tutorial bool     `json:"tutorial"`          // finished or skipped
	Lesson   string   `json:"lesson,omitempty"`  // the title of the one under way
	Met      []string `json:"met,omitempty"`     // what has had its hint
	Faced    []string `json:"faced,omitempty"`   // the kinds that have been fought
	Tattoos  []string `json:"tattoos,omitempty"` // owned
	Unseen   []string `json:"unseen,omitempty"`  // owned, with their cards still to be shown
	Worn     []string `json:"worn,omitempty"`    // by the first player

	// Worn2 is the second player's. While it is nil, as opposed to empty, they wear
	// what the first does.
	Worn2 []string `json:"worn_2,omitzero"`

	Missions int            `json:"missions"` // begun
	Wins     int            `json:"wins"`
	HeatWon  int            `json:"heat_won,omitzero"`  // the highest of any win
	Attempts map[uint64]int `json:"attempts,omitempty"` // at the mission of each seed
	History  []Log          `json:"history,omitempty"`  // the latest first

	// Missions under way, each at its last door. [Progress.Runs] lists them.
	Mission *mission.Run  `json:"mission,omitempty"`        // the one last saved
	Others  []mission.Run `json:"other_missions,omitempty"` // saved meanwhile by another copy, or imported

	Arenas map[string]Record `json:"arenas"` // by [Progress.Slot]
}

func (p *Progress) makeMaps() {
	if p.Arenas == nil {
		p.Arenas = map[string]Record{}
	}
	if p.Attempts == nil {
		p.Attempts = map[uint64]int{}
	}
}

func (p *Progress) validate() error {
	for _, run := range p.Runs() {
		if err := run.Validate(); err != nil {
			return err
		}
	}
	for _, log := range p.History {
		if err := log.validate(); err != nil {
			return err
		}
	}
	if p.HeatWon < 0 {
		return errors.New("the heat that it has won at is below 0")
	}
	return nil
}

// WornBy returns the tattoos that the first or the second player wears.
func (p *Progress) WornBy(player int) []string {
	if player == 2 && p.Worn2 != nil {
		return p.Worn2
	}
	return p.Worn
}

// SetWorn replaces them.
func (p *Progress) SetWorn(player int, names []string) {
	if player == 2 {
		p.Worn2 = append([]string{}, names...)
	} else {
		p.Worn = names
	}
}

// Runs returns the missions that can be continued, the last saved first.
func (p *Progress) Runs() []mission.Run {
	if p.Mission == nil {
		return slices.Clone(p.Others)
	}
	return append([]mission.Run{*p.Mission}, p.Others...)
}

// SetRuns replaces them.
func (p *Progress) SetRuns(runs []mission.Run) {
	p.Mission, p.Others = nil, nil
	if len(runs) > 0 {
		p.Mission, p.Others = &runs[0], runs[1:]
	}
}

// HasRun reports whether a mission is saved just as it is given.
func (p *Progress) HasRun(run mission.Run) bool { return has(p.Runs(), asStored(run)) }

// AddRun saves a mission, as the first to be continued.
func (p *Progress) AddRun(run mission.Run) { p.SetRuns(union([]mission.Run{asStored(run)}, p.Runs())) }

// RemoveRun forgets one that has ended, or gone through a door.
func (p *Progress) RemoveRun(run mission.Run) {
	p.SetRuns(without(p.Runs(), []mission.Run{asStored(run)}))
}

// asStored returns a run as it would be read back, when an empty list may be a nil one.
func asStored(run mission.Run) (read mission.Run) {
	text, _ := json.Marshal(run) // as in encode
	_ = json.Unmarshal(text, &read)
	return read
}

// WentOn reports whether one run is another, after more doors, a restart, a win or a choice.
func WentOn(early, late mission.Run) bool {
	same := late.Seed == early.Seed && late.Attempt == early.Attempt && late.Heat == early.Heat && late.Daily == early.Daily && late.Shared == early.Shared
	if !same || len(late.Path) < len(early.Path) || !slices.Equal(late.Path[:len(early.Path)], early.Path) {
		return false
	}
	restarted := late.Restarts > early.Restarts && !early.Cleared
	return len(late.Path) > len(early.Path) || restarted || late.Cleared && (!early.Cleared || len(late.Due) < len(early.Due))
}

func has[T string | mission.Run](set []T, item T) bool {
	return slices.ContainsFunc(set, func(other T) bool { return reflect.DeepEqual(item, other) })
}

func without[T string | mission.Run](set, dropped []T) []T {
	return slices.DeleteFunc(slices.Clone(set), func(item T) bool { return has(dropped, item) })
}

func union[T string | mission.Run](first, second []T) []T {
	return slices.Concat(first, without(second, first))
}
