package ai

import (
	"fmt"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// why is the reason that a brain is not attacking.
type why string

const (
	whyDriven     why = "not the crowd's to drive"
	whyUnaware    why = "has noticed nobody"
	whyNoTarget   why = "no target"
	whyHurt       why = "cannot act"
	whyStranded   why = "no way to its target"
	whyFar        why = "not at the ring yet"
	whyPosturing  why = "posturing"
	whyRole       why = "its role may not attack"
	whyRegrab     why = "gave up a token too lately"
	whyTokens     why = "tokens out"
	whyClosing    why = "closing in"
	whyResting    why = "resting"
	whyGuarding   why = "guarding"
	whyWallInLine why = "wall in line of fire"
	whyAllyInLine why = "ally in line of fire"
	whyOutOfRange why = "out of range"
	whyBoss       why = "has no attacks"
	whyReserve    why = "hanging back"
	whyScattered  why = "running away"
	whyFleeing    why = "leaving marked ground"
)

// Inspect fills in what each brain is doing and why, and what the rules keep to
// themselves. It changes nothing in the fight.
func (c *Crowd) Inspect(w *combat.World, out *frame.Inspection) {
	w.Inspect(out)
	c.scratch.paths.Use(w.Arena())
	out.Minds = out.Minds[:0]
	for _, m := range c.minds {
		f := w.Fighter(m.id)
		if f == nil || !f.Present() {
			continue
		}
		shown := frame.Mind{ID: m.id, State: string(m.state), Why: string(m.why), Timer: max(m.until-w.Tick(), 0), Goal: m.goal}
		if shown.Lease = w.Lease(f); shown.Lease > 0 {
			shown.Timer = shown.Lease
		}
		b := brain{mind: &m, w: w, t: w.Tuning(), f: f, stage: w.Stage(f), target: w.Fighter(f.Target()), scratch: &c.scratch}
		if b.target != nil && f.Player() == 0 {
			shown.Path, shown.Fitness = b.path(), b.fitnesses()
		}
		if target := w.Fighter(f.Target()); target != nil && m.why == whyTokens {
			shown.Why = fmt.Sprintf("%d of %d %s", target.TokensOut(), w.Tokens(), whyTokens)
		}
		if refusal := f.Refusal(); refusal != "" && refusal != combat.Busy && m.help.ordered == "" {
			shown.Why = string(refusal)
		}
		out.Minds = append(out.Minds, shown)
	}
}

// path follows the way to the goal as the brain would, were all to stand still.
func (b *brain) path() []geom.Vec {
	const stride, most = data.CellSize / 2, 64
	radius := min(b.f.Kind().Radius, b.target.Kind().Radius)
	path := []geom.Vec{b.f.Pos()}
	for at := path[0]; len(path) < most && !b.goal.IsZero(); {
		if b.w.Arena().Clear(at, b.goal, radius) {
			return append(path, b.goal)
		}
		dir, ok := b.scratch.paths.Toward(at, b.goal, radius)
		if !ok || at.Dist(b.goal) < stride {
			break
		}
		at = at.Add(dir.Scale(stride))
		path = append(path, at)
	}
	return path
}

// fitnesses returns what the brain would bid for each role, were they dealt now.
func (b *brain) fitnesses() []frame.Fitness {
	if b.f.Kind().Boss {
		return nil
	}
	var scores []frame.Fitness
	for _, bid := range b.bid(nil, false) {
		scores = append(scores, frame.Fitness{Role: bid.role.Name, Score: bid.fitness})
	}
	return scores
}
