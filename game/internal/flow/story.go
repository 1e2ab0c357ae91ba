package flow

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/save"
)

// openingName is what a save remembers the opening by, among the hints.
const openingName = "story opening"

// Story returns the lines of the opening or of the ending, which in a campaign are its own.
func (g *Game) Story(when data.Occasion) []string {
	t := g.Fight().Tuning()
	if isCampaign(g.run) {
		return wordsOf(t, t.CampaignLines(g.run.Campaign, when))
	}
	return wordsOf(t, t.Lines(when))
}

// wordsOf leaves out a line that has none.
func wordsOf(t *data.Tuning, lines []*data.Line) (all []string) {
	for _, line := range lines {
		if words := Sentence(t.Card("line." + line.Name).Text); words != "" {
			all = append(all, words)
		}
	}
	return all
}

// OpeningDue reports whether the players have yet to read why they climb.
func (g *Game) OpeningDue() bool { return !slices.Contains(g.Progress().Met, openingName) }

// ReadOpening notes that they have.
func (g *Game) ReadOpening() {
	if p := g.Progress(); g.OpeningDue() {
		p.Met = append(p.Met, openingName)
		g.syncSave()
	}
}

// ArtistSays returns the tattoo artist's word on the last mission, or "". Of the lines
// that fit it most closely, each mission gets the next.
func (g *Game) ArtistSays() string {
	t, p := g.Fight().Tuning(), g.Progress()
	when, last := data.WhenNew, save.Log{}
	if len(p.History) > 0 {
		when, last = data.WhenLost, p.History[0]
	}
	if last.Outcome == frame.Win || len(p.History) == 0 && p.Wins > 0 {
		when = data.WhenWon
	}
	lines := slices.DeleteFunc(t.Lines(when), func(l *data.Line) bool {
		return l.Heat > last.Heat || l.Boss != "" && l.Boss != last.Boss || l.District != "" && l.District != last.District
	})
	if len(lines) == 0 {
		return ""
	}
	closest := slices.MaxFunc(lines, closer)
	lines = slices.DeleteFunc(lines, func(l *data.Line) bool { return closer(l, closest) < 0 })
	return Sentence(t.Card("line." + lines[max(p.Missions, 0)%len(lines)].Name).Text)
}

// closer ranks lines by what they ask for: a boss, then a heat, and then a district.
func closer(a, b *data.Line) int {
	asks := func(name string) int { return min(len(name), 1) }
	return cmp.Or(asks(a.Boss)-asks(b.Boss), a.Heat-b.Heat, asks(a.District)-asks(b.District))
}
