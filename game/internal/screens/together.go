package screens

import (
	"unicode"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/ui/menu"
	"outnumbered/game/internal/wire"
)

const (
	togetherPage              = "together"
	togetherLabel, aloneLabel = "Play together", "Go on alone"
	togetherTitle             = "PLAY TOGETHER"
)

// openTogether shows the ways into a room, or the room.
func (s *Screens) openTogether() {
	var code string // as it was typed, so that one wrong letter does not cost the rest
	var shown invitation
	s.open(togetherPage, func() {
		switch c := s.game.Company(); {
		case c == nil || c.State == online.Alone:
			s.turnTo("ways in")
			s.waysIn(&code)
		case c.State == online.Connecting:
			s.top().part = "connecting"
			s.connecting()
		default:
			s.turnTo("room")
			s.invitation(c, &shown)
		}
	})
}

// turnTo is for a part of a page that may come up by itself, in place of another.
func (s *Screens) turnTo(part string) {
	page := s.top()
	if page.part != "" && page.part != part {
		page.focus = 0
		s.beWary()
	}
	page.part = part
}

func (s *Screens) waysIn(code *string) {
	g, u, m := s.game, &s.ui, &s.top().menu
	area := s.heading(s.sidebar(narrowColumn), togetherTitle, "Up to four, on any desktop, browser or phone.")
	area.H = min(area.H, menu.HeightWithHelp(u, 3))
	m.ShowWithHelp(u, s.nav, area, func() {
		if m.Button("Invite friends", "Get a code and a link to send them. You lead the way.") {
			s.room.inviting = true
			g.Invite()
		}
		if m.Button("Join with a code", "A friend who invites you has one.") {
			s.openJoin(code)
		}
		row := m.Row("Relay", "The server at which you meet. All must use the same one.")
		if u.Text(row.Value, u.Elide(g.Relay(), row.Style, row.Value.W), row.Style); row.Chosen {
			s.openRelay()
		}
	})
	s.dimWhileWary(area)
	if s.legend("Choose", "Back") {
		s.close()
	}
}

func (s *Screens) connecting() {
	area := s.heading(s.sidebar(narrowColumn), togetherTitle, "")
	s.ui.Text(area.CutTop(32), "Connecting…", lead.In(ui.Accent))
	s.ui.FitParagraph(&area, flow.Sentence(s.game.Relay()), prose)
	if s.legend("", "Cancel") {
		s.game.GoAlone()
	}
}

// openJoin has keys for the letters of a relay's own codes. One that a command line has named may have any.
func (s *Screens) openJoin(code *string) {
	const longest = 32
	pad := typing{text: code, keys: wire.Alphabet, most: longest, full: wire.CodeLength, accept: func(r rune) rune {
		if r = unicode.ToUpper(r); r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}}
	join := entry{"Join", func() {
		if *code != "" {
			s.close()
			s.room.inviting = false
			s.game.Join(*code, false)
		}
	}}
	s.openTyping("join", func() {
		how := "Type your friend's code, or pick its letters."
		if s.ui.Touch() {
			how = "Tap the letters of your friend's code."
		}
		s.typing(s.heading(s.sidebar(wideColumn), "JOIN", how), pad, wire.Spell(*code), "····-····", join)
	})
}

// openRelay has keys for an address on a home network. One with a name takes a keyboard.
func (s *Screens) openRelay() {
	const longest = 120
	var address string
	pad := typing{text: &address, keys: "1234567890.:", most: longest, accept: func(r rune) rune {
		if unicode.IsSpace(r) || !unicode.IsPrint(r) {
			return -1
		}
		return r
	}}
	set := func(to string) {
		if err := s.game.SetRelay(to); err != nil {
			s.notice("NOT CHANGED", capitalised(err.Error())+".")
		} else {
			s.close()
		}
	}
	usual, done := entry{"The usual", func() { set("") }}, entry{"Done", func() {
		if address == "" {
			s.close()
		} else {
			set(address)
		}
	}}
	s.openTyping("relay", func() {
		area := s.heading(s.sidebar(wideColumn), "RELAY", "Its address, such as 192.168.1.20:8080.")
		s.typing(area, pad, address, flow.Label(s.game.Relay()), usual, done)
	})
}
