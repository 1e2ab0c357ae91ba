// Package synth turns recipes into samples.
//
// Make a [Clip] from a [Recipe] with [NewClip], and ask it for as many samples
// as are about to be played. A clip synthesises each sample once, when it is
// first needed, so start-up costs nothing and a sound heard again costs a copy.
package synth

import (
	"cmp"
	"fmt"
	"math"

	"outnumbered/audio/internal/rule"
)

// Rate is the number of samples in a second, everywhere in the game.
const Rate = 48000

// Samples converts seconds to samples.
func Samples(seconds float64) int { return int(math.Round(seconds * Rate)) }

// Amplitude converts decibels to a factor on samples.
func Amplitude(decibels float64) float64 { return math.Pow(10, decibels/20) }

// Ratio converts semitones to a factor on frequency.
func Ratio(semitones float64) float64 { return math.Exp2(semitones / 12) }

// Recipe describes a sound: the layers that are added up to make it, and how
// one playing of it differs from the next.
type Recipe struct {
	Layers map[string]Layer `toml:"layer"`

	Gain  float64 `toml:"gain"`  // decibels
	Space float64 `toml:"space"` // share sent to the reverb
	Vary  float64 `toml:"vary"`  // semitones of chance, up or down
	Heft  float64 `toml:"heft"`  // semitones higher and decibels softer for the lightest blow than the heaviest
	Climb float64 `toml:"climb"` // semitones higher for each step of the combo
	Duck  float64 `toml:"duck"`  // seconds for which the music gives way
	Gap   float64 `toml:"gap"`   // seconds before an effect may play it again, no louder
	Root  float64 `toml:"root"`  // hertz: the note that it sounds, for an instrument
}

// Wave is the raw material of a layer.
type Wave string

// The waves.
const (
	Sine     Wave = "sine"
	Triangle Wave = "triangle"
	Saw      Wave = "saw"
	Square   Wave = "square"
	Noise    Wave = "noise"
)

// Layer is one part of a sound. Its wave is bent by FM, driven, filtered and
// shaped by the envelope, in that order. Times are seconds and pitches hertz,
// and a zero leaves a stage out.
type Layer struct {
	Wave   Wave    `toml:"wave"`
	Hz     float64 `toml:"hz"`
	To     float64 `toml:"to"`     // where Hz glides
	Glide  float64 `toml:"glide"`  // how long glides take; by default the whole layer
	Detune float64 `toml:"detune"` // cents between the wave and a copy on each side of it
	FM     float64 `toml:"fm"`     // the modulator's pitch, as a multiple of Hz
	Bright float64 `toml:"bright"` // how far the modulator bends the wave, in radians
	Drive  float64 `toml:"drive"`

	// Sweep is where Lowpass, Bandpass or Highpass glides. With several of them
	// it moves the first.
	Lowpass   float64 `toml:"lowpass"`
	Bandpass  float64 `toml:"bandpass"`
	Highpass  float64 `toml:"highpass"`
	Sweep     float64 `toml:"sweep"`
	Resonance float64 `toml:"resonance"`

	Gain    float64 `toml:"gain"` // decibels
	Delay   float64 `toml:"delay"`
	Attack  float64 `toml:"attack"`
	Hold    float64 `toml:"hold"`
	Decay   float64 `toml:"decay"`
	Flutter float64 `toml:"flutter"` // beats a second in its loudness
}

const (
	maxHz      = 18000 // the filters need some room under half the sample rate
	maxSeconds = 8
	maxLayers  = 16
)

// Check returns the first value that is out of its range.
func (r Recipe) Check() *rule.Fault {
	if len(r.Layers) > maxLayers {
		return &rule.Fault{Problem: fmt.Sprintf("a sound may have at most %d layers", maxLayers)}
	}
	return cmp.Or(
		rule.Between("gain", r.Gain, -100, 12),
		rule.Between("space", r.Space, 0, 1),
		rule.Between("vary", r.Vary, 0, 12),
		rule.Between("heft", r.Heft, 0, 12),
		rule.Between("climb", r.Climb, 0, 2),
		rule.Between("duck", r.Duck, 0, maxSeconds),
		rule.Between("gap", r.Gap, 0, maxSeconds),
		rule.Between("root", r.Root, 0, maxHz),
		rule.Each("layer", r.Layers, func(_ string, l Layer) *rule.Fault { return l.check() }),
	)
}

func (l Layer) check() *rule.Fault {
	lowest := 10.0
	if l.Wave == Noise {
		lowest = 0 // noise has no pitch
	}
	return cmp.Or(
		rule.OneOf("wave", l.Wave, Sine, Triangle, Saw, Square, Noise),
		rule.Between("hz", l.Hz, lowest, maxHz),
		rule.Between("to", l.To, 0, maxHz),
		rule.Between("glide", l.Glide, 0, maxSeconds),
		rule.Between("detune", l.Detune, 0, 100),
		rule.Between("fm", l.FM, 0, 16),
		rule.Between("bright", l.Bright, 0, 20),
		rule.Between("drive", l.Drive, 0, 20),
		rule.Between("lowpass", l.Lowpass, 0, maxHz),
		rule.Between("bandpass", l.Bandpass, 0, maxHz),
		rule.Between("highpass", l.Highpass, 0, maxHz),
		rule.Between("sweep", l.Sweep, 0, maxHz),
		rule.Between("resonance", l.Resonance, 0, 20),
		rule.Between("gain", l.Gain, -100, 12),
		rule.Between("delay", l.Delay, 0, maxSeconds),
		rule.Between("attack", l.Attack, 0, maxSeconds),
		rule.Between("hold", l.Hold, 0, maxSeconds),
		rule.Between("decay", l.Decay, 0.005, maxSeconds),
		rule.Between("flutter", l.Flutter, 0, 200),
	)
}
