package screens

import (
	"fmt"
	"runtime"

	"outnumbered/game/internal/tutorial"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/ui/menu"
	"outnumbered/input"
	"outnumbered/internal/font"
)

// A page has nowhere to quit to.
const canQuit = runtime.GOOS != "js"

const titlePage = "menu"

func (s *Screens) titleEntries() []entry {
	g := s.game
	p, runs := g.Progress(), g.SavedMissions()
	lesson := fmt.Sprint(", lesson ", tutorial.Number(p.Lesson))
	entries := []entry{{"Start", s.leave(g.Start)}}
	switch {
	case g.InPack():
		entries[0].label = "Play"
		entries = append(entries, entry{"The rooftop", s.leave(g.ToHub)}, entry{"Tutorial", s.leave(g.ToTutorial)})
	case len(runs) > 0:
		entries[0].label = fmt.Sprintf("Continue mission, room %d", runs[0].Room().Depth+1)
		entries = append(entries, entry{"The rooftop", s.leave(g.ToHub)})
	case p.Tutorial:
		entries[0].label = "Continue"
	case p.Lesson != "":
		entries[0].label = "Continue" + lesson
	}
	if p.Tutorial && !g.InPack() {
		again := entry{"Tutorial", s.leave(g.ToTutorial)}
		if p.Lesson != "" {
			again.label += lesson
		}
		entries = append(entries, entry{"Arenas", s.openArenas}, again)
	}
	entries = append(entries, entry{"Settings", s.openSettings}, entry{togetherLabel, s.openTogether}, entry{openPackLabel, s.pickPack})
	entries = append(entries, s.packWays()...)
	if canQuit {
		entries = append(entries, entry{"Quit", s.quit})
	}
	return entries
}

func (s *Screens) title() {
	s.aside = ""
	s.invite()
	s.menu(s.titleBackdrop(), s.titleEntries())
	if !canQuit {
		s.legend("Choose", "")
		return
	}
	// Back is easily pressed once too often, so only Esc quits, and only by itself.
	back := "Quit"
	if s.seats.Player(1).Device() == input.Gamepad || s.ui.Touch() {
		back = ""
	}
	if s.clickLegend("Choose", back) || s.nav.Back && s.nav.Pause && s.backing <= 0 {
		s.quit()
	}
}

// titleBackdrop draws the name, and returns the room for the menu: under it, or on
// a narrow screen under the fight, where a thumb reaches.
func (s *Screens) titleBackdrop() ui.Rect {
	u, area, name := &s.ui, s.body(), ui.Left
	if u.Narrow() {
		scene := s.titleScene()
		u.Fill(ui.Rect{W: scene.W, H: scene.Y}, ui.Ink)
		u.Fill(ui.Rect{Y: scene.Bottom(), W: scene.W, H: u.Screen().H - scene.Bottom()}, ui.Ink)
		s.fadeOut(scene.CutTop, 70, ui.Ink)
		s.fadeOut(scene.CutBottom, 50, ui.Ink)
		area.CutTop(16)
		name = ui.Centre
	} else {
		area = s.sidebar(s.titleWidth())
	}
	area.CutTop(u.Between(6, area.H*0.14))
	s.logo(area.CutTop(u.Between(46, 84)), name)
	motto, style := "Never overwhelmed.", ui.Style{Face: font.Regular, Size: u.Between(16, 21), Colour: ui.Soft, Align: name}
	if s.game.InPack() {
		motto, style.Colour = s.ui.Elide(s.packNote(), style, area.W), packInk
	}
	u.Text(area.CutTop(u.Between(20, 30)), motto, style)
	area.CutTop(u.Between(8, 44))
	if u.Narrow() {
		area.CutTop(s.titleScene().Bottom() - area.Y)
	}
	return area
}

// titleScene is the part of the screen that the title's fight has.
func (s *Screens) titleScene() ui.Rect {
	const mostRows, underName = 4.5, 70
	u, scene := &s.ui, s.ui.Screen()
	if !u.Narrow() {
		scene.CutLeft(u.Safe().X + s.titleWidth())
		return scene
	}
	scene.CutTop(u.Safe().Y + underName)
	rows := menu.Height(u, min(float64(len(s.titleEntries())), mostRows))
	scene.H = u.Safe().Bottom() - s.legendHeight() - newsHeight - rows - scene.Y
	return scene
}

func (s *Screens) titleWidth() float64 { return s.ui.Between(280, narrowColumn) }

// invite says how a second player gets in, or that they are.
func (s *Screens) invite() {
	if !s.ui.Touch() || len(s.seats.Reading().Pads) > 0 { // few phones ever see a pad
		s.aside = "Player 2: press " + s.seats.JoinPrompt() + " on a pad to join"
	}
	if s.game.Players() > 1 {
		s.aside = "Player 2 has joined"
	}
}

func (s *Screens) quit() { s.quitting = true }

// logo is the name, with a ghost of it in each of the hero's two lights.
func (s *Screens) logo(r ui.Rect, align ui.Align) {
	const name = "OUTNUMBERED"
	style := display(s.ui.Between(42, 76), ui.White).To(align)
	if align == ui.Left {
		r.W = s.ui.Screen().W - r.X
	} else {
		style.Size *= min(r.W/s.ui.Width(name, style), 1.1) - 0.02
	}
	for _, ghost := range []struct {
		shift  float64
		colour ui.Colour
	}{{4, ui.Spirit.Fade(0.7)}, {-3, ui.Accent.Fade(0.8)}, {0, ui.White}} {
		s.ui.Text(ui.Rect{X: r.X + ghost.shift, Y: r.Y + ghost.shift/2, W: r.W, H: r.H}, name, style.In(ghost.colour))
	}
}
