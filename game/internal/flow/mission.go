package flow

import (
	"fmt"
	"slices"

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
	loaded, err := g.session.Load(g.sources(Mission, ""), nil)
	if !g.try(err) {
		return
	}
	p, run := g.Progress(), mission.New(seed, loaded.Tuning)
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
	src := g.sources(Mission, "")
	loaded, err := g.session.Load(src, nil)
	if !g.try(err) {
		return
	}
	room := run.Level(loaded.Tuning, g.players)
	loaded, err = g.session.Load(src, room.Setup.Scenario)
	if !g.try(err) {
		return
	}
	room.Setup.Tuning = loaded.Tuning
	g.arrive(visit{place: Mission, run: &run, room: room, attempt: run.Attempt, disqualified: run.Disqualified})
	g.session.Start(room.Setup)
}

func (g *Game) observeMission(f *frame.Frame) {
	if g.result != nil || g.session.Status().Provisional {
		return
	}
	if door := g.room.Exit(f); door != nil {
		g.passDoor(door)
	} else if f.Over == frame.Loss || f.Over == frame.Win && len(g.room.Doors) == 0 {
		g.endMission(f)
	}
}

// leaveRoom returns the run with this room behind it. The one in the visit stays
// as it was at the door, since the lab can rewind to before this.
func (g *Game) leaveRoom(door *mission.Door) mission.Run {
	g.syncSave()
	g.Progress().RemoveRun(*g.run)
	run, tally := *g.run, g.Fight().Tally()
	run.Path = slices.Clone(run.Path)
	run.Leave(door, g.session.Snapshot())
	run.Parries += tally.Parries
	run.BestCombo, run.Disqualified = max(run.BestCombo, tally.BestCombo), g.disqualified
	return run
}

func (g *Game) passDoor(door *mission.Door) {
	run := g.leaveRoom(door)
	switch door.Type {
	case mission.Rest:
		g.Tell("A rest: some health comes back")
	case mission.Reward:
		g.earnTattoo(run) // on the way in, so that a continued room gives no second one
		g.Tell("Your spirit is full")
	}
	g.EnterRoom(run)
}

func (g *Game) endMission(f *frame.Frame) {
	run, r := g.leaveRoom(nil), g.summarise(f)
	r.Title = fmt.Sprintf("Mission %d", run.Seed)
	r.Figures = Figures{run.Score, run.Ticks, run.HitsTaken, timeline.Tally{Parries: run.Parries, BestCombo: run.BestCombo}}
	r.Room, r.Rooms = run.Room().Depth+1, run.Rooms[len(run.Rooms)-1].Depth+1
	if f.Over == frame.Win && !g.won {
		g.won, r.Prize = true, g.earnTattoo(run)
		g.Progress().Wins++
	}
	g.result = r
	g.syncSave()
}
