package combat

import "outnumbered/combat/frame"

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

// tendRevival brings a fallen player back once a partner has stayed by them for
// long enough. That takes no button, so the partner can go on answering cues.
func (w *World) tendRevival(p *player) {
	t, hero := w.tuning.Revive, w.Fighter(p.hero)
	if hero.state != frame.Dead || w.over == frame.Loss {
		return
	}
	var helper *Fighter
	for i := range w.players {
		if f := w.Fighter(w.players[i].body); f.Present() && !f.Helpless() && f.Gap(hero) <= t.Range && w.arena.Sees(f.pos, hero.pos) {
			helper = f
		}
	}
	if helper == nil {
		p.revival = max(p.revival-1, 0)
		return
	}
	if p.revival++; p.revival < t.Time.Ticks() {
		return
	}
	// The one way back from the dead, which become would refuse.
	hero.state, hero.health, p.revival = frame.Free, t.Health*hero.maxHealth(), 0
	w.become(hero, frame.Entering, w.tuning.Body.Enter.Ticks())
	p.owedUntil = w.tick + hero.span.left + w.tuning.Fairness.Control.Ticks()
	w.anchor(hero)
	w.Announce(frame.Event{Type: frame.Revive, By: helper.id, On: hero.id, At: hero.pos})
}
