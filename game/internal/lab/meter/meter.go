// Package meter remembers what each fighter was doing on each recent tick.
//
//	m.Observe(f, commands) // once a tick
//	for _, row := range m.Rows(first, last, 5) {
//		cell := m.Cell(row.ID, tick)
//	}
package meter

import (
	"cmp"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
)

// Doing is what colours a cell.
type Doing uint8

// The things that a fighter can be doing. Of two at once, the later shows.
const (
	Nothing  Doing = iota
	Stepping       // a dodge, a sidestep, or an evade with no invulnerability
	Windup
	Swing
	Recovery
	Invulnerable
	Stunned
	ParryWindow // of the blow that it throws
	EvadeWindow
)

// Cell is one fighter on one tick.
type Cell struct {
	Row
	Doing   Doing
	Frozen  bool // in hitstop
	Pressed combat.Buttons
}

// Row is a fighter. A player keeps one row from body to body.
type Row struct {
	Player int // or 0
	ID     frame.ID
	Kind   string
}

type column struct {
	tick  int // plus one, so that a column never written is of no tick
	cells []Cell
	held  []combat.Buttons // by each player
}

// Meter holds a few seconds of ticks. The zero value is ready to use.
type Meter struct{ columns [256]column }

func (m *Meter) column(tick int) *column {
	if c := &m.columns[max(tick, 0)%len(m.columns)]; c.tick == tick+1 {
		return c
	}
	return &column{}
}

// Observe takes in a tick, and the commands that led to it.
func (m *Meter) Observe(f *frame.Frame, commands []combat.Command) {
	before, c := m.column(f.Tick-1), &m.columns[f.Tick%len(m.columns)]
	c.tick, c.cells, c.held = f.Tick+1, c.cells[:0], c.held[:0]
	for _, command := range commands {
		c.held = append(c.held, command.Hold)
	}
	for i := range f.Fighters {
		body := &f.Fighters[i]
		cell := Cell{Row: Row{ID: body.ID, Kind: body.Kind}, Doing: doing(f, body), Frozen: body.Frozen}
		if p := body.Player; p > 0 {
			cell.Row = Row{Player: p}
			if p <= len(c.held) && p <= len(before.held) {
				cell.Pressed = c.held[p-1] &^ before.held[p-1]
			}
		}
		if cell.Doing != Nothing || cell.Player != 0 {
			c.cells = append(c.cells, cell)
		}
	}
}

func doing(f *frame.Frame, body *frame.Fighter) Doing {
	for _, cue := range f.Cues {
		if cue.By == body.ID && cue.ImpactIn <= cue.Window {
			if cue.Answer == frame.AnswerEvade {
				return EvadeWindow
			}
			return ParryWindow
		}
	}
	switch body.State {
	case frame.Staggered, frame.Floored, frame.Dazed, frame.Held:
		return Stunned
	}
	switch {
	case body.Invulnerable:
		return Invulnerable
	case body.Phase == frame.Windup:
		return Windup
	case body.Phase == frame.Swing:
		return Swing
	case body.Phase == frame.Recovery:
		return Recovery
	case body.State == frame.Evading, body.State == frame.Dodging, body.State == frame.Missing:
		return Stepping
	}
	return Nothing
}

// ForgetAfter drops the ticks that a change to the past has made untrue.
func (m *Meter) ForgetAfter(tick int) {
	for i := range m.columns {
		if c := &m.columns[i]; c.tick > tick+1 {
			c.tick = 0
		}
	}
}

// Cell returns what a row has on a tick.
func (m *Meter) Cell(row Row, tick int) Cell {
	for _, cell := range m.column(tick).cells {
		if cell.Row == row {
			return cell
		}
	}
	return Cell{Row: row}
}

// Rows returns the players, and then in order of ID those who did most lately
// anything between two ticks: at most so many in all.
func (m *Meter) Rows(first, last, most int) []Row {
	var players, others []Row
	for tick := last; tick >= first; tick-- {
		for _, cell := range m.column(tick).cells {
			switch {
			case cell.Player != 0 && !slices.Contains(players, cell.Row):
				players = append(players, cell.Row)
			case cell.Player == 0 && len(others) < most && !slices.Contains(others, cell.Row):
				others = append(others, cell.Row)
			}
		}
	}
	rows := append(players, others...)
	rows = rows[:min(len(rows), most)]
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Player, b.Player)) })
	return rows
}
