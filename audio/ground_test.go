package audio

import (
	"testing"

	"outnumbered/combat/frame"
)

// standBeside plays a second at some distance from the edge of a zone that is acting.
func (s *studio) standBeside(kind string, gap float64) take {
	s.frame.Zones = append(s.frame.Zones, frame.Zone{Kind: kind, Y: 30 + gap, Radius: 30})
	return s.record(second)
}

func TestGroundHumsWhileItActsQuietlyAndOnlyFromNearby(t *testing.T) {
	music := newStudio(t, "")
	music.SetMusic(FightMusic)
	calm := music.withCrowd(1).record(4*second).ticks(2*second, 4*second).level()
	for _, kind := range []string{"rail", "rail_upright", "puddle", "vent", "slag", "fan_west", "blast"} {
		s := newStudio(t, "")
		near := s.standBeside(kind, 0)
		t.Logf("on a %s, its hum is %.0f dB under the music at its calmest", kind, calm-near.level())
		if near.peak() < 4*audible || near.level() > calm-3 {
			t.Errorf("a %s peaks at %.3f", kind, near.peak())
		}
		s.frame.Zones[0].StartsIn = second
		after, far := s.record(10).ticks(5, 10), newStudio(t, "").standBeside(kind, humRange)
		if after.peak() > 1e-4 || far.peak() > 1e-4 {
			t.Errorf("a %s sounds at %v at rest, and at %v from afar", kind, after.peak(), far.peak())
		}
	}
}

func TestOnlyTheNearestGroundWithAHumIsHeard(t *testing.T) {
	s := newStudio(t, "")
	s.frame.Zones = []frame.Zone{{Kind: "unknown", Radius: 30}, {Kind: "slag", Y: 70, Radius: 30}}
	if got, want := s.standBeside("rail", 10).level(), newStudio(t, "").standBeside("rail", 10).level(); got != want {
		t.Errorf("a rail is at %.2f dB among other ground, and %.2f dB alone", got, want)
	}
}

func TestHarmThatRepeatsOnACrowdDoesNotRattle(t *testing.T) {
	const seconds = 10
	for _, e := range []frame.Event{
		{Type: frame.Hit, Detail: "ground", Effect: "rail_shock"}, {Type: frame.Hit, Detail: "ground", Effect: "puddle_shock"},
		{Type: frame.Hit, Detail: "ground", Effect: "vent_scald"}, {Type: frame.Hit, Detail: "ground", Effect: "blast_fire"},
		{Type: frame.Hit, Detail: "status", Effect: "burning_tick", On: hero}, {Type: frame.Fire, Effect: "fan_gust"},
		{Type: frame.Fire, Effect: "slag_burn"}, {Type: frame.Afflict, Detail: "burning"}, {Type: frame.Afflict, Detail: "shocked"},
	} {
		s := newStudio(t, "")
		starts := 0
		for range seconds * second {
			s.tick(e)
			starts, s.listener.pending = starts+len(s.listener.pending), nil
		}
		if starts == 0 || starts > 2*seconds {
			t.Errorf("on every tick, %+v starts %d sounds in %d seconds", e, starts, seconds)
		}
	}
}
