package flow

import (
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/timeline"
)

// SavedMission returns the mission that can be continued, or nil.
func (g *Game) SavedMission() *mission.Run { return g.Progress().Mission }

// Run returns the mission being played, or nil.
func (g *Game) Run() *mission.Run { return g.run }

// Doors returns those of the mission's present room.
func (g *Game) Doors() []mission.Door { return g.room.Doors }

// NewMission sets out, in place of any mission that was saved.
func (g *Game) NewMission(seed uint64) {
	if g.try(g.values.Move(g.sources(Mission, ""), nil)) {
		g.Progress().Missions++
		g.enterRoom(visit{run: mission.New(seed, g.values.Tuning())})
	}
}

// ContinueMission goes back to the last door of the saved mission.
func (g *Game) ContinueMission() {
	run := *g.SavedMission()
	g.enterRoom(visit{run: &run})
}

// enterRoom saves the run, and plays the room that it is in.
func (g *Game) enterRoom(v visit) {
	src := g.sources(Mission, "")
	if !g.try(g.values.Move(src, nil)) {
		return
	}
	v.place, v.attempt, v.room = Mission, g.Progress().Missions, v.run.Stage(g.values.Tuning(), g.players)
	if !g.try(g.values.Move(src, v.room.Setup.Scenario)) {
		return
	}
	v.room.Setup.Tuning = g.values.Tuning()
	saved := *v.run
	g.Progress().Mission = &saved
	g.keep()
	g.begin(v, timeline.NewLive(v.room.Setup))
}

func (g *Game) travel(f *frame.Frame) {
	if g.result != nil || g.bench.InPast() {
		return
	}
	if door := g.room.Exit(f); door != nil {
		g.passDoor(door)
	} else if f.Over == frame.Loss || f.Over == frame.Win && len(g.room.Doors) == 0 {
		g.endMission(f)
	}
}

func (g *Game) passDoor(door *mission.Door) {
	g.run.Leave(door, g.bench.Live().Snapshot())
	switch door.Type {
	case mission.Rest:
		g.Tell("A rest: some health comes back")
	case mission.Reward:
		g.prize = g.earnTattoo() // on the way in, so that a continued room gives no second one
		g.Tell("Your spirit is full")
	}
	g.enterRoom(visit{run: g.run, figures: g.figures, marked: g.marked})
}

func (g *Game) endMission(f *frame.Frame) {
	run, r := *g.run, g.judge(f) // a copy, since the lab can rewind the end
	run.Leave(nil, g.bench.Live().Snapshot())
	r.Title = fmt.Sprintf("Mission %d", run.Seed)
	r.Score, r.Ticks, r.HitsTaken = run.Score, run.Ticks, run.HitsTaken
	r.Room, r.Rooms = run.Room().Depth+1, run.Rooms[len(run.Rooms)-1].Depth+1
	if f.Over == frame.Win {
		r.Prize = g.earnTattoo()
		g.Progress().Wins++
	}
	g.result, g.Progress().Mission = r, nil
	g.keep()
}
