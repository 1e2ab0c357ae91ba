package flow

import "outnumbered/game/internal/hub"

// ToHub goes to the rooftop. A mission stays saved at its last door.
func (g *Game) ToHub() {
	if g.enter(visit{place: Hub}, hub.Scenario, 1) {
		g.spots = hub.Spots(g.Fight().Scenario())
	}
}

// Spots returns the rooftop's, and the one that a player stands by or nil.
func (g *Game) Spots() (all []hub.Spot, near *hub.Spot) {
	return g.spots, hub.Near(g.spots, g.Fight().Frame())
}
