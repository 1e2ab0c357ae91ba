package screens

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/internal/font"
)

const offerPage = "offer"

// choice is a card of an offer.
type choice struct {
	item
	family    string   // what its family is about
	emblems   []string // the names that decide them, one for each ink; none for health
	had, rank int      // of an upgrade, before and after it is taken
	ranks     int
}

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

func (s *Screens) choiceOf(c mission.Choice, build []string) choice {
	switch {
	case c.Tattoo != "":
		return choice{item: tattooItem(s.game.Tattoo(c.Tattoo)), emblems: []string{c.Tattoo}}
	case c.Upgrade == "":
		return choice{item: item{title: "Repair", note: "Health", text: fmt.Sprintf("Get back %.0f%% of your full health.", 100*c.Health), inks: []ui.Colour{passed}}}
	}
	upgrade := s.tuning().Upgrade(c.Upgrade)
	had := len(slices.DeleteFunc(slices.Clone(build), func(name string) bool { return name != c.Upgrade }))
	shown := choice{item: s.upgradeItem(upgrade, c.Rank), emblems: upgrade.Families, had: had, rank: c.Rank, ranks: upgrade.Ranks}
	if len(upgrade.Families) < 2 {
		shown.emblems = []string{upgrade.Name}
	}
	if len(upgrade.Families) == 1 { // one of two is for a player who knows both
		if family := s.tuning().Card("family." + upgrade.Families[0]); family.Text != "" {
			shown.family = family.Title + ": " + family.Text
		}
	}
	return shown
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

var playerColours = [...]ui.Colour{ui.Accent, 0xff9de2ff}

func (s *Screens) offerHead(head ui.Rect, o *flow.Offer) {
	u, title, about := &s.ui, "CHOOSE AN UPGRADE", "It lasts for this mission."
	switch {
	case o.IsPrize():
		title, about = "CHOOSE A TATTOO", "For a mission won."
	case o.Choices[0].Tattoo != "":
		title, about = "CHOOSE A TATTOO", "It is yours for good."
	case o.Room.Type == mission.Rest:
		title, about = "A MOMENT'S REST", s.healthOf(o.Player)
	}
	big := display(u.Between(22, 42), ui.White)
	if s.game.Players() > 1 {
		title, big.Colour = fmt.Sprintf("PLAYER %d: %s", o.Player, title), playerColours[o.Player-1]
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

// choiceCard rises into place, in the first moments of its age.
func (s *Screens) choiceCard(r ui.Rect, c choice, lit bool, age time.Duration) {
	const rising = 220 * time.Millisecond
	u, late := &s.ui, 1-min(max(float64(age)/float64(rising), 0), 1)
	r.Y += 6 * late * late
	s.cardFace(r, c.inks, lit)
	inside := r.Inset(u.Between(10, 22), u.Between(8, 18))
	text := ui.Style{Face: font.Regular, Size: u.Between(15, 19), Colour: ui.Soft}
	align := ui.Centre
	if u.Narrow() {
		align = ui.Left
		if inside.H >= 90 {
			s.choiceEmblem(inside.CutLeft(56).Centre(), 22, c)
			inside.CutLeft(10)
		}
		top := inside.CutTop(16)
		s.rankOf(top.CutRight(min(s.rankWidth(c), top.W/2)), c)
		s.families(top, c.item, align)
	} else {
		s.families(inside.CutTop(u.Between(16, 22)), c.item, align)
		foot := inside.CutBottom(u.Between(16, 22))
		s.rankOf(foot.Inset(max(foot.W-s.rankWidth(c), 0)/2, 0), c)
		if room := min(inside.H-u.Between(122, 160), 140); room >= 40 {
			s.choiceEmblem(inside.CutTop(room).Centre(), min(room/2-u.Between(5, 14), inside.W/4), c)
		}
	}
	u.Fit(inside.CutTop(u.Between(26, 46)), strings.ToUpper(c.title), display(u.Between(19, 30), ui.White).To(align))
	u.FitParagraph(&inside, c.text, text.To(align))
	if s.wary() || late > 0 {
		u.Fill(r, ui.Ink.Fade(0.35+0.35*late))
	}
}

// cardFace is lit from above by its first colour, and from below by any second.
func (s *Screens) cardFace(r ui.Rect, inks []ui.Colour, lit bool) {
	u, first, last, strength := &s.ui, inks[0], inks[len(inks)-1], 0.14
	if lit {
		strength = 0.3
		for i := range 6 {
			u.Edge(r.Inset(-float64(i+1), -float64(i+1)), first.Fade(0.3-0.05*float64(i)))
		}
	}
	u.Fill(r, ui.Ground)
	upper, lower := r, r
	s.fadeOut(upper.CutTop, r.H*0.6, first.Fade(strength))
	if len(inks) > 1 {
		s.fadeOut(lower.CutBottom, r.H*0.6, last.Fade(strength))
	}
	u.Edge(r, first.Fade(0.35))
	if lit {
		u.Edge(r, ui.White)
		u.Edge(r.Inset(1, 1), ui.White)
	}
	s.stripe(r.CutTop(4), inks)
}

// families writes each name of an item's note in its own colour.
func (s *Screens) families(r ui.Rect, it item, align ui.Align) {
	const plus = " + "
	u, note, style := &s.ui, strings.ToUpper(it.note), caption
	style.Size = u.Between(12, 15)
	names := strings.Split(note, plus)
	if len(names) != len(it.inks) || u.Width(note, style)+2 > r.W {
		u.Fit(r, note, style.In(it.inks[0]).To(align))
		return
	}
	r.CutLeft((r.W - u.Width(note, style) - 2) * float64(align))
	for i, name := range names {
		if i > 0 {
			r.CutLeft(u.Text(r, plus, style))
		}
		r.CutLeft(u.Text(r, name, style.In(it.inks[i])))
	}
}

func (s *Screens) choiceEmblem(at geom.Vec, radius float64, c choice) {
	u := &s.ui
	if len(c.emblems) == 0 {
		arm, thick := 0.6*radius, 0.2*radius
		u.Icon(ui.Disc, at, radius+6, c.inks[0].Fade(0.1))
		u.Fill(ui.Around(at, arm).Inset(0, arm-thick), c.inks[0])
		u.Fill(ui.Around(at, arm).Inset(arm-thick, 0), c.inks[0])
	}
	apart := float64(len(c.emblems) - 1)
	for i, name := range c.emblems {
		s.emblem(at.Add(geom.V((float64(i)-apart/2)*radius*0.8/max(apart, 1), 0)), radius*(1-0.2*min(apart, 1)), name, c.inks[i])
	}
}

const rankPip = 11

func (c choice) rankWords() string {
	switch {
	case c.rank == 0:
		return ""
	case c.had > 0:
		return fmt.Sprintf("RANK %d › %d", c.had, c.rank)
	case c.rank == 1:
		return "NEW"
	}
	return fmt.Sprint("RANK ", c.rank)
}

func (s *Screens) rankWidth(c choice) float64 {
	if c.ranks < 2 {
		return s.ui.Width(c.rankWords(), caption) + 1
	}
	return s.ui.Width(c.rankWords(), caption) + 7 + rankPip*float64(c.ranks)
}

// rankOf has a pip for each rank that there is: white for those that would be gained.
func (s *Screens) rankOf(r ui.Rect, c choice) {
	for rank := c.ranks; rank > 0 && c.ranks > 1; rank-- {
		ink := ui.Lit
		if rank <= c.had {
			ink = c.inks[0]
		} else if rank <= c.rank {
			ink = ui.White
		}
		s.ui.Icon(ui.Disc, r.CutRight(rankPip).Centre(), 4, ink)
	}
	s.ui.Fit(r, c.rankWords(), caption)
}
