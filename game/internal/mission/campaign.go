package mission

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"outnumbered/data"
)

// MostRooms is how many a campaign may have.
const MostRooms = 100

// roomWords stand in a campaign for a room such as a mission has, unless a scenario has the name.
var roomWords = []string{string(Fight), string(Elites), string(Rest), string(Reward)}

// NewCampaign puts the players in the first room of a campaign, if that can be played.
// The seed decides the fights' dice, the offers and any rooms that are made from layouts.
func (c *Content) NewCampaign(name string, seed uint64, players int) (*Run, error) {
	rooms, err := c.planCampaign(name, seed)
	if err != nil {
		return nil, err
	}
	run := c.setOut(seed, players, rooms)
	run.Campaign = name
	run.arrive(max(players, 1))
	return run, nil
}

// Resume fits a saved run to its campaign as that is now, which a newer edition of its pack may
// have changed. It keeps the number of its room if it can, and begins a room that is another afresh.
func (c *Content) Resume(saved Run) (Run, error) {
	run, was := saved.Clone(), saved.Room()
	rooms, err := c.planCampaign(run.Campaign, run.Seed)
	if err != nil {
		return run, err
	}
	run.Rooms, run.Path = rooms, nil
	for i := range min(was.Depth+1, len(rooms)) {
		run.Path = append(run.Path, i)
	}
	if now := run.Room(); now.Type != was.Type || now.Layout != was.Layout || len(now.Next) == 0 {
		run.arrive(max(len(run.Carry), 1))
	}
	return run, nil
}

func (c *Content) planCampaign(name string, seed uint64) ([]Room, error) {
	campaign := c.Tuning.Campaign(name)
	if campaign == nil {
		return nil, c.unknownCampaign(name)
	}
	if err := c.vetCampaigns(campaign); err != nil {
		return nil, err
	}
	p := planner{dice: rand.New(rand.NewPCG(seed, 0)), tuning: c.Tuning, layouts: c.layouts, met: c.Tuning.KindNames()}
	for i, word := range campaign.Rooms {
		room := Room{Type: Type(word)}
		if drawn, ok := c.drawn[word]; ok {
			room = drawn.room
		}
		room.Depth, room.District = i, c.districtAt(campaign, i)
		if !room.AsDrawn && !room.Quiet() {
			p.furnish(&room, i == 0)
		}
		if i < len(campaign.Rooms)-1 {
			room.Next = []int{i + 1}
		}
		p.rooms = append(p.rooms, room)
	}
	return p.rooms, nil
}

func (c *Content) unknownCampaign(name string) error {
	var names []string
	for _, known := range c.Tuning.Campaigns() {
		names = append(names, known.Name)
	}
	if len(names) == 0 {
		return fmt.Errorf("unknown campaign %.60q; the data in use has none", name)
	}
	return fmt.Errorf("unknown campaign %.60q; did you mean %q?", name, data.Nearest(name, names))
}

// districtAt gives a room that has no district of its own that of the last one that has, or else of the next.
func (c *Content) districtAt(campaign *data.Campaign, at int) string {
	if n := len(campaign.Districts); n > 0 {
		return campaign.Districts[at*n/len(campaign.Rooms)]
	}
	before := slices.Clone(campaign.Rooms[:at+1])
	slices.Reverse(before)
	for _, name := range append(before, campaign.Rooms[at+1:]...) {
		if drawn, ok := c.drawn[name]; ok {
			return drawn.room.District
		}
	}
	return data.Districts()[0]
}

// drawnRoom is what a campaign makes of a scenario.
type drawnRoom struct {
	room  Room
	lends []string // the upgrades that its [set] gives
	fault string   // why it cannot be played, if so
}

// readRooms adds to c.drawn those of the names that are scenarios.
func (c *Content) readRooms(names []string) error {
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, read := c.drawn[name]
		_, known := slices.BinarySearch(c.scenarios, name)
		return read || !known
	})
	if len(names) == 0 {
		return nil
	}
	scenarios, err := c.sources.Folder().ReadScenarios(names)
	if err != nil {
		return err
	}
	for _, name := range names {
		if s := scenarios[name]; s != nil {
			if c.drawn[name], err = c.roomOf(name, s); err != nil {
				delete(c.drawn, name)
				return err
			}
			delete(scenarios, name)
		}
	}
	return nil
}

