package screens

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/ui/menu"
	"outnumbered/internal/font"
)

const missionPage = "mission"

// outing is the mission that the page would set out on.
type outing struct {
	seed uint64
	heat int
}

// openMission begins at the heat of the last mission that had a choice of it.
func (s *Screens) openMission() {
	logs, heat := s.game.History(), 0
	if i := slices.IndexFunc(logs, func(l save.Log) bool { return l.Daily == "" }); i >= 0 {
		heat = logs[i].Heat
	}
	s.openMissionAt(flow.RandomSeed(), heat)
}

func (s *Screens) openMissionAt(seed uint64, heat int) {
	next := outing{seed, min(heat, s.game.OpenHeat())}
	s.open(missionPage, func() { s.mission(&next) })
}

func (s *Screens) mission(next *outing) {
	g, u := s.game, &s.ui
	about, rows, width := "Three districts, and Legion at the top.", 6+len(g.SavedMissions()), float64(narrowColumn)
	if g.OpenHeat() > 0 {
		rows, width = rows+2, u.Between(340, narrowColumn)
	}
	if p := g.Progress(); p.Missions > 0 {
		about += fmt.Sprintf(" %d begun, %d won.", p.Missions, p.Wins)
	}
	area := s.heading(s.sidebar(width), "MISSION", about)
	area.H = min(area.H, menu.HeightWithHelp(u, rows))
	s.sideSheet(area, ui.Warm, s.heatRules(next.heat))
	m := &s.top().menu
	m.ShowWithHelp(u, s.nav, area, func() {
		s.setOutRows(m, next)
		s.missionRows(m, &next.seed)
	})
	s.dimWhileWary(area)
	if s.legend("Choose", "Back") {
		s.close()
	}
}

// setOut tells why the players climb, if they have never read that, and then begins a mission.
// Nobody in a room is kept waiting for that.
func (s *Screens) setOut(begin func()) {
	if !s.game.OpeningDue() || s.inRoom() {
		s.leave(begin)()
		return
	}
	s.tell(data.AtOpening, func() {
		s.game.ReadOpening()
		s.leave(begin)()
	})
}

func (s *Screens) setOutRows(m *menu.Menu, next *outing) {
	g, runs := s.game, s.game.SavedMissions()
	for _, run := range runs {
		help := fmt.Sprintf("From the last door, with %s points after %s.", grouped(run.Score), clock(run.Ticks))
		if m.Entry("Continue", whereIs(run), ui.Soft, help) {
			s.leave(func() { g.Continue(run) })()
		}
	}
	runs = slices.DeleteFunc(runs, func(run mission.Run) bool { return run.Daily != "" }) // which has its own page
	if len(runs) == 0 && m.Button("Set out", "Health carries over. Each door saves your way, and shows what lies behind it.") {
		s.setOut(func() { g.NewMission(next.seed, next.heat) })
	}
	if len(runs) > 0 && m.Button("Set out afresh", "This gives up what is saved. You are asked first.") {
		s.askToGiveUp(runs, *next)
	}
	if open := g.OpenHeat(); open > 0 {
		levels := []string{"None"}
		for level := 1; level <= open; level++ {
			levels = append(levels, fmt.Sprintf("%d of %d", level, s.tuning().TopHeat()))
		}
		help := "Each level adds a rule. Win at your highest to open the next."
		if rules := s.heatRules(next.heat); len(rules) > 0 {
			help = "Adds: " + rules[0].text
		}
		next.heat = m.Chooser("Heat", levels, next.heat, help)
	}
	if !g.InPack() && m.Entry("Daily mission", g.Today(), ui.Soft, "One mission a day, the same for everyone.") {
		s.openDaily()
	}
}

func (s *Screens) missionRows(m *menu.Menu, seed *uint64) {
	g, settings := s.game, s.game.Settings()
	if m.Entry("Seed", fmt.Sprint(*seed), ui.Soft, "The same seed gives the same mission. Choose this to enter one.") {
		s.openSeed(seed)
	}
	was, help := slices.Index(save.Difficulties, settings.Difficulty), "It can be changed mid-mission, in the settings."
	if s.inRoom() {
		help = "Yours holds for everyone in the room."
	}
	if now := m.Chooser("Difficulty", []string{"Easy", "Standard", "Hard"}, was, help); now != was {
		settings.Difficulty = save.Difficulties[now]
		g.ApplySettings()
	}
	if m.Entry("Tattoos", s.wornCount(), ui.Soft, "Rewards and wins offer tattoos, which you keep for good.") {
		s.openArtist()
	}
	if m.Button("Why you climb", "Read how it began.") {
		s.tell(data.AtOpening, g.ReadOpening)
	}
	if g.Progress().Wins > 0 && m.Button("At the top", "Read how it ended.") {
		s.tell(data.AtEnding, nothing)
	}
}

