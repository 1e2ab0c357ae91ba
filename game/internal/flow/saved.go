package flow

import (
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

// Progress returns what the players have done in the main game, or in the pack that is
// in force. Each campaign has its own beside that.
func (g *Game) Progress() *save.Progress { return g.progressOf(nil) }

// Settings returns the players'. After a change, call [Game.ApplySettings].
func (g *Game) Settings() *save.Settings { return &g.save.Settings }

// ApplySettings saves the settings and the tattoos, and puts them in force from the
// next tick.
func (g *Game) ApplySettings() {
	g.syncSave()
	g.retune()
}

// retune puts the place's values in force. In a room, the host sees to that.
func (g *Game) retune() {
	if g.together() {
		g.noteSettings()
	} else if t := g.reload(); t != nil {
		g.session.Retune(t)
	}
}

// reload returns the place's values as they should now be, or nil if they are to stay.
// A Single fight stays the one that was asked for.
func (g *Game) reload() *data.Tuning {
	if g.place == Single || g.place == Title || g.Watching() {
		return nil
	}
	src := g.sources(g.place, g.scenario)
	if g.place == Mission {
		content, err := g.contentFor(g.run)
		if !g.try(err) {
			return nil
		}
		src = content.Sources(g.run, g.party())
	}
	loaded, err := g.session.Load(src, g.room.Setup.Scenario)
	g.try(err)
	return loaded.Tuning
}

// sources says what a place's fight is made of.
func (g *Game) sources(p Place, scenario string) data.Sources {
	src := g.folder.Sources()
	src.Scenario = scenario
	if inked(p) {
		src.Tattoos, src.Worn = g.wearing()
	}
	if p == Title || p == Single {
		return src
	}
	return g.settingsFor(nil).Apply(src)
}

// Disqualify notes that this fight has had help, as from a lab that is open. Its
// score is still kept, but never in place of one that had none.
func (g *Game) Disqualify() { g.disqualified = g.place == Arena || g.place == Mission }

// assisted reports whether this tick's values are not the game's own.
func (g *Game) assisted() bool {
	s, status := g.settingsFor(g.run), g.session.Status()
	if g.together() && g.assistedTogether() {
		return true
	}
	return s.Assisted() || status.Assisted || status.Preset != s.Difficulty || g.folder.Dir != "" && !g.apart()
}

// syncSave writes the save, and takes in what other copies have written.
// The players hear of a problem once, and play on.
func (g *Game) syncSave() {
	g.noteSave(g.save.Sync())
	g.noteClash("Another tab or copy of the game")
}

// noteClash says when a mission from elsewhere has come to stand beside one from here.
func (g *Game) noteClash(source string) {
	all := g.Progress().Runs()
	runs := len(all)
	if others := len(slices.DeleteFunc(all, func(r mission.Run) bool { return r.Daily != "" })); others > 0 && others < runs {
		runs-- // a daily beside another is no clash
	}
	if runs > max(g.runs, 1) {
		g.Warn(source + " has a different mission under way. None is lost: choose one under Mission, on the rooftop.")
	}
	if runs > g.runs || runs == 0 { // one that ends and is tried again is no news
		g.runs = runs
	}
}

func (g *Game) noteSave(news error) {
	if news != nil && (save.Saved(news) || !g.unsaved) {
		g.complain(news)
	}
	g.unsaved = !save.Saved(news)
}

// Refresh takes in what other copies of the game have saved.
func (g *Game) Refresh() {
	g.retuneIfTattoosChange(g.syncSave)
	g.reviewOffer()
}

// ExportSave returns the save, best runs and all, as a file for [Game.ImportSave].
func (g *Game) ExportSave() []byte {
	g.Finish()
	g.Refresh()
	return g.save.Export()
}

// ImportSave adds a save from elsewhere to the players' own, and puts its settings in force.
func (g *Game) ImportSave(offer *save.Offer) {
	g.Finish()
	g.syncSave()
	g.try(g.save.Import(offer))
	g.noteClash("The imported save")
	g.ApplySettings()
	if g.unsaved {
		g.Warn("The save has been imported, but cannot be stored. It lasts only until the game is closed.")
	} else {
		g.Tell("The save has been imported")
	}
}
