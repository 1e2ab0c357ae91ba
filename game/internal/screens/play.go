package screens

import (
	"fmt"
	"strings"
	"time"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/hub"
	"outnumbered/game/internal/tutorial"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// play is what shows, and listens, while no page does.
func (s *Screens) play() {
	if coach := s.game.Coach(); coach != nil {
		s.lesson(coach.Card())
	}
	_, near := s.game.Spots()
	was := s.inDoor
	s.inDoor = near != nil && near.Use == hub.Mission && near.Under(s.game.OwnFrame())
	if near != nil && leadsOn(near.Use) && !s.leads() { // which the hint says
		near, was = nil, s.inDoor
	}
	used := near != nil && (s.seats.Pressed(input.Attack) || s.seats.Pressed(input.Retry))
	if s.pauseButton() || s.nav.Pause {
		s.Pause()
	} else if s.inDoor && !was || used {
		map[hub.Use]func(){
			hub.Mission: s.openMission, hub.Arenas: s.openArenas, hub.Artist: s.openArtist, hub.History: s.openHistory, hub.Bestiary: s.openBestiary,
			hub.Campaigns: s.openCampaigns, hub.Together: s.openTogether,
		}[near.Use]()
		if s.inDoor || s.nav.Confirm || s.ui.Input().Click || s.ui.Touch() { // what opened it would, if repeated, choose from it
			s.beWary()
		}
	}
}

// leadsOn reports whether a spot is a way off the rooftop.
func leadsOn(use hub.Use) bool {
	return use == hub.Mission || use == hub.Arenas || use == hub.Campaigns
}

// pauseButton names the key that pauses, and is a mouse's way to.
func (s *Screens) pauseButton() (clicked bool) {
	u, key, label := &s.ui, s.seats.Player(1).Prompt(input.Pause), "Pause"
	corner := u.Safe().Inset(u.Between(6, 14), u.Between(6, 14))
	if u.Touch() {
		return s.roundPauseButton(corner)
	}
	corner = corner.CutBottom(u.Between(22, 26))
	button := corner.CutRight(u.Width(key, caption) + u.Width(label, caption) + 26)
	ground, ink := ui.Ink.Fade(0.6), ui.Muted
	if u.Over(button) {
		ground, ink = ui.Lit, ui.White
	}
	u.Fill(button, ground)
	u.Text(button.Inset(9, 0), key, caption.In(ui.Soft))
	u.Text(button.Inset(9, 0), label, caption.In(ink).To(ui.Right))
	return s.buttonOverFight(button, label)
}

// roundPauseButton is at the top, away from the thumbs.
func (s *Screens) roundPauseButton(corner ui.Rect) (clicked bool) {
	u, side := &s.ui, s.ui.Target(0)
	corner = corner.CutTop(side)
	button, ground := corner.CutRight(side), ui.Ink.Fade(0.7)
	if u.Over(button) {
		ground = ui.Lit
	}
	u.Icon(ui.Disc, button.Centre(), 0.42*side, ui.Muted.Fade(0.35))
	u.Icon(ui.Disc, button.Centre(), 0.39*side, ground)
	u.Icon(ui.Pause, button.Centre(), 0.16*side, ui.Soft)
	return s.buttonOverFight(button, "Pause")
}

func (s *Screens) buttonOverFight(button ui.Rect, name string) (clicked bool) {
	s.tags(button)
	s.ui.Cover(button)
	s.covered = append(s.covered, s.ui.Bounds(button))
	return s.ui.Clicked(button, name)
}

// tags says over a fight that a pack is in force, and on a shared rooftop what the room's
// code is. They stand by the pause button, which leads to more about both.
func (s *Screens) tags(pause ui.Rect) {
	g, u, last := s.game, &s.ui, pause
	if g.InPack() {
		text := "PACK"
		if room := u.Between(0, 220); room > 100 && !u.Touch() {
			text = u.Elide(text+" · "+strings.ToUpper(g.PackTitle()), caption, room)
		}
		last = s.tag(last, text, packInk)
	}
	if s.inRoom() && g.Place() == flow.Hub {
		s.tag(last, "ROOM "+g.Company().Code, ui.Accent)
	}
}

// tag returns where it has put one: left of something, or on a touch screen under it.
func (s *Screens) tag(beside ui.Rect, text string, ink ui.Colour) ui.Rect {
	const padding, gap = 7, 4
	u := &s.ui
	width := u.Width(text, caption) + 2*padding
	tag := ui.Rect{X: beside.X - gap - width, Y: beside.Y, W: width, H: beside.H}
	if u.Touch() {
		tag = ui.Rect{X: beside.Right() - width, Y: beside.Bottom(), W: width, H: 18}
	}
	u.Fill(tag, ui.Ink.Fade(0.6))
	u.Text(tag, text, caption.In(ink).To(ui.Centre))
	s.covered = append(s.covered, u.Bounds(tag))
	return tag
}

// lesson keeps the count in a corner. What to do is said by the fight's hint.
func (s *Screens) lesson(c tutorial.Card) {
	u := &s.ui
	area := ui.Rect{X: u.Safe().X + u.Between(4, 28), Y: u.Safe().Y + u.Between(3, 12), W: u.Between(210, 340), H: u.Between(46, 70)}
	s.covered = append(s.covered, u.Bounds(area))
	accent, status := ui.Accent, fmt.Sprintf("LESSON %d OF %d", c.Number, c.Of)
	if c.Count == c.Goal {
		accent, status = passed, "GOT IT"
	}
	u.Fill(area, ui.Ink)
	u.Fill(area.CutLeft(4), accent)
	area = area.Inset(u.Between(7, 14), u.Between(3, 7))
	for i, pip := range area.CutBottom(u.Between(4, 6)).Columns(c.Goal, 5) {
		u.Fill(pip, ui.Raised)
		if i < c.Count {
			u.Fill(pip, accent)
		}
	}
	top := area.CutTop(15)
	top.CutLeft(u.Text(top, status, caption.In(accent)))
	if skip := "Pause to skip"; u.Width(skip, prose)+12 < top.W {
		u.Text(top, skip, prose.To(ui.Right))
	}
	key, style := s.keyFor(c.Button), display(u.Between(13, 18), ui.Ink).To(ui.Centre)
	keycap := area.CutRight(min(max(u.Width(key, style)+u.Between(10, 22), area.H), area.W*0.45)).Inset(0, u.Between(2, 4))
	u.Fill(keycap, accent)
	u.Fit(keycap.Inset(2, 0), key, style)
	area.CutRight(4)
	u.Fit(area, strings.ToUpper(c.Title), display(u.Between(15, 23), ui.White))
}

const passed ui.Colour = 0x7dffb0ff

const fadeTime = 300 * time.Millisecond

func (s *Screens) showFade(elapsed time.Duration) {
	const longestStep = fadeTime / 4 // the draw that builds a new place is a slow one
	if s.fade > 0 {
		s.ui.Fill(s.ui.Screen(), ui.Ink.Fade(float64(s.fade)/float64(fadeTime)))
		s.fade -= min(elapsed, longestStep)
	}
}
