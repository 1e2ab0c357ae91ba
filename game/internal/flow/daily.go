package flow

import (
	"strconv"
	"strings"
	"time"

	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

// Now returns the time, by the game's clock.
func (g *Game) Now() time.Time { return g.now() }

// Today returns the date of the daily mission, which is that in UTC.
func (g *Game) Today() string { return g.now().UTC().Format(time.DateOnly) }

// NewDaily sets out on the mission of a date. Its seed is the date's digits, and it is
// the same for everyone: no heat, no tattoos and the standard difficulty.
func (g *Game) NewDaily(date string) {
	seed, _ := strconv.ParseUint(strings.ReplaceAll(date, "-", ""), 10, 64) // or 0, for a save that was edited
	g.syncSave()
	g.setOut(mission.Run{Seed: seed, Daily: date})
}

// settingsFor returns the settings that hold in a run, or with nil anywhere else.
func (g *Game) settingsFor(run *mission.Run) save.Settings {
	settings := *g.Settings()
	if g.together() {
		settings = g.crew.rules.over(settings)
	}
	if run != nil && run.Daily != "" {
		settings.Difficulty = save.DefaultSettings().Difficulty
	}
	return settings
}

// takesTattoos is false of a run whose scores must compare.
func takesTattoos(run *mission.Run) bool { return run.Daily == "" && run.Campaign == "" }

// missionSources says what a run is made of, outside any room.
func (g *Game) missionSources(run *mission.Run) data.Sources {
	if takesTattoos(run) {
		return g.sources(Mission, "")
	}
	return g.settingsFor(run).Apply(g.folder.Sources())
}
