package ai

import (
	"fmt"

	"outnumbered/combat"
	"outnumbered/combat/frame"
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
	whyBoss       why = "only summons"
)

// Inspect fills in what each brain is doing, and why.
func (c *Crowd) Inspect(w *combat.World, out *frame.Inspection) {
	out.Minds = out.Minds[:0]
	for _, m := range c.minds {
		f := w.Fighter(m.id)
		if f == nil {
			continue
		}
		shown := frame.Mind{ID: m.id, State: string(m.state), Why: string(m.why), Timer: max(m.until-w.Tick(), 0), Goal: m.goal}
		if lease := w.Lease(f); lease > 0 {
			shown.Timer = lease
		}
		if target := w.Fighter(f.Target()); target != nil && m.why == whyTokens {
			shown.Why = fmt.Sprintf("%d of %d %s", target.TokensOut(), w.Tokens(), whyTokens)
		}
		if refusal := f.Refusal(); refusal != "" && refusal != combat.Busy {
			shown.Why = string(refusal)
		}
		out.Minds = append(out.Minds, shown)
	}
}
