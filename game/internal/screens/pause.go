package screens

import (
	"fmt"

	"outnumbered/game/internal/flow"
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
	area := s.menuRoom(s.heading(s.sidebar(width), "PAUSED", about), len(entries))
	if run := g.Run(); run != nil {
		s.sideSheet(area, ui.Accent, s.inForce(g.Loadouts(), run.Heat))
	}
	s.menu(area, entries)
	if !g.InPack() {
		s.invite()
	}
	if s.legend("Choose", "Resume") || s.nav.Pause {
		s.close()
	}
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
	rooftop := entry{"Back to the rooftop", s.leave(g.ToHub)}
	switch g.Place() {
	case flow.Tutorial:
		return []entry{{"Skip this lesson", func() {
			g.Coach().Pass()
			s.close()
		}}, {"Skip the tutorial", s.leave(g.LeaveTutorial)}}
	case flow.Hub:
		return []entry{{"Mission", s.openMission}, {"Arenas", s.openArenas}, {"Tattoos", s.openArtist}, {"History", s.openHistory}, {"Enemies", s.openBestiary}, {"Campaigns", s.openCampaigns}}
	case flow.Mission:
		return []entry{{"Build", func() { s.openBuild(g.Loadouts(), g.Run().Heat) }}, rooftop}
	case flow.Arena, flow.BestRun:
		return []entry{{"Start again", s.leave(g.Retry)}, {"Arenas", s.openArenas}, rooftop}
	}
	if g.InPack() {
		return []entry{{"Start again", s.leave(g.Retry)}, rooftop}
	}
	return []entry{{"Start again", s.leave(g.Retry)}}
}
