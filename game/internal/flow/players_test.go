package flow

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// fellFirstPlayer leaves the first player idle, while a model plays the second.
func (s *sitting) fellFirstPlayer() {
	s.t.Helper()
	s.model, s.plays = "turtle", 0
	second := func(f *frame.Frame) []combat.Command {
		played := s.command(f)
		s.bot.Player = 2
		return append([]combat.Command{{}}, played...)
	}
	for s.hero().Alive() && s.Fight().Frame().Tick < 5*60*data.TickRate {
		s.Step(second)
	}
	if s.hero().Alive() || s.Fight().Frame().Over != "" {
		s.t.Fatalf("the first player is %+v, and the fight %q", s.hero(), s.Fight().Frame().Over)
	}
	s.model, s.plays = "reader", 0
}

func TestAFallenPlayerGoesOnAloneWhenTheSecondLeaves(t *testing.T) {
	s := newPlayer(t)
	s.SetPlayers(2)
	s.NewMission(7, 0)
	s.fellFirstPlayer()
	s.SetPlayers(1)
	if s.step(2); len(s.Fight().Frame().Players) != 1 || !s.hero().Alive() {
		t.Fatalf("%d are playing, and the hero is %+v", len(s.Fight().Frame().Players), s.hero())
	}
	s.until("a door", func() bool { return len(s.Run().Path) > 1 })
}
