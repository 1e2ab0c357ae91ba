package screens

import (
	"fmt"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/ui"
)

// unknown stands for the name of whatever has not been met.
const unknown = "? ? ?"

func (s *Screens) openBestiary() {
	kinds := s.game.Enemies()
	s.open("bestiary", func() { s.bestiary(kinds) })
}

func (s *Screens) bestiary(kinds []*data.Kind) {
	g, u := s.game, &s.ui
	met := slices.DeleteFunc(slices.Clone(kinds), func(k *data.Kind) bool { return !g.HasMet(k.Name) })
	list, card := s.listAndCard("ENEMIES", fmt.Sprintf("%d of %d met", len(met), len(kinds)))
	name := func(i int) string {
		if !slices.Contains(met, kinds[i]) {
			return unknown
		}
		return s.tuning().Card("enemy." + kinds[i].Name).Title
	}
	focus, chosen := s.list(list, len(kinds), name, 50, func(i int, r ui.Rect) {
		if kinds[i].Boss && slices.Contains(met, kinds[i]) {
			u.Text(r, "BOSS", caption.In(ui.Warm).To(ui.Right))
		}
	})
	verb := ""
	if focus < len(kinds) && slices.Contains(met, kinds[focus]) {
		verb = "Read"
		s.card(card, ui.Accent, func(card ui.Rect) {
			s.figure(card.CutTop(card.H*u.Between(0.55, 0.66)), kinds[focus])
			u.Fit(card.CutTop(u.Between(30, 52)), strings.ToUpper(name(focus)), display(u.Between(20, 32), ui.White).To(ui.Centre))
			u.FitParagraph(&card, s.advice(data.AboutKind, kinds[focus]), lead.To(ui.Centre))
		})
	} else {
		s.blank(card, "You have not met this one.")
	}
	if s.confirmButton(verb) || chosen && verb != "" {
		s.openEnemy(kinds[focus])
	} else if s.legend(verb, "Back") {
		s.close()
	}
}

// blank is the card of something that has not been met.
func (s *Screens) blank(card ui.Rect, text string) {
	s.card(card, ui.Faint, func(card ui.Rect) {
		s.ui.Text(card.CutTop(card.H*0.6), "?", display(s.ui.Between(64, 120), ui.Lit).To(ui.Centre))
		s.ui.FitParagraph(&card, text, lead.In(ui.Muted).To(ui.Centre))
	})
}

// advice is a kind's hint, less the name that it begins with in a fight.
func (s *Screens) advice(topic data.Topic, kind *data.Kind) string {
	text := s.tuning().Hint(topic, kind.Name).Text
	if name, rest, ok := strings.Cut(text, ": "); ok && strings.HasSuffix(s.tuning().Card("enemy."+kind.Name).Title, name) {
		text = capitalised(rest)
	}
	return s.fill(text)
}

func (s *Screens) enemyItems(kind *data.Kind) []item {
	t := s.tuning()
	items := []item{{title: "How to beat it", text: s.advice(data.AboutKind, kind)}}
	for i, name := range kind.Stages {
		if card := t.Card("stage." + name); card.Text != "" {
			items = append(items, item{title: card.Title, note: fmt.Sprint("Phase ", i+1), text: card.Text, inks: []ui.Colour{ui.Warm}})
		}
	}
	if host := s.advice(data.AboutHost, kind); kind.Boss {
		items = append(items, item{title: "Its body", text: "A boss cannot be possessed."})
	} else if host != "" {
		items = append(items, item{title: "Its body", text: host})
	}
	return items
}

func (s *Screens) openEnemy(kind *data.Kind) {
	s.open("enemy", func() {
		u, words := &s.ui, s.tuning().Card("enemy."+kind.Name)
		height := 460.0
		if u.Narrow() {
			height = 700
		}
		s.card(s.centred(940, height), ui.Accent, func(card ui.Rect) {
			if u.Narrow() {
				s.figure(card.CutTop(card.H*0.3), kind)
			} else {
				s.figure(card.CutLeft(card.W*0.34), kind)
				card.CutLeft(u.Between(14, 30))
			}
			u.Fit(card.CutTop(u.Between(32, 50)), strings.ToUpper(words.Title), display(u.Between(22, 38), ui.White))
			if words.Text != "" {
				u.Paragraph(&card, words.Text, prose)
			}
			card.CutTop(u.Between(4, 14))
			s.sheet(card, s.enemyItems(kind), true)
		})
		if s.legend("", "Back") {
			s.close()
		}
	})
}
