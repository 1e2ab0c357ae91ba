package save

import (
	"cmp"
	"errors"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
)

// MostLogs is how many missions the history keeps. The whole save is written at each door.
const MostLogs = 30

// GivenUp is the outcome of a mission that the players did not go on with.
const GivenUp frame.Outcome = "given up"

// Log is how a mission went.
type Log struct {
	Ended   int64         `json:"ended"` // in Unix time
	Seed    uint64        `json:"seed"`
	Attempt int           `json:"attempt,omitzero"`
	Shared  uint32        `json:"shared,omitzero"` // as its run had it
	Outcome frame.Outcome `json:"outcome"`

	Daily      string `json:"daily,omitzero"`    // its date
	Campaign   string `json:"campaign,omitzero"` // its name
	Heat       int    `json:"heat,omitzero"`
	Difficulty string `json:"difficulty,omitzero"`

	District string `json:"district"`
	Room     int    `json:"room"` // from 1
	Rooms    int    `json:"rooms"`
	Boss     string `json:"boss,omitzero"`   // the kind that was fought there
	Killer   string `json:"killer,omitzero"` // of a lost one, as its keys begin: "enemy.brute", "zone.slag"

	Players []Loadout `json:"players,omitempty"`

	Score        int  `json:"score"`
	Ticks        int  `json:"ticks"`
	HitsTaken    int  `json:"hits_taken"`
	Parries      int  `json:"parries,omitzero"`
	BestCombo    int  `json:"best_combo,omitzero"`
	Restarts     int  `json:"restarts,omitzero"` // of a daily's fights
	Disqualified bool `json:"marked,omitzero"`

	Due []int `json:"due,omitempty"` // the players, from 1, who have yet to choose a tattoo for winning it
}

// Loadout is what a player has in a mission.
type Loadout struct {
	Upgrades []string `json:"upgrades,omitempty"` // one that is listed again has a higher rank
	Tattoos  []string `json:"tattoos,omitempty"`
}

// Of reports whether it is the log of a run, at whatever door that stands.
func (l Log) Of(run mission.Run) bool {
	return l.Seed == run.Seed && l.Attempt == run.Attempt && l.Shared == run.Shared
}

// newerFirst gives 0 only for two copies of one log.
func newerFirst(a, b Log) int {
	return cmp.Or(cmp.Compare(b.Ended, a.Ended), cmp.Compare(b.Seed, a.Seed), cmp.Compare(b.Attempt, a.Attempt), cmp.Compare(b.Outcome, a.Outcome), cmp.Compare(b.Shared, a.Shared))
}

// AddLogs puts missions in the history. Where it has one already, a choice that
// was made in either copy is no longer due.
func (p *Progress) AddLogs(logs ...Log) {
	history := slices.Clone(p.History)
	for _, l := range logs {
		if i := slices.IndexFunc(history, func(ours Log) bool { return newerFirst(ours, l) == 0 }); i >= 0 {
			history[i].Due = slices.DeleteFunc(slices.Clone(history[i].Due), func(player int) bool { return !slices.Contains(l.Due, player) })
		} else {
			history = append(history, l)
		}
	}
	slices.SortFunc(history, newerFirst)
	p.History = history[:min(len(history), MostLogs)]
}

func (l Log) validate() error {
	known := slices.Contains([]frame.Outcome{frame.Win, frame.Loss, frame.Timeout, GivenUp}, l.Outcome)
	stranger := slices.ContainsFunc(l.Due, func(player int) bool { return player < 1 || player > fight.MaxPlayers })
	if !known || stranger || len(l.Players) > fight.MaxPlayers || l.Room < 1 || l.Room > l.Rooms || l.Heat < 0 || l.Heat > mission.MostHeat {
		return errors.New("a mission in its history is out of range")
	}
	return nil
}
