package data

import (
	"fmt"
	"maps"
	"slices"
)

// side is whom a carrier of effects fights for.
type side int

const (
	crowdSide side = iota
	playerSide
	neutralSide // a prop or a zone of the map's: on the players' team, and no player
)

// use is one way in which an effect can come to fire.
type use struct {
	effect *Effect
	by     node // what lists it
	side   side
	aim    Aim  // of the move that lists it
	ground bool // a zone lists it
	warned bool // a player has failed to answer what it follows from

	follows, playerIsOther bool // of an effect that another lists under then
}

// tracer follows all that can happen from the entries that a fight can hold.
type tracer struct {
	t     *Tuning
	uses  []use
	seen  map[use]bool
	moves map[use]bool
}

// uses returns each use of an effect, with the named zones placed on a map.
func (t *Tuning) uses(traps []string) []use {
	if len(t.effects) == 0 {
		return nil
	}
	tr := tracer{t: t, seen: map[use]bool{}, moves: map[use]bool{}}
	tr.list(t.Build.Effects, use{side: playerSide})
	tr.moveList(playerSide, t.Defence.Counter, t.Defence.Riposte, t.Payoff.Takedown)
	for _, w := range sorted(t.weapons) {
		tr.moveList(playerSide, append([]string{w.Heavy, w.Charged, w.Ultimate, w.AfterEvade}, w.First...)...)
	}
	for _, k := range sorted(t.kinds) {
		tr.kind(k)
	}
	for _, s := range sorted(t.stages) {
		tr.list(s.Effects, use{by: node{&stageTable, s.Name}})
		tr.moveset(s.Moveset)
	}
	for _, r := range sorted(t.roles) {
		tr.moveset(r.Moveset)
	}
	for _, p := range sorted(t.props) {
		tr.list(p.Effects, use{by: node{&propTable, p.Name}, side: neutralSide})
	}
	for _, u := range sorted(t.upgrades) {
		tr.list(u.Effects, use{by: node{&upgradeTable, u.Name}, side: playerSide})
	}
	for _, h := range sorted(t.heats) {
		tr.list(slices.Concat(h.Effects, h.BossEffects), use{by: node{&heatTable, h.Name}})
	}
	for _, name := range t.Traits.Statuses {
		tr.list(t.statuses[name].Effects, use{by: node{&statusTable, name}})
	}
	for _, name := range traps {
		tr.zone(name, neutralSide)
	}
	for i := 0; i < len(tr.uses); i++ {
		tr.follow(tr.uses[i])
	}
	return tr.uses
}

func sorted[T any](entries map[string]*T) (all []*T) {
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		all = append(all, entries[name])
	}
	return all
}

func (tr *tracer) kind(k *Kind) {
	if k.Name == HeroKind {
		tr.list(k.Effects, use{by: node{&kindTable, k.Name}, side: playerSide})
		return
	}
	tr.list(k.Effects, use{by: node{&kindTable, k.Name}})
	tr.moveset(Moveset{Attacks: k.Attacks, Shots: k.Shots, Support: k.Support, Punish: k.Punish})
	tr.moveList(crowdSide, k.Summon)
}

func (tr *tracer) moveset(set Moveset) {
	tr.moveList(crowdSide, slices.Concat(set.Attacks, set.Shots, set.Support, []string{set.Punish})...)
}

// moveList takes the hero's moves for a player's whoever borrows them, so that
// no tattoo is at fault for an enemy that fights with swords.
func (tr *tracer) moveList(s side, names ...string) {
	for _, name := range names {
		m := tr.t.moves[name]
		if m == nil {
			continue
		}
		u := use{by: node{&moveTable, name}, side: s, aim: m.Aim}
		if m.Group() == HeroKind || tr.t.weapons[m.Group()] != nil {
			u.side = playerSide
		}
		if !tr.moves[u] {
			tr.moves[u] = true
			tr.list(m.Effects, u)
			tr.moveList(s, append([]string{m.AfterPause}, m.Next...)...)
		}
	}
}

func (tr *tracer) zone(name string, s side) {
	if z := tr.t.zones[name]; z != nil {
		tr.list(z.Effects, use{by: node{&zoneTable, name}, side: s, ground: true})
	}
}

