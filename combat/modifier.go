package combat

import (
	"cmp"

	"outnumbered/data"
)

// modifiers is what multiplies a fighter's numbers just now.
type modifiers struct{ health, damage, speed, tempo, reach, threat float64 }

// refit works out again all that makes f more than its kind: the values of the
// player who drives it, and its modifiers. Whatever changes one of those calls it.
func (w *World) refit(f *Fighter) {
	was := f.maxHealth()
	f.tuning = w.tuning.Player(w.wearerOf(f))
	f.kind = cmp.Or(f.tuning.Kind(f.kind.Name), f.kind)
	f.weapon %= len(f.kind.Arms())

	f.mods = modifiers{1, 1, 1, 1, 1, 1}
	if f.elite {
		f.mods = eliteModifiers(&w.tuning.Elite)
	}
	if now := f.maxHealth(); was == 0 {
		f.health = now
	} else if now != was {
		f.health = f.health / was * now
	}
}

func eliteModifiers(e *data.Elite) modifiers {
	return modifiers{health: e.Health, damage: e.Damage, speed: e.Speed, tempo: e.Tempo, reach: e.Reach, threat: e.Threat}
}

// wearerOf returns whose tattoos f wears: its driver's, which a hero keeps on
// while it is inside a host.
func (w *World) wearerOf(f *Fighter) int {
	for i := range w.players {
		if p := &w.players[i]; p.hero == f.id {
			return p.number
		}
	}
	return f.player
}

// tuningOf returns the values in force for a player.
func (w *World) tuningOf(p *player) *data.Tuning { return w.tuning.Player(p.number) }
