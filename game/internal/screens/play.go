package screens

import (
	"fmt"
	"strings"
	"time"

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
	s.inDoor = near != nil && near.Use == hub.Mission && near.Under(s.game.Fight().Frame())
	switch {
	case s.nav.Pause:
		s.Pause()
	case s.inDoor && !was:
		s.openMission()
	case near == nil || !s.seats.Pressed(input.Attack) && !s.seats.Pressed(input.Retry):
	case near.Use == hub.Mission:
		s.openMission()
	case near.Use == hub.Arenas:
		s.openArenas()
	case near.Use == hub.Artist:
		s.openArtist()
	}
}

// lesson keeps the count in a corner. What to do is said by the fight's hint.
func (s *Screens) lesson(c tutorial.Card) {
	u, area := &s.ui, ui.Rect{X: 28, Y: 22, W: 370, H: 116}
	accent := ui.Accent
	if c.Count == c.Goal {
		accent = passed
	}
	u.Fill(area, ui.Ink)
	u.Fill(area.CutLeft(4), accent)
	area = area.Inset(16, 10)
	key, style := s.keyFor(c.Button), display(26, ui.Ink).To(ui.Centre)
	keycap := ui.Rect{X: area.X, Y: area.Y + 4, W: area.W, H: 44}
	keycap = keycap.CutRight(max(u.Width(key, style)+22, 44))
	u.Fill(keycap, accent)
	u.Text(keycap, key, style)
	u.Text(area.CutTop(18), fmt.Sprintf("LESSON %d OF %d", c.Number, c.Of), caption)
	u.Text(area.CutTop(40), strings.ToUpper(c.Title), display(26, ui.White))
	for i, pip := range area.CutTop(8).Columns(c.Goal, 5) {
		if u.Fill(pip, ui.Raised); i < c.Count {
			u.Fill(pip, accent)
		}
	}
	area.CutTop(8)
	if c.Count == c.Goal {
		u.Text(area, "GOT IT", caption.In(passed))
	} else {
		u.Text(area, s.seats.Player(1).Prompt(input.Pause)+" to skip", prose)
	}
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

// toast is news, and how much longer it shows.
type toast struct {
	text string
	left time.Duration
}

// toast gives a piece of news, in its turn, the time that it takes to read.
func (s *Screens) toast(text string) {
	const least, perLetter = 1500 * time.Millisecond, 50 * time.Millisecond
	s.toasts = append(s.toasts, toast{text, least + perLetter*time.Duration(len(text))})
}

func (s *Screens) showToasts(elapsed time.Duration) {
	for _, text := range s.game.News() {
		s.toast(text)
	}
	if len(s.toasts) == 0 {
		return
	}
	if s.Page() != "" { // in play it is the fight's hint, which no cue can be under
		s.showToast(s.toasts[0].text)
	}
	if s.toasts[0].left -= min(elapsed, fadeTime); s.toasts[0].left <= 0 {
		s.toasts = s.toasts[1:]
	}
}

func (s *Screens) showToast(text string) {
	u := &s.ui
	style, most := s.sized(lead).In(ui.White).To(ui.Centre), min(u.Screen().W-80, 640)
	width := min(u.Width(text, style), most) + 1
	box := ui.Rect{X: (u.Screen().W - width) / 2, Y: 20, W: width, H: style.Leading() * float64(len(u.Wrap(text, style, width)))}
	ground := box.Inset(-22, -10)
	u.Fill(ground, ui.Well.Fade(0.95))
	u.Fill(ground.CutBottom(2), ui.Accent)
	u.Paragraph(&box, text, style)
}
