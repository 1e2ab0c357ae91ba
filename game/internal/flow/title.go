package flow

import "outnumbered/data"

// The fight behind the title.
const (
	titleScenario = "gauntlet"
	titleBot      = "expert"
	titleRest     = 3 * data.TickRate // from one to the next
)

// ToTitle has a bot fight behind the title. A mission stays saved at its last door.
func (g *Game) ToTitle() {
	if g.enter(visit{place: Title}, titleScenario, RandomSeed()) {
		g.session.HandTo(titleBot)
	}
}

func (g *Game) loopTitle() {
	if g.since >= titleRest {
		g.ToTitle()
	}
}

// Start goes where the player left off: the tutorial, a mission or the rooftop. In a
// pack it plays its room, else its one campaign, and else shows what it holds.
func (g *Game) Start() {
	g.syncSave()
	switch runs := g.SavedMissions(); {
	case g.InPack():
		g.startPack()
	case len(runs) > 0 && g.Continue(runs[0]):
	case len(runs) > 0 || g.Progress().Tutorial:
		g.ToHub()
	default:
		g.ToTutorial()
	}
}
