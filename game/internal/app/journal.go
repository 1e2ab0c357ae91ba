package app

import (
	"encoding/json"
	"io"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/timeline"
)

// journal tells a script what happens, in the lines that [Options.Events] gets.
type journal struct {
	out    io.Writer // nil if nobody listens
	tuning *data.Tuning
	shown  screenLine
}

type tickLine struct {
	Seed   uint64        `json:"seed"`
	Tick   int           `json:"tick"`
	Events []frame.Event `json:"events,omitempty"`
	Edits  data.Values   `json:"edits,omitempty"`
}

type screenLine struct {
	Place  flow.Place `json:"place"`
	Page   string     `json:"page,omitempty"`
	Lesson string     `json:"lesson,omitempty"`
}

// tick writes of a fight's first tick, and of any with events or edits.
func (j *journal) tick(fight timeline.Timeline, f *frame.Frame) {
	if j.out == nil {
		return
	}
	line := tickLine{Seed: fight.Seed(), Tick: f.Tick, Events: f.Events}
	if j.tuning != nil && j.tuning != fight.Tuning() {
		line.Edits = fight.Tuning().Diff(j.tuning)
	}
	if j.tuning = fight.Tuning(); line.Tick == 0 || len(line.Events)+len(line.Edits) > 0 {
		write(j.out, line)
	}
}

// screen writes of a change in what the players are shown.
func (j *journal) screen(g *flow.Game, page string) {
	line := screenLine{Place: g.Place(), Page: page}
	if coach := g.Coach(); coach != nil {
		line.Lesson = coach.Card().Title
	}
	if j.out != nil && line != j.shown {
		j.shown = line
		write(j.out, line)
	}
}

// write drops any error: a script that has stopped listening is no reason to stop the game.
func write[Line tickLine | screenLine](out io.Writer, line Line) {
	_ = json.NewEncoder(out).Encode(line)
}
