package flow

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/hub"
	"outnumbered/game/internal/tutorial"
)

// ToTutorial begins the lesson that was left unfinished, or else the first.
func (g *Game) ToTutorial() {
	if g.enter(visit{place: Tutorial}, tutorial.Scenario, 1) {
		g.coach = tutorial.NewCoach(g.Fight().Scenario().Map)
		g.coach.Resume(g.Progress().Lesson)
	}
}

// Coach returns the tutorial's, or nil anywhere else.
func (g *Game) Coach() *tutorial.Coach { return g.coach }

// LeaveTutorial goes to the rooftop, as the game will from now on.
func (g *Game) LeaveTutorial() {
	g.Progress().Tutorial, g.Progress().Lesson = true, ""
	g.ToHub()
	g.Tell("This is your rooftop. The door leads out on a mission.")
}

func (g *Game) observeLesson(f *frame.Frame) {
	was := g.coach.Card()
	g.act(g.coach.Observe(f)...)
	if now := g.coach.Card(); g.coach.Done() {
		g.LeaveTutorial()
	} else if now.Number != was.Number {
		g.Progress().Lesson = now.Title
		g.syncSave()
	}
}

// giveHints leaves the tutorial to its coach, and the rooftop in peace.
func (g *Game) giveHints(f *frame.Frame) {
	if g.place == Tutorial || g.place == Hub || f.Over != "" {
		return
	}
	p, seen := g.sightings(), g.hintsSeen()
	if name := g.guide.Observe(f, g.Fight().Scenario(), g.Fight().Tuning(), seen); name != "" && !slices.Contains(seen, name) {
		p.Met = append(p.Met, name)
		g.syncSave()
	}
}

// Hint returns the line to show under the fight, with its buttons still to be
// filled in, or "".
func (g *Game) Hint() string {
	switch _, near := g.Spots(); {
	case g.coach != nil:
		return g.coach.Card().Text
	case near != nil && near.Use == hub.Artist:
		return g.word
	case g.Fight().Frame().Over == "":
		return g.guide.Hint()
	}
	return ""
}

// Pace returns how fast time should run, 1 being full speed.
func (g *Game) Pace() float64 {
	if g.coach != nil {
		return min(g.coach.Pace(), g.Settings().Speed)
	}
	return g.Settings().Speed
}
