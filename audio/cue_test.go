package audio

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// cuePitch is the middle of each cue's sound, in hertz.
var cuePitch = map[frame.Answer]float64{frame.AnswerParry: 2800, frame.AnswerEvade: 400}

func TestEachCueStartsOnItsTick(t *testing.T) {
	for answer := range cuePitch {
		s := newStudio(t, "")
		if before := s.record(10).peak(); before > 1e-6 {
			t.Fatalf("the mixer sounds at %v before any cue", before)
		}
		heard := s.record(10, cue(answer))
		if start := heard[:SampleRate/100].peak(); start < heard.peak()/2 {
			t.Errorf("10 ms into its tick the %s cue has reached %.2f of %.2f", answer, start, heard.peak())
		}
	}
}

func TestTheChimeIsHighAndDiesWhileTheGrowlIsLowAndLasts(t *testing.T) {
	chime := newStudio(t, "").record(24, cue(frame.AnswerParry))
	growl := newStudio(t, "").record(24, cue(frame.AnswerEvade))
	height := func(k take) float64 { return k.band(2800).level() - k.band(200).level() }
	if height(chime) < 15 || height(growl) > -10 {
		t.Errorf("treble over bass is %.0f dB in the chime and %.0f dB in the growl", height(chime), height(growl))
	}
	fall := func(k take) float64 { return k.ticks(0, 6).level() - k.ticks(18, 24).level() }
	if fall(chime) < 20 || fall(growl) > 2 {
		t.Errorf("in 0.3 s the chime falls %.0f dB and the growl %.0f dB", fall(chime), fall(growl))
	}
	if early, late := growl.ticks(0, 8).band(80).pitch(), growl.ticks(16, 24).band(80).pitch(); late < early*1.3 {
		t.Errorf("the growl goes from %.0f Hz to %.0f Hz, and should rise", early, late)
	}
}

func TestACueSoundsTheSameFromEverybodyAndAnyDistance(t *testing.T) {
	for answer := range cuePitch {
		want := newStudio(t, "").record(10, cue(answer))
		s := newStudio(t, "")
		s.frame.Fighters[1].Kind = "brute"
		far := cue(answer)
		far.Move, far.Weight, far.At = "brute.slam", 1, geom.V(0, 900)
		if !slices.Equal(s.record(10, far), want) {
			t.Errorf("a far brute's %s cue is not a near thug's", answer)
		}
	}
}

// mute is TOML that silences the cues and still has them make room, which
// leaves what a cue has to be heard over.
const mute = "sound.cue-parry.gain = -100\nsound.cue-evade.gain = -100"

func TestCuesStandAboveACrowdOfHits(t *testing.T) {
	for answer, pitch := range cuePitch {
		s := newStudio(t, mute)
		s.SetMusic(BossMusic)
		for range 20 {
			s.record(5, thirtyHits()...)
		}
		crowd := s.record(5, append(thirtyHits(), cue(answer))...)
		crowd = append(crowd, s.record(4, thirtyHits()...)...)
		alone := newStudio(t, "").record(9, cue(answer))

		whole, inBand := alone.level()-crowd.level(), alone.band(pitch).level()-crowd.band(pitch).level()
		t.Logf("the %s cue is %.1f dB above the crowd, and %.1f dB about its own pitch", answer, whole, inBand)
		if whole < 3 || inBand < 6 {
			t.Errorf("the %s cue is drowned", answer)
		}
	}
}

func TestCuesComeThroughAParry(t *testing.T) {
	for answer, pitch := range cuePitch {
		parry := newStudio(t, mute).record(9, cue(answer), frame.Event{Type: frame.Parry, Perfect: true})
		alone := newStudio(t, "").record(9, cue(answer))
		if margin := alone.band(pitch).level() - parry.band(pitch).level(); margin < 3 {
			t.Errorf("about its own pitch the %s cue is only %.1f dB above a perfect parry", answer, margin)
		}
	}
}

func TestNoCrowdTakesTheVoiceOfACue(t *testing.T) {
	after360Hits := func(s *studio) float64 {
		s.record(1, cue(frame.AnswerEvade))
		for range 12 {
			s.record(1, thirtyHits()...)
		}
		return s.record(2).level()
	}
	with, without := after360Hits(newStudio(t, "")), after360Hits(newStudio(t, mute))
	if with < without+3 {
		t.Errorf("the mix is at %.1f dB with the growl and %.1f dB without", with, without)
	}
}
