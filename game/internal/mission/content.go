// Package mission is a run through the districts: a seeded graph of rooms, the
// rooms themselves, what they offer, and the players' way through them.
//
//	content, err := mission.Load(data.Sources{}, mission.FromFiles)
//	run := content.New(seed, players)
//	for !run.Over() {
//		level, err := content.Level(run, players)
//		f := fight.New(level.Setup)
//		// Step f until it is over, and then:
//		run.Settle(f)
//		run.Choose(player, run.Offer(f.Tuning(), player, unowned)[0]) // for each who is due
//		run.Pass(level.Exit(&frame), f, walked)                       // once they stand in a door
//	}
//
// A campaign is a run whose rooms a designer has put in order: see [Content.NewCampaign].
//
// It has no screen, and a [Run] is plain data that a save can hold.
package mission

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"outnumbered/data"
)

// Loader returns the scenario and the values of some sources. A scenario that is
// not nil stands in for the sources'.
type Loader func(data.Sources, *data.Scenario) (data.Setup, error)

// FromFiles is the [Loader] that adds nothing of its own.
func FromFiles(src data.Sources, scenario *data.Scenario) (data.Setup, error) {
	setup, err := data.Load(src)
	if err != nil {
		return data.Setup{}, err
	}
	if scenario != nil {
		setup.Scenario = scenario
	}
	return *setup, nil
}

// Content is what missions are made of.
type Content struct {
	Tuning  *data.Tuning // outside any room
	Remarks []string     // for a designer, on what missions must do without

	sources   data.Sources
	load      Loader
	layouts   []data.Layout
	scenarios []string
	unfit     []string // the scenarios of those remarks

	drawn map[string]drawnRoom // the scenarios that campaigns have been found to name
}

// Load reads and checks the content of some sources, whose scenario it ignores.
// Goroutines may share what it returns.
func Load(src data.Sources, load Loader) (*Content, error) {
	c, err := Open(src, load)
	if err != nil {
		return nil, err
	}
	if err = c.vetPack(); err == nil && src.Files != nil {
		err = c.vetLayouts()
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Open is [Load] for a player who is waiting. It leaves each campaign unchecked until that
// is begun, and takes a pack's layouts on trust, since a pack is checked as it is opened.
func Open(src data.Sources, load Loader) (*Content, error) {
	src.Scenario = ""
	setup, err := load(src, nil)
	if err != nil {
		return nil, err
	}
	c := &Content{Tuning: setup.Tuning, sources: src, load: load, scenarios: src.Folder().Scenarios(), drawn: map[string]drawnRoom{}}
	if c.layouts, err = src.Folder().Layouts(); err != nil {
		return nil, err
	}
	if err := c.vet(); err != nil {
		return nil, err
	}
	return c, nil
}

// New plans a mission, and puts the players in its first room. They set out with
// the heat and the upgrades that the tuning gives them.
func (c *Content) New(seed uint64, players int) *Run {
	p := planner{dice: rand.New(rand.NewPCG(seed, 0)), tuning: c.Tuning, layouts: c.layouts, unfit: c.unfit}
	return c.setOut(seed, players, p.plan())
}

func (c *Content) setOut(seed uint64, players int, rooms []Room) *Run {
	run := &Run{Seed: seed, Heat: c.Tuning.Mission.Heat, Rooms: rooms, Path: []int{0}}
	for player := 1; player <= max(players, 1); player++ {
		for _, name := range c.Tuning.Player(player).Build.Upgrades {
			run.add(player, name)
		}
	}
	return run
}

// Sources returns those of a run's present room: its scenario, the heat and each player's build.
func (c *Content) Sources(r *Run, players int) data.Sources {
	src := c.sources
	src.Scenario = c.scenarioOf(r.Room())
	src.Set = slices.DeleteFunc(slices.Clone(src.Set), func(set string) bool { // the run has set out with those
		key, _, _ := strings.Cut(strings.ToLower(set), "=")
		return strings.HasSuffix(strings.TrimSpace(key), "build.upgrades")
	})
	var lent []string
	if r.Room().AsDrawn { // whose own [set] stands
		_ = c.readRooms([]string{src.Scenario}) // loading the room says what is wrong with it
		lent = c.drawn[src.Scenario].lends
	} else {
		src.Set = append(src.Set, fmt.Sprint("mission.heat=", r.Heat))
	}
	if r.grows() && !r.Room().AsDrawn {
		src.Set = append(src.Set, fmt.Sprintf("mission.progress=%.2f", r.progress(c.Tuning)))
	}
	for player := 1; player <= max(players, 1); player++ {
		key := "build.upgrades=" // which the lab shows first, and which loads in half the time
		if player > 1 {
			key = fmt.Sprintf("player.%d.%s", player, key)
		}
		known := slices.DeleteFunc(slices.Clone(r.Build(player)), func(name string) bool { return c.Tuning.Upgrade(name) == nil })
		src.Set = append(src.Set, key+strings.Join(append(known, lent...), ","))
	}
	return src
}

// lastBoss ends a mission that names none.
const lastBoss = "legion"

// scenarioOf returns "" for a random roof, or for the built-in lair of a last boss. A saved
// room may name no scenario, or one that the data in use does not have.
func (c *Content) scenarioOf(room Room) string {
	if _, known := slices.BinarySearch(c.scenarios, room.Layout); known && room.AsDrawn {
		return room.Layout
	}
	choices := []string{room.Ambush, room.Layout}
	switch room.Type {
	case Rest:
		choices = []string{c.Tuning.SetPieces.Shelter}
	case Reward:
		choices = []string{c.Tuning.SetPieces.Parlour}
	case Boss:
		choices = append(choices, lastBoss)
	}
	for _, name := range choices {
		if slices.Contains(c.scenarios, name) && !slices.Contains(c.unfit, name) {
			return name
		}
	}
	return ""
}
