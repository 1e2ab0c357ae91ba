package data

// Line is a line of story. Its words are the text of its [Card].
type Line struct {
	Name    string
	Extends string `toml:"extends" names:"line" help:"The line whose values this one starts from."`

	When     Occasion `toml:"when,required" of:"opening ending new lost won room" help:"When it is told. All lines of the opening, of the ending and of a campaign's room are, in order of name. The artist says one of the others, by how the last mission went."`
	District string   `toml:"district" of:"neon foundry spire" help:"Only if that mission ended in this district."`
	Boss     string   `toml:"boss" names:"kind" help:"Only if it ended in a fight with this boss."`
	Heat     int      `toml:"heat" range:"0,100" help:"Only if it had at least this heat."`

	Campaign string `toml:"campaign" names:"campaign" help:"The campaign that it belongs to, outside which it is never told."`
	Room     int    `toml:"room" range:"0,100" help:"The room of that campaign, counted from 1, before which it is told if when is room."`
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

	BeforeRoom Occasion = "room" // of a campaign
)

// AllLines returns every line, by name.
func (t *Tuning) AllLines() []*Line { return sorted(t.lines) }

// Lines returns those of an occasion that belong to no campaign, by name.
func (t *Tuning) Lines(when Occasion) []*Line { return t.CampaignLines("", when) }
