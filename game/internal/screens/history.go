package screens

import (
	"cmp"
	"fmt"
	"time"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
)

func (s *Screens) openHistory() { s.open("history", s.history) }

func (s *Screens) history() {
	g, u, logs := s.game, &s.ui, s.game.History()
	if len(logs) == 0 {
		s.heading(s.sidebar(narrowColumn), "HISTORY", "No mission has ended yet. Each one that does is kept here, with its build.")
		if s.legend("", "Back") {
			s.close()
		}
		return
	}
	list, card := s.listAndCard("HISTORY", fmt.Sprintf("%d begun, %d won.", g.Progress().Missions, g.Progress().Wins))
	focus, chosen := s.list(list, len(logs), func(i int) string { return logLabel(logs[i]) }, 76, func(i int, r ui.Rect) {
		_, accent := outcomeOf(logs[i])
		u.Icon(ui.Disc, r.CutRight(12).Centre(), 5, accent)
		r.CutRight(8)
		r.CutRight(u.Text(r, s.endedAt(logs[i]).Format("2 Jan"), caption.To(ui.Right)) + 12)
		if tag := logTag(logs[i]); u.Width(tag, caption) < r.W {
			u.Text(r, tag, caption.In(ui.Warm).To(ui.Right))
		}
	})
	log := logs[min(focus, len(logs)-1)]
	s.logCard(card, log)
	if s.confirmButton("Open") || chosen {
		s.openLog(log)
	} else if s.legend("Open", "Back") {
		s.close()
	}
}

func (s *Screens) endedAt(log save.Log) time.Time {
	return time.Unix(log.Ended, 0).In(s.game.Now().Location())
}

func logLabel(log save.Log) string {
	switch log.Outcome {
	case frame.Win:
		return "Won"
	case save.GivenUp:
		return fmt.Sprint("Left in room ", log.Room)
	}
	return fmt.Sprint("Lost in room ", log.Room)
}

func logTag(log save.Log) string {
	switch {
	case log.Daily != "":
		return "DAILY"
	case log.Heat > 0:
		return fmt.Sprint("HEAT ", log.Heat)
	}
	return ""
}

func (s *Screens) logCard(card ui.Rect, log save.Log) {
	u := &s.ui
	title, accent := outcomeOf(log)
	s.card(card, accent, func(card ui.Rect) {
		u.Fit(card.CutTop(u.Between(30, 50)), title, display(u.Between(22, 32), ui.White))
		words := card.CutTop(min(u.Height(s.fateOf(log), itemText, card.W), 60))
		u.FitParagraph(&words, s.fateOf(log), itemText)
		s.track(card.CutTop(u.Between(16, 34)), log, 1)
		score := scored(save.Record{Score: log.Score, Disqualified: log.Disqualified})
		s.figures(card.CutTop(u.Between(38, 58)), [][2]string{{"SCORE", cmp.Or(score, "0")}, {"TIME", clock(log.Ticks)}, {"HEAT", fmt.Sprint(log.Heat)}})
		card.CutTop(u.Between(6, 16))
		s.buildChips(card, s.chipsOf(log.Players))
	})
}

func (s *Screens) openLog(log save.Log) {
	s.open("log", func() {
		ways := []entry{{"Build", func() { s.openBuild(log.Players, log.Heat) }}}
		if log.Daily != "" {
			ways = append(ways, entry{"Copy result", func() { s.share(log) }})
		} else if s.leads() {
			ways = append(ways, entry{"Play this seed", func() { s.openMissionAt(log.Seed, log.Heat) }})
		}
		s.debrief(log, nil, ways)
		if s.legend("Choose", "Back") {
			s.close()
		}
	})
}
