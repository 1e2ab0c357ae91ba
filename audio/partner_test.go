package audio

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
)

const partner frame.ID = 3

// withPartner puts player 2 beside the hero, at another screen.
func (s *studio) withPartner() *studio {
	s.frame.Fighters = append(s.frame.Fighters, frame.Fighter{ID: partner, Kind: "hero", Player: 2, X: 20, HP: 100, MaxHP: 100})
	s.frame.Players = append(s.frame.Players, frame.Player{Player: 2, Body: partner})
	s.SetOwn(1)
	return s
}

// started returns the sounds that the next tick starts, by name.
func (s *studio) started(events ...frame.Event) map[string]sound {
	s.listener.pending = nil
	s.tick(events...)
	sounds := map[string]sound{}
	for _, sound := range s.listener.pending {
		sounds[sound.name] = sound
	}
	return sounds
}

func TestWarningsAreHeardOnlyAtTheScreenOfThePlayerWhomTheyAreFor(t *testing.T) {
	for name, e := range map[string]frame.Event{
		"cue-parry":  {Type: frame.Warn, By: thug, On: partner, Answer: frame.AnswerParry},
		"hit-player": {Type: frame.Hit, By: thug, On: partner},
		"refuse":     {Type: frame.Refuse, By: partner},
	} {
		for _, here := range [][]int{nil, {1}, {2}, {1, 2}, {4}} {
			s := newStudio(t, "").withPartner()
			s.SetOwn(here...)
			if _, heard := s.started(e)[name]; heard != (here == nil || slices.Contains(here, 2)) {
				t.Errorf("players %v hear player 2's %s: %v", here, name, heard)
			}
		}
	}
}

func TestAPartnersParryIsSofterThanOnesOwnAndTheirPlightDoesNotMoveTheEarsOrTheMusic(t *testing.T) {
	s := newStudio(t, "").withPartner()
	theirs, mine := s.started(frame.Event{Type: frame.Parry, By: partner})["parry"], s.started(frame.Event{Type: frame.Parry, By: hero})["parry"]
	if theirs.gain == 0 || theirs.gain >= 0.7*mine.gain {
		t.Errorf("a partner's parry has a gain of %v, and one's own %v", theirs.gain, mine.gain)
	}
	calm := s.listener.intensity.heat
	s.frame.Fighters[2].X, s.frame.Fighters[2].HP, s.frame.Players[1].Combo = 900, 1, 12
	s.tick(frame.Event{Type: frame.Hit, By: partner, On: thug})
	if l := &s.listener; l.intensity.heat > calm || !l.position.IsZero() {
		t.Errorf("the heat goes from %v to %v, and the listener to %v", calm, l.intensity.heat, l.position)
	}
}

func TestAChanceToCoverSoundsOnceAndLikeNeitherCue(t *testing.T) {
	s := newStudio(t, "").withPartner()
	inReach := frame.PlayerSet(0).With(1)
	for tick, reach := range []frame.PlayerSet{0, inReach, inReach, 0, inReach} {
		s.frame.Cues = []frame.Cue{{By: thug, On: partner, Answer: frame.AnswerParry, Cover: reach}}
		if _, heard := s.started()[string(cover)]; heard != (tick == 1) {
			t.Errorf("on tick %d it is heard: %v", tick, heard)
		}
	}
	checkDistinct(t, []string{string(cover)})
}

func TestEachTeamMoveHasItsOwnSound(t *testing.T) {
	sounds := newStudio(t, "").started(frame.Event{Type: frame.Parry, Detail: "cover"}, frame.Event{Type: frame.Takedown, Detail: "partner"})
	if sounds["parry-cover"].gain == 0 || sounds["takedown-partner"].gain == 0 {
		t.Errorf("they start %v", sounds)
	}
}
