package screens

import (
	"fmt"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
)

// openArtist begins with the tattoos of the player who asked. Whenever the other
// one takes the menu over, it turns to theirs.
func (s *Screens) openArtist() {
	wearer, actor := s.actor, s.actor
	s.open("artist", func() {
		if s.actor != actor {
			wearer, actor = s.actor, s.actor
		}
		wearer = s.artist(min(wearer, s.game.Players()))
	})
}

// wornCount says how many tattoos each player wears.
func (s *Screens) wornCount() string {
	var counts []string
	for player := range s.game.Players() {
		counts = append(counts, fmt.Sprint(len(s.game.Worn(player+1))))
	}
	return fmt.Sprintf("%s of %d worn", strings.Join(counts, " and "), flow.MostWorn)
}

// artist shows one player's tattoos, and returns the player to show next.
func (s *Screens) artist(wearer int) int {
	g, all := s.game, s.game.Tattoos()
	list, card := s.listAndCard("TATTOOS", fmt.Sprintf("%s · %d of %d earned", s.wornCount(), len(g.Progress().Tattoos), len(all)))
	if g.Players() > 1 {
		wearer = s.wearerTabs(list.CutTop(s.ui.Target(s.ui.Between(26, 36))), wearer)
		list.CutTop(s.ui.Between(4, 10))
	}
	focus, chosen := s.list(list, len(all), func(i int) string { return all[i].Title }, 90, func(i int, r ui.Rect) { s.tattooRow(r, all[i], wearer) })
	t, verb, note := all[focus], "Wear", "Tattoos work on missions and on the rooftop. Try one on the dummy."
	switch {
	case g.Wears(wearer, t):
		verb = "Take off"
	case !g.Owns(t):
		verb, note = "", "Choose it on a mission: behind a door with a star, or for a win."
	case !g.CanPutOn(wearer, t):
		verb, note = "", "There is no room for it. Take another off first."
	}
	s.tattoo(card, t, note, g.Owns(t))
	if s.confirmButton(verb) || chosen {
		g.ToggleTattoo(wearer, t)
	}
	if s.legend(verb, "Back") {
		s.close()
	}
	return wearer
}

// wearerTabs returns whose tattoos are to be shown, which left, right or a click changes.
func (s *Screens) wearerTabs(area ui.Rect, wearer int) int {
	u, tabs := &s.ui, area.Columns(s.game.Players(), 4)
	if s.nav.Left {
		wearer = max(wearer-1, 1)
	} else if s.nav.Right {
		wearer = min(wearer+1, len(tabs))
	}
	labels := [...]string{"‹  Player 1", "Player 2  ›"}
	for i, tab := range tabs {
		if u.Clicked(tab, fmt.Sprint("Player ", i+1)) {
			wearer = i + 1
		}
	}
	for i, tab := range tabs {
		s.paintButton(tab, labels[i], i+1 == wearer)
	}
	return wearer
}

// tattooRow says, right of a tattoo's name, who wears it.
func (s *Screens) tattooRow(r ui.Rect, t data.Tattoo, wearer int) {
	g, u, colour := s.game, &s.ui, ui.Lit
	if g.Owns(t) {
		colour = inkOf(t)
	}
	u.Icon(ui.Disc, r.CutRight(24).Centre(), 7, colour)
	r.CutRight(8)
	switch style := caption.To(ui.Right); {
	case !g.Owns(t):
		u.Text(r, "LOCKED", style)
	case g.Players() == 1 && g.Wears(1, t):
		u.Text(r, "WORN", style.In(ui.Accent))
	case g.Players() > 1:
		for player := g.Players(); player > 0; player-- {
			column, ink := r.CutRight(27), ui.Muted
			if player == wearer {
				ink = ui.Accent
			}
			if g.Wears(player, t) {
				u.Text(column, fmt.Sprint("P", player), style.In(ink))
			}
		}
	}
}

// tattoo fills a card with a tattoo's emblem and what it does.
func (s *Screens) tattoo(card ui.Rect, t data.Tattoo, note string, owned bool) {
	u, ink := &s.ui, ui.Faint
	if owned {
		ink = inkOf(t)
	}
	s.card(card, ink, func(card ui.Rect) {
		s.emblem(card.CutTop(u.Between(76, 160)).Centre(), u.Between(30, 70), t.Name, ink)
		u.Fit(card.CutTop(u.Between(34, 56)), strings.ToUpper(t.Title), display(u.Between(24, 36), ui.White).To(ui.Centre))
		gap, noteHeight := u.Between(6, 18), u.Height(note, prose, card.W)
		card.H -= gap + noteHeight
		u.FitParagraph(&card, t.Text, lead.To(ui.Centre))
		card.CutTop(gap)
		u.Paragraph(&card, note, prose.To(ui.Centre))
	})
}

// emblem draws a rosette that the letters of a name decide, so that a designer's
// new tattoo has one of its own.
func (s *Screens) emblem(at geom.Vec, radius float64, name string, ink ui.Colour) {
	u, petals := &s.ui, 3+int(name[0]+name[len(name)-1])%6
	u.Icon(ui.Disc, at, radius+6, ink.Fade(0.1))
	for petal := range petals {
		ahead := geom.Heading(360*float64(petal)/float64(petals) - 90)
		for _, side := range []float64{-1, 1} {
			from := at.Add(ahead.Scale(radius * 0.2))
			for i, letter := range name {
				share := float64(i+1) / float64(len(name))
				spread := side * float64(letter%7+1) / 7 * (1 - share) * share * 1.5
				to := at.Add(ahead.Scale(radius * (0.2 + 0.8*share))).Add(ahead.Right().Scale(radius * spread))
				u.Line(from, to, max(radius/28, 1.5), ink)
				from = to
			}
		}
	}
	u.Icon(ui.Diamond, at, radius*0.13, ink)
}

// prize shows a tattoo that has just been earned.
func (s *Screens) prize(t data.Tattoo) {
	g := s.game
	list, card := s.listAndCard("A NEW TATTOO", "It is yours for good.")
	s.tattoo(card, t, "", true)
	then := func(do func()) func() {
		return func() {
			g.Acknowledge(t)
			s.close()
			do()
		}
	}
	var entries []entry
	for _, offer := range s.offersOf(t) {
		entries = append(entries, entry{offer.label, then(offer.do)})
	}
	later := entry{"Keep it for later", then(nothing)}
	if s.legend("Choose", "Later") {
		later.do()
	} else {
		s.menu(list, append(entries, later))
	}
}

// offersOf lists the ways to put a new tattoo on.
func (s *Screens) offersOf(t data.Tattoo) (offers []entry) {
	g := s.game
	putOn := func(players ...int) func() {
		return func() {
			for _, player := range players {
				g.ToggleTattoo(player, t)
			}
		}
	}
	var able []int
	for player := 1; player <= g.Players(); player++ {
		if g.CanPutOn(player, t) {
			able = append(able, player)
			offers = append(offers, entry{fmt.Sprintf("Player %d wears it", player), putOn(player)})
		}
	}
	switch {
	case len(able) < g.Players():
		return append(offers, entry{"Choose what to wear", s.openArtist})
	case g.Players() == 1:
		return []entry{{"Wear it now", putOn(1)}}
	}
	return append([]entry{{"Both wear it now", putOn(able...)}}, offers...)
}
