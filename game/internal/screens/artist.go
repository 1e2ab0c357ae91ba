package screens

import (
	"fmt"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
)

func (s *Screens) openArtist() { s.open("artist", s.artist) }

func (s *Screens) artist() {
	g, u, all := s.game, &s.ui, s.game.Tattoos()
	about := fmt.Sprintf("%d of %d worn · %d of %d earned", len(g.Worn()), flow.MostWorn, len(g.Progress().Tattoos), len(all))
	list, card := s.listAndCard("TATTOOS", about)
	focus, chosen := s.list(list, len(all), func(i int) string { return all[i].Title }, 90, func(i int, r ui.Rect) {
		t, colour, state := all[i], ui.Lit, "LOCKED"
		if g.Owns(t) {
			colour, state = inkOf(t), ""
		}
		u.Icon(ui.Disc, r.CutRight(24).Centre(), 7, colour)
		if r.CutRight(8); g.Wears(t) {
			u.Text(r, "WORN", caption.In(ui.Accent).To(ui.Right))
		} else {
			u.Text(r, state, caption.To(ui.Right))
		}
	})
	t, verb, note := all[focus], "Wear", "Tattoos work on missions and on the rooftop. Try one on the dummy."
	switch {
	case g.Wears(t):
		verb = "Take off"
	case !g.Owns(t):
		verb, note = "", "Earn it on a mission: behind a door with a star, or from Legion."
	case len(g.Worn()) == flow.MostWorn:
		verb, note = "", "There is no room for it. Take another off first."
	}
	s.tattoo(card, t, note, g.Owns(t))
	if chosen {
		g.ToggleTattoo(t)
	}
	if s.legend(verb, "Back") {
		s.close()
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
	wear, later := entry{"Wear it now", then(func() { g.ToggleTattoo(t) })}, entry{"Keep it for later", then(nothing)}
	if len(g.Worn()) == flow.MostWorn || g.Wears(t) {
		wear = entry{"Choose what to wear", then(s.openArtist)}
	}
	if s.legend("Choose", "Later") {
		later.do()
	} else {
		s.menu(list, []entry{wear, later})
	}
}
