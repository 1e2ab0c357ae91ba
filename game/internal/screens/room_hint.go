package screens

import (
	"fmt"
	"slices"
	"time"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/mission"
)

// holdUp says why a shared fight stands still, if it does.
func (s *Screens) holdUp() (banner, hint string) {
	const moment = 400 * time.Millisecond // a shorter wait is over before it could be read
	switch {
	case s.reconnecting():
		return "RECONNECTING", "The connection is lost · pause to go on alone"
	case s.inRoom() && s.game.Peer().Waited() > moment:
		return "", "Waiting for the others…"
	}
	return "", ""
}

// roomHint says who or what the players here are waiting for, or "".
func (s *Screens) roomHint() string {
	g := s.game
	if !s.inRoom() {
		return ""
	}
	_, near := g.Spots()
	switch c := g.Company(); {
	case c.Watching && g.Place() == flow.Mission:
		return "You are watching, and play from the next door"
	case c.Watching:
		return "You are watching, and play from the next fight"
	case c.Choosing > 0:
		return fmt.Sprintf("Waiting for player %d to choose", c.Choosing)
	case !c.Leads && (near != nil && leadsOn(near.Use) || s.inOpenDoor()):
		return hostLeads
	}
	return ""
}

func (s *Screens) inOpenDoor() bool {
	f := s.game.OwnFrame()
	return !f.Locked && slices.ContainsFunc(f.Players, func(p frame.Player) bool {
		cell := arena.CellAt(f.Fighter(p.Body).Pos())
		return slices.ContainsFunc(s.game.Doors(), func(d mission.Door) bool { return arena.CellAt(d.At) == cell })
	})
}
