package data

// Objective is what a scenario asks of the players. Failing one loses what it
// would have paid, and never the fight, which goes on until the floor is clear.
type Objective string

// The objectives. A scenario with none is to be cleared.
const (
	Clear   Objective = "clear"
	Hunt    Objective = "hunt"    // beat a marked enemy before it escapes
	Survive Objective = "survive" // hold out until the time is up
	Protect Objective = "protect" // keep an ally at the goal alive
	Capture Objective = "capture" // stand on each goal in turn, until it is taken
)

var objectives = []string{string(Clear), string(Hunt), string(Survive), string(Protect), string(Capture)}

// goalWord is a legend's word for a place that an objective may use.
const goalWord = "goal"

// Goals returns the cells that the legend calls "goal", in reading order.
func (s *Scenario) Goals() (cells [][2]int) {
	for _, m := range s.Map.marks {
		if s.isGoal(s.Legend[m.letter]) {
			cells = append(cells, [2]int{m.x, m.y})
		}
	}
	return cells
}

// isGoal is false in a scenario with no objective and no [room], where the word may be a designer's kind.
func (s *Scenario) isGoal(words string) bool {
	return words == goalWord && (s.Objective != "" || s.layout != nil)
}

// Objectives holds the numbers of each objective.
type Objectives struct {
	Points  float64 `toml:"points" unit:"points" range:"0,1000000" help:"What the players share for meeting an objective other than to clear the floor."`
	Overlap int     `toml:"overlap" range:"0,20" help:"Until it is met or failed, the next wave comes once so few enemies are left, unless it is to protect."`

	Runner string  `toml:"runner" names:"kind" help:"The kind that is hunted."`
	Escape Seconds `toml:"escape" range:"1,600" help:"How long it keeps behind its crowd before it runs for the farthest entrance."`

	Survive Seconds `toml:"survive" range:"1,600" help:"How long the players must hold out."`
	Respite Seconds `toml:"respite" range:"0,60" help:"What each enemy that falls takes off that time."`

	Protect string `toml:"protect" names:"kind" help:"The kind that must be kept alive."`

	Radius    float64 `toml:"radius" unit:"units" range:"16,200" help:"The size of ground that is to be taken."`
	Capture   Seconds `toml:"capture" range:"1,600" help:"How long a player must stand on the goals, all told."`
	Contested float64 `toml:"contested" unit:"×" range:"0.1,1" help:"Multiplies the rate of that while an enemy stands there too."`
}
