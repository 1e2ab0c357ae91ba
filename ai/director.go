package ai

import (
	"cmp"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// direct gives every aware body a target and a role.
func (c *Crowd) direct(w *combat.World, brains []brain) {
	t := w.Tuning()
	timer := t.Director.Reassign.Ticks()
	opening := len(c.dealtFor) == 0 // initial targets stand
	full := c.limitsChanged(w) || c.redeal || slices.ContainsFunc(w.Events(), newTarget) || (timer > 0 && w.Tick()-c.dealtAt >= timer)
	vacancy := slices.ContainsFunc(w.Events(), func(e frame.Event) bool {
		return e.Type == frame.Death || e.Type == frame.Possess || e.Type == frame.Leave
	})
	for i := range brains {
		b := &brains[i]
		again := full && !opening && t.Director.Retarget && b.f.Kind().Retarget && b.state != attack
		if b.f.Aware() && (b.f.Target() == 0 || again) {
			b.selectTarget()
		}
		vacancy = vacancy || (b.f.Target() != 0 && b.f.Role() == "" && !b.f.Kind().Boss) || b.offersRole()
	}
	if full {
		c.redeal, c.dealtAt = false, w.Tick()
	}
	if full || vacancy {
		c.deal(w, brains, !full)
	}
}

func newTarget(e frame.Event) bool { return e.Type == frame.Revive }

// selectTarget picks among the other team by the kind's selector. One that can
// be walked to always beats one that cannot.
func (b *brain) selectTarget() {
	var best *combat.Fighter
	for _, o := range b.w.Fighters() {
		if o.Friendly() == b.f.Friendly() || !o.Present() || !o.Aware() || o.Kind().Dummy {
			continue
		}
		if best == nil || b.compareTargets(o, best) < 0 {
			best = o
		}
	}
	if best != nil {
		b.w.SetTarget(b.f, best.ID())
	}
}

func (b *brain) compareTargets(x, y *combat.Fighter) int {
	pos := b.f.Pos()
	if open := b.w.Arena().Connected(pos, x.Pos()); open != b.w.Arena().Connected(pos, y.Pos()) {
		if open {
			return -1
		}
		return 1
	}
	nearer := cmp.Compare(pos.Dist(x.Pos()), pos.Dist(y.Pos()))
	switch b.f.Kind().Selector {
	case data.NearestTarget:
		return nearer
	case data.LeastCrowded:
		return cmp.Or(cmp.Compare(b.rivalsFor(x), b.rivalsFor(y)), nearer)
	}
	return 0
}

// rivalsFor counts the others who are set on a target.
func (b *brain) rivalsFor(target *combat.Fighter) int {
	if b.f.Target() == target.ID() {
		return target.Hunters() - 1
	}
	return target.Hunters()
}

// drawTokens gives each free token to one of those who ask, by lot. An enemy
// gains lots for as long as it goes without a turn, so that none starves.
func (c *Crowd) drawTokens(w *combat.World, brains []brain) {
	lots := func(b *brain) float64 {
		return 1 + float64(w.Tuning().Director.Hunger*float64(w.Tick()-b.turnAt))/data.TickRate
	}
	for {
		asking, total := c.scratch.asking[:0], 0.0
		for i := range brains {
			if b := &brains[i]; b.asks && b.target.TokensOut() < w.Tokens() {
				asking, total = append(asking, b), total+lots(b)
			}
		}
		c.scratch.asking = asking
		if len(asking) == 0 {
			return
		}
		winner, ticket := asking[0], float64(w.Roll()*total)
		for _, winner = range asking {
			ticket -= lots(winner)
			if ticket < 0 {
				break
			}
		}
		winner.asks = false
		if w.ClaimToken(winner.f) {
			winner.why = whyClosing
			winner.beginTurn(winner.moves().Attacks)
		}
	}
}