func (c *Content) roomOf(name string, s *data.Scenario) (d drawnRoom, err error) {
	t, err := c.Tuning.Patched(s.Patch())
	if err == nil {
		err = s.Validate(t)
	}
	if err != nil {
		return d, err
	}
	foes, boss := foesIn(s, t)
	objective := cmp.Or(s.Objective, data.Clear)
	endsItself := objective == data.Hunt || objective == data.Survive || objective == data.Capture
	d.room = Room{Type: Fight, District: s.District, Layout: name, Objective: objective, AsDrawn: true, Boss: boss}
	switch runner := t.Kind(t.Objectives.Runner); {
	case s.Endless && !endsItself:
		d.fault = "it is endless, and has no objective that ends it"
	case objective == data.Hunt && (runner == nil || runner.Dummy):
		d.fault = "it is a hunt, and objectives.runner is no kind that can be beaten"
	case boss != "":
		d.room.Type = Boss
	case !foes && len(s.Waves) == 0 && !endsItself:
		d.room.Type, d.room.Objective = Passage, ""
	}
	if _, lends := s.Patch().Values()["build.upgrades"]; lends {
		d.lends = t.Build.Upgrades
	}
	return d, nil
}

// vetPack finds what a folder names for itself, and cannot play.
func (c *Content) vetPack() error {
	t := c.Tuning
	if room := t.Pack.Room; room != "" && !slices.Contains(c.scenarios, room) {
		return t.Fault("pack.room", "unknown scenario %.60q; did you mean %q?", room, data.Nearest(room, c.scenarios))
	}
	if err := c.vetCampaigns(t.Campaigns()...); err != nil {
		return err
	}
	for _, line := range t.AllLines() {
		key, campaign := "line."+line.Name, t.Campaign(line.Campaign)
		switch {
		case campaign == nil && line.When == data.BeforeRoom:
			return t.Fault(key+".when", "a line before a room needs a campaign")
		case campaign == nil, line.When == data.AtOpening, line.When == data.AtEnding:
		case line.When != data.BeforeRoom:
			return t.Fault(key+".when", "a campaign tells its lines at the opening, before a room and at the ending; %s is for the artist", line.When)
		case line.Room < 1 || line.Room > len(campaign.Rooms):
			return t.Fault(key+".room", "must be from 1 to %d, the rooms of the campaign %s", len(campaign.Rooms), campaign.Name)
		}
	}
	return nil
}

func (c *Content) vetCampaigns(campaigns ...*data.Campaign) error {
	var names []string
	for _, campaign := range campaigns {
		if n := len(campaign.Rooms); n < 1 || n > MostRooms {
			return c.Tuning.Fault("campaign."+campaign.Name+".rooms", "a campaign has from 1 to %d rooms, and this has %d", MostRooms, n)
		}
		names = append(names, campaign.Rooms...)
	}
	if err := c.readRooms(names); err != nil {
		return err
	}
	for _, campaign := range campaigns {
		key := "campaign." + campaign.Name
		if len(campaign.Districts) > len(campaign.Rooms) {
			return c.Tuning.Fault(key+".districts", "there are more districts than rooms")
		}
		for i, name := range campaign.Rooms {
			if why := c.misfitIn(name, i == len(campaign.Rooms)-1); why != "" {
				return c.Tuning.Fault(key+".rooms", "room %d cannot be %.60q, since %s", i+1, name, why)
			}
		}
	}
	return nil
}

// misfitIn says why a name cannot be a room of a campaign, or returns "".
func (c *Content) misfitIn(name string, last bool) string {
	d, drawn := c.drawn[name]
	switch {
	case drawn:
	case slices.Contains(roomWords, name):
		d.room.Type = Type(name)
	case strings.ContainsAny(name, `./\`):
		return "a room is the name of a file under scenarios/, with no folder and no .toml"
	default:
		return fmt.Sprintf("there is no such scenario; did you mean %q?", data.Nearest(name, slices.Concat(c.scenarios, roomWords)))
	}
	if last && d.room.Quiet() {
		return "it has nobody to beat, and a campaign ends by winning its last room"
	}
	return d.fault
}
