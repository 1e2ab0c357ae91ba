package flow

import "outnumbered/game/internal/hub"

// ToHub goes to the rooftop. A mission stays saved at its last door.
func (g *Game) ToHub() {
	if !g.enter(visit{place: Hub}, hub.Scenario, 1) {
		return
	}
	g.spots = hub.Spots(g.Fight().Scenario())
	g.greetHome()
}

func (g *Game) greetHome() {
	if word := g.ArtistSays(); word != "" {
		g.word = "The artist: “" + word + "”"
	}
	if g.returning && g.word != "" {
		g.Tell(g.word)
	}
	g.returning = false
	g.makeOffer() // of a prize that was left unchosen
}

// Spots returns the rooftop's, and the one that a player stands by or nil.
func (g *Game) Spots() (all []hub.Spot, near *hub.Spot) {
	return g.spots, hub.Near(g.spots, g.OwnFrame())
}
