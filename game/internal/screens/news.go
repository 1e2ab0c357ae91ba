package screens

import (
	"slices"
	"time"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
)

// News never lies over anything else. In play it is the fight's hint. With a page
// open it is in the footer, or if it is grave has a page of its own.

// toast is news, and how much longer it shows.
type toast struct {
	flow.News
	left time.Duration
}

// gatherNews gives each piece, in its turn, the time that it takes to read.
func (s *Screens) gatherNews() {
	const least, perLetter = 1500 * time.Millisecond, 50 * time.Millisecond
	for _, news := range s.game.News() {
		if news.Urgent && s.Page() != "" {
			s.notice("TAKE NOTE", news.Text)
		} else if !slices.ContainsFunc(s.toasts, func(t toast) bool { return t.News == news }) {
			s.toasts = append(s.toasts, toast{news, least + perLetter*time.Duration(len(news.Text))})
		}
	}
}

func (s *Screens) notice(title, text string) {
	s.ask("notice", title, text, entry{"OK", nothing})
	s.beWary()
}

// showNews fills what the legend has left of the footer: with news, or else with an aside.
func (s *Screens) showNews(elapsed time.Duration) {
	onPage := s.Page() != ""
	if len(s.toasts) == 0 || onPage && s.toasts[0].Urgent { // which began in play, and waits for more of it
		s.footnote(s.aside, prose.In(ui.Soft))
		return
	}
	if onPage {
		s.footnote(s.toasts[0].Text, prose.In(ui.Accent))
	}
	s.toasts[0].left -= min(elapsed, fadeTime)
	if s.toasts[0].left <= 0 {
		s.toasts = s.toasts[1:]
	}
}

func (s *Screens) footnote(text string, style ui.Style) {
	const padding = 8
	u, room := &s.ui, s.spare.Inset(padding, 2)
	if u.Narrow() {
		room = s.newsStrip().Inset(padding, 2)
	}
	if text == "" {
		return
	}
	style = u.Fitted(room, text, style.To(ui.Centre))
	box := room.CutRight(min(u.Width(text, style)+1, room.W))
	box = box.Inset(0, max(box.H-u.Height(text, style, box.W), 0)/2)
	u.Fill(box.Inset(-padding, -2), ui.Ink.Fade(0.85))
	u.FitParagraph(&box, text, style)
}
