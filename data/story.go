package data

import "slices"

// Line is a line of story. Its words are the text of its [Card].
type Line struct {
	Name    string
	Extends string `toml:"extends" names:"line" help:"The line whose values this one starts from."`

	When     Occasion `toml:"when,required" of:"opening ending new lost won" help:"When it is told. All lines of the opening and of the ending are, in order of name. The artist says one of the others, by how the last mission went."`
	District string   `toml:"district" of:"neon foundry spire" help:"Only if that mission ended in this district."`
	Boss     string   `toml:"boss" names:"kind" help:"Only if it ended in a fight with this boss."`
	Heat     int      `toml:"heat" range:"0,100" help:"Only if it had at least this heat."`
}

// Occasion is when a line of story is told.
type Occasion string

// The occasions.
const (
	AtOpening Occasion = "opening" // before a first mission
	AtEnding  Occasion = "ending"  // once a mission is won
	WhenNew   Occasion = "new"     // by the artist, until a mission has ended
	WhenLost  Occasion = "lost"    // by the artist
	WhenWon   Occasion = "won"     // by the artist
)

// Lines returns those of an occasion, by name.
func (t *Tuning) Lines(when Occasion) []*Line {
	return slices.DeleteFunc(sorted(t.lines), func(l *Line) bool { return l.When != when })
}
