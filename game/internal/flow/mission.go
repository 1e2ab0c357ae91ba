package flow

import (
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/timeline"
)

// SavedMissions returns those that can be continued, the last saved first. There
// is more than one only if two copies of the game have each been on their own.
func (g *Game) SavedMissions() []mission.Run { return g.Progress().Runs() }

// DoorSaved reports whether the mission being played could be continued from its last door.
func (g *Game) DoorSaved() bool { return g.run != nil && !g.unsaved && g.Progress().HasRun(*g.run) }

// Run returns the mission being played, or nil.
func (g *Game) Run() *mission.Run { return g.run }

// Doors returns those of the mission's present room.
func (g *Game) Doors() []mission.Door { return g.room.Doors }

// NewMission sets out. Any missions that are saved stay so.
func (g *Game) NewMission(seed uint64) {
	g.syncSave()
	content, err := mission.Load(g.sources(Mission, ""), g.session.Load)
	if !g.try(err) {
		return
	}
	p, run := g.Progress(), content.New(seed, g.players)
	p.Missions++
	p.Attempts[seed]++
	run.Attempt = p.Attempts[seed]
	g.EnterRoom(*run)
}

// GiveUp forgets saved missions.
func (g *Game) GiveUp(runs []mission.Run) {
	for _, run := range runs {
		g.Progress().RemoveRun(run)
	}
	g.syncSave()
}

// EnterRoom saves a run, and plays the room that it is in. That is how a saved
// mission is continued.
func (g *Game) EnterRoom(run mission.Run) {
	g.Progress().AddRun(run)
	g.syncSave()
	room, err := g.loadRoom(&run)
	if !g.try(err) {
		return
	}
	g.arrive(visit{place: Mission, run: &run, room: room, attempt: run.Attempt, disqualified: run.Disqualified})
	g.session.Start(room.Setup)
}

// loadRoom leaves the session with the values of a run's present room.
func (g *Game) loadRoom(run *mission.Run) (mission.Level, error) {
	content, err := mission.Load(g.sources(Mission, ""), g.session.Load)
	if err != nil {
		return mission.Level{}, err
	}
	room, err := content.Level(run, g.players)
	if err != nil {
		return room, err
	}
	loaded, err := g.session.Load(content.Sources(run, g.players), room.Setup.Scenario)
	room.Setup.Tuning = loaded.Tuning
	return room, err
}

func (g *Game) observeMission(f *frame.Frame) {
	if g.result != nil || g.session.Status().Provisional {
		return
	}
	if f.Over != "" && !g.run.Cleared {
		g.settle(f)
	} else if door := g.room.Exit(f); door != nil {
		g.EnterRoom(g.changeRun(func(run *mission.Run) { run.Pass(door, g.session.Snapshot(), g.since) }))
	}
}

// changeRun returns the run after a change, and takes it as it was out of the save.
func (g *Game) changeRun(change func(*mission.Run)) mission.Run {
	g.syncSave()
	g.Progress().RemoveRun(*g.run)
	run := g.run.Clone()
	change(&run)
	run.Disqualified = g.disqualified
	return run
}

func (g *Game) settle(f *frame.Frame) {
	run := g.changeRun(func(run *mission.Run) {
		tally := g.Fight().Tally()
		run.Settle(g.session.Snapshot())
		run.Parries, run.BestCombo = run.Parries+tally.Parries, max(run.BestCombo, tally.BestCombo)
	})
	if run.Over() {
		g.endMission(run, f)
		return
	}
	g.run = &run
	g.Progress().AddRun(run)
	g.syncSave()
}

func (g *Game) endMission(run mission.Run, f *frame.Frame) {
	r := g.summarise(f)
	r.Title = fmt.Sprintf("Mission %d", run.Seed)
	r.Figures = Figures{run.Score, run.Ticks, run.HitsTaken, timeline.Tally{Parries: run.Parries, BestCombo: run.BestCombo}}
	r.Room, r.Rooms = run.Room().Depth+1, run.Rooms[len(run.Rooms)-1].Depth+1
	if f.Over == frame.Win && !g.won {
		g.won = true
		g.Progress().Wins++
	}
	g.result = r
	g.syncSave()
}