func (s *Screens) askToGiveUp(runs []mission.Run, next outing) {
	const yours = " Your tattoos stay yours."
	afresh := func() {
		s.setOut(func() {
			s.game.GiveUp(runs)
			s.game.NewMission(next.seed, next.heat)
		})
	}
	if len(runs) == 1 {
		text := fmt.Sprintf("It has come to room %d, with %s points.", runs[0].Room().Depth+1, grouped(runs[0].Score))
		s.ask("give up", "GIVE UP THE MISSION?", text+yours, entry{"Keep it", nothing}, entry{"Give up, and set out afresh", afresh})
		return
	}
	choices := []entry{{"Keep them", nothing}}
	for _, run := range runs {
		choices = append(choices, entry{"Give up " + whereIs(run), func() { s.game.GiveUp([]mission.Run{run}) }})
	}
	choices = append(choices, entry{"Give up all, and set out afresh", afresh})
	s.ask("give up", "GIVE UP A MISSION?", fmt.Sprintf("There are %d under way.", len(runs))+yours, choices...)
}

func whereIs(run mission.Run) string {
	if run.Daily != "" {
		return fmt.Sprintf("%s, room %d", run.Daily, run.Room().Depth+1)
	}
	return fmt.Sprintf("seed %d, room %d", run.Seed, run.Room().Depth+1)
}

// keypad returns the places of 1 to 9, 0, Delete and Done: in a row, in two where
// fingers need the room, or on a narrow screen as a telephone has them.
func (s *Screens) keypad(area ui.Rect) []ui.Rect {
	const gap = 4
	row := func(height float64) ui.Rect {
		defer area.CutTop(gap)
		return area.CutTop(height)
	}
	switch u := &s.ui; {
	case u.Narrow():
		var keys []ui.Rect
		for height := min(area.H/4-gap, 64); len(keys) < 12; {
			keys = append(keys, row(height).Columns(3, gap)...)
		}
		keys[9], keys[10] = keys[10], keys[9]
		return keys
	case u.Touch():
		height := min(area.H/2-gap, 64)
		upper, lower := row(height).Columns(6, gap), row(height).Columns(6, gap)
		return slices.Concat(upper[:5], lower[:5], upper[5:], lower[5:])
	}
	keys := row(s.buttonHeight())
	return append(keys.CutLeft(400).Columns(10, gap), keys.Inset(gap/2, 0).Columns(2, gap)...)
}

// openSeed shows digits, which any device can work. They can be typed too.
func (s *Screens) openSeed(seed *uint64) {
	const mostDigits = 18 // any more might not fit a seed
	labels := []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Delete", "Done"}
	digits := ""
	s.open("seed", func() {
		u, in := &s.ui, s.ui.Input()
		u.Fill(u.Screen(), ui.Ink.Fade(0.35))
		how := "Type it, or pick its digits."
		if u.Touch() {
			how = "Tap its digits."
		}
		area := s.heading(s.sidebar(wideColumn), "SEED", how)
		field, shown, colour := area.CutTop(u.Between(54, 70)), digits, ui.White
		if digits == "" {
			shown, colour = fmt.Sprint(*seed), ui.Faint
		}
		u.Fill(field, ui.Well)
		u.Fit(field.Inset(20, 0), shown, ui.Style{Face: font.Mono, Size: 40, Colour: colour})
		area.CutTop(14)

		chosen := s.buttons(s.keypad(area), labels)
		typed := in.Text
		if len(typed) > 0 { // so that Enter ends the typing
			s.top().focus = len(labels) - 1
		}
		switch erase := in.Repeated(ebiten.KeyBackspace); {
		case erase || chosen == "Delete":
			digits, s.nav.Back = digits[:max(len(digits)-1, 0)], false
		case len(chosen) == 1:
			typed = []rune(chosen)
		}
		for _, r := range typed {
			if r >= '0' && r <= '9' && len(digits) < mostDigits {
				digits += string(r)
			}
		}
		if n, err := strconv.ParseUint(digits, 10, 64); chosen == "Done" && err == nil {
			*seed = n
		}
		if s.legend("Choose", "Cancel") || chosen == "Done" {
			s.close()
		}
	})
}
