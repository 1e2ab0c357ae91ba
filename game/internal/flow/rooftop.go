package flow

import (
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/hub"
	"outnumbered/game/internal/mission"
)

// MostWorn is how many tattoos can be worn at a time.
const MostWorn = 3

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

// Tattoos returns all that there are.
func (g *Game) Tattoos() []data.Tattoo { return g.tattoos }

// Owns reports whether a tattoo has been earned.
func (g *Game) Owns(t data.Tattoo) bool { return slices.Contains(g.Progress().Tattoos, t.Name) }

// Wears reports whether a tattoo is being worn.
func (g *Game) Wears(t data.Tattoo) bool { return slices.Contains(namesOf(g.Worn()), t.Name) }

// Worn returns the tattoos being worn. One whose file has gone is left out.
func (g *Game) Worn() (worn []data.Tattoo) {
	for _, t := range g.tattoos {
		if g.Owns(t) && slices.Contains(g.Progress().Worn, t.Name) && len(worn) < MostWorn {
			worn = append(worn, t)
		}
	}
	return worn
}

// Inked reports whether tattoos are in force here. Scores in an arena compare,
// so there they are not.
func (g *Game) Inked() bool { return inked(g.place) }

func inked(p Place) bool { return p == Hub || p == Mission }

func namesOf(tattoos []data.Tattoo) (names []string) {
	for _, t := range tattoos {
		names = append(names, t.Name)
	}
	return names
}

// ToggleTattoo takes a tattoo off, or puts it on if it is owned and there is
// room. It reports whether anything changed.
func (g *Game) ToggleTattoo(t data.Tattoo) bool {
	worn := namesOf(g.Worn())
	switch i := slices.Index(worn, t.Name); {
	case i >= 0:
		worn = slices.Delete(worn, i, i+1)
	case g.Owns(t) && len(worn) < MostWorn:
		worn = append(worn, t.Name)
	default:
		return false
	}
	g.Progress().Worn = worn
	g.ApplySettings()
	return true
}

// earnTattoo gives the prize of a run's present room, if it has one.
func (g *Game) earnTattoo(run mission.Run) *data.Tattoo {
	p := g.Progress()
	t, ok := run.Prize(g.tattoos, p.Tattoos)
	if !ok {
		return nil
	}
	p.Tattoos, p.Unseen = append(p.Tattoos, t.Name), append(p.Unseen, t.Name)
	return &t
}

// Prize returns a new tattoo whose card is due, or nil. It stays due, through any
// number of restarts, until [Game.Acknowledge].
func (g *Game) Prize() *data.Tattoo {
	for _, t := range g.tattoos {
		if slices.Contains(g.unseen, t.Name) && slices.Contains(g.Progress().Unseen, t.Name) {
			return &t
		}
	}
	return nil
}

// Acknowledge notes that the players have seen a tattoo's card.
func (g *Game) Acknowledge(t data.Tattoo) {
	p := g.Progress()
	p.Unseen = slices.DeleteFunc(slices.Clone(p.Unseen), func(name string) bool { return name == t.Name })
	g.syncSave()
}
