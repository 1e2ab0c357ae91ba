package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// possession is a player's hold on another body, and their chances at one.
type possession struct {
	began, until int
	host         frame.ID // marked while aiming
	free         frame.ID // costs no spirit until freeUntil
	freeUntil    int

	hurtBy  frame.ID // who last hurt the host
	hurtDir geom.Vec
}

func (p *player) possessing() bool { return p.body != p.hero }

// bodyOf returns what can be seen of f: itself, or the body that it is inside.
func (w *World) bodyOf(f *Fighter) *Fighter {
	if f.haunting.host != 0 {
		return w.Fighter(f.haunting.host)
	}
	if f.state == frame.Inside {
		return w.Fighter(w.playerNumbered(w.wearerOf(f)).body)
	}
	return f
}

// borrowed reports whether a move is a host's own, in a player's hands.
func (w *World) borrowed(f *Fighter, m *data.Move) bool {
	t := f.tuning
	return f.player != 0 && w.playerOf(f).possessing() && len(f.kind.Weapons) == 0 &&
		m.Name != t.Defence.Counter && m.Name != t.Defence.Riposte && m.Name != t.Payoff.Takedown
}

// possess answers the possess button, if it can yet.
func (w *World) possess(p *player, f *Fighter) bool {
	switch {
	case p.possessing() && !f.Helpless():
		w.leaveHost(p)
	case !f.canCancel():
		return false
	case !p.affords(f.tuning.Spirit.Possess) && w.freeHost(p) == 0:
		w.refuse(f, "spirit")
	default:
		w.become(f, frame.Aiming, 0)
	}
	return true
}

func (w *World) freeHost(p *player) frame.ID {
	if host := w.present(p.possession.free); host != nil && !host.kind.Boss && w.tick <= p.possession.freeUntil {
		return host.id
	}
	return 0
}

func (w *World) cone(f *Fighter) geom.Sector {
	return geom.Sector{At: f.pos, Dir: f.aim(), Radius: f.tuning.Possession.Range, Arc: f.tuning.Possession.Cone}
}

// pickHost returns the body that letting go of the button would take, or nil.
// With the stick idle and nobody in the cone, it is the nearest.
func (w *World) pickHost(p *player, f *Fighter) *Fighter {
	cone, free, rich := w.cone(f), w.freeHost(p), p.affords(f.tuning.Spirit.Possess)
	takeable := func(o *Fighter) bool {
		return !o.kind.Boss && !o.Prop() && (rich || o.id == free) && f.pos.Dist(o.pos) <= cone.Radius
	}
	inCone := w.best(f, cone.Radius, cone.Dir, f.tuning.Possession.FrontWeight, func(o *Fighter) bool {
		return takeable(o) && f.toward(o).Within(cone.Dir, cone.Arc/2)
	})
	if inCone != nil || f.steering() {
		return inCone
	}
	return w.best(f, cone.Radius, cone.Dir, 0, takeable)
}

// aimPossession turns the cone with the stick, or else onto its host. Neither turn
// takes any time, or the cone would catch on whoever it swept past, and a stick
// let go with the button would leave it halfway.
func (w *World) aimPossession(f *Fighter) {
	if f.steering() {
		f.face = f.aim()
		return
	}
	f.face = f.toward(w.pickHost(w.playerOf(f), f))
}

func (w *World) takeHost(p *player, hero *Fighter) {
	host := w.pickHost(p, hero)
	if host == nil {
		w.become(hero, frame.Free, 0)
		w.refuse(hero, "host")
		return
	}
	if host.id != w.freeHost(p) {
		p.spirit = max(p.spirit-hero.tuning.Spirit.Possess, 0)
	}
	p.possession = possession{began: w.tick, until: w.tick + hero.tuning.Possession.Time.Ticks()}
	w.forgetFeuds(host)
	w.become(host, frame.Free, 0)
	host.poise, host.knock, host.frozenUntil = poise{}, knock{}, 0
	w.changeBody(p, hero, host)
	w.become(hero, frame.Inside, 0)
	w.Announce(frame.Event{Type: frame.Possess, By: hero.id, On: host.id, At: hero.pos, Dir: hero.toward(host)})
	w.rewardPriority(p, host)
}

// shareDamage has the hero feel a hit on their host, so that no body is armour.
func (w *World) shareDamage(p *player, h hit) {
	hero := w.Fighter(p.hero)
	hero.health = max(hero.health-float64(h.damage*hero.tuning.Possession.Share), 0)
	p.possession.hurtBy, p.possession.hurtDir = h.by, h.dir
}

// leaveHost brings the hero out, beside the host and on safe ground.
func (w *World) leaveHost(p *player) {
	hero, host := w.Fighter(p.hero), w.Fighter(p.body)
	radius := hero.kind.Radius
	hero.pos = w.arena.Settle(host.pos, radius)
	if behind, _ := w.arena.Slide(hero.pos, host.face.Scale(-radius-host.kind.Radius), radius); !w.leadsOntoMark(hero.pos, behind) {
		hero.pos = behind
	}
	hero.face, hero.knock = host.face, knock{}
	w.become(hero, frame.Free, 0)
	w.changeBody(p, host, hero)
	w.become(host, frame.Dazed, hero.tuning.Possession.Stun.Ticks())
	w.Announce(frame.Event{Type: frame.Release, By: hero.id, On: host.id, At: hero.pos})
	if hero.health == 0 {
		w.kill(hero, frame.Dead, p.possession.hurtBy, 0, p.possession.hurtDir)
	}
}

// changeBody moves a player, and the crowd's attention with them.
func (w *World) changeBody(p *player, from, to *Fighter) {
	w.cancelBlowsOn(from.id)
	to.player, to.command = p.number, from.command
	from.player, from.command = 0, Command{}
	p.body, p.offence = to.id, press{}
	w.refit(from)
	w.refit(to)
	w.resetLeeway(p)
	w.redirect(from, to.id)
	w.anchor(to)
}

func (w *World) updatePossession(p *player) {
	f := w.Fighter(p.body)
	p.possession.host = 0
	if f.state == frame.Aiming {
		if host := w.pickHost(p, f); host != nil {
			p.possession.host = host.id
		}
	}
	if !p.possessing() {
		return
	}
	alone := !slices.ContainsFunc(w.fighters, func(o *Fighter) bool { return o.Present() && !o.Friendly() && !o.Prop() })
	// Even the last enemy is possessed for a tick, so that every reader sees it happen.
	hero := w.Fighter(p.hero)
	if !f.Present() || hero.health == 0 || w.tick >= p.possession.until || (alone && w.tick > p.possession.began) {
		w.leaveHost(p)
	}
}
