package screens

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/ui/menu"
)

func (s *Screens) openMission() {
	seed := flow.RandomSeed()
	s.open("mission", func() { s.mission(&seed) })
}

func (s *Screens) mission(seed *uint64) {
	g, m, settings := s.game, &s.top().menu, s.game.Settings()
	about := "Three districts, and Legion at the top."
	if p := g.Progress(); p.Missions > 0 {
		about += fmt.Sprintf(" %d begun, %d won.", p.Missions, p.Wins)
	}
	area := s.heading(s.sidebar(), "MISSION", about)
	rows := 4
	if g.SavedMission() != nil {
		rows++
	}
	area.H = min(area.H, menu.Height(rows, settings.TextSize)+1)
	m.Begin(&s.ui, s.nav, area, settings.TextSize)
	setOut, help := "Set out", "Health carries over. Each door saves your way, and shows what lies behind it."
	if run := g.SavedMission(); run != nil {
		if m.Entry("Continue", fmt.Sprintf("seed %d, room %d", run.Seed, run.Room().Depth+1), ui.Soft, "From the last door.") {
			s.leave(g.ContinueMission)()
		}
		setOut, help = "Set out afresh", "This gives up the saved mission."
	}
	if m.Button(setOut, help) {
		s.leave(func() { g.NewMission(*seed) })()
	}
	if m.Entry("Seed", fmt.Sprint(*seed), ui.Soft, "The same seed gives the same mission. Choose this to enter one.") {
		s.openSeed(seed)
	}
	was := slices.Index(save.Difficulties, settings.Difficulty)
	if now := m.Chooser("Difficulty", []string{"Easy", "Standard", "Hard"}, was, "It can be changed mid-mission, in the settings."); now != was {
		settings.Difficulty = save.Difficulties[now]
		g.Settle()
	}
	if m.Entry("Tattoos", fmt.Sprintf("%d of %d worn", len(g.Worn()), flow.MostWorn), ui.Soft, "Rewards, and Legion, give tattoos that you keep for good.") {
		s.openArtist()
	}
	if m.End(); s.legend("Choose", "Back") {
		s.close()
	}
}

// openSeed shows a row of digits, which any device can work. They can be typed too.
func (s *Screens) openSeed(seed *uint64) {
	const mostDigits = 18 // any more might not fit a seed
	labels := []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Delete", "Done"}
	digits := ""
	s.open("seed", func() {
		u, in := &s.ui, s.ui.Input()
		u.Fill(u.Screen(), ui.Ink.Fade(0.35))
		area := s.heading(s.sidebar(), "SEED", "Type it, or pick its digits.")
		area.W = 640
		field, shown, colour := area.CutTop(70), digits, ui.White
		if digits == "" {
			shown, colour = fmt.Sprint(*seed), ui.Faint
		}
		u.Fill(field, ui.Well)
		u.Text(field.Inset(20, 0), shown, ui.Style{Face: ui.Mono, Size: 40, Colour: colour})
		area.CutTop(14)

		keys := area.CutTop(rowHeight)
		chosen := s.buttons(append(keys.CutLeft(464).Columns(10, 4), keys.Inset(2, 0).Columns(2, 4)...), labels)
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
