package fight_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// referee checks the invariants from frames alone. It has the fairness floors
// and its own geometry, so that it shares no mistake with the rules.
type referee struct {
	grid    *data.Map
	cues    []frame.Cue // of the tick before
	bodies  map[frame.ID]int
	control map[int]int // by player: ticks of control since their last hit
	marks   marks
}

const (
	leastWarning     = 30
	leastUnparriable = 40
	leastSpacing     = 20
	leastControl     = 20
)

func newReferee(grid *data.Map) *referee {
	return &referee{grid: grid, bodies: map[frame.ID]int{}, control: map[int]int{}}
}

func (r *referee) clone() *referee {
	return &referee{r.grid, slices.Clone(r.cues), maps.Clone(r.bodies), maps.Clone(r.control), r.marks.clone()}
}

func (r *referee) check(f *frame.Frame, t *data.Tuning) error {
	err := cmp.Or(r.checkGround(f), checkCrowd(f, t), r.checkCues(f), r.marks.check(f), r.checkHits(f))
	r.cues = append(r.cues[:0], f.Cues...)
	clear(r.bodies)
	for _, p := range f.Players {
		r.bodies[p.Body] = p.Player
	}
	return err
}

func (r *referee) checkGround(f *frame.Frame) error {
	const size = data.CellSize
	bodies := slices.Clip(f.Fighters)
	for _, p := range f.Props {
		bodies = append(bodies, frame.Fighter{ID: p.ID, X: p.X, Y: p.Y, Radius: p.Radius, HP: p.HP, State: p.State, Face: east})
	}
	for _, o := range bodies {
		if math.IsNaN(o.X+o.Y+o.HP+o.Progress) || math.Abs(o.Face.Len()-1) > 1e-6 {
			return fmt.Errorf("fighter %d is not finite: %+v", o.ID, o)
		}
		for y := math.Floor((o.Y - o.Radius) / size); y*size < o.Y+o.Radius; y++ {
			for x := math.Floor((o.X - o.Radius) / size); x*size < o.X+o.Radius; x++ {
				cell := r.grid.At(int(x), int(y))
				if cell == data.Floor && fallen(f, geom.V(x*size+size/2, y*size+size/2)) {
					cell = data.Drop
				}
				barred := cell == data.Entrance && f.Locked && o.State != frame.Falling
				if (cell.Walkable() && !barred) || (cell == data.Drop && o.State == frame.Falling) {
					continue
				}
				if math.Hypot(o.X-min(max(o.X, x*size), (x+1)*size), o.Y-min(max(o.Y, y*size), (y+1)*size)) < o.Radius-1e-6 {
					return fmt.Errorf("fighter %d at %v is in the wall, drop or barred entrance at cell %v, %v", o.ID, o.Pos(), x, y)
				}
			}
		}
	}
	return nil
}

func fallen(f *frame.Frame, p geom.Vec) bool {
	return slices.ContainsFunc(f.Zones, func(z frame.Zone) bool { return z.Fallen && covers(&z, p) })
}

func checkCrowd(f *frame.Frame, t *data.Tuning) error {
	tokens := t.Director.MaxAttackers + t.Heat().Tokens
	limit := tokens
	for _, o := range f.Fighters {
		if o.Stage > 0 && o.Alive() {
			limit = max(limit, tokens+t.Stage(t.Kind(o.Kind).Stages[o.Stage-1]).Tokens)
		}
		for _, name := range o.Statuses.Names() {
			limit = max(limit, tokens+t.Status(name).Tokens)
		}
	}
	for i, o := range f.Fighters {
		if o.Target == 0 {
			if o.Token || o.Slot != 0 || o.Role != "" {
				return fmt.Errorf("fighter %d holds something against nobody: %+v", o.ID, o)
			}
			continue
		}
		if target := f.Fighter(o.Target); target == nil || !target.Alive() || target.Friendly == o.Friendly || o.Player != 0 || !o.Alive() {
			return fmt.Errorf("fighter %d cannot be set on %d", o.ID, o.Target)
		}
		if o.Token && o.Role == "waiter" {
			return fmt.Errorf("the waiter %d has a token", o.ID)
		}
		out := 0
		for _, other := range f.Fighters[:i+1] {
			if other.Target == o.Target && other.Token {
				out++
			}
			if other.Target == o.Target && other.Slot == o.Slot && o.Slot != 0 && other.ID != o.ID {
				return fmt.Errorf("slot %d has two owners, %d and %d", o.Slot, other.ID, o.ID)
			}
		}
		if out > limit {
			return fmt.Errorf("%d tokens are out against %d, and the limit is %d", out, o.Target, limit)
		}
	}
	return nil
}

func (r *referee) checkCues(f *frame.Frame) error {
	for i, c := range f.Cues {
		floor := leastWarning
		if c.Answer == frame.AnswerEvade {
			floor = leastUnparriable
		}
		goesOn := slices.ContainsFunc(r.cues, func(was frame.Cue) bool { return was.By == c.By && was.ImpactIn == c.ImpactIn+1 })
		if c.ImpactIn < 1 || (!goesOn && c.ImpactIn < floor) {
			return fmt.Errorf("a cue appeared, or moved, with too little warning: %+v", c)
		}
		if body := f.Fighter(c.On); body == nil || body.Player == 0 {
			return fmt.Errorf("a cue is on a body that no player drives: %+v", c)
		}
		for _, earlier := range f.Cues[:i] {
			if earlier.On == c.On && c.ImpactIn-earlier.ImpactIn < leastSpacing {
				return fmt.Errorf("two impacts are too close: %+v and %+v", earlier, c)
			}
		}
	}
	return nil
}

func (r *referee) checkHits(f *frame.Frame) error {
	for i, e := range f.Events {
		if e.Type == frame.Possess {
			r.bodies[e.On] = r.bodies[e.By]
		}
		if e.Type == frame.Release {
			delete(r.bodies, e.On)
			r.bodies[e.By] = f.Fighter(e.By).Player
		}
		player := r.bodies[e.On]
		if player == 0 || (e.Type != frame.Hit && e.Type != frame.Grab) {
			continue
		}
		had, hitBefore := r.control[player]
		cued := slices.ContainsFunc(r.cues, func(c frame.Cue) bool { return c.By == e.By && c.On == e.On && c.ImpactIn == 1 })
		follows := slices.ContainsFunc(f.Events[:i], func(o frame.Event) bool { return o.Type == frame.Hit && o.On == e.On })
		switch {
		case (e.Detail == "status" && hitBefore) || (e.Detail == "effect" && follows):
			continue // the price of a hit that was fair
		case e.Detail == "ground":
			if err := r.marks.checkHit(f, r.grid, e, player); err != nil {
				return err
			}
		case !cued:
			return fmt.Errorf("no cue was due for %+v", e)
		}
		if hitBefore && had < leastControl {
			return fmt.Errorf("%+v came after only %d ticks of control", e, had)
		}
		if e.Type == frame.Hit {
			r.control[player] = 0
		}
	}
	for _, p := range f.Players {
		state := f.Fighter(p.Body).State
		if _, hitBefore := r.control[p.Player]; hitBefore && state != frame.Staggered && state != frame.Floored && state != frame.Held {
			r.control[p.Player]++
		}
	}
	return nil
}
