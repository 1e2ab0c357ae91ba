package screens

import (
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"outnumbered/game/fight"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/transfer"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
	"outnumbered/render"
)

// invitation is what the page of a room keeps from one update to the next.
type invitation struct {
	qr     qrCode
	copied <-chan error
}

const loopbackNote = "This link works only on this machine. For a home network:\nmake serve LISTEN=0.0.0.0:8080"

// invitation shows who is in the room, and beside that, or on a narrow screen above it, how a friend gets in.
func (s *Screens) invitation(c *flow.Company, shown *invitation) {
	u, about, note := &s.ui, "Send a friend the link, or the code.", ""
	if c.State == online.Reconnecting {
		about = "The connection is lost. Reconnecting…"
	}
	if isLoopback(c.Link) {
		note = loopbackNote
	}
	u.Fill(u.Screen(), ui.Ink.Fade(0.35))
	column := s.heading(s.sidebar(s.menuWidth()), togetherTitle, about)
	gap, row := u.Between(6, 20), u.Between(20, 44)
	roster, noteHeight := rosterHead+fight.MaxPlayers*row, min(u.Height(note, prose, column.W), 62)

	card := s.body()
	if u.Narrow() {
		card = column.CutTop(min(column.H-roster-s.buttonHeight()-noteHeight-3*gap, 420))
		column.CutTop(gap)
	} else {
		card.CutLeft(column.W + u.Between(16, 130))
		card = card.Inset(0, max(card.H-560, 12)/2)
		card.W = min(card.W, 460)
	}
	s.card(card, ui.Accent, func(card ui.Rect) { s.wayIn(card, c, &shown.qr) })
	s.roster(column.CutTop(roster), c)
	column.CutTop(gap)
	buttons := column.CutTop(s.buttonHeight())
	if column.CutTop(gap); note != "" {
		u.FitParagraph(&column, note, prose.In(ui.Warm))
	}

	s.reportCopy(shown.copied)
	ways := []entry{{"Copy the link", func() { shown.copied = transfer.Copy(c.Link) }}, {"Leave the room", func() {
		s.close()
		s.game.GoAlone()
	}}}
	if c.Link == "" {
		ways = ways[1:]
	}
	s.entryButtons(buttons.Columns(len(ways), buttonGap), ways)
	if s.legend("Choose", "Back") {
		s.close()
	}
}

func (s *Screens) reportCopy(answer <-chan error) {
	select {
	case err := <-answer:
		if err != nil {
			s.game.Tell("It cannot be copied: " + err.Error())
		} else {
			s.game.Tell("The link is on the clipboard")
		}
	default:
	}
}

func isLoopback(link string) bool {
	parsed, err := url.Parse(link)
	if err != nil {
		return false
	}
	address, _ := netip.ParseAddr(parsed.Hostname()) // a name gives one that is no loopback
	return address.IsLoopback() || parsed.Hostname() == "localhost"
}

// wayIn fills a card with the code, and the link both as a picture and in words.
func (s *Screens) wayIn(card ui.Rect, c *flow.Company, qr *qrCode) {
	const tallestLink = 48
	u, gap := &s.ui, s.ui.Between(4, 14)
	u.Fit(card.CutTop(u.Between(34, 76)), c.Code, display(u.Between(32, 62), ui.White).To(ui.Centre))
	if c.Link == "" {
		u.FitParagraph(&card, "This room is simulated, so nobody else can join it.", prose.To(ui.Centre))
		return
	}
	style := ui.Style{Face: font.Mono, Size: u.Between(12, 15), Colour: ui.Soft, Align: ui.Centre}
	words := card.CutBottom(min(u.Height(c.Link, style, card.W), tallestLink))
	u.FitParagraph(&words, c.Link, style)
	qr.draw(u, card.Inset(0, gap), c.Link)
}

const rosterHead = 20

// roster has a row for each place in the room.
func (s *Screens) roster(area ui.Rect, c *flow.Company) {
	u, head := &s.ui, area.CutTop(rosterHead)
	u.Text(head, "IN THE ROOM", caption)
	if c.State == online.Connected {
		u.Text(head, fmt.Sprintf("Round trip %d ms", c.RoundTrip.Milliseconds()), caption.To(ui.Right))
	}
	players, height := c.Players, area.H/fight.MaxPlayers
	if len(players) > fight.MaxPlayers { // some have left, and others wait for their seats
		players = slices.DeleteFunc(players, func(p flow.Companion) bool { return p.Link == online.Away })
	}
	for i := range fight.MaxPlayers {
		row := area.CutTop(height)
		row.CutTop(u.Between(2, 4))
		u.Fill(row, ui.Well.Fade(0.82))
		if i < len(players) {
			s.companion(row, players[i])
		} else {
			u.Text(row.Inset(u.Between(11, 18), 0), "Free", prose.In(ui.Faint))
		}
	}
}

func (s *Screens) companion(row ui.Rect, p flow.Companion) {
	u, name, colour, style := &s.ui, "A friend", ui.Muted, prose.In(ui.Soft).To(ui.Right)
	var words []string
	switch {
	case p.Player > 0:
		name, colour = fmt.Sprint("Player ", p.Player), playerColour(p.Player)
		if p.Own {
			words = append(words, "you")
		}
	case p.Own:
		name = "You"
	}
	if p.Host {
		words = append(words, "host")
	}
	switch {
	case p.Player == 0:
		words = append(words, "waits for the next fight")
	case p.Link == online.Poor:
		words, style.Colour = append(words, "poor connection"), ui.Warm
	case p.Link == online.Away && !p.Own: // as anyone is who reads this page
		words, style.Colour = append(words, "away"), ui.Warm
	}
	u.Fill(ui.Rect{X: row.X, Y: row.Y, W: 4, H: row.H}, colour)
	row = row.Inset(u.Between(11, 18), 0)
	row.CutLeft(u.Text(row, name, ui.Style{Face: font.Bold, Size: u.Between(15, 19), Colour: colour}) + 8)
	u.Fit(row, strings.Join(words, " · "), style)
}

// playerColour is that of a player's number in the fight.
func playerColour(player int) ui.Colour {
	c := render.PlayerColour(player)
	return ui.Colour(c.R)<<24 | ui.Colour(c.G)<<16 | ui.Colour(c.B)<<8 | 0xff
}
