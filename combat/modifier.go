package combat

import (
	"cmp"

	"outnumbered/data"
)

// modifiers is what multiplies a fighter's numbers just now.
type modifiers struct {
	health, threat                     float64
	damage, taken, speed, tempo, reach float64
	armour, flees, turns               bool
	tokens                             int
	sponsor                            int  // the player who has turned it
	enthralled                         bool // and by an upgrade
}

// refit works out again all that makes f more than its kind: the values of the
// player who drives it, and its modifiers. Whatever changes one of those calls it.
func (w *World) refit(f *Fighter) {
	was, speed := f.maxHealth(), f.Speed()
	f.tuning = w.tuning.Player(w.wearerOf(f))
	if f.Prop() {
		f.prop = cmp.Or(w.tuning.Prop(f.prop.Name), f.prop)
		f.kind = f.prop.Body()
	} else {
		f.kind = cmp.Or(f.tuning.Kind(f.kind.Name), f.kind)
	}
	f.weapon %= len(f.kind.Arms())
	w.shedUpgrades(f)
	f.mods = w.modifiersOf(f)
	if f.mods.turns != f.turned {
		w.turn(f)
	}

	if now := f.maxHealth(); was == 0 {
		f.health = now
	} else if now != was {
		f.health = f.health / was * now
	}
	if p := w.playerOf(f); p != nil && f.Speed() != speed {
		w.disorient(p)
	}
}

func (w *World) modifiersOf(f *Fighter) modifiers {
	m := modifiers{health: 1, threat: 1, damage: 1, taken: 1, speed: 1, tempo: 1, reach: 1, armour: f.kind.Armour}
	if e := &w.tuning.Elite; f.elite {
		m.health, m.threat, m.damage, m.speed, m.tempo, m.reach = e.Health, e.Threat, e.Damage, e.Speed, e.Tempo, e.Reach
	}
	if mission := &w.tuning.Mission; f.kind.Boss {
		m.health *= mission.Grown(mission.BossGrowth)
	} else if f.summoning.crew {
		m.health *= mission.Grown(mission.CrewGrowth)
	}
	m.health *= w.healthForTeam(f)
	if !f.ally && f.player == 0 {
		m.damage *= w.forTeam(w.tuning.Team.Damage)
	}
	if f.heated() {
		m.damage *= w.tuning.Heat().Damage
	}
	if stage := w.Stage(f); stage != nil {
		m.speed, m.tempo = m.speed*stage.Speed, m.tempo*stage.Tempo
	}
	for _, s := range f.statuses {
		if s.rank > 0 && w.healthToSpare(f) == 0 {
			continue
		}
		for range s.stacks {
			m.multiply(s.entry)
		}
		if s.entry.Turns {
			m.sponsor, m.enthralled = s.player, s.rank > 0
		}
	}
	if f.kind.Boss || f.kind.Dummy || f.player != 0 {
		m.flees, m.turns = false, false
	}
	return m
}

// heated reports whether the rules of heat are about f.
func (f *Fighter) heated() bool {
	return f.tuning.Heat().Level > 0 && !f.ally && f.player == 0 && !f.kind.Dummy
}

// multiply keeps each within ten times of the kind's, however statuses pile up.
func (m *modifiers) multiply(s *data.Status) {
	const most = 10
	m.damage, m.taken = min(m.damage*s.Damage, most), min(m.taken*s.Taken, most)
	m.speed, m.reach = min(m.speed*s.Speed, most), min(m.reach*s.Reach, most)
	m.tempo = min(max(m.tempo*s.Tempo, 1.0/most), most)
	m.armour, m.flees, m.turns = m.armour || s.Armour, m.flees || s.Flees, m.turns || s.Turns
	m.tokens = max(m.tokens, s.Tokens)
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
