package probe

import (
	"cmp"
	"fmt"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

const (
	campsOfASort = 3
	campRadius   = data.CellSize / 2
	longestWalk  = 10 * data.TickRate // after which a blind camper starts, wherever it has got to
)

var (
	tapping    = mustLoop("attack/8")
	campMashes = []loop{tapping, mustLoop("attack/8 ultimate/8 attack/8 parry/8")}
)

// camp is a place to stay in.
type camp struct {
	sort string
	cell arena.Cell
}

// camps returns a few corners, doorways and edges that the player can walk to, far apart.
func camps(scenario *data.Scenario) (chosen []camp) {
	m, floor := scenario.Map, arena.New(scenario.Map)
	x, y := scenario.Start()
	start := arena.Cell{X: x, Y: y}
	places := map[string][]arena.Cell{}
	for y := range m.Height {
		for x := range m.Width {
			if c := (arena.Cell{X: x, Y: y}); floor.Connected(start.Centre(), c.Centre()) {
				places[sortOfPlace(m, x, y)] = append(places[sortOfPlace(m, x, y)], c)
			}
		}
	}
	for _, sort := range []string{"corner", "doorway", "edge"} {
		taken := []arena.Cell{start}
		room := func(c arena.Cell) float64 {
			least := c.Centre().Dist(start.Centre())
			for _, o := range taken {
				least = min(least, c.Centre().Dist(o.Centre()))
			}
			return least
		}
		for range min(campsOfASort, len(places[sort])) {
			next := slices.MaxFunc(places[sort], func(a, b arena.Cell) int { return cmp.Compare(room(a), room(b)) })
			taken, chosen = append(taken, next), append(chosen, camp{sort, next})
		}
	}
	return chosen
}

// sortOfPlace returns "" for open floor. Any stretch of floor has a corner or a doorway.
func sortOfPlace(m *data.Map, x, y int) string {
	beside := []data.Cell{m.At(x-1, y), m.At(x+1, y), m.At(x, y-1), m.At(x, y+1)}
	across := count(!beside[0].Walkable()) + count(!beside[1].Walkable())
	along := count(!beside[2].Walkable()) + count(!beside[3].Walkable())
	switch {
	case m.At(x, y) == data.Entrance || (across+along == 2 && across != along):
		return "doorway"
	case across > 0 && along > 0:
		return "corner"
	case slices.Contains(beside, data.Drop):
		return "edge"
	}
	return ""
}

func (s *Search) campingPlays() (plays []strategy) {
	for _, c := range camps(s.setup.Scenario) {
		where := fmt.Sprintf("in the %s at %d,%d", c.sort, c.cell.X, c.cell.Y)
		if c.sort == "edge" {
			where = fmt.Sprintf("on the edge at %d,%d", c.cell.X, c.cell.Y)
		}
		seat := func(mash *loop) func(fight.Setup, int) player {
			return func(setup fight.Setup, number int) player {
				return &camper{blinkered: blinkered{Bot: s.bot(plodder, setup, number)}, spot: c.cell.Centre(), mash: mash}
			}
		}
		plays = append(plays, strategy{words: where + "; answers, and taps attack", seat: seat(nil)})
		for _, mash := range campMashes {
			plays = append(plays, strategy{words: where + "; loops " + mash.String(), seat: seat(&mash), blind: true, loop: mash.String()})
		}
	}
	return plays
}

// camper walks to its spot, and back to it when it has been drawn away.
type camper struct {
	blinkered
	spot    geom.Vec
	mash    *loop // what it presses once it is there, in place of answers
	arrived bool
}

func (p *camper) Command(seen *frame.Frame) combat.Command {
	meters, body := own(p.Bot, seen)
	if body == nil {
		return p.walk(seen, p.spot)
	}
	away, goal := body.Pos().Dist(p.spot), p.spot
	if away <= campRadius {
		goal = geom.Vec{}
	}
	p.arrived = p.arrived || away <= campRadius || seen.Tick > longestWalk
	c := p.walk(seen, goal)
	switch {
	case p.mash != nil && p.arrived:
		c.Hold = p.mash.held(seen.Tick)
	case c.Hold == 0 && away <= 3*campRadius && meters.Mark != 0 && !onMarkedGround(seen, body):
		c.Hold = tapping.held(seen.Tick)
	}
	return c
}
