package flow

import (
	"reflect"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

// SavedMissions returns those that can be continued, the last saved first. Beside a
// daily one, there is more than one only if two copies of the game have each been on their own.
func (g *Game) SavedMissions() []mission.Run { return g.Progress().Runs() }

// DoorSaved reports whether the mission being played could be continued from its last door.
func (g *Game) DoorSaved() bool {
	l := g.ledgerOf(g.run)
	return g.run != nil && !g.unsaved && (l == nil || l.Kept()) && g.progressOf(g.run).HasRun(g.asKept(*g.run))
}

// Run returns the mission being played, or nil.
func (g *Game) Run() *mission.Run { return g.run }

// Doors returns those of the mission's present room.
func (g *Game) Doors() []mission.Door { return g.room.Doors }

// OpenHeat returns the highest heat that the players may choose: one more than they
// have won at, or 0 before their first win.
func (g *Game) OpenHeat() int {
	if p := g.Progress(); p.Wins > 0 {
		return min(p.HeatWon+1, g.Fight().Tuning().TopHeat())
	}
	return 0
}

// NewMission sets out, at a heat that is open or else the highest that is. Any missions
// that are saved stay so.
func (g *Game) NewMission(seed uint64, heat int) {
	g.syncSave()
	g.setOut(mission.Run{Seed: seed, Heat: min(heat, g.OpenHeat())})
}

// setOut begins a mission with the seed, the heat and the date of a run.
func (g *Game) setOut(like mission.Run) {
	if !g.mayLead() {
		return
	}
	g.content = nil // a designer's files may have changed
	content, err := g.contentFor(&like)
	if !g.try(err) {
		return
	}
	p, run := g.Progress(), content.New(like.Seed, g.party())
	p.Missions++
	p.Attempts[run.Seed]++
	run.Attempt, run.Heat, run.Daily = p.Attempts[run.Seed], max(run.Heat, like.Heat), like.Daily
	g.unlocked = Unlocks{}
	g.EnterRoom(*run)
}

// GiveUp ends saved missions.
func (g *Game) GiveUp(runs []mission.Run) {
	g.syncSave()
	for _, run := range runs {
		if p := g.progressOf(&run); p.HasRun(run) {
			p.RemoveRun(run)
			run.Outcome = save.GivenUp
			p.AddLogs(g.logOf(&run))
		}
	}
	g.syncSave()
}

// Continue takes up a saved mission, and reports whether its room could be loaded. A fight
// that was left half way begins again, which a daily's result must own up to.
func (g *Game) Continue(run mission.Run) bool {
	g.syncSave()
	next := run.Clone()
	if run.Daily != "" && !run.Cleared {
		next.Restarts++
	}
	if isCampaign(&run) {
		var err error
		if next, err = g.resumed(run); !g.try(err) {
			return false
		}
	}
	return g.replaceRun(run, next)
}

// EnterRoom plays the room that a run is in, and saves the run. If the room cannot be
// loaded, it says why and changes nothing.
func (g *Game) EnterRoom(run mission.Run) bool {
	if !g.mayLead() {
		return false
	}
	if g.together() {
		g.crew.rules = rulesOf(g.Settings()) // which the page that it is chosen from has shown
		run.Shared = sharedNumber(run)
		asked := g.proposeRoom(run, g.crew.ownSeats())
		if asked {
			g.addRun(run) // in case the room never begins it
		}
		return asked
	}
	room, err := g.loadRoom(&run)
	if !g.try(err) {
		return false
	}
	g.progressOf(&run).AddRun(run)
	g.syncSave()
	g.arrive(visit{place: Mission, run: &run, room: room, attempt: run.Attempt, disqualified: run.Disqualified})
	if isCampaign(&run) {
		g.enterCampaign()
	}
	g.session.Start(room.Setup)
	return true
}

// replaceRun enters the next run's room, and leaves one of the two in the save.
func (g *Game) replaceRun(old, next mission.Run) bool {
	g.progressOf(&old).RemoveRun(old)
	entered := g.EnterRoom(next)
	if !entered {
		g.progressOf(&old).AddRun(old)
	}
	return entered
}

// contentFor keeps the content from door to door, since a load is slow in a browser.
func (g *Game) contentFor(run *mission.Run) (*mission.Content, error) {
	src := g.missionSources(run)
	if g.content != nil && reflect.DeepEqual(src, g.contentOf) {
		return g.content, nil
	}
	content, err := mission.Open(src, g.loadDraft)
	g.content, g.contentOf = content, src
	return content, err
}

// loadDraft loads values that a room is made from, and that no fight is played with.
// The session is troubled only if it has something of its own to add.
func (g *Game) loadDraft(src data.Sources, scenario *data.Scenario) (data.Setup, error) {
	if status := g.session.Status(); status.Assisted || status.Preset != src.Preset {
		return g.session.Load(src, scenario)
	}
	return mission.FromFiles(src, scenario)
}

// loadRoom leaves the session with the values of a run's present room.
func (g *Game) loadRoom(run *mission.Run) (mission.Level, error) {
	content, err := g.contentFor(run)
	if err != nil {
		return mission.Level{}, err
	}
	room, err := content.Level(run, g.party())
	if err != nil {
		return room, err
	}
	loaded, err := g.session.Load(content.Sources(run, g.party()), room.Setup.Scenario)
	room.Setup.Tuning = loaded.Tuning
	return room, err
}

func (g *Game) observeMission(f *frame.Frame) {
	g.noteFoes(f)
	if g.free++; f.Locked {
		g.free = 0
	}
	if g.result != nil || g.session.Status().Provisional || g.run.Over() {
		return
	}
	switch door := g.room.Exit(f); {
	case g.won: // and then rewound in the lab
		g.showEnd(f)
	case f.Over == frame.Loss && !g.Leads() && g.crew.peer.Desynced(): // the host's fight is the one that counts
	case f.Over == frame.Loss || f.Over == frame.Win && !g.run.Cleared && !g.run.Room().Quiet():
		g.settle(f)
	case f.Locked || g.offer != nil:
	case g.run.Room().AsDrawn && g.free < resultDelay: // its way out may be where a player stands
	case (door != nil || g.readyToChoose(f)) && g.makeOffer():
	case g.together(): // where the host takes the door
	case door == nil:
		g.jammed = false
	case !g.jammed:
		g.syncSave()
		g.jammed = !g.replaceRun(*g.run, g.runAfter(func(run *mission.Run) { run.Pass(door, g.session.Snapshot(), g.free) }))
	}
}

// runAfter returns a copy of the run, with a change and with any help that it has had.
func (g *Game) runAfter(change func(*mission.Run)) mission.Run {
	run := g.run.Clone()
	change(&run)
	run.Disqualified = g.disqualified
	return run
}

// keepRun saves a run that is still in the same room, and plays on with it.
func (g *Game) keepRun(run mission.Run) {
	g.run = &run
	if g.Hero(1) > 0 {
		g.addRun(g.asKept(run))
	}
	g.syncSave()
}

func (g *Game) addRun(run mission.Run) {
	if g.progressOf(&run).AddRun(run); g.together() {
		g.runs = len(g.Progress().Runs()) // so that it is not taken for another copy's
	}
}

// changeRun is keepRun for a change to the run as it stands.
func (g *Game) changeRun(change func(*mission.Run)) {
	g.progressOf(g.run).RemoveRun(g.asKept(*g.run))
	g.keepRun(g.runAfter(change))
}

func (g *Game) settle(f *frame.Frame) {
	g.syncSave()
	earlier := g.earlierEnd()
	g.progressOf(g.run).RemoveRun(g.asKept(*g.run))
	run := g.runAfter(func(run *mission.Run) {
		if run.Cleared { // the lab has gone back on a win, which is in the totals
			run.Outcome = f.Over
			return
		}
		tally := g.Fight().Tally()
		run.Settle(g.session.Snapshot())
		run.Parries, run.BestCombo = run.Parries+tally.Parries, max(run.BestCombo, tally.BestCombo)
	})
	if run.Over() && g.Hero(1) == 0 { // who has only watched
		g.run = &run
		return
	}
	if run.Over() {
		g.endMission(new(g.asKept(run)), earlier)
		g.showEnd(f)
		return
	}
	g.keepRun(run)
	if f.Objective.Result == frame.Failed {
		g.Tell("The objective was failed, so this room's upgrade is lost.")
	}
}

// earlierEnd returns the log of the mission being played if that has ended already, in
// another copy of the game, before the lab rewound it or before this machine came back
// into its room, and otherwise nil.
func (g *Game) earlierEnd() *save.Log {
	p := g.progressOf(g.run)
	if i := slices.IndexFunc(p.History, func(l save.Log) bool { return l.Of(*g.run) }); i >= 0 && (g.together() || !p.HasRun(*g.run)) {
		return &p.History[i]
	}
	return nil
}
