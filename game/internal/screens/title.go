package screens

import (
	"fmt"
	"runtime"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/settings"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// A page has nowhere to quit to.
const canQuit = runtime.GOOS != "js"

func (s *Screens) title() {
	g, u := s.game, &s.ui
	area := s.sidebar()
	area.CutTop(area.H * 0.14)
	s.logo(area.CutTop(84))
	u.Text(area.CutTop(30), "Never overwhelmed.", ui.Style{Size: 21, Colour: ui.Soft})
	area.CutTop(44)

	start := entry{"Start", s.leave(g.Start)}
	if run := g.SavedMission(); run != nil {
		start.label = fmt.Sprintf("Continue mission, room %d", run.Room().Depth+1)
	} else if g.Progress().Tutorial {
		start.label = "Continue"
	}
	entries := []entry{start}
	if g.SavedMission() != nil {
		entries = append(entries, entry{"The rooftop", s.leave(g.ToHub)})
	}
	if g.Progress().Tutorial {
		entries = append(entries, entry{"Arenas", s.openArenas}, entry{"Tutorial", s.leave(g.ToTutorial)})
	}
	entries = append(entries, entry{"Settings", s.openSettings})
	s.invite()
	if !canQuit {
		s.menu(area, entries)
		s.legend("Choose", "")
		return
	}
	s.menu(area, append(entries, entry{"Quit", s.quit}))
	// Only Esc quits: a pad's Back is too easily pressed once too often.
	back := "Quit"
	if s.nav.Back = s.nav.Back && s.nav.Pause; s.seats.Player(1).Device() == input.Gamepad {
		back = ""
	}
	if s.legend("Choose", back) {
		s.quit()
	}
}

// invite says how a second player gets in, or that they are.
func (s *Screens) invite() {
	text, screen := "Player 2: press SELECT on a pad to join", s.ui.Screen()
	if s.game.Players() > 1 {
		text = "Player 2 has joined"
	}
	style := s.sized(prose).In(ui.Soft).To(ui.Centre)
	strip := screen.CutBottom(legendHeight).Inset(s.margin(), 13)
	strip = strip.CutRight(s.ui.Width(text, style) + 24)
	s.ui.Fill(strip, ui.Ink.Fade(0.75))
	s.ui.Text(strip, text, style)
}

// SettingsPage is the name of the settings screen.
const SettingsPage = "settings"

func (s *Screens) openSettings() {
	var screen settings.Screen
	g, before := s.game, *s.game.Settings()
	s.open(SettingsPage, func() {
		now := g.Settings()
		changed, closed := screen.Update(&s.ui, s.seats, s.nav, now)
		if changed {
			s.seats.Bind(now.Bindings)
			g.Settle()
		}
		if !closed {
			return
		}
		s.close()
		if g.Place() == flow.Single && (now.Difficulty != before.Difficulty || now.Window != before.Window || now.Invincible != before.Invincible) {
			s.toast("This fight keeps the values that it was started with. Difficulty and assists are for the rest of the game.")
		}
	})
}

func (s *Screens) quit() { s.quitting = true }

// logo is the name, with a ghost of it in each of the hero's two lights.
func (s *Screens) logo(r ui.Rect) {
	const name = "OUTNUMBERED"
	style := display(76, ui.White)
	r.W = s.ui.Screen().W - r.X
	for _, ghost := range []struct {
		shift  float64
		colour ui.Colour
	}{{4, ui.Spirit.Fade(0.7)}, {-3, ui.Accent.Fade(0.8)}, {0, ui.White}} {
		s.ui.Text(ui.Rect{X: r.X + ghost.shift, Y: r.Y + ghost.shift/2, W: r.W, H: r.H}, name, style.In(ghost.colour))
	}
}

// PausePage is the name of the pause menu.
const PausePage = "pause"

// Pause opens the pause menu, unless a page shows already.
func (s *Screens) Pause() {
	if s.follow(); len(s.pages) == 0 {
		s.open(PausePage, s.pause)
	}
}

func (s *Screens) pause() {
	g, f := s.game, s.game.Fight()
	about := fmt.Sprintf("%s · seed %d · tick %d", f.Scenario().Name, f.Seed(), f.Frame().Tick)
	if g.Place() != flow.Single {
		about = f.Scenario().Name
	}
	if g.Place() == flow.Mission {
		about += " · saved at its door"
	}
	entries := append([]entry{{"Resume", s.close}}, s.waysOn()...)
	entries = append(entries, entry{"Settings", s.openSettings})
	if g.Players() > 1 {
		entries = append(entries, entry{"Player 2 leaves", s.seats.Leave})
	}
	entries = append(entries, entry{"Quit to the title", s.leave(g.ToTitle)})
	if canQuit {
		entries = append(entries, entry{"Quit the game", s.quit})
	}
	s.menu(s.heading(s.sidebar(), "PAUSED", about), entries)
	s.invite()
	if s.legend("Choose", "Resume") || s.nav.Pause {
		s.close()
	}
}

// waysOn lists what the pause menu offers in this place alone.
func (s *Screens) waysOn() []entry {
	g := s.game
	rooftop := entry{"Back to the rooftop", s.leave(g.ToHub)}
	switch g.Place() {
	case flow.Tutorial:
		return []entry{{"Skip this lesson", s.leave(g.Coach().Pass)}, {"Skip the tutorial", s.leave(g.LeaveTutorial)}}
	case flow.Hub:
		return []entry{{"Mission", s.openMission}, {"Arenas", s.openArenas}, {"Tattoos", s.openArtist}}
	case flow.Mission:
		return []entry{rooftop}
	case flow.Arena, flow.BestRun:
		return []entry{{"Start again", s.leave(g.Retry)}, {"Arenas", s.openArenas}, rooftop}
	}
	return []entry{{"Start again", s.leave(g.Retry)}}
}
