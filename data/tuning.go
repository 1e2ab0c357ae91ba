// Package data is every number of the game: the schema, the built-in TOML, and
// its loading and validation.
//
//	setup, err := data.Load(data.Sources{Scenario: "brawl", Set: []string{"ring.slots=8"}})
//
// gives a [Scenario] and a [Tuning], which with a seed are all that a fight needs.
// Each tunable is declared once, as a tagged field (see [Key]).
package data

import (
	"cmp"
	"maps"
	"slices"
)

// Tuning is one value for every key. Nothing may change it or what it returns:
// fights, snapshots and goroutines share it. [Tuning.With] makes an edited copy.
type Tuning struct {
	Ring       Ring       `toml:"ring"`
	Director   Director   `toml:"director"`
	Fairness   Fairness   `toml:"fairness"`
	Ground     Ground     `toml:"ground"`
	Defence    Defence    `toml:"defence"`
	Targeting  Targeting  `toml:"targeting"`
	Charge     Charge     `toml:"charge"`
	Spirit     Spirit     `toml:"spirit"`
	Possession Possession `toml:"possession"`
	Payoff     Payoff     `toml:"payoff"`
	Build      Build      `toml:"build"`
	Bounds     Bounds     `toml:"bounds"`
	Score      Score      `toml:"score"`
	Grade      Grade      `toml:"grade"`
	Body       Body       `toml:"body"`
	Elite      Elite      `toml:"elite"`
	Traits     Traits     `toml:"elite"`
	Mission    Mission    `toml:"mission"`
	SetPieces  SetPieces  `toml:"mission"`
	Objectives Objectives `toml:"objectives"`
	Fixtures   Fixtures   `toml:"fixtures"`
	Revive     Revive     `toml:"revive"`
	Online     Online     `toml:"online"`
	Team       Team       `toml:"team"`
	Assist     Assist     `toml:"assist"`
	Camera     Camera     `toml:"camera"`
	Pack       Pack       `toml:"pack"`

	kinds     map[string]*Kind
	moves     map[string]*Move
	weapons   map[string]*Weapon
	roles     map[string]*Role
	stages    map[string]*Stage
	effects   map[string]*Effect
	statuses  map[string]*Status
	zones     map[string]*Zone
	props     map[string]*Prop
	families  map[string]*Family
	upgrades  map[string]*Upgrade
	heats     map[string]*Heat
	lines     map[string]*Line
	campaigns map[string]*Campaign
	bots      map[string]*Bot
	hints     map[subject]Hint
	heat      Heat // the sum of those in force
	ranked    []*Role
	players   [maxPlayers]*Tuning // nil for one with no values of their own

	given    map[string]setting
	resolved outcome
	entries  map[string]map[string]setting // by table noun and entry name: the first mention
}

// HeroKind names the kind that players start in.
const HeroKind = "hero"

// Kind returns the named kind of fighter, or nil.
func (t *Tuning) Kind(name string) *Kind { return t.kinds[name] }

// Move returns the named move, such as "swords.light1", or nil.
func (t *Tuning) Move(name string) *Move { return t.moves[name] }

// Role returns the named role, or nil.
func (t *Tuning) Role(name string) *Role { return t.roles[name] }

// Stage returns the named phase of a boss, or nil.
func (t *Tuning) Stage(name string) *Stage { return t.stages[name] }

// Effect returns the named effect, or nil.
func (t *Tuning) Effect(name string) *Effect { return t.effects[name] }

// Status returns the named status, or nil.
func (t *Tuning) Status(name string) *Status { return t.statuses[name] }

// Zone returns the named zone, or nil.
func (t *Tuning) Zone(name string) *Zone { return t.zones[name] }

// Prop returns the named prop, or nil.
func (t *Tuning) Prop(name string) *Prop { return t.props[name] }

// Bot returns the named model of a player, or nil.
func (t *Tuning) Bot(name string) *Bot { return t.bots[name] }

// Roles returns every role, highest priority first.
func (t *Tuning) Roles() []*Role { return t.ranked }

// KindNames returns the name of every kind, sorted.
func (t *Tuning) KindNames() []string { return slices.Sorted(maps.Keys(t.kinds)) }

// MoveNames returns the name of every move, sorted.
func (t *Tuning) MoveNames() []string { return slices.Sorted(maps.Keys(t.moves)) }

// BotNames returns the name of every model of a player, sorted.
func (t *Tuning) BotNames() []string { return slices.Sorted(maps.Keys(t.bots)) }

// Values returns every key with its value, inherited values included.
func (t *Tuning) Values() Values { return t.Diff(&Tuning{}) }

// Diff returns the values of t that are not those of old.
func (t *Tuning) Diff(old *Tuning) Values {
	if t == old {
		return Values{}
	}
	changed := make(Values, max(len(t.resolved)-len(old.resolved), 0))
	for key, s := range t.resolved {
		if was, ok := old.resolved[key]; !ok || was != s && !was.value.Equal(s.value) {
			changed[key] = s.value
		}
	}
	return t.settleOwn(changed, old)
}

// With returns a tuning that has the edits laid over t. An error names source
// as the place where they came from.
func (t *Tuning) With(source string, edits Values) (*Tuning, error) {
	return t.Patched(edits.Patch(source))
}

// link works out, once, what the rules would otherwise look up on every tick.
func (t *Tuning) link() {
	t.ranked = slices.SortedFunc(maps.Values(t.roles), func(a, b *Role) int {
		return cmp.Or(cmp.Compare(b.Priority, a.Priority), cmp.Compare(a.Name, b.Name))
	})
	for _, e := range t.effects {
		e.harms = false
	}
	t.linkHarms()
	t.linkHeat()
	t.Build.held = t.Hold(t.Build.Upgrades)
	for _, m := range t.moves {
		m.link()
	}
	for _, p := range t.props {
		p.link()
	}
	for _, k := range t.kinds {
		k.arms = nil
		for _, name := range k.Weapons {
			k.arms = append(k.arms, t.weapons[name])
		}
		if k.arms == nil {
			bare := &Weapon{First: k.Attacks, Reset: k.Reset, Magnet: t.Possession.Magnet}
			if len(k.Shots) > 0 {
				bare.First = k.Shots
			} else if len(k.Attacks) == 0 {
				bare.First = k.Support
			}
			k.arms = []*Weapon{bare}
		}
	}
}
