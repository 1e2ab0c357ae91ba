package audio

import (
	"bytes"
	"io"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/iotest"

	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

func TestThirtyHitsAtOnceDoNotClip(t *testing.T) {
	s := newStudio(t, "")
	s.SetMusic(BossMusic)
	everything := append(thirtyHits(), cue(frame.AnswerParry), cue(frame.AnswerEvade), frame.Event{Type: frame.Parry})
	for range 10 {
		if peak := s.record(9, everything...).peak(); peak > outputCeiling+1e-6 || peak < 0.5 {
			t.Fatalf("the peak is %v", peak)
		}
	}
}

func TestEverySoundStartsAndEndsInSilence(t *testing.T) {
	for name, recipe := range newStudio(t, "").bank.catalog.Sounds {
		clip := synth.NewClip(recipe)
		samples := clip.First(clip.Len())
		if first, last := samples[0], samples[len(samples)-1]; first != 0 || math.Abs(float64(last)) > 1e-4 {
			t.Errorf("%s runs from %v to %v", name, first, last)
		}
	}
}

// Every sound here is a low tone, so any sharp corner in the output is the mixer's.
func TestNothingThatHappensToASoundClicks(t *testing.T) {
	crowd := slices.Repeat([]frame.Event{toneHit(0.5, -60), toneHit(0.5, 60)}, 15)
	for name, upset := range map[string]func(s *studio){
		"thirty more hits": func(s *studio) { s.tick(crowd...) },
		"a cue":            func(s *studio) { s.tick(cue(frame.AnswerParry)) },
		"a seek":           func(s *studio) { s.frame.Tick += 100 },
		"a pause":          func(s *studio) { s.Pause(s.frame.Tick%2 == 0) },
		"a volume":         func(s *studio) { s.SetVolumes(Volumes{Master: 1, Effects: float64(s.frame.Tick % 2)}) },
		"a new bank":       func(s *studio) { s.SetBank(s.bank) },
	} {
		s := newStudio(t, mute+"\n"+tone(90, "vary = 3"))
		heard := s.record(5, crowd...)
		for range 30 {
			upset(s)
			heard = append(heard, s.record(3, crowd[0])...)
		}
		if kink := heard.sharpestKink(); kink > 0.015 || heard.peak() < 0.5 {
			t.Errorf("%s: a kink of %.4f in a sound that peaks at %.2f", name, kink, heard.peak())
		}
	}
}

func TestASeekMakesNoBurstAndEndsWhatWasSounding(t *testing.T) {
	for _, jump := range []int{-3, 1, 500} {
		s := newStudio(t, tone(200, ""))
		s.record(5, toneHit(0, 0))
		s.frame.Tick += jump
		if peak := s.record(20, thirtyHits()...).ticks(4, 20).peak(); peak > 1e-4 {
			t.Errorf("after a jump of %d ticks the mixer sounds at %v", jump, peak)
		}
		if s.record(5, hit(1, 0)).peak() < audible {
			t.Errorf("after a jump of %d ticks the fight stays silent", jump)
		}
	}
}

func TestATickShownTwiceSoundsOnce(t *testing.T) {
	s := newStudio(t, "")
	s.tick(hit(1, 0))
	s.frame.Tick--
	if !slices.Equal(s.record(10, hit(1, 0)), newStudio(t, "").record(10, hit(1, 0))) {
		t.Error("showing a tick again changed its sound")
	}
}

func TestAPauseIsSilentAndTheCueGoesOnAfterIt(t *testing.T) {
	s := newStudio(t, "")
	s.SetMusic(FightMusic)
	s.record(5, cue(frame.AnswerEvade))
	s.Pause(true)
	if peak := s.record(2*second, thirtyHits()...).ticks(3, 2*second).peak(); peak != 0 {
		t.Errorf("a paused mixer sounds at %v", peak)
	}
	s.Pause(false)
	if peak := s.record(6).peak(); peak < 0.3 {
		t.Errorf("after the pause the growl is down to %v", peak)
	}
}

func TestEachVolumeTurnsDownItsOwnSounds(t *testing.T) {
	for _, c := range []struct {
		volumes        Volumes
		effects, music bool
	}{
		{Volumes{1, 1, 0}, true, false},
		{Volumes{1, 0, 1}, false, true},
		{Volumes{0, 1, 1}, false, false},
		{Volumes{7, math.NaN(), 7}, false, true},
	} {
		s := newStudio(t, "")
		s.SetVolumes(c.volumes)
		s.record(3)
		effects := s.record(3*second, hit(1, 0), cue(frame.AnswerParry), frame.Event{Type: frame.Parry}).peak()
		s.SetMusic(HubMusic)
		music := s.record(second).peak()
		if effects > audible != c.effects || music > audible != c.music || !(music < 1) {
			t.Errorf("at %+v effects peak at %.3f and music at %.3f", c.volumes, effects, music)
		}
	}
}

func TestSoundsDoNotPileUpWhileNobodyListens(t *testing.T) {
	s := newStudio(t, "")
	for range 10 * second {
		s.tick(thirtyHits()...)
	}
	for range second {
		s.tick()
	}
	if peak := s.record(10).peak(); peak > 1e-6 {
		t.Errorf("old hits burst out at %v when the device wakes", peak)
	}
}

func TestWildNumbersInARecordingDoNotSpoilTheSound(t *testing.T) {
	s := newStudio(t, "")
	for _, wild := range []float64{math.NaN(), math.Inf(1), -1e300} {
		s.frame.Fighters[0].X, s.frame.Players[0].Combo = wild, math.MinInt
		s.record(2, frame.Event{Type: frame.Hit, By: hero, On: 99, Weight: wild, At: geom.V(wild, wild)}, frame.Event{Type: "novel"})
	}
	s.frame.Fighters[0].X = 0
	if peak := s.record(20, hit(1, 0)).peak(); !(peak > audible && peak < 1) {
		t.Errorf("the next hit peaks at %v", peak)
	}
}

func TestReadsOfAnySizeGiveTheSameSound(t *testing.T) {
	read := func(wrap func(io.Reader) io.Reader) []byte {
		s := newStudio(t, "")
		s.tick(hit(1, 0))
		sound := make([]byte, 3*TickBytes+5)
		if _, err := io.ReadFull(wrap(s.Mixer), sound); err != nil {
			t.Fatal(err)
		}
		return sound
	}
	if !bytes.Equal(read(iotest.OneByteReader), read(func(r io.Reader) io.Reader { return shortReader{r} })) {
		t.Error("the sound depends on how it is read")
	}
}

// This one means most under the race detector.
func TestTheGameAndTheDeviceCanUseAMixerAtOnce(t *testing.T) {
	s := newStudio(t, "")
	var device sync.WaitGroup
	var heard take
	device.Go(func() {
		for range 2 * second {
			heard = heard.readTick(s.Mixer)
		}
	})
	for i := range 2 * second {
		s.tick(thirtyHits()...)
		s.SetMusic([]Music{HubMusic, BossMusic}[i/30%2])
		s.SetVolumes(Volumes{1, 1, 0.5})
		s.Pause(i%50 == 0)
		s.SetBank(s.bank)
	}
	device.Wait()
	if peak := heard.peak(); !(peak < 1) {
		t.Errorf("the peak is %v", peak)
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	s := newStudio(t, "")
	s.SetMusic(FightMusic)
	hits, sound := thirtyHits(), make([]byte, TickBytes)
	tick := func() {
		s.tick(hits...)
		s.Read(sound)
	}
	if allocations := testing.AllocsPerRun(20, tick); allocations > 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}

func BenchmarkLoadBank(b *testing.B) {
	for b.Loop() {
		if _, err := LoadBank(""); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkBusiestTick mixes a tick with every voice in use and every part playing.
func BenchmarkBusiestTick(b *testing.B) {
	s := newStudio(b, "")
	s.SetMusic(FightMusic)
	s.frame.Players[0].Combo = maxCombo
	hits, sound := thirtyHits(), make([]byte, TickBytes)
	for b.Loop() {
		s.tick(hits...)
		s.Read(sound)
	}
}

func TestEachMenuSoundIsHeardAndIsQuieterThanACue(t *testing.T) {
	chime := newStudio(t, "").record(second, cue(frame.AnswerParry)).peak()
	for _, name := range []MenuSound{MenuMove, MenuChoose, MenuBack} {
		s := newStudio(t, "")
		s.record(second)
		s.Sound(name)
		if peak := s.record(second).peak(); peak < 0.02 || peak > chime/2 {
			t.Errorf("%s peaks at %.2f, and the chime at %.2f", name, peak, chime)
		}
	}
}
