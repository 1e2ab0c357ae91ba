package ai

import (
	"cmp"
	"math"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// bid is one enemy's claim to one role.
type bid struct {
	brain   *brain
	role    *data.Role
	rank    rank
	fitness float64
}

// rank sorts bids before fitness does.
type rank int

const (
	leftOver rank = iota // for a role that takes whoever has no other
	stuck                // from an enemy that cannot get to its target just now
	open
	sitting // for a role that the enemy has, and is not to be taken from it
)

// limit overrides a role's limit.
type limit struct {
	role   string
	places int
}

// SetLimit overrides how many may have a role against each target, or with a
// negative number ends the override. Roles are dealt again on the next tick.
func (c *Crowd) SetLimit(role string, places int) {
	c.limits = slices.DeleteFunc(c.limits, func(l limit) bool { return l.role == role })
	if places >= 0 {
		c.limits = append(c.limits, limit{role, places})
	}
}

// Reassign has the roles dealt again on the next tick.
func (c *Crowd) Reassign() { c.redeal = true }

func (c *Crowd) places(w *combat.World, r *data.Role) int {
	if i := slices.IndexFunc(c.limits, func(l limit) bool { return l.role == r.Name }); i >= 0 {
		return c.limits[i].places
	}
	if r.Fallback {
		return data.MaxFighters
	}
	return int(math.Ceil(r.PerToken*float64(w.Tokens()))) + r.Extra
}

// limitsChanged notes each role's places, and reports whether any differ from
// last time: after an edit, an override or a boss's rage.
func (c *Crowd) limitsChanged(w *combat.World) bool {
	roles := w.Tuning().Roles()
	changed := len(roles) != len(c.dealtFor)
	if changed {
		c.dealtFor = make([]int, len(roles))
	}
	for i, r := range roles {
		places := c.places(w, r)
		changed, c.dealtFor[i] = changed || places != c.dealtFor[i], places
	}
	return changed
}

// deal fills each target's roles greedily, best fit first. With vacanciesOnly,
// whoever has a role with a limit keeps it, unless they are stuck.
func (c *Crowd) deal(w *combat.World, brains []brain, vacanciesOnly bool) {
	bids := c.scratch.bids[:0]
	for i := range brains {
		b := &brains[i]
		b.role = nil
		if b.target = w.Fighter(b.f.Target()); b.target != nil && !b.f.Kind().Boss {
			bids = b.bid(bids, vacanciesOnly)
		}
	}
	slices.SortStableFunc(bids, func(x, y bid) int {
		return cmp.Or(
			cmp.Compare(x.brain.f.Target(), y.brain.f.Target()),
			cmp.Compare(y.rank, x.rank), cmp.Compare(y.fitness, x.fitness), cmp.Compare(y.role.Priority, x.role.Priority))
	})
	c.scratch.bids = bids

	roles := w.Tuning().Roles()
	taken := slices.Grow(c.scratch.taken[:0], len(roles))[:len(roles)]
	c.scratch.taken = taken
	var pool frame.ID
	for _, bid := range bids {
		if pool != bid.brain.f.Target() {
			pool = bid.brain.f.Target()
			clear(taken)
		}
		if i := slices.Index(roles, bid.role); bid.brain.role == nil && taken[i] < c.places(w, bid.role) {
			taken[i]++
			bid.brain.role = bid.role
		}
	}
	for i := range brains {
		brains[i].takeRole()
	}
}

func (b *brain) bid(bids []bid, vacanciesOnly bool) []bid {
	kind := b.f.Kind()
	// One that cannot get at its target would only keep a place from one that can.
	connected := b.w.Arena().Connected(b.f.Pos(), b.target.Pos())
	for _, r := range b.t.Roles() {
		liked, rank := slices.Index(kind.Roles, r.Name), open
		switch {
		case r.Fallback:
			rank = leftOver
		case liked < 0 || (!connected && len(b.movesIn(r).Shots) == 0):
			continue
		case b.stuck():
			rank = stuck
		case r.Name == b.f.Role() && (vacanciesOnly || b.state == attack || b.f.HasToken()):
			rank = sitting
		}
		bids = append(bids, bid{b, r, rank, b.fitness(r, liked)})
	}
	return bids
}

func (b *brain) fitness(r *data.Role, liked int) float64 {
	d, weight, now := b.t.Director, r.Fitness, b.w.Tick()
	near := max(1-b.f.Pos().Dist(b.target.Pos())/d.Far, 0)
	behind := float64((1 - b.target.Face().Dot(b.target.Pos().Toward(b.f.Pos()))) / 2)
	idle := float64(now-b.turnAt) / float64(d.Starved.Ticks()) // it has no ceiling, so every waiter's day comes
	fitness := float64(weight.Near*near) + float64(weight.Behind*behind) + float64(weight.Health*b.f.Health()) + float64(weight.Idle*idle)
	if liked >= 0 {
		fitness += weight.Liking / float64(liked+1)
	}
	if r.Name == b.f.Role() && now-b.roleAt < d.Tenure.Ticks() {
		fitness += d.Loyalty
	}
	return fitness
}

func (b *brain) takeRole() {
	name := ""
	if b.role != nil {
		name = b.role.Name
	}
	if name == b.f.Role() {
		return
	}
	b.roleAt = b.w.Tick()
	b.w.SetRole(b.f, name)
	if b.role == nil || !b.may(data.MayStrike) {
		b.w.ReleaseToken(b.f)
	}
}
