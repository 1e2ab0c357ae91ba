package combat

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// counter is what is remembered for an effect that has a cooldown or an nth.
type counter struct {
	holder
	count, readyAt int
}

// holder is who has an effect: a zone, a player in whichever body, or else a fighter.
type holder struct {
	zone, player int
	fighter      frame.ID
	effect       string
}

func (fired *firing) holder() holder {
	switch {
	case fired.zone != 0:
		return holder{zone: fired.zone, effect: fired.effect.Name}
	case fired.carrier.sort == "build" || fired.carrier.sort == "upgrade":
		return holder{player: fired.player, effect: fired.effect.Name}
	}
	return holder{fighter: fired.owner, effect: fired.effect.Name}
}

func (w *World) counterOf(h holder) *counter {
	i, found := slices.BinarySearchFunc(w.counters, h, func(c counter, h holder) int {
		return cmp.Or(cmp.Compare(c.fighter, h.fighter), cmp.Compare(c.zone, h.zone), cmp.Compare(c.player, h.player), cmp.Compare(c.effect, h.effect))
	})
	if !found {
		w.counters = slices.Insert(w.counters, i, counter{holder: h})
	}
	return &w.counters[i]
}

// pruneCounters forgets, once a second, those whose holders are gone.
func (w *World) pruneCounters() {
	if w.tick%data.TickRate == 0 {
		w.counters = slices.DeleteFunc(w.counters, func(c counter) bool {
			return c.player == 0 && w.zoneNumbered(c.zone) == nil && w.Fighter(c.fighter) == nil
		})
	}
}
