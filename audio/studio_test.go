package audio

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

const (
	second      = 60 // ticks
	tickSamples = SampleRate / second

	hero, thug frame.ID = 1, 2
)

var builtIn = sync.OnceValues(func() (*Bank, error) { return LoadBank("") })

// studio records a mixer while it watches a hero and a thug, tick by tick.
type studio struct {
	*Mixer
	frame  frame.Frame
	tuning *data.Tuning
}

// newStudio returns a studio with the built-in sounds, and the given TOML laid over them.
func newStudio(t testing.TB, overlay string) *studio {
	t.Helper()
	bank, err := builtIn()
	if overlay != "" {
		bank, err = LoadBank(folderWith(t, "mine.toml", overlay))
	}
	if err != nil {
		t.Fatal(err)
	}
	s := &studio{Mixer: NewMixer(bank), tuning: data.Default()}
	s.frame.Fighters = []frame.Fighter{
		{ID: hero, Kind: "hero", Player: 1, HP: 100, MaxHP: 100},
		{ID: thug, Kind: "thug", X: 40, HP: 30, MaxHP: 30},
	}
	s.frame.Players = []frame.Player{{Player: 1, Body: hero}}
	s.record(3) // the volume fades in
	return s
}

// folderWith returns a data folder that holds one file of sounds.
func folderWith(t testing.TB, name, text string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "sounds"), 0o755); err != nil {
		t.Fatal(err)
	}
	writeSounds(t, dir, name, text)
	return dir
}

func writeSounds(t testing.TB, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, "sounds", name), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// tick shows the mixer the next tick, and reads nothing.
func (s *studio) tick(events ...frame.Event) {
	s.frame.Events = events
	s.Observe(&s.frame, s.tuning)
	s.frame.Tick++
}

// record plays some ticks, with the events on the first.
func (s *studio) record(ticks int, events ...frame.Event) take {
	var heard take
	for range ticks {
		s.tick(events...)
		heard, events = heard.readTick(s.Mixer), nil
	}
	return heard
}

func hit(weight, x float64) frame.Event {
	return frame.Event{Type: frame.Hit, By: hero, On: thug, Weight: weight, At: geom.V(x, 0)}
}

func cue(answer frame.Answer) frame.Event {
	return frame.Event{Type: frame.Warn, By: thug, On: hero, Answer: answer}
}

// thirtyHits are the heaviest blows of every move there is, all at once.
func thirtyHits() []frame.Event {
	moves := data.Default().MoveNames()
	hits := make([]frame.Event, 30)
	for i := range hits {
		hits[i] = hit(1, float64(i*5-75))
		hits[i].Move = moves[i*len(moves)/len(hits)]
	}
	return hits
}

// take is a recording: a left and a right sample for each moment.
type take [][2]float64

func (k take) readTick(m *Mixer) take {
	var raw [TickBytes]byte
	m.Read(raw[:])
	sample := func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }
	for pair := range slices.Chunk(raw[:], pairBytes) {
		k = append(k, [2]float64{sample(pair), sample(pair[4:])})
	}
	return k
}

func (k take) ticks(from, to int) take { return k[from*tickSamples : to*tickSamples] }

func (k take) peak() (peak float64) {
	for _, s := range k {
		peak = max(peak, math.Abs(s[0]), math.Abs(s[1]))
	}
	return peak
}

// level returns the mean power of the given sides, or of both, in decibels.
func (k take) level(sides ...int) float64 {
	if sides == nil {
		sides = []int{0, 1}
	}
	power := 1e-20
	for _, s := range k {
		for _, side := range sides {
			power += s[side] * s[side]
		}
	}
	return 10 * math.Log10(power/float64(len(k)*len(sides)))
}

// band returns what lies within about an octave of a pitch.
func (k take) band(hz float64) take {
	f := 2 * math.Sin(math.Pi*hz/SampleRate)
	const damping = 0.7
	var low, band [2]float64
	out := make(take, len(k))
	for i, s := range k {
		for side := range s {
			low[side] += f * band[side]
			band[side] += f * (s[side] - low[side] - damping*band[side])
			out[i][side] = damping * band[side]
		}
	}
	return out
}

// pitch counts the cycles a second of a plain tone.
func (k take) pitch() float64 {
	cycles := 0
	for i := 1; i < len(k); i++ {
		if k[i-1][0] < 0 && k[i][0] >= 0 {
			cycles++
		}
	}
	return float64(cycles) * SampleRate / float64(len(k))
}

// sharpestKink returns the largest second difference. It is tiny for low tones
// however they are mixed, and as large as the jump for a click.
func (k take) sharpestKink() (kink float64) {
	for i := 2; i < len(k); i++ {
		for side := range k[i] {
			kink = max(kink, math.Abs(k[i][side]-2*k[i-1][side]+k[i-2][side]))
		}
	}
	return kink
}
