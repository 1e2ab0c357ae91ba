package audio

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
)

// withCrowd gives the studio so many more thugs.
func (s *studio) withCrowd(thugs int) *studio {
	for range thugs {
		s.frame.Fighters = append(s.frame.Fighters, frame.Fighter{ID: frame.ID(len(s.frame.Fighters) + 1), Kind: "thug"})
	}
	return s
}

func TestEachSongPlaysWithoutAGapAndLeavesRoomForBlows(t *testing.T) {
	for _, song := range []Music{HubMusic, RestMusic, FightMusic, BossMusic} {
		s := newStudio(t, "").withCrowd(10)
		s.frame.Players[0].Combo = maxCombo
		s.SetMusic(song)
		for beat := range 16 {
			if level := s.record(second / 2).level(); level < -36 || level > -17 {
				t.Errorf("%s is at %.0f dB after %d half seconds", song, level, beat)
			}
		}
	}
}

func TestLayersComeInAsTheFightHeatsUpAndGoWhenItEnds(t *testing.T) {
	s := newStudio(t, "sound.hit.gain = -100")
	s.SetMusic(FightMusic)
	// The parts that join are ever brighter, so treble tells how many play.
	treble := func(events ...frame.Event) float64 {
		s.record(second*3/2, events...)
		return s.record(2 * second).band(3000).level()
	}
	s.frame.Fighters[1].Unaware = true
	calm := treble()
	s.withCrowd(8)
	engaged := treble()
	s.frame.Players[0].Combo = maxCombo
	furious := treble(slices.Repeat([]frame.Event{hit(0, 0)}, 10)...)
	s.frame.Over = frame.Win
	s.record(2 * second)
	over := treble()
	if engaged < calm+2 || furious < engaged+2 || over > engaged {
		t.Errorf("treble is %.1f dB calm, %.1f engaged, %.1f furious and %.1f once it is over", calm, engaged, furious, over)
	}
}

func TestMusicDucksUnderAParryAndComesBack(t *testing.T) {
	play := func(events ...frame.Event) take {
		s := newStudio(t, "sound.parry.gain = -100")
		s.SetMusic(HubMusic)
		s.record(second)
		return s.record(2*second, events...)
	}
	plain, ducked := play(), play(frame.Event{Type: frame.Parry})
	under := plain.ticks(3, 18).level() - ducked.ticks(3, 18).level()
	after := plain.ticks(80, 120).level() - ducked.ticks(80, 120).level()
	if under < 6 || after > 0.5 {
		t.Errorf("the music is %.1f dB down under a parry, and %.1f dB down later", under, after)
	}
}

func TestOnlookersAndSleepersDoNotHeatTheMusic(t *testing.T) {
	heat := func(change func(*frame.Fighter)) float64 {
		s := newStudio(t, "").withCrowd(8)
		for i := 2; i < len(s.frame.Fighters); i++ {
			change(&s.frame.Fighters[i])
		}
		s.tick()
		return s.listener.intensity.heat
	}
	alone, fighting := newStudio(t, "").listener.intensity.heat, heat(func(*frame.Fighter) {})
	watching, asleep := heat(func(f *frame.Fighter) { f.State = frame.Watching }), heat(func(f *frame.Fighter) { f.Asleep = true })
	if watching != alone || asleep != alone || fighting <= alone {
		t.Errorf("the heat is %.2f with one thug; with eight more, %.2f if they watch, %.2f if they sleep and %.2f if they fight", alone, watching, asleep, fighting)
	}
}

func TestAskingForTheSongThatIsPlayingDoesNotRestartIt(t *testing.T) {
	once, often := newStudio(t, ""), newStudio(t, "")
	once.SetMusic(HubMusic)
	for range 5 {
		often.SetMusic(HubMusic)
		if !slices.Equal(once.record(10), often.record(10)) {
			t.Fatal("the song changed")
		}
	}
	once.SetMusic(NoMusic)
	once.record(3 * second)
	if peak := once.record(10).peak(); peak > 1e-4 {
		t.Errorf("with no music the mixer still sounds at %v", peak)
	}
}
