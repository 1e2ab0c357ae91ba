package data

import (
	"fmt"
	"slices"
)

// Pack is what a data folder says of itself, for when it is played as a pack.
type Pack struct {
	Title string `toml:"title,prose" help:"What players see the pack called. Its progress is kept under this, so keep it from one edition to the next."`
	Room  string `toml:"room" asset:"scenario" help:"The scenario that is played first when the pack is dropped on the game, if any."`
	Seed  int64  `toml:"seed" range:"0,1000000000000000" help:"The seed of that fight."`
}

// Campaign is a designer's order of rooms, which is played as a mission is. Its title
// and text are those of its [Card].
type Campaign struct {
	Name    string
	Extends string `toml:"extends" names:"campaign" help:"The campaign whose values this one starts from. Lines of story are not among them."`

	Rooms     []string `toml:"rooms" asset:"scenario" help:"Its rooms in order, which may repeat. Unless a scenario has the name, rest and reward are a mission's, and fight and elites are made from a layout."`
	Districts []string `toml:"districts" of:"neon foundry spire" help:"Its districts in order, which share the rooms evenly. With none, each room has its own."`
}

// Campaign returns the named campaign, or nil.
func (t *Tuning) Campaign(name string) *Campaign { return t.campaigns[name] }

// Campaigns returns them all, by name.
func (t *Tuning) Campaigns() []*Campaign { return sorted(t.campaigns) }

// CampaignLines returns a campaign's own lines of an occasion, by name.
func (t *Tuning) CampaignLines(campaign string, when Occasion) []*Line {
	return slices.DeleteFunc(sorted(t.lines), func(l *Line) bool { return l.When != when || l.Campaign != campaign })
}

// Fault returns an error about a key, at the place that gave the key its value.
func (t *Tuning) Fault(key, format string, args ...any) error {
	s, _ := t.setting(key)
	s.key = key
	return s.fault(fmt.Sprintf(format, args...))
}

// OwnScenarios returns the names of the scenarios that the folder adds or replaces.
func (f Folder) OwnScenarios() []string {
	folders, err := foldersFor(f)
	if err != nil {
		return nil
	}
	return folders.ownNames(scenarioFolder)
}

// ReadScenarios returns those of the names that are the folder's scenarios or the game's, and
// leaves out the rest: a name is never taken for a path. None is checked against a tuning.
func (f Folder) ReadScenarios(names []string) (map[string]*Scenario, error) {
	folders, err := foldersFor(f)
	if err != nil {
		return nil, err
	}
	all := map[string]*Scenario{}
	for _, name := range names {
		if _, known := folders.named[scenarioFolder][name]; !known || all[name] != nil {
			continue
		}
		if all[name], err = loadScenario(folders, name); err != nil {
			return nil, err
		}
	}
	return all, nil
}
