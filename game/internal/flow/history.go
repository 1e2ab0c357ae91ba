package flow

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

// Unlocks is what a mission has opened to the players.
type Unlocks struct {
	Heat    int // or 0
	Arenas  []data.Arena
	Tattoos []data.Tattoo
	Best    bool // a campaign has been won with its best score yet
}

// History returns the last missions to have ended, the latest first.
func (g *Game) History() []save.Log { return g.Progress().History }

// Loadouts returns what each player has now: upgrades if they are on a mission, and tattoos.
func (g *Game) Loadouts() []save.Loadout {
	return g.loadoutsIn(new(g.asKept(*cmp.Or(g.run, &mission.Run{}))), g.players)
}

func (g *Game) loadoutsIn(run *mission.Run, players int) (all []save.Loadout) {
	for player := 1; player <= players; player++ {
		own := save.Loadout{Upgrades: run.Build(player)}
		if takesTattoos(run) {
			own.Tattoos = g.Worn(player)
		}
		all = append(all, own)
	}
	return all
}

// logOf sums up a run that is over.
func (g *Game) logOf(run *mission.Run) save.Log {
	room, players := run.Room(), max(len(run.Carry), len(run.Builds), 1)
	if g.together() { // whose other players have logs of their own
		players = len(g.crew.own)
	}
	return save.Log{
		Ended: g.now().Unix(), Seed: run.Seed, Attempt: run.Attempt, Shared: run.Shared, Outcome: run.Outcome,
		Daily: run.Daily, Campaign: run.Campaign, Heat: run.Heat, Difficulty: g.settingsFor(run).Difficulty,
		District: room.District, Room: room.Depth + 1, Rooms: max(room.Depth, run.Rooms[len(run.Rooms)-1].Depth) + 1,
		Players: g.loadoutsIn(run, min(players, fight.MaxPlayers)),
		Score:   run.Score, Ticks: run.Ticks, HitsTaken: run.HitsTaken, Parries: run.Parries, BestCombo: run.BestCombo,
		Restarts: run.Restarts, Disqualified: run.Disqualified,
	}
}

// noteFoes remembers the room's boss, and whatever last hurt a player.
func (g *Game) noteFoes(f *frame.Frame) {
	for i := 0; g.boss == "" && i < len(f.Fighters); i++ {
		if kind := g.Fight().Tuning().Kind(f.Fighters[i].Kind); kind != nil && kind.Boss {
			g.boss = kind.Name
		}
	}
	for _, e := range f.Events {
		if e.Type != frame.Hit || !slices.ContainsFunc(f.Players, func(p frame.Player) bool { return p.Body == e.On }) {
			continue
		}
		if by := f.Fighter(e.By); by != nil && by.Player == 0 {
			g.killer = "enemy." + cmp.Or(by.Ghost.Kind, by.Kind)
		} else if i := slices.IndexFunc(f.Zones, func(z frame.Zone) bool { return z.ID == e.Zone }); i >= 0 {
			g.killer = "zone." + f.Zones[i].Kind
		}
	}
}

// endMission logs a run, and pays for a win. A mission that has ended before counts
// again only if this is its first win.
func (g *Game) endMission(run *mission.Run, earlier *save.Log) {
	p, log := g.progressOf(run), g.logOf(run)
	g.won, log.Boss = run.Outcome == frame.Win, g.boss
	if !g.won {
		log.Killer = g.killer
	}
	g.log = &log
	if earlier != nil && (earlier.Outcome == frame.Win || !g.won) {
		g.syncSave()
		return
	}
	if open := g.OpenHeat(); g.won && isCampaign(run) {
		g.noteWin(run)
	} else if g.won {
		p.Wins, p.HeatWon = p.Wins+1, max(p.HeatWon, run.Heat)
		for player := range g.OwnFrame().Players {
			log.Due = append(log.Due, player+1)
		}
		if g.OpenHeat() > open {
			g.unlocked.Heat = g.OpenHeat()
		}
	}
	p.AddLogs(log)
	g.syncSave()
	g.returning = !isCampaign(run)
}

func (g *Game) showEnd(f *frame.Frame) {
	if f.Over != "" {
		g.result = g.summarise(f)
		g.result.Mission = g.log
	}
}

// Unlocked returns what the mission being played has opened, since it was begun or last continued.
func (g *Game) Unlocked() Unlocks { return g.unlocked }
