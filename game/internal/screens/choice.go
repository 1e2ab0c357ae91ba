package screens

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

// choice is a card of an offer.
type choice struct {
	item
	family    string   // what its family is about
	emblems   []string // the names that decide them, one for each ink; none for health
	had, rank int      // of an upgrade, before and after it is taken
	ranks     int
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
