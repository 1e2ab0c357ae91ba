package screens

import (
	"fmt"
	"slices"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/ui"
)

// PausePage is the name of the pause menu.
const PausePage = "pause"

// Pause opens the pause menu, unless a page shows already.
func (s *Screens) Pause() {
	s.follow()
	if len(s.pages) == 0 {
		s.open(PausePage, s.pause)
	}
}

func (s *Screens) pause() {
	g, f := s.game, s.game.Fight()
	about := flow.Label(f.Scenario().Name)
	if g.Place() == flow.Single {
		about += fmt.Sprintf(" · seed %d · %s", f.Seed(), clock(f.Frame().Tick))
	}
	switch {
	case g.Place() != flow.Mission:
	case g.DoorSaved():
		about += " · saved at its door"
	case g.Ended() && g.CampaignTitle() != "":
		about += " · the campaign is over"
	case g.Ended():
		about += " · the mission is over"
	default:
		about += " · not saved"
	}
	entries := append([]entry{{"Resume", s.close}}, s.waysOn()...)
	entries = append(entries, entry{"Settings", s.openSettings})
	if s.inRoom() || g.Place() == flow.Hub || g.Place() == flow.Single && !g.Watching() {
		entries = append(entries, entry{togetherLabel, s.openTogether})
	}
	title := "PAUSED"
	if s.inRoom() {
		title, about = "THE GAME GOES ON", about+"\n"+s.meanwhile()
		entries = append(entries, entry{aloneLabel, g.GoAlone})
	}
	if s.onTablet() { // which has no F1
		entries = append(entries, entry{"The lab", func() { s.toLab = true }})
	}
	if g.Players() > 1 {
		entries = append(entries, entry{"Player 2 leaves", s.seats.Leave})
	}
	entries = append(entries, s.packWays()...)
	entries = append(entries, entry{"Quit to the title", s.leave(g.ToTitle)})
	if canQuit {
		entries = append(entries, entry{"Quit the game", s.quit})
	}
	width := float64(narrowColumn)
	if g.Run() != nil {
		width = s.menuWidth()
	}
	area := s.menuRoom(s.heading(s.sidebar(width), title, about), len(entries))
	if run := g.Run(); run != nil {
		s.sideSheet(area, ui.Accent, s.inForce(g.Loadouts(), run.Heat))
	}
	s.menu(area, entries)
	if !s.leads() {
		s.aside = s.whyLed()
	} else if !g.InPack() {
		s.invite()
	}
	if s.legend("Choose", "Resume") || s.nav.Pause {
		s.close()
	}
}

// meanwhile says what happens in a room while the menu is open.
func (s *Screens) meanwhile() string {
	switch {
	case s.game.Offer() != nil:
		return "A choice is waiting for you."
	case s.game.Hero(1) == 0:
		return "You play from the next fight."
	case s.game.Company().State == online.Reconnecting:
		return "The connection is lost."
	case s.game.AtEase():
		return "Your friends can still move about."
	}
	return "A model plays your hero meanwhile."
}

// onTablet reports whether fingers are at work on a screen with room for the lab.
func (s *Screens) onTablet() bool {
	const shorterSide = 600 // of the system's points
	d := s.display
	return d.Touch && float64(min(d.Size.X, d.Size.Y)) >= shorterSide*max(d.Density, 1)
}

// waysOn lists what the pause menu offers in this place alone.
func (s *Screens) waysOn() []entry {
	g := s.game
	again, arenas, rooftop := entry{"Start again", s.leave(g.Retry)}, entry{"Arenas", s.openArenas}, entry{"Back to the rooftop", s.leave(g.ToHub)}
	switch g.Place() {
	case flow.Tutorial:
		return []entry{{"Skip this lesson", func() {
			g.Coach().Pass()
			s.close()
		}}, {"Skip the tutorial", s.leave(g.LeaveTutorial)}}
	case flow.Hub:
		return slices.Concat(
			s.ifLeading(entry{"Mission", s.openMission}, arenas),
			[]entry{{"Tattoos", s.openArtist}, {"History", s.openHistory}, {"Enemies", s.openBestiary}},
			s.ifLeading(entry{"Campaigns", s.openCampaigns}),
		)
	case flow.Mission:
		return append([]entry{{"Build", func() { s.openBuild(g.Loadouts(), g.Run().Heat) }}}, s.ifLeading(rooftop)...)
	case flow.Arena, flow.BestRun:
		return s.ifLeading(again, arenas, rooftop)
	}
	if g.InPack() {
		return s.ifLeading(again, rooftop)
	}
	return s.ifLeading(again)
}
