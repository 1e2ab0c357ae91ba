package screens

import (
	"cmp"
	"fmt"
	"time"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

const offerPage = "offer"

func (s *Screens) openOffer() {
	s.game.Refresh() // which may find that another copy of the game has chosen
	o := s.game.Offer()
	if o == nil {
		return
	}
	s.open(offerPage, func() { s.offer(o) })
	s.top().offer = o
	if s.display.Touch { // a finger's first tap only points
		s.top().focus = -1
	}
	s.beWary()
}

// offer has no way back. Going back pauses, from where a player can leave and choose another day.
func (s *Screens) offer(o *flow.Offer) {
	u, page, own := &s.ui, s.top(), s.game.Loadouts()[o.Player-1]
	var choices []choice
	for _, c := range o.Choices {
		choices = append(choices, s.choiceOf(c, own.Upgrades))
	}
	s.hearOnly(o.Player)
	if n := len(choices); s.nav.Left || s.nav.Up {
		page.focus = (max(page.focus, 0) + n - 1) % n
	} else if s.nav.Right || s.nav.Down {
		page.focus = (page.focus + 1) % n
	}

	u.Fill(u.Screen(), ui.Ink.Fade(0.86))
	held := s.itemsOf(own)
	if len(held) > 0 {
		held = append([]item{{title: "SO FAR"}}, held...)
	}
	head, cards, foot := s.layOffer(len(choices), held)
	s.offerHead(head, o)
	s.chips(foot, held)
	taken := s.nav.Confirm && page.focus >= 0
	for i, card := range cards {
		finger := u.Input().Finger
		if clicked := u.Clicked(card, choices[i].title); clicked || s.pointed && !finger && u.Over(card) {
			taken, page.focus = taken || clicked && (!finger || page.focus == i), i
		}
	}
	for i, card := range cards {
		s.choiceCard(card, choices[i], i == page.focus && !s.wary(), page.age-time.Duration(i)*70*time.Millisecond)
	}
	if s.nav.Confirm {
		page.focus = max(page.focus, 0)
	}
	s.aside = choices[max(page.focus, 0)].family
	if page.focus >= 0 && !s.wary() && s.confirmButton("Take") || taken {
		s.game.Choose(o, page.focus)
	} else if s.legend("Take", "Pause") || s.nav.Pause {
		s.open(PausePage, s.pause)
	}
}

// hearOnly keeps one player from choosing for the other with their own buttons.
func (s *Screens) hearOnly(player int) {
	const anything = ^input.Intent(0)
	if s.actor != player && s.seats.Player(s.actor).Pressed(anything) && !s.seats.Player(player).Pressed(anything) {
		s.nav = input.Nav{Pause: s.nav.Pause}
	}
}

// layOffer has cards side by side, or on a narrow screen one above another.
func (s *Screens) layOffer(count int, held []item) (head ui.Rect, cards []ui.Rect, foot ui.Rect) {
	u, area := &s.ui, s.body()
	gap, headHeight, chipRows, tallest := u.Between(8, 24), u.Between(36, 96), u.Between(1, 3.3), 370.0
	if u.Narrow() {
		headHeight, chipRows, tallest = 62, 2, 150*float64(count)
	}
	area = area.Inset(max(area.W-340*float64(max(count, 2)), 0)/2, 0)
	footHeight := min(s.chipsHeight(area.W, held), float64(int(chipRows))*(chipHeight+chipGap)-chipGap)
	area = area.Inset(0, max(area.H-headHeight-tallest-gap-footHeight, 0)/2)
	head, foot = area.CutTop(headHeight), area.CutBottom(footHeight)
	area.CutBottom(gap)
	if !u.Narrow() {
		return head, area.Inset(area.W*float64(max(2-count, 0))/4, 0).Columns(count, gap), foot
	}
	for height := (area.H+gap)/float64(count) - gap; len(cards) < count; area.CutTop(gap) {
		cards = append(cards, area.CutTop(height))
	}
	return head, cards, foot
}

func (s *Screens) offerHead(head ui.Rect, o *flow.Offer) {
	u, title, about := &s.ui, "CHOOSE AN UPGRADE", "It lasts for this mission."
	if s.game.CampaignTitle() != "" {
		about = "It lasts for this campaign."
	}
	switch {
	case o.IsPrize():
		title, about = "CHOOSE A TATTOO", "For a mission won."
	case o.Choices[0].Tattoo != "":
		title, about = "CHOOSE A TATTOO", "It is yours for good."
	case o.Room.Type == mission.Rest:
		title, about = "A MOMENT'S REST", s.healthOf(o.Hero)
	}
	big := display(u.Between(22, 42), ui.White)
	if s.game.Players() > 1 {
		hero := cmp.Or(o.Hero, o.Player) // a prize may be due to one who has no seat
		title, big.Colour = fmt.Sprintf("PLAYER %d: %s", hero, title), playerColour(hero)
	}
	if head.H < 56 {
		head.CutRight(u.Text(head, about, prose.To(ui.Right)) + 12)
		u.Fit(head, title, big)
		return
	}
	head.CutBottom(u.Between(4, 18))
	u.Fit(head.CutBottom(u.Between(20, 26)), about, prose.To(ui.Centre))
	u.Fit(head, title, big.To(ui.Centre))
}

func (s *Screens) healthOf(player int) string {
	f := s.game.Fight().Frame()
	if player > len(f.Players) {
		return ""
	}
	body := f.Fighter(f.Players[player-1].Body)
	return fmt.Sprintf("Your health is at %.0f%%.", 100*body.HP/body.MaxHP)
}
