package flow

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/game/fight"
)

// Players returns how many are playing.
func (g *Game) Players() int { return g.players }

// SetPlayers says how many have a device. The fight follows on its next tick.
func (g *Game) SetPlayers(n int) {
	switch {
	case n == g.players:
		return
	case g.together() && n > g.players && g.place != Hub:
		g.Tell("A second player here plays from the next fight")
	case g.together():
	case n > g.players:
		g.alone = false
		g.Tell("Player 2 has joined")
	default:
		g.Tell("Player 2 has left")
	}
	if g.place == Mission { // where each has a build too
		g.players = n
		g.retune()
	} else {
		g.retuneIfTattoosChange(func() { g.players = n })
	}
	if g.reviewOffer(); g.offer == nil && (g.place == Hub || g.won && g.Result() != nil) {
		g.makeOffer() // a prize may have waited for them
	}
}

// heroes returns how many the fight should have.
func (g *Game) heroes() int {
	if g.alone {
		return 1
	}
	return max(g.players, g.session.Status().Seats)
}

func (g *Game) matchPlayers(f *frame.Frame) {
	if g.together() { // where seats change only between fights
		return
	}
	if len(f.Players) < g.heroes() {
		if g.raised { // leaving and joining again would be lives without end
			g.Disqualify()
		}
		g.act(fight.Action{Type: fight.Join})
	} else if len(f.Players) > g.heroes() {
		fallen := func(p frame.Player) bool { return !f.Fighter(p.Body).Alive() }
		g.raised = g.raised || slices.ContainsFunc(f.Players, fallen)
		g.act(fight.Action{Type: fight.Leave})
	}
}

// act leaves the past alone, which the lab plays as it went.
func (g *Game) act(actions ...fight.Action) {
	if !g.session.Status().Provisional {
		g.session.Act(actions...)
	}
}
