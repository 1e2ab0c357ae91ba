package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
)

const arenasPage = "arenas"

const disqualifiedNote = "Made with assists or the lab"

func (s *Screens) openArenas() {
	s.open(arenasPage, s.arenas)
	s.top().menu.SetFocus(max(slices.Index(s.game.Arenas(), s.game.Arena()), 0))
}

func (s *Screens) arenas() {
	g, u, all := s.game, &s.ui, s.game.Arenas()
	list, card := s.listAndCard("ARENAS", "One idea each. No tattoos, so that scores compare.")
	title := func(i int) string {
		if !g.IsOpen(all[i]) {
			return unknown
		}
		return all[i].Title
	}
	focus, chosen := s.list(list, len(all), title, 96, func(i int, r ui.Rect) {
		if !g.IsOpen(all[i]) {
			u.Text(r, "LOCKED", caption.To(ui.Right))
			return
		}
		s.medal(r.CutRight(24).Centre(), 9, g.Medal(all[i]))
		r.CutRight(8)
		if record := cmp.Or(scored(g.Record(all[i])), scored(g.OldRecord(all[i]))); record != "" {
			u.Text(r, record, caption.To(ui.Right))
		}
	})
	a, verb := all[focus], ""
	if g.IsOpen(a) {
		verb = "Fight"
		s.arenaCard(card, a)
	} else {
		s.blank(card, "It opens once you have met its enemy on a mission.")
	}
	if s.confirmButton(verb) || chosen && verb != "" {
		s.chooseArena(a)
	} else if s.legend(verb, "Back") {
		s.close()
	}
}

// chooseArena begins the fight, unless there is also a best run to watch.
func (s *Screens) chooseArena(a data.Arena) {
	g := s.game
	ways := []entry{{"Fight", s.leave(func() { g.ToArena(a) })}}
	offer := func(label string, scoring save.Scoring) {
		if !s.inRoom() && g.CanWatch(a, scoring) {
			ways = append(ways, entry{label, s.leave(func() { g.WatchBest(a, scoring) })})
		}
	}
	offer("Watch the best run", save.PresentScoring)
	offer("Watch the old best run", save.FirstScoring)
	if len(ways) == 1 {
		ways[0].do()
		return
	}
	s.open("arena", func() {
		list, card := s.listAndCard("ARENAS", a.Title)
		s.arenaCard(card, a)
		s.menu(list, ways)
		if s.legend("Choose", "Back") {
			s.close()
		}
	})
}

// scored writes a record's score, or "" if it has none.
func scored(r save.Record) string {
	switch {
	case r.Score == 0:
		return ""
	case r.Disqualified:
		return grouped(r.Score) + "*"
	}
	return grouped(r.Score)
}

func (s *Screens) arenaCard(card ui.Rect, a data.Arena) {
	u, record, old := &s.ui, s.game.Record(a), s.game.OldRecord(a)
	earned := flow.MedalOf(a, record)
	s.card(card, ui.Accent, func(card ui.Rect) {
		u.Fit(card.CutTop(u.Between(32, 50)), strings.ToUpper(a.Title), display(u.Between(22, 32), ui.White))
		note := card.CutBottom(20)
		figures := [][2]string{{"BEST", cmp.Or(scored(record), "–")}, {"ATTEMPTS", fmt.Sprint(record.Attempts)}}
		if old.Score > 0 {
			figures = append(figures, [2]string{"OLD BEST", scored(old)})
		}
		switch kept := flow.MedalOf(a, old); {
		case record.Disqualified || old.Disqualified:
			u.Fit(note, "* "+disqualifiedNote, prose.In(ui.Warm))
		case kept > earned:
			u.Fit(note, "Scoring has changed. You keep your "+strings.ToLower(kept.String())+".", prose)
		}
		s.figures(card.CutBottom(u.Between(40, 60)), figures)
		s.rule(card.CutBottom(u.Between(11, 41)))
		for i, column := range card.CutBottom(u.Between(80, 116)).Columns(3, 10) {
			m, shown, needs := flow.Medal(i+1), flow.NoMedal, "Win"
			if m <= earned {
				shown = m
			}
			if m.Needs(a) > 0 {
				needs = grouped(m.Needs(a))
			}
			u.Fit(column.CutBottom(22), needs, lead.To(ui.Centre))
			u.Text(column.CutBottom(u.Between(17, 24)), strings.ToUpper(m.String()), caption.In(medalColours[m]).To(ui.Centre))
			s.medal(column.Centre(), u.Between(16, 24), shown)
		}
		u.FitParagraph(&card, a.Idea, lead)
	})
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
		s.ui.Text(column.CutTop(s.ui.Between(15, 20)), named[i][0], caption)
		s.ui.Fit(column, named[i][1], display(s.ui.Between(19, 26), ui.White))
	}
}
