package audio

import (
	"math"
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// mark is harmful ground that was marked just now, so far to the hero's south.
func mark(y float64) frame.Zone {
	return frame.Zone{ID: 1, Kind: "flare", By: thug, Y: y, Radius: 40, Harms: true, StartsIn: second, Warning: second}
}

// countDown plays some ticks, while each zone's warning runs out.
func (s *studio) countDown(ticks int, zones ...frame.Zone) take {
	s.frame.Zones = append(s.frame.Zones, zones...)
	var heard take
	for range ticks {
		heard = append(heard, s.record(1)...)
		for i := range s.frame.Zones {
			s.frame.Zones[i].StartsIn = max(s.frame.Zones[i].StartsIn-1, 0)
		}
	}
	return heard
}

func TestTheHissRisesThroughAWarningOfAnyLengthAndEndsWithIt(t *testing.T) {
	for _, warning := range []int{second, 5 * second} {
		zone := mark(0)
		zone.StartsIn, zone.Warning = warning, warning
		heard := newStudio(t, "").countDown(warning+10, zone)
		first, last := heard.ticks(1, 7), heard.ticks(warning-6, warning)
		if first.peak() < 4*audible || last.level() < first.level()+5 || last.pitch() < 1.6*first.pitch() {
			t.Errorf("in %d ticks it goes from %.0f dB at %.0f Hz to %.0f dB at %.0f Hz", warning, first.level(), first.pitch(), last.level(), last.pitch())
		}
		for tick := 1; tick < warning; tick++ {
			if level := heard.ticks(tick, tick+1).level(); level < first.level()-6 {
				t.Fatalf("it drops to %.0f dB on tick %d of %d", level, tick, warning)
			}
		}
		if peak := heard.ticks(warning+3, warning+10).peak(); peak > 1e-4 {
			t.Errorf("it goes on at %v once the zone acts", peak)
		}
	}
}

func TestOnlyAHarmfulMarkNearALivingPlayerHisses(t *testing.T) {
	lane := frame.Box{Dir: geom.V(0, 1), Length: 600, Width: 20}
	for name, c := range map[string]struct {
		change func(*frame.Zone, *frame.Frame)
		hisses bool
	}{
		"a step away":            {func(z *frame.Zone, _ *frame.Frame) { z.Y = 70 }, true},
		"far away":               {func(z *frame.Zone, _ *frame.Frame) { z.Y = 150 }, false},
		"harmless":               {func(z *frame.Zone, _ *frame.Frame) { z.Harms = false }, false},
		"resting":                {func(z *frame.Zone, _ *frame.Frame) { z.StartsIn *= 2 }, false},
		"acting":                 {func(z *frame.Zone, _ *frame.Frame) { z.StartsIn = 0 }, false},
		"nowhere":                {func(z *frame.Zone, _ *frame.Frame) { z.X = math.NaN() }, false},
		"under the fallen":       {func(_ *frame.Zone, f *frame.Frame) { f.Fighters[0].State = frame.Dead }, false},
		"a lane's end underfoot": {func(z *frame.Zone, _ *frame.Frame) { z.Y, z.Radius, z.Box = 290, 301, lane }, true},
		"a lane off to the side": {func(z *frame.Zone, _ *frame.Frame) { z.X, z.Radius, z.Box = 150, 301, lane }, false},
		"under a far partner": {func(z *frame.Zone, f *frame.Frame) {
			z.Y, f.Fighters[1].Y, f.Fighters[1].Player = 900, 900, 2
			f.Players = append(f.Players, frame.Player{Player: 2, Body: thug})
		}, true},
	} {
		s, zone := newStudio(t, ""), mark(0)
		c.change(&zone, &s.frame)
		if peak := s.countDown(20, zone).peak(); peak > audible != c.hisses || math.IsNaN(peak) {
			t.Errorf("%s: it peaks at %v", name, peak)
		}
	}
}

func TestFiftyMarksHissAsTheMostUrgentOneDoes(t *testing.T) {
	urgent := mark(0)
	urgent.StartsIn = 40
	field := append(slices.Repeat([]frame.Zone{mark(0), mark(60)}, 25), urgent)
	if !slices.Equal(newStudio(t, "").countDown(30, field...), newStudio(t, "").countDown(30, urgent)) {
		t.Error("the others are heard")
	}
}

func TestTheHissStopsWithTheFightAndObeysTheVolume(t *testing.T) {
	for name, stop := range map[string]func(*studio){
		"a fight that stands still": func(*studio) {},
		"a pause":                   func(s *studio) { s.Pause(true); s.tick() },
		"no effects":                func(s *studio) { s.SetVolumes(Volumes{1, 0, 1}); s.tick() },
		"a seek":                    func(s *studio) { s.frame.Tick += 100; s.tick() },
	} {
		s := newStudio(t, "")
		s.countDown(30, mark(0))
		stop(s)
		var heard take
		for range 30 {
			heard = heard.readTick(s.Mixer)
		}
		within := 5
		if name == "a fight that stands still" {
			within = 19
		}
		if peak := heard.ticks(within, 30).peak(); peak > 1e-4 {
			t.Errorf("after %s it sounds at %v", name, peak)
		}
	}
}

func TestTheHissIsNeitherCueAndLeavesRoomForBoth(t *testing.T) {
	for _, elapsed := range []int{5, 30, 50} {
		for answer, pitch := range cuePitch {
			s := newStudio(t, mute)
			s.countDown(elapsed, mark(0))
			under, alone := s.record(9, cue(answer)), newStudio(t, "").record(9, cue(answer))
			margin := alone.band(pitch).level() - under.band(pitch).level()
			t.Logf("%d ticks into a hiss, the %s cue is %.0f dB above it about its own pitch", elapsed, answer, margin)
			if margin < 15 || under.pitch() < 1.3*alone.pitch() {
				t.Errorf("the hiss is at %.0f Hz, and the cue at %.0f Hz", under.pitch(), alone.pitch())
			}
		}
	}
}

func TestTheHissComesThroughAFight(t *testing.T) {
	play := func(zones ...frame.Zone) take {
		s := newStudio(t, "").withCrowd(10)
		s.frame.Players[0].Combo = maxCombo
		s.SetMusic(FightMusic)
		s.record(2 * second)
		s.frame.Zones = zones
		var heard take
		for range 4 {
			heard = slices.Concat(heard, s.record(1, hit(0.5, 30)), s.countDown(14))
		}
		return heard
	}
	with, without := play(mark(0)), play()
	for i, pitch := range []float64{4700, 5600, 6600, 7900} {
		adds := with.ticks(15*i, 15*i+15).band(pitch).level() - without.ticks(15*i, 15*i+15).band(pitch).level()
		t.Logf("quarter %d of the hiss adds %.1f dB about its pitch", i+1, adds)
		if adds < 3 {
			t.Error("it is drowned")
		}
	}
}

func TestAZonesOwnHissRepeatsAndNeverClicks(t *testing.T) {
	s := newStudio(t, `
		zone.flare.hiss = "beep"
		zone.other.hiss = "drone"
		sound.beep.layer.a = { wave = "sine", hz = 90, attack = 0.02, decay = 0.1 }
		sound.drone.layer.a = { wave = "sine", hz = 70, attack = 0.02, hold = 1, decay = 0.1 }`)
	other := mark(0)
	other.Kind, other.X, other.StartsIn = "other", 39, 10
	heard := slices.Concat(s.countDown(30, mark(0)), s.countDown(40, other))
	if late := heard.ticks(50, 60); heard.sharpestKink() > 0.015 || late.peak() < 0.3 || late.pitch() > 200 {
		t.Errorf("it has a kink of %.4f, and ends with a peak of %.2f at %.0f Hz", heard.sharpestKink(), late.peak(), late.pitch())
	}
}
