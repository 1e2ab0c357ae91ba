package flow

import (
	"outnumbered/combat/frame"
	"outnumbered/game/fight"
)

// Players returns how many are playing.
func (g *Game) Players() int { return g.players }

// SetPlayers says how many have a device. One who joins enters the fight at
// once. One who leaves is gone from the next, or at once from the rooftop.
func (g *Game) SetPlayers(n int) {
	was := g.players
	switch g.players = n; {
	case n > was:
		g.Tell("Player 2 has joined")
	case n < was && g.place == Hub:
		g.ToHub()
	case n < was:
		g.Tell("Player 2 leaves after this fight")
	}
}

func (g *Game) seat(f *frame.Frame) {
	if len(f.Players) < g.players {
		g.act(fight.Action{Type: fight.Join})
	}
}

// act leaves the past alone, which the lab plays as it went.
func (g *Game) act(actions ...fight.Action) {
	if !g.bench.InPast() {
		g.bench.Queue(actions...)
	}
}
