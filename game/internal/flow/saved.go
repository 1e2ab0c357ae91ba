package flow

import (
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/save"
)

// Progress returns what the players have done.
func (g *Game) Progress() *save.Progress { return &g.save.Progress }

// Settings returns the players'. After a change, call [Game.Settle].
func (g *Game) Settings() *save.Settings { return &g.save.Settings }

// Settle saves the settings and the tattoos, and puts them in force from the
// next tick. A Single fight stays the one that was asked for.
func (g *Game) Settle() {
	g.keep()
	if g.place == Single || g.place == Title || g.Watching() {
		return
	}
	src, room := g.values.Sources(), g.room.Setup.Scenario
	if g.try(g.values.Move(g.sources(g.place, src.Scenario), room)) {
		g.bench.Retune(g.values.Tuning())
	}
}

// sources says what a place's fight is made of.
func (g *Game) sources(p Place, scenario string) data.Sources {
	src := data.Sources{Dir: g.dir, Scenario: scenario}
	if inked(p) {
		src.Tattoos = namesOf(g.Worn())
	}
	if p == Title {
		return src
	}
	return g.Settings().Apply(src)
}

// Mark notes that this fight has had help, as from a lab that is open.
func (g *Game) Mark() { g.marked = g.place == Arena || g.place == Mission }

// helped reports whether this tick's values are not the game's own.
func (g *Game) helped() bool {
	s := g.Settings()
	return s.Assisted() || g.bench.Bot() != "" || g.values.Edits() > 0 || g.values.Preset() != s.Difficulty || g.dir != ""
}

// keep writes the save. The players hear of a problem once, and play on.
func (g *Game) keep() {
	if err := g.save.Write(); err == nil {
		g.trouble = ""
	} else if g.trouble != troubleOf(err) {
		g.TellUnsaved(err)
	}
}

// troubleOf leaves out the details, such as the name of a temporary file.
func troubleOf(err error) string {
	sort, _, _ := strings.Cut(err.Error(), ":")
	return sort
}

// TellUnsaved passes on a problem with the save.
func (g *Game) TellUnsaved(problem error) {
	g.trouble = troubleOf(problem)
	g.complain(problem)
}
