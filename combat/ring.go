package combat

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// ring is the slots about a target, and the count of its tokens.
type ring struct {
	at         geom.Vec
	radius     float64
	anchoredAt int
	slots      []slot // empty until somebody needs them
	tokensOut  int
}

type slot struct {
	at      geom.Vec
	offered bool
	owner   frame.ID
}

func (w *World) anchorRings() {
	t := w.tuning.Ring
	for _, f := range w.fighters {
		r := &f.ring
		if len(r.slots) > 0 && (w.tick-r.anchoredAt >= t.Refresh.Ticks() || len(r.slots) != t.Slots || r.radius != t.Radius) {
			w.anchor(f)
		}
	}
}

// anchor moves a ring to where its target stands.
func (w *World) anchor(target *Fighter) {
	t, r := w.tuning.Ring, &target.ring
	if len(r.slots) != t.Slots {
		for _, s := range r.slots {
			w.evict(s.owner)
		}
		r.slots = slices.Grow(r.slots[:0], t.Slots)[:t.Slots]
		clear(r.slots)
	}
	r.at, r.radius, r.anchoredAt = target.pos, t.Radius, w.tick
	for i := range r.slots {
		s := &r.slots[i]
		s.at = r.at.Add(geom.Heading(360 * float64(i) / float64(t.Slots)).Scale(t.Radius))
		s.offered = w.arena.Fits(s.at, target.kind.Radius) && w.arena.Clear(r.at, s.at, target.kind.Radius)
		if !s.offered {
			w.evict(s.owner)
		}
	}
	w.tradeSlots(r)
}

func (w *World) evict(owner frame.ID) {
	if f := w.Fighter(owner); f != nil {
		w.ReleaseSlot(f)
	}
}

// tradeSlots swaps owners where that clearly shortens their walk, so that nobody
// crosses the ring because the player ran through it.
func (w *World) tradeSlots(r *ring) {
	for i := range r.slots {
		for j := range i {
			a, b := &r.slots[i], &r.slots[j]
			if !a.offered || !b.offered {
				continue
			}
			f, g := w.Fighter(a.owner), w.Fighter(b.owner)
			if saving(f, a, b)+saving(g, b, a) <= w.tuning.Ring.Band {
				continue
			}
			a.owner, b.owner = b.owner, a.owner
			if f != nil {
				f.slot = j + 1
			}
			if g != nil {
				g.slot = i + 1
			}
		}
	}
}

// saving returns how much nearer f is to one slot than to its own.
func saving(f *Fighter, own, other *slot) float64 {
	if f == nil {
		return 0
	}
	return f.pos.Dist(own.at) - f.pos.Dist(other.at)
}

// ReserveSlot gives f the free slot of its target's ring that is nearest to it,
// and reports whether there was one.
func (w *World) ReserveSlot(f *Fighter) bool {
	w.ReleaseSlot(f)
	target := w.present(f.target)
	if target == nil || f.Helpless() {
		return false
	}
	if len(target.ring.slots) == 0 {
		w.anchor(target)
	}
	nearest := math.Inf(1)
	for i, s := range target.ring.slots {
		if s.offered && s.owner == 0 && f.pos.Dist(s.at) < nearest {
			f.slot, nearest = i+1, f.pos.Dist(s.at)
		}
	}
	if f.slot != 0 {
		target.ring.slots[f.slot-1].owner = f.id
	}
	return f.slot != 0
}

// ReleaseSlot frees f's slot, if it has one.
func (w *World) ReleaseSlot(f *Fighter) {
	if f.slot != 0 {
		w.Fighter(f.target).ring.slots[f.slot-1].owner = 0
		f.slot = 0
	}
}

// Slot returns where f's slot is, and the centre of that ring.
func (w *World) Slot(f *Fighter) (at, centre geom.Vec, ok bool) {
	if f.slot == 0 {
		return at, centre, false
	}
	r := &w.Fighter(f.target).ring
	return r.slots[f.slot-1].at, r.at, true
}
