package screens

import (
	"cmp"
	"fmt"
	"strings"

	"outnumbered/game/internal/example"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
)

const campaignsPage = "campaigns"

// listing is a row of the campaigns' page, and its card.
type listing struct {
	entry
	tag  string // right of its label
	verb string
	card func(ui.Rect)
}

// openCampaigns lists them, and in a pack all else that it holds.
func (s *Screens) openCampaigns() {
	var rows []listing
	s.open(campaignsPage, func() { s.campaigns(rows) })
	rows = s.listings(s.game.Contents())
}

func (s *Screens) campaigns(rows []listing) {
	title, about := "CAMPAIGNS", "Each keeps its own progress."
	if s.game.InPack() {
		title, about = "IN THIS PACK", "Your own game is as you left it."
	}
	list, card := s.listAndCard(title, about)
	focus, chosen := s.list(list, len(rows), func(i int) string { return rows[i].label }, 76, func(i int, r ui.Rect) {
		s.ui.Text(r, rows[i].tag, caption.To(ui.Right))
	})
	row := rows[focus]
	row.card(card)
	if s.confirmButton(row.verb) || chosen {
		row.do()
	} else if s.legend(row.verb, "Back") {
		s.close()
	}
}

func (s *Screens) listings(c flow.Contents) (rows []listing) {
	g := s.game
	if c.First != nil {
		rows = append(rows, s.roomListing(*c.First, "The pack opens with this fight, just as its designer had it."))
	}
	for _, campaign := range c.Campaigns {
		rows = append(rows, s.campaignListing(campaign, func() { s.chooseCampaign(campaign) }))
	}
	for _, a := range c.Arenas {
		rows = append(rows, listing{entry{a.Title, func() { s.chooseArena(a) }}, "ARENA", "Fight", func(card ui.Rect) { s.arenaCard(card, a) }})
	}
	for _, room := range c.Rooms {
		rows = append(rows, s.roomListing(room, "One fight, with the pack's values alone."))
	}
	if g.InPack() {
		text := "The three districts, with the pack's values, enemies and bosses."
		if c.Layouts > 0 {
			text += fmt.Sprintf(" It draws on the pack's %s too.", ui.Count(c.Layouts, "layout"))
		}
		rows = append(rows, s.plainListing(entry{"A mission", s.openMission}, "", "Open", text))
	}
	if cover := example.Cover(); !g.InPack() || g.PackTitle() != flow.Label(cover.Pack) {
		campaign := flow.Campaign{Title: cover.Title, Text: cover.Text, Rooms: cover.Rooms, Standing: g.Standing(cover.Pack, cover.Name)}
		row := s.campaignListing(campaign, s.changePack(func() { g.PlayPack(example.Folder()) }))
		row.tag = "EXAMPLE"
		rows = append(rows, row)
	}
	rows = append(rows, s.plainListing(entry{openPackLabel, s.pickPack}, "", "Open",
		"A pack is a zip of rooms, enemies and campaigns that somebody has made in the lab. Choose one, or drop it on the game. It cannot touch your own progress."))
	for _, way := range s.packWays() {
		rows = append(rows, s.plainListing(way, "", "Leave", "Back to the main game. What you have done in the pack is kept for when you open it again."))
	}
	return rows
}

func (s *Screens) roomListing(room flow.Room, text string) listing {
	return s.plainListing(entry{room.Title, s.leave(func() { s.game.PlayRoom(room) })}, "ROOM", "Fight", text)
}

func (s *Screens) plainListing(e entry, tag, verb, text string) listing {
	return listing{e, tag, verb, func(card ui.Rect) {
		s.card(card, packInk, func(card ui.Rect) {
			s.cardTitle(&card, strings.TrimSuffix(e.label, "…"))
			s.ui.FitParagraph(&card, text, lead)
			s.cityscape(card, 0)
		})
	}}
}

func (s *Screens) campaignListing(c flow.Campaign, choose func()) listing {
	tag, verb := "CAMPAIGN", "Begin"
	switch {
	case c.Run != nil:
		tag, verb = fmt.Sprint("ROOM ", roomIn(c)), "Continue"
	case c.Wins > 0:
		tag = "WON"
	}
	return listing{entry{c.Title, choose}, tag, verb, func(card ui.Rect) { s.campaignCard(card, c) }}
}

// roomIn returns the number of the room that a campaign under way would be continued in.
func roomIn(c flow.Campaign) int { return min(c.Run.Room().Depth+1, c.Rooms) }

func (s *Screens) cardTitle(card *ui.Rect, title string) {
	s.ui.Fit(card.CutTop(s.ui.Between(32, 50)), strings.ToUpper(title), display(s.ui.Between(22, 32), ui.White))
}

func (s *Screens) campaignCard(card ui.Rect, c flow.Campaign) {
	u, reached, status := &s.ui, 0, ui.Count(c.Rooms, "room")
	switch {
	case c.Run != nil:
		reached, status = roomIn(c), fmt.Sprintf("Under way, in room %d of %d", roomIn(c), c.Rooms)
	case c.Wins > 0:
		reached = c.Rooms
	}
	s.card(card, packInk, func(card ui.Rect) {
		s.cardTitle(&card, c.Title)
		if note := card.CutBottom(20); c.Best.Disqualified {
			u.Fit(note, "* "+disqualifiedNote, prose.In(ui.Warm))
		}
		s.figures(card.CutBottom(u.Between(40, 60)), [][2]string{{"BEST", cmp.Or(scored(c.Best), "–")}, {"BEGUN", fmt.Sprint(c.Attempts)}, {"WON", fmt.Sprint(c.Wins)}})
		s.pips(card.CutBottom(u.Between(16, 36)), c.Rooms, reached, packInk)
		u.Fit(card.CutBottom(20), status, prose.In(ui.Soft))
		u.FitParagraph(&card, c.Text, lead)
		s.cityscape(card, float64(min(c.Wins, 1)))
	})
}

// cityscape fills what a card has to spare, if that is enough.
func (s *Screens) cityscape(spare ui.Rect, freed float64) {
	const least, most = 80, 170
	if spare = spare.Inset(0, 10); spare.H >= least {
		spare = spare.CutBottom(min(spare.H, most))
		defer s.ui.Clip(spare)()
		s.skyline(spare, freed)
	}
}

// pips has one for each of some things, or for each few if they are many, and lights the first.
func (s *Screens) pips(strip ui.Rect, count, lit int, ink ui.Colour) {
	const most = 30
	shown := min(max(count, 1), most)
	for i, pip := range strip.Inset(0, (strip.H-5)/2).Columns(shown, s.ui.Between(3, 6)) {
		if s.ui.Fill(pip, ui.Raised); i*count < lit*shown {
			s.ui.Fill(pip, ink)
		}
	}
}

// chooseCampaign begins it, unless there is a run of it to give up first.
func (s *Screens) chooseCampaign(c flow.Campaign) {
	begin := s.leave(func() { s.game.NewCampaign(c.Name) })
	if c.Run == nil {
		begin()
		return
	}
	ways := []entry{{fmt.Sprint("Continue, room ", roomIn(c)), s.leave(func() { s.game.Continue(*c.Run) })}, {"Give up, and begin afresh", begin}}
	s.open("campaign", func() {
		list, card := s.listAndCard("CAMPAIGN", "It is saved at its last door.")
		s.campaignCard(card, c)
		s.menu(list, ways)
		if s.legend("Choose", "Back") {
			s.close()
		}
	})
}
