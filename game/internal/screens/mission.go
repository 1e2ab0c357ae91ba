package screens

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/ui/menu"
	"outnumbered/internal/font"
)

func (s *Screens) openMission() {
	seed := flow.RandomSeed()
	s.open("mission", func() { s.mission(&seed) })
}

func (s *Screens) mission(seed *uint64) {
	g, u := s.game, &s.ui
	about := "Three districts, and Legion at the top."
	if p := g.Progress(); p.Missions > 0 {
		about += fmt.Sprintf(" %d begun, %d won.", p.Missions, p.Wins)
	}
	area := s.heading(s.sidebar(narrowColumn), "MISSION", about)
	area.H = min(area.H, menu.HeightWithHelp(u, 4+len(g.SavedMissions())))
	m := &s.top().menu
	m.ShowWithHelp(u, s.nav, area, func() { s.missionRows(m, seed) })
	s.dimWhileWary(area)
	if s.legend("Choose", "Back") {
		s.close()
	}
}

func (s *Screens) missionRows(m *menu.Menu, seed *uint64) {
	g, settings, runs := s.game, s.game.Settings(), s.game.SavedMissions()
	for _, run := range runs {
		help := fmt.Sprintf("From the last door, with %s points after %s.", grouped(run.Score), clock(run.Ticks))
		if m.Entry("Continue", whereIs(run), ui.Soft, help) {
			s.leave(func() { g.EnterRoom(run) })()
		}
	}
	if len(runs) == 0 && m.Button("Set out", "Health carries over. Each door saves your way, and shows what lies behind it.") {
		s.leave(func() { g.NewMission(*seed) })()
	}
	if len(runs) > 0 && m.Button("Set out afresh", "This gives up what is saved. You are asked first.") {
		s.askToGiveUp(runs, *seed)
	}
	if m.Entry("Seed", fmt.Sprint(*seed), ui.Soft, "The same seed gives the same mission. Choose this to enter one.") {
		s.openSeed(seed)
	}
	was := slices.Index(save.Difficulties, settings.Difficulty)
	if now := m.Chooser("Difficulty", []string{"Easy", "Standard", "Hard"}, was, "It can be changed mid-mission, in the settings."); now != was {
		settings.Difficulty = save.Difficulties[now]
		g.ApplySettings()
	}
	if m.Entry("Tattoos", s.wornCount(), ui.Soft, "Rewards, and Legion, give tattoos that you keep for good.") {
		s.openArtist()
	}
}

func (s *Screens) askToGiveUp(runs []mission.Run, seed uint64) {
	const yours = " Your tattoos stay yours."
	afresh := s.leave(func() {
		s.game.GiveUp(runs)
		s.game.NewMission(seed)
	})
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
