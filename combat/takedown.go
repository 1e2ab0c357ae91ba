package combat

import "outnumbered/combat/frame"

// takedown is what takes a body down, as its event's Detail says it.
type takedown string

const (
	byBlow    takedown = ""
	byWall    takedown = "wall"
	byEdge    takedown = "edge"
	byGround  takedown = "ground"
	byPartner takedown = "partner"
)

// thrown is the last player to have knocked a body about, who is paid for what the ground then does to it.
type thrown struct {
	credit
	until int
}

// takeDown spends a broken poise, and heals the attacker. There is no end of
// summons, the raised and mended health, so those heal nothing and pay nothing.
func (w *World) takeDown(h hit, victim *Fighter) {
	victim.poise = poise{}
	earned, healed := h.takedown == byEdge || w.justPaid(victim), 0.0
	if f := w.present(h.by); f != nil && earned && !victim.worthless() {
		healed = min(float64(f.tuning.Payoff.Heal*w.tuning.Heat().Rest), f.maxHealth()-f.health)
		f.health += healed
	}
	w.Announce(frame.Event{Type: frame.Takedown, By: h.by, On: victim.id, At: victim.pos, Dir: h.dir, Damage: healed, Detail: string(h.takedown)})
	p, t := w.playerNumbered(h.player), &w.tuning.Player(h.player).Score
	if p != nil && earned && h.takedown != byBlow && !victim.worthless() {
		p.style.techniques |= groundTakedown
	}
	switch {
	case !earned:
	case h.takedown == byBlow:
		w.award(p, victim, t.Takedown, "takedown")
	case h.takedown == byPartner:
		w.rewardPass(h, victim)
	case h.takedown == byEdge:
		w.award(p, victim, t.RingOut, "ring out")
	default:
		w.award(p, victim, t.Slam, string(h.takedown)+" takedown")
	}
}

// slam is a body that a player has thrown meeting a wall, an edge or ground that
// hurts. It reports whether that has left it broken.
func (w *World) slam(f *Fighter, by credit) bool {
	if by.player == 0 || f.Prop() || f.boss.warded || !f.Present() {
		return false
	}
	w.strain(f, w.tuning.Player(by.player).Payoff.GroundPoise, by.by, by.player)
	return w.broken(f)
}

// finishWith makes a takedown of a hit.
func (w *World) finishWith(h *hit, how takedown) {
	h.takedown = how
	h.damage += w.tuning.Player(h.player).Payoff.GroundDamage
}

// creditThrower makes the ground's hit on a body a player's, if they have just
// thrown it. Ground that only pushes leaves the takedown to the wall or the edge.
func (w *World) creditThrower(h *hit, f *Fighter, hurts bool) {
	if f.player != 0 || w.tick >= f.thrown.until {
		return
	}
	h.by, h.player, h.fresh = f.thrown.by, f.thrown.player, w.valuesOf(f.thrown.credit).Score.Ground
	if hurts {
		f.thrown.until = 0
		if w.slam(f, f.thrown.credit) {
			w.finishWith(h, byGround)
		}
	}
}
