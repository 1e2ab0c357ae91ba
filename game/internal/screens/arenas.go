package screens

import (
	"fmt"
	"slices"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
)

const markedNote = "Made with assists or the lab"

func (s *Screens) openArenas() {
	s.open("arenas", s.arenas)
	s.top().menu.SetFocus(max(slices.Index(s.game.Arenas(), s.game.Arena()), 0))
}

func (s *Screens) arenas() {
	g, u, all := s.game, &s.ui, s.game.Arenas()
	list, card := s.listAndCard("ARENAS", "One idea each. No tattoos, so that scores compare.")
	focus, chosen := s.list(list, len(all), func(i int) string { return all[i].Title }, func(i int, r ui.Rect) {
		s.medal(r.CutRight(24).Centre(), 9, g.Medal(all[i]))
		if r.CutRight(8); g.Record(all[i]).Score > 0 {
			u.Text(r, s.best(all[i]), s.sized(caption).To(ui.Right))
		}
	})
	a := all[focus]
	s.arenaCard(card, a)
	switch {
	case chosen && g.Record(a).Score > 0:
		s.open("arena", func() { s.arena(a) })
	case chosen:
		s.leave(func() { g.ToArena(a) })()
	case s.legend("Choose", "Back"):
		s.close()
	}
}

// arena is for one that has a best run to watch.
func (s *Screens) arena(a data.Arena) {
	g := s.game
	list, card := s.listAndCard("ARENAS", a.Title)
	s.arenaCard(card, a)
	s.menu(list, []entry{{"Fight", s.leave(func() { g.ToArena(a) })}, {"Watch the best run", func() { g.WatchBest(a) }}})
	if s.legend("Choose", "Back") {
		s.close()
	}
}

func (s *Screens) best(a data.Arena) string {
	record := s.game.Record(a)
	if record.Marked {
		return grouped(record.Score) + "*"
	}
	return grouped(record.Score)
}

func (s *Screens) arenaCard(card ui.Rect, a data.Arena) {
	u, record, earned := &s.ui, s.game.Record(a), s.game.Medal(a)
	card = s.card(card, ui.Accent)
	u.Text(card.CutTop(50), strings.ToUpper(a.Title), display(32, ui.White))
	idea := card.CutTop(4 * s.sized(lead).Leading())
	u.Paragraph(&idea, a.Idea, s.sized(lead))

	for i, column := range card.CutTop(130).Columns(3, 10) {
		m, shown := flow.Medal(i+1), flow.NoMedal
		if m <= earned {
			shown = m
		}
		s.medal(column.CutTop(66).Centre(), 24, shown)
		u.Text(column.CutTop(22), strings.ToUpper(m.String()), s.sized(caption).In(medalColours[m]).To(ui.Centre))
		needs := "Win"
		if m.Needs(a) > 0 {
			needs = grouped(m.Needs(a))
		}
		u.Text(column.CutTop(24), needs, s.sized(lead).To(ui.Centre))
	}
	u.Fill(card.CutTop(1), ui.Raised)
	card.CutTop(14)
	best := "–"
	if record.Score > 0 {
		best = s.best(a)
	}
	s.figures(card.CutTop(60), [][2]string{{"BEST", best}, {"ATTEMPTS", fmt.Sprint(record.Attempts)}})
	if record.Marked {
		u.Text(card.CutTop(26), "* "+markedNote, prose.In(ui.Warm))
	}
}

func (s *Screens) medal(at geom.Vec, radius float64, m flow.Medal) {
	u, colour := &s.ui, medalColours[m]
	u.Icon(ui.Disc, at, radius, colour)
	u.Icon(ui.Disc, at, radius*0.8, ui.Ink.Fade(0.55))
	for i := range int(m) { // a chevron for each rank, so that it is not told by colour alone
		tip := at.Add(geom.V(0, radius*(0.32*(float64(i)-float64(m-1)/2)-0.15)))
		for _, side := range []float64{-1, 1} {
			u.Line(tip, tip.Add(geom.V(side*radius*0.42, radius*0.3)), radius*0.14, colour)
		}
	}
}

// figures writes numbers side by side, each under its name.
func (s *Screens) figures(r ui.Rect, named [][2]string) {
	for i, column := range r.Columns(len(named), 10) {
		s.ui.Text(column.CutTop(20), named[i][0], s.sized(caption))
		s.ui.Text(column.CutTop(36), named[i][1], display(26, ui.White))
	}
}
