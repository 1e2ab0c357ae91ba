package combat

import (
	"slices"

	"outnumbered/combat/frame"
)

// Carry is what a player takes from one fight into the next.
type Carry struct {
	Health float64 `json:"health"` // share; a hero with none comes back as if revived
	Spirit float64 `json:"spirit"` // bars
}

// Carry returns what each player would take out of the fight now.
func (w *World) Carry() []Carry {
	carry := make([]Carry, len(w.players))
	for i, p := range w.players {
		carry[i] = Carry{w.Fighter(p.hero).Health(), p.spirit}
	}
	return carry
}

// Restore gives the player who drives a hero what they carried in.
func (w *World) Restore(hero *Fighter, c Carry) {
	if c.Health <= 0 {
		c.Health = w.tuning.Revive.Health
	}
	hero.health = min(c.Health, 1) * hero.maxHealth()
	p := w.playerOf(hero)
	p.spirit = 0
	w.earnSpirit(p, max(c.Spirit, 0))
}

// Heal gives a living fighter a share of its full health.
func (w *World) Heal(f *Fighter, share float64) {
	if healed := min(float64(share*f.maxHealth()), f.maxHealth()-f.health); healed > 0 && f.Present() {
		f.health += healed
		w.Announce(frame.Event{Type: frame.Heal, By: f.id, On: f.id, At: f.pos, Damage: healed})
	}
}

// updateRevival brings a fallen player back once they have been helped for long enough.
func (w *World) updateRevival(p *player) {
	hero := w.Fighter(p.hero)
	if hero.state != frame.Dead || w.over == frame.Loss {
		return
	}
	helper := w.helperOf(hero)
	if helper == nil {
		p.revival = max(p.revival-1, 0)
		return
	}
	p.revival++
	if p.revival >= w.tuning.Revive.Time.Ticks() {
		w.revive(p, helper)
	}
}

// helperOf returns who is getting a fallen hero up, or nil. A partner has only
// to stay near, and so can go on answering cues. With nobody left fighting the
// hero needs no partner, who may have put the pad down.
func (w *World) helperOf(hero *Fighter) *Fighter {
	for _, f := range w.Bodies() {
		if f.Present() && !f.Helpless() && f.Gap(hero) <= w.tuning.Revive.Range && w.arena.Sees(f.pos, hero.pos) {
			return f
		}
	}
	if slices.ContainsFunc(w.fighters, func(f *Fighter) bool { return f.Foe() && f.aware }) {
		return nil
	}
	return hero
}

// revive is the one way back from the dead, which become would refuse.
func (w *World) revive(p *player, helper *Fighter) {
	hero := w.Fighter(p.hero)
	hero.state, hero.health, p.revival = frame.Free, w.tuning.Revive.Health*hero.maxHealth(), 0
	w.become(hero, frame.Entering, w.tuning.Body.Enter.Ticks())
	p.owedUntil = w.tick + hero.span.left + w.tuning.Fairness.Control.Ticks()
	w.resetLeeway(p)
	w.anchor(hero)
	w.Announce(frame.Event{Type: frame.Revive, By: helper.id, On: hero.id, At: hero.pos})
}
