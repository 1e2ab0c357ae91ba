package app

import (
	"encoding/json"
	"io"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/timeline"
)

// eventLog tells a script what happens, in the lines that [Options.Events] gets.
type eventLog struct {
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

	// In a room.
	Room    string `json:"room,omitempty"`
	Players int    `json:"players,omitempty"`
	Player  int    `json:"player,omitempty"` // the first at this machine
	Away    int    `json:"away,omitempty"`   // how many the understudy plays for
	Lost    bool   `json:"lost,omitempty"`   // the connection

	Outcome frame.Outcome `json:"outcome,omitempty"`
	Hash    string        `json:"hash,omitempty"` // of the tick on which the fight was over
}

// tick writes of a fight's first tick, and of any with events or edits.
func (e *eventLog) tick(fight timeline.Timeline, f *frame.Frame) {
	if e.out == nil {
		return
	}
	line := tickLine{Seed: fight.Seed(), Tick: f.Tick, Events: f.Events}
	if e.tuning != nil && e.tuning != fight.Tuning() {
		line.Edits = fight.Tuning().Diff(e.tuning)
	}
	e.tuning = fight.Tuning()
	if line.Tick == 0 || len(line.Events)+len(line.Edits) > 0 {
		write(e.out, line)
	}
}

// screen writes of a change in what the players are shown.
func (e *eventLog) screen(g *flow.Game, page string) {
	if e.out == nil {
		return
	}
	line := screenLine{Place: g.Place(), Page: page}
	if peer := g.Peer(); peer != nil {
		line.describe(peer)
	}
	if coach := g.Coach(); coach != nil {
		line.Lesson = coach.Card().Title
	}
	if line != e.shown {
		e.shown = line
		write(e.out, line)
	}
}

func (line *screenLine) describe(peer *online.Peer) {
	line.Room, line.Players, line.Lost = peer.Code(), len(peer.Seats()), peer.State() != online.Connected
	if own := peer.Own(); len(own) > 0 {
		line.Player = own[0]
	}
	for player := range line.Players {
		if peer.LinkOf(player+1) == online.Away {
			line.Away++
		}
	}
	if result := peer.Result(); result != nil {
		line.Outcome, line.Hash = result.Outcome, result.Hash
	}
}

// write drops any error: a script that has stopped listening is no reason to stop the game.
func write[Line tickLine | screenLine](out io.Writer, line Line) {
	_ = json.NewEncoder(out).Encode(line)
}
