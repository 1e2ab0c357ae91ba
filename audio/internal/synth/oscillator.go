package synth

import (
	"math"
	"math/rand/v2"
)

// oscillator makes a layer's wave. Phases are in turns, from 0 to 1.
type oscillator struct {
	shape     func(phase, step float64) float64 // nil for noise
	noise     *rand.PCG
	copies    []unison
	fm        float64
	modulator float64
}

// unison is one of the slightly mistuned copies that make a wave thick.
type unison struct{ ratio, phase float64 }

var shapes = map[Wave]func(phase, step float64) float64{
	Sine: sine, Triangle: triangle, Saw: saw, Square: square,
}

func newOscillator(l Layer, seed uint64) oscillator {
	o := oscillator{
		shape:  shapes[l.Wave],
		noise:  rand.NewPCG(seed, math.Float64bits(l.Decay)),
		copies: []unison{{ratio: 1}},
		fm:     l.FM,
	}
	if l.Detune > 0 {
		// Uneven, so that the three never settle into one regular beat.
		o.copies = append(o.copies, unison{Ratio(l.Detune / 100), 0.13}, unison{Ratio(-l.Detune / 117), 0.81})
	}
	return o
}

// fill writes the next chunk, with a depth of FM that moves from one value to another.
func (o *oscillator) fill(wave *chunk, hz, bendFrom, bendTo float64) {
	if o.shape == nil {
		for i := range wave {
			wave[i] = float32(int32(o.noise.Uint64())) / math.MaxInt32
		}
		return
	}
	var bend [chunkSize]float64
	if o.fm > 0 {
		for i := range bend {
			radians := bendFrom + (bendTo-bendFrom)*float64(i)/chunkSize
			bend[i] = sine(o.modulator, 0) * radians / (2 * math.Pi)
			o.modulator = wrap(o.modulator + hz*o.fm/Rate)
		}
	}
	share := 1 / float64(len(o.copies))
	for c := range o.copies {
		u := &o.copies[c]
		step := hz * u.ratio / Rate
		for i := range wave {
			wave[i] += float32(share * o.shape(wrap(u.phase+bend[i]), step))
			u.phase = wrap(u.phase + step)
		}
	}
}

func wrap(phase float64) float64 { return phase - math.Floor(phase) }

// sine is a corrected parabola, within 0.1% of the real thing and much quicker.
func sine(phase, _ float64) float64 {
	x := 1 - 2*phase
	y := 4 * x * (1 - math.Abs(x))
	return y + 0.225*y*(math.Abs(y)-1)
}

func triangle(phase, _ float64) float64 { return 1 - 4*math.Abs(wrap(phase+0.25)-0.5) }

// saw rounds its edge off over a sample on each side (polyBLEP), since a sharp
// one holds pitches too high to sample, which fold back as whistles.
func saw(phase, step float64) float64 {
	y := 2*phase - 1
	if phase < step {
		x := 1 - phase/step
		return y + x*x
	}
	if phase > 1-step {
		x := 1 - (1-phase)/step
		return y - x*x
	}
	return y
}

func square(phase, step float64) float64 { return saw(wrap(phase+0.5), step) - saw(phase, step) }