func (tr *tracer) list(effects []string, u use) {
	for _, name := range effects {
		u := u
		if u.effect = tr.t.effects[name]; u.effect.On == OnPossess && !u.follows {
			u.side = playerSide
		}
		if !tr.seen[u] {
			tr.seen[u] = true
			tr.uses = append(tr.uses, u)
		}
	}
}

// follow adds the uses that one leads to.
func (tr *tracer) follow(u use) {
	e, warned := u.effect, (u.ground && u.effect.harms) || u.followsAHit()
	tr.list(e.Then, use{by: node{&effectTable, e.Name}, side: u.side, warned: warned, follows: true, playerIsOther: u.reachesPlayer()})
	tr.zone(e.Zone, u.side)
	tr.moveList(u.side, e.Move, e.Shot, e.Hitbox)
	if status := tr.t.statuses[e.Status]; status != nil {
		given := use{by: node{&statusTable, status.Name}}
		if u.reachesCrowd() {
			tr.list(status.Effects, given)
		}
		if u.reachesPlayer() {
			given.side, given.warned = playerSide, warned
			tr.list(status.Effects, given)
		}
	}
}

// to is [Effect.To], or what stands for it here.
func (u use) to() Audience { return u.effect.Audience(u.follows, u.ground, u.aim) }

func (u use) reachesPlayer() bool {
	switch on := u.effect.On; u.to() {
	case ToSelf:
		return u.side == playerSide
	case ToAllies:
		return u.side != crowdSide
	case ToEnemies:
		return u.side == crowdSide
	case ToOther:
		if u.follows {
			return u.playerIsOther
		}
		return on == OnPossess || !u.ground && on != OnCrash && on != OnKill && (u.side == playerSide) == (u.aim == AtAlly && on == OnStart)
	}
	return true
}

func (u use) reachesCrowd() bool {
	return u.to() == ToAll || !u.reachesPlayer() || u.ground && u.side == crowdSide
}

func (u use) followsAHit() bool {
	on := u.effect.On
	if u.effect.Delay > 0 && !u.ground {
		return false
	}
	return u.warned || !u.follows && (on == OnHit && u.side == crowdSide || on == OnHurt && u.side == playerSide)
}

// validateWarnings refuses an effect that is written to hurt a player unannounced.
// The rules would let no such harm through, so it could only disappoint.
func (t *Tuning) validateWarnings() error {
	for _, u := range t.uses(slices.Sorted(maps.Keys(t.zones))) {
		e, prefix := u.effect, "effect."+u.effect.Name+"."
		timed := u.by.table == &moveTable && e.On == OnStart
		switch {
		case e.Hitbox != "" && u.side == crowdSide && !timed:
			return t.resolved.at(prefix + "hitbox").fault(fmt.Sprintf(
				`in %s, this would strike a player with no cue; list it in a move, with on = "start" and a beat, or use move in place of hitbox`, u.by))
		case e.strikes() && u.unannounced(), e.harms && t.statuses[e.Status] != nil && u.unannounced():
			return t.harmfulKey(e).fault(fmt.Sprintf("in %s, this would hurt a player with no warning; %s", u.by, u.advice()))
		}
	}
	return nil
}

func (u use) unannounced() bool {
	onGround := u.ground && u.to() != ToSelf
	return u.reachesPlayer() && !onGround && !u.followsAHit()
}

func (u use) advice() string {
	if u.side == crowdSide && u.effect.Delay > 0 {
		return "in place of a delay, lay a zone, or give a status that does it at its end"
	}
	if u.side == crowdSide {
		return `lay a zone that does it, loose a shot, time a hitbox, or fire it with on = "hit" and to = "other"`
	}
	return `use to = "enemies", or lay a zone that does it`
}

// harmfulKey returns the setting by which an effect harms.
func (t *Tuning) harmfulKey(e *Effect) setting {
	key := "status"
	switch {
	case e.Hurt > 0:
		key = "hurt"
	case e.Share > 0:
		key = "share"
	case e.Floors:
		key = "floors"
	case e.Stun > 0:
		key = "stun"
	}
	return t.resolved.at("effect." + e.Name + "." + key)
}

// String names an entry as a sentence would. With no table it is the players' build.
func (n node) String() string {
	if n.table == nil {
		return "a player's effects"
	}
	return n.table.noun + " " + n.name
}
