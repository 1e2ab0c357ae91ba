package fight_test

import (
	"fmt"
	"math"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// marks is the referee's part for the ground rule.
type marks struct {
	seen   []mark
	bodies []frame.Fighter // each player's, on the tick before
	locked bool
	held   []combat.Command // on the tick being checked
}

// mark is ground that harms.
type mark struct {
	frame.Zone
	free  [fight.MaxPlayers]int // ticks since it was marked in which each player could walk
	fresh bool                  // marked on this very tick, too late to have closed anyone's way out
}

const (
	leastMarked = 60
	leastFree   = 30
	longestWalk = 2 * 135 // at the hero's speed
)

func (m marks) clone() marks {
	return marks{slices.Clone(m.seen), slices.Clone(m.bodies), m.locked, nil}
}

func covers(z *frame.Zone, p geom.Vec) bool {
	x, y := p.X-z.X, p.Y-z.Y
	if d := z.Box.Dir; z.Box.Length > 0 {
		return math.Abs(x*d.X+y*d.Y) < z.Box.Length/2 && math.Abs(y*d.X-x*d.Y) < z.Box.Width/2
	}
	return math.Hypot(x, y) < z.Radius
}

func (m *marks) check(f *frame.Frame) error {
	var now []mark
	for _, z := range f.Zones {
		if !z.Harms || z.Resting() {
			continue
		}
		i := slices.IndexFunc(m.seen, func(was mark) bool { return was.ID == z.ID && was.StartsIn >= z.StartsIn })
		if i < 0 {
			now = append(now, mark{Zone: z, fresh: true})
			if z.StartsIn < leastMarked {
				return fmt.Errorf("ground was marked with too little warning: %+v", z)
			}
			continue
		}
		was := m.seen[i]
		if z.StartsIn != max(was.StartsIn-1, 0) || z.Pos() != was.Pos() || z.Radius != was.Radius {
			return fmt.Errorf("a mark changed from %+v to %+v", was.Zone, z)
		}
		was.Zone, was.fresh = z, false
		if err := m.follow(f, &was); err != nil {
			return err
		}
		now = append(now, was)
	}
	m.seen, m.bodies, m.locked = now, m.bodies[:0], f.Locked
	for _, p := range f.Players {
		m.bodies = append(m.bodies, *f.Fighter(p.Body))
	}
	return nil
}

// follow counts the players' time with a mark, and sees that nothing carries them onto it.
func (m *marks) follow(f *frame.Frame, z *mark) error {
	for i, p := range f.Players[:min(len(f.Players), len(m.bodies))] {
		body, was := f.Fighter(p.Body), m.bodies[i]
		hit := slices.ContainsFunc(f.Events, func(e frame.Event) bool { return (e.Type == frame.Hit || e.Type == frame.Grab) && e.On == was.ID })
		steers := i < len(m.held) && !m.held[i].Move.IsZero()
		walks := was.State == frame.Free || was.State == frame.Evading || body.State == frame.Free || body.State == frame.Evading ||
			slices.ContainsFunc(f.Events, func(e frame.Event) bool { return e.By == body.ID && (e.Type == frame.Evade || e.Effect != "") }) // an effect began a move after its step
		// A possession is the player's choice, and barring the doors moves whoever is in one.
		chose := (steers && walks) || (body.ID != was.ID && p.Possession > 0) || f.Locked != m.locked || was.State == frame.Evading && body.State == frame.Evading
		unfitting := body.Radius > was.Radius // a hero who comes out of a smaller host beside a wall
		if covers(&z.Zone, body.Pos()) && !covers(&z.Zone, was.Pos()) && !chose && !hit && !unfitting {
			return fmt.Errorf("player %d was carried onto %+v, from %+v to %+v", p.Player, z.Zone, was, *body)
		}
		stuck := []frame.State{frame.Staggered, frame.Floored, frame.Held, frame.Dodging, frame.Entering}
		if hit || !slices.Contains(stuck, body.State) && body.Action != "hero.counter" && body.Action != "hero.riposte" {
			z.free[i]++
		}
	}
	return nil
}

func (m *marks) checkHit(f *frame.Frame, grid *data.Map, e frame.Event, player int) error {
	i := slices.IndexFunc(m.seen, func(z mark) bool { return z.ID == e.Zone })
	if i < 0 || m.seen[i].StartsIn > 0 || !covers(&m.seen[i].Zone, e.At) {
		return fmt.Errorf("no ground acts where %+v", e)
	}
	if z := m.seen[i]; z.free[player-1] < leastFree {
		return fmt.Errorf("%+v came after only %d ticks in which to walk", e, z.free[player-1])
	}
	for y := -longestWalk; y <= longestWalk; y += 4 {
		for x := -longestWalk; x <= longestWalk; x += 4 {
			p := e.At.Add(geom.V(float64(x), float64(y)))
			floor := grid.At(int(math.Floor(p.X/data.CellSize)), int(math.Floor(p.Y/data.CellSize))).Walkable()
			if floor && !fallen(f, p) && !slices.ContainsFunc(m.seen, func(z mark) bool { return !z.fresh && covers(&z.Zone, p) }) {
				return nil
			}
		}
	}
	return fmt.Errorf("there was no safe ground within a walk of %+v", e)
}
