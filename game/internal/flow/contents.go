package flow

import (
	"cmp"
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/hub"
	"outnumbered/game/internal/tutorial"
)

// Contents is what the data in use has to play. Only a pack lists more than campaigns.
type Contents struct {
	First     *Room // that a drop of it plays, or nil
	Campaigns []Campaign
	Arenas    []data.Arena
	Rooms     []Room
	Layouts   int // of its own, which missions draw
}

// Room is a scenario that is played alone.
type Room struct {
	Scenario, Title string

	first bool // its seed is the pack's
	seed  uint64
}

// Contents may read files, so ask once and not on every draw. On the rooftop
// it has the campaigns that the lab has made, too.
func (g *Game) Contents() Contents {
	if g.place == Hub {
		return g.contentsOf(g.Fight().Tuning())
	}
	return g.contentsOf(g.plainTuning())
}

func (g *Game) plainTuning() *data.Tuning {
	setup, err := data.Load(g.folder.Sources())
	if !g.try(err) {
		return data.Default()
	}
	return setup.Tuning
}

func (g *Game) contentsOf(t *data.Tuning) (c Contents) {
	if !g.InPack() && !isCampaign(g.run) {
		g.identify(t)
	}
	for _, campaign := range t.Campaigns() {
		card := t.Card("campaign." + campaign.Name)
		c.Campaigns = append(c.Campaigns, Campaign{
			Name: campaign.Name, Title: cmp.Or(Label(card.Title), Label(campaign.Name)), Text: Sentence(card.Text),
			Rooms: len(campaign.Rooms), Standing: g.Standing(g.ledger, campaign.Name),
		})
	}
	if !g.InPack() {
		return c
	}
	scenarios, err := g.folder.ReadScenarios(append([]string{t.Pack.Room}, g.own...))
	g.try(err)
	room := func(name string) Room {
		return Room{Scenario: name, Title: cmp.Or(Label(scenarios[name].Name), Label(name))}
	}
	if scenarios[t.Pack.Room] != nil {
		c.First = new(room(t.Pack.Room))
		c.First.first, c.First.seed = true, uint64(t.Pack.Seed)
	}
	c.Arenas = slices.DeleteFunc(slices.Clone(g.arenas), func(a data.Arena) bool { return !g.owns(a.Scenario) })
	listed := map[string]bool{t.Pack.Room: true, hub.Scenario: true, tutorial.Scenario: true, t.SetPieces.Shelter: true, t.SetPieces.Parlour: true}
	for _, a := range c.Arenas {
		listed[a.Scenario] = true
	}
	for _, name := range g.own {
		s := scenarios[name]
		if s == nil || s.Map == nil {
			continue
		}
		if s.Layout() != nil {
			c.Layouts++
		}
		if bare := s.Layout() != nil && len(s.Waves)+len(s.Placed()) == 0; !bare && !listed[name] {
			c.Rooms = append(c.Rooms, room(name))
		}
	}
	return c
}

// owns reports whether a scenario is one of the pack's own.
func (g *Game) owns(scenario string) bool {
	_, found := slices.BinarySearch(g.own, scenario)
	return found
}
