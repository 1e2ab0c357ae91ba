package screens

import (
	"fmt"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/transfer"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

func (s *Screens) openDaily() { s.open("daily", s.daily) }

func (s *Screens) daily() {
	g, today := s.game, s.game.Today()
	runs := slices.DeleteFunc(g.SavedMissions(), func(run mission.Run) bool { return run.Daily == "" })
	setOut := func() { s.setOut(func() { g.GiveUp(runs); g.NewDaily(today) }) }
	var entries []entry
	for _, run := range runs {
		entries = append(entries, entry{"Continue " + whereIs(run), s.leave(func() { g.Continue(run) })})
	}
	if len(runs) == 0 {
		entries = append(entries, entry{"Set out", setOut})
	} else {
		entries = append(entries, entry{"Set out afresh", func() {
			s.ask("give up", "GIVE UP THE DAILY?", "The one under way ends where it is.", entry{"Keep it", nothing}, entry{"Give up, and set out afresh", setOut})
		}})
	}
	about := []item{{title: "The same for everyone", text: "Standard difficulty, no heat and no tattoos. Try as often as you like: the result counts your attempts and restarted rooms, and says if you had assists. The next comes at midnight, UTC."}}
	if i := slices.IndexFunc(g.History(), func(l save.Log) bool { return l.Daily == today }); i >= 0 {
		last := g.History()[i]
		entries = append(entries, entry{"Copy result", func() { s.share(last) }})
		about = append([]item{{title: "Your last attempt", text: s.resultLine(last)}}, about...)
	}
	area := s.menuRoom(s.heading(s.sidebar(s.menuWidth()), "DAILY MISSION", today), len(entries))
	s.sideSheet(area, ui.Accent, about)
	s.menu(area, entries)
	if s.legend("Choose", "Back") {
		s.close()
	}
}

// resultLine is plain ASCII but for the families' names, so that it can be pasted anywhere.
func (s *Screens) resultLine(log save.Log) string {
	parts := []string{fmt.Sprintf("room %d of %d in %s", log.Room, log.Rooms, clock(log.Ticks))}
	if log.Outcome == frame.Win {
		parts[0] = "won in " + clock(log.Ticks)
	}
	parts = append(parts, grouped(log.Score)+" points", ui.Count(log.HitsTaken, "hit")+" taken")
	for _, own := range log.Players {
		if families := s.leadingFamilies(own.Upgrades); len(families) > 0 {
			parts = append(parts, strings.Join(families, " + "))
		}
	}
	if len(log.Players) > 1 {
		parts = append(parts, ui.Count(len(log.Players), "player"))
	}
	parts = append(parts, fmt.Sprint("attempt ", log.Attempt))
	if log.Restarts > 0 {
		parts = append(parts, ui.Count(log.Restarts, "room")+" restarted")
	}
	if log.Disqualified {
		parts = append(parts, "assisted")
	}
	return "Outnumbered daily " + log.Daily + ": " + strings.Join(parts, " | ")
}

// share shows a daily mission's line of result, and copies it if it can.
func (s *Screens) share(log save.Log) {
	line, status := s.resultLine(log), "Copying…"
	answer := transfer.Copy(line)
	s.open("share", func() {
		select {
		case err := <-answer:
			if status = "It is on the clipboard."; err != nil {
				status = "It cannot be copied: " + err.Error() + "."
			}
		default:
		}
		u := &s.ui
		u.Fill(u.Screen(), ui.Ink.Fade(0.35))
		area := s.heading(s.sidebar(wideColumn), "YOUR RESULT", status)
		style := u.Fitted(area.Inset(14, 12), line, ui.Style{Face: font.Mono, Size: 18, Colour: ui.White})
		field := area.CutTop(min(u.Height(line, style, area.W-28)+25, area.H))
		u.Fill(field, ui.Well)
		field = field.Inset(14, 12)
		u.FitParagraph(&field, line, style)
		if s.legend("", "Back") {
			s.close()
		}
	})
}
