package audio

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// entries returns the names in one table of the tuning, but for those that extend another.
func entries(tuning *data.Tuning, t table) []owner {
	var owners []owner
	for _, key := range slices.Sorted(maps.Keys(tuning.Values())) {
		path := strings.Split(key, ".")
		if o := (owner{t, path[1]}); path[0] == string(t) && o.extends(tuning) == "" && !slices.Contains(owners, o) {
			owners = append(owners, o)
		}
	}
	return owners
}

// signatures returns the sounds by which zones, props, statuses and kinds are known.
func signatures(t *testing.T, s *studio) (names []string) {
	voiced := familiesOf(s.tuning)
	for table, needs := range map[table][]frame.EventType{
		zones: {frame.Erupt}, props: {frame.Hit, frame.Crash, frame.Death}, statuses: {frame.Afflict},
	} {
		for _, o := range entries(s.tuning, table) {
			for _, event := range needs {
				name := s.bank.catalog.set(o).sound(event)
				if name == "" && voiced[o] != "" {
					continue
				}
				if name == "" || slices.Contains(names, name) {
					t.Errorf("the %s %s has no sound of its own for %s", table, o.name, event)
					continue
				}
				names = append(names, name)
			}
		}
	}
	return append(names,
		"lob", "squirt", "bugle", "cackle", "pager", "bark", "dud", "flatline", "retreat", "death", "raise", "heal",
		"takedown-wall", "takedown-edge", "takedown-ground", "evade", "evade-winded", "score-speed", "score-variety", "score-priority",
		"rouse", "haunt", "expel", "expel-driven", "rubble", "hit-plated", "objective-met", "objective-failed", "objective-flees", "objective-taken", "objective-alarm", "objective-last")
}

// alone returns the first second of a sound, with no chance in its pitch.
func (s *studio) alone(name string) take {
	s.graph.start(sound{name: name, gain: 1})
	return s.record(second)
}

// spectrogram returns a take's amplitude in each octave and each tenth of a second, scaled to a length of 1.
func (k take) spectrogram() (cells []float64) {
	sum := 0.0
	for hz := 88.0; hz < 6000; hz *= 2 {
		band := k.band(hz).band(hz)
		for tick := 0; tick < second; tick += 6 {
			amplitude := math.Pow(10, band.ticks(tick, tick+6).level()/20)
			cells, sum = append(cells, amplitude), sum+amplitude*amplitude
		}
	}
	for i := range cells {
		cells[i] /= math.Sqrt(sum)
	}
	return cells
}

func TestEachHazardPropStatusAndKindSoundsLikeNoOtherAndLikeNeitherCue(t *testing.T) {
	checkDistinct(t, signatures(t, newStudio(t, "")))
}

// checkDistinct requires sounds that can be heard, are softer than a parry, and are unlike the cues and each other.
func checkDistinct(t *testing.T, names []string) {
	t.Helper()
	slices.Sort(names)
	all := append([]string{"cue-parry", "cue-evade"}, names...)
	parry := newStudio(t, "").record(12, frame.Event{Type: frame.Parry})
	var seen [][]float64
	var most [2]float64
	for i, name := range all {
		heard := newStudio(t, "").alone(name)
		if heard.peak() < 8*audible || heard.ticks(0, 12).level() >= parry.level() {
			t.Errorf("%s peaks at %.3f, and starts at %.0f dB", name, heard.peak(), heard.ticks(0, 12).level())
		}
		seen = append(seen, heard.spectrogram())
		for j, other := range seen[:i] {
			alike := 0.0
			for cell := range other {
				alike += other[cell] * seen[i][cell]
			}
			against := min(j/2, 1) // a cue, or another
			most[against] = max(most[against], alike)
			if alike > [2]float64{0.8, 0.93}[against] {
				t.Errorf("%s and %s are %.0f%% alike", name, all[j], 100*alike)
			}
		}
	}
	t.Logf("of %d sounds, none is over %.0f%% like a cue, or %.0f%% like another", len(names), 100*most[0], 100*most[1])
}

func TestCuesComeThroughAllOfThoseAtOnce(t *testing.T) {
	for answer, pitch := range cuePitch {
		s := newStudio(t, mute)
		for _, name := range slices.Sorted(slices.Values(signatures(t, s))) {
			s.graph.start(sound{name: name, gain: 1})
		}
		s.frame.Zones = []frame.Zone{{Kind: "fan", Radius: 30}}
		s.record(2)
		margin := newStudio(t, "").record(9, cue(answer)).band(pitch).level() - s.record(9, cue(answer)).band(pitch).level()
		t.Logf("the %s cue is %.0f dB above them about its own pitch", answer, margin)
		if margin < 6 {
			t.Error("it is drowned")
		}
	}
}
