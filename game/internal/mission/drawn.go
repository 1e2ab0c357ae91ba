package mission

import (
	"cmp"
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/internal/ground"
)

// keepAsDrawn fills a level with a designer's room. No cell of it changes, so its way
// out is an entrance that it has already, or else a spot on its floor.
func (l *Level) keepAsDrawn(r *Run, s data.Scenario) {
	room := r.Room()
	l.floor = arena.New(s.Map)
	exit := wayOut(&s, l.floor)
	s.District = room.District
	switch {
	case room.Type == Passage:
		s.Objective, l.Setup.Sealed = "", false
	case r.Cleared:
		empty(&s, drawnRoof(&s))
	}
	l.Setup.Scenario = &s
	for _, to := range room.Next {
		next := r.Rooms[to]
		l.Doors = append(l.Doors, Door{At: exit.Centre(), To: to, Type: next.Type, Objective: next.Objective, Boss: next.Boss})
	}
}

// wayOut returns the best of the cells that can be walked to: an entrance, else the one
// with the most bare floor about it; then the northernmost, and the nearest to the middle.
func wayOut(s *data.Scenario, floor *arena.Arena) arena.Cell {
	var start arena.Cell
	start.X, start.Y = s.Start()
	roof := drawnRoof(s)
	rank := func(c arena.Cell) int {
		if roof.at(c) == 'S' {
			return 10
		} else if roof.at(c) != '.' {
			return 0
		}
		bare := 0
		for i := range 9 {
			if roof.at(arena.Cell{X: c.X - 1 + i%3, Y: c.Y - 1 + i/3}) == '.' {
				bare++
			}
		}
		return bare
	}
	offCentre := func(c arena.Cell) int { return max(2*c.X-s.Map.Width+1, s.Map.Width-1-2*c.X) }
	best := start
	floor.Flood([]arena.Cell{start}, make([]int32, s.Map.Width*s.Map.Height), func(c arena.Cell, _ int32) int32 {
		if cmp.Or(rank(best)-rank(c), c.Y-best.Y, offCentre(c)-offCentre(best)) < 0 {
			best = c
		}
		return 1
	})
	return best
}

// strands reports whether no player can walk to the way out of a room that is as it was drawn:
// the floor there has fallen, or a borrowed body has left them across a gap.
func (l *Level) strands(f *frame.Frame) bool {
	if l.floor == nil || len(l.Doors) == 0 {
		return false
	}
	at, m := l.Doors[0].At, l.Setup.Scenario.Map
	cell := arena.CellAt(at)
	if m.At(cell.X, cell.Y) == data.Floor && slices.ContainsFunc(f.Zones, func(z frame.Zone) bool { return z.Fallen && ground.Within(&z, at, 0) }) {
		return true
	}
	return f.Over == frame.Win && !slices.ContainsFunc(f.Players, func(p frame.Player) bool {
		body := f.Fighter(p.Body)
		return body.Alive() && l.floor.Connected(body.Pos(), at)
	})
}
