package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
)

func (s *Screens) tuning() *data.Tuning { return s.game.Fight().Tuning() }

// upgradeItem has the colour of each of an upgrade's families, and their names as its note.
func (s *Screens) upgradeItem(u *data.Upgrade, rank int) item {
	card := s.tuning().UpgradeCard(u.Name, rank)
	it, families := item{title: card.Title, text: card.Text}, []string(nil)
	for _, name := range u.Families {
		family := s.tuning().Card("family." + name)
		it.inks, families = append(it.inks, colourOf(family.Colour)), append(families, family.Title)
	}
	if len(it.inks) == 0 {
		it.inks = []ui.Colour{ui.White}
	}
	it.note = strings.Join(families, " + ")
	return it
}

func tattooItem(t data.Tattoo) item {
	return item{title: t.Title, note: "Tattoo", text: t.Text, inks: []ui.Colour{inkOf(t)}}
}

// itemsOf lists upgrades and then tattoos, less any that the data in use does not have.
func (s *Screens) itemsOf(own save.Loadout) (items []item) {
	for _, held := range s.tuning().Hold(own.Upgrades) {
		it := s.upgradeItem(held.Upgrade, held.Rank)
		if held.Rank > 1 {
			it.title += " " + numeral(held.Rank)
		}
		items = append(items, it)
	}
	for _, name := range own.Tattoos {
		if t := s.game.Tattoo(name); t.Name != "" {
			items = append(items, tattooItem(t))
		}
	}
	return items
}

// buildsOf lists what each player has, under a heading.
func (s *Screens) buildsOf(players []save.Loadout) (items []item) {
	for i, own := range players {
		heading, held := item{title: "Build"}, s.itemsOf(own)
		if len(players) > 1 {
			heading.title = fmt.Sprint("Player ", i+1)
		}
		if len(held) == 0 {
			heading.text = "No upgrades, and no tattoos."
		}
		items = append(append(items, heading), held...)
	}
	return items
}

// heatRules lists those that hold at a level, its own first.
func (s *Screens) heatRules(level int) (items []item) {
	for _, rule := range slices.Backward(s.tuning().Heats()) {
		if card := s.tuning().Card("heat." + rule.Name); rule.Level <= level {
			items = append(items, item{title: card.Title, note: fmt.Sprint("Heat ", rule.Level), text: card.Text, inks: []ui.Colour{ui.Warm}})
		}
	}
	return items
}

// inForce lists each player's build and tattoos, and then the heat's rules.
func (s *Screens) inForce(players []save.Loadout, heat int) []item {
	items := s.buildsOf(players)
	if rules := s.heatRules(heat); len(rules) > 0 {
		items = append(append(items, item{title: fmt.Sprint("Heat ", heat)}), rules...)
	}
	return items
}

func (s *Screens) openBuild(players []save.Loadout, heat int) {
	items := s.inForce(players, heat)
	s.open("build", func() {
		s.card(s.centred(720, s.sheetCardHeight(720, items)), ui.Accent, func(card ui.Rect) { s.sheet(card, items, true) })
		if s.legend("", "Back") {
			s.close()
		}
	})
}

// leadingFamilies names the one or two of which a build has most.
func (s *Screens) leadingFamilies(upgrades []string) (titles []string) {
	ranks := map[string]int{}
	for _, held := range s.tuning().Hold(upgrades) {
		for _, name := range held.Families {
			title := s.tuning().Card("family." + name).Title
			if ranks[title] += held.Rank; !slices.Contains(titles, title) {
				titles = append(titles, title)
			}
		}
	}
	slices.SortStableFunc(titles, func(a, b string) int { return cmp.Compare(ranks[b], ranks[a]) })
	return titles[:min(len(titles), 2)]
}
