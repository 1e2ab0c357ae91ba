package combat

import "outnumbered/combat/frame"

// Leave takes the player who joined last out of the fight, unless they are the
// only one. The first player inherits their score and their hits, so that
// leaving changes no total.
func (w *World) Leave() {
	if len(w.players) < 2 {
		return
	}
	p, first := &w.players[len(w.players)-1], &w.players[0]
	if p.possessing() {
		w.leaveHost(p)
	}
	w.disown(p.number)
	first.style.inherit(p.style)
	hero := w.Fighter(p.hero)
	w.players = w.players[:len(w.players)-1]

	hero.player, hero.command = 0, Command{}
	w.refitForTeam()
	w.become(hero, frame.Leaving, w.tuning.Body.Fall.Ticks())
	w.Announce(frame.Event{Type: frame.Leave, By: hero.id, At: hero.pos})
	if !w.Standing() && w.over != frame.Loss {
		w.revive(first, hero) // a fight is lost to the enemy, never to a menu
	}
}

// disown calls off the blows at a player, and credits nobody with the arrows
// and the bodies that they have sent flying.
func (w *World) disown(player int) {
	w.cancelBlows(func(b *blow) bool { return b.player == player })
	for i := range w.shots {
		if s := &w.shots[i]; s.player == player {
			s.player = 0
		}
	}
	for _, f := range w.fighters {
		if f.knock.player == player {
			f.knock.player = 0
		}
	}
}
