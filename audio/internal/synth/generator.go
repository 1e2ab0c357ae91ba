package synth

import "math"

// chunkSize is how many samples share one pitch and one cutoff. Working those out
// costs far more than a sample does, and at 1,500 steps a second a glide is smooth.
const chunkSize = 32

// chunk is the samples that are synthesised at a time.
type chunk [chunkSize]float32

// generator is a layer while it is being synthesised.
type generator struct {
	Layer
	start, length int // samples, in whole chunks
	gain          float64
	oscillator    oscillator
	filters       []filter
}

func newGenerator(l Layer, decibels float64, seed uint64) generator {
	// No sound starts in less than a chunk, which would be a click.
	l.Attack = max(l.Attack, float64(chunkSize)/Rate)
	seconds := l.Attack + l.Hold + l.Decay
	if l.Glide == 0 {
		l.Glide = seconds
	}
	return generator{
		Layer:      l,
		start:      Samples(l.Delay) / chunkSize * chunkSize,
		length:     (Samples(seconds)/chunkSize + 1) * chunkSize,
		gain:       Amplitude(decibels + l.Gain),
		oscillator: newOscillator(l, seed),
		filters:    newFilters(l),
	}
}

// addTo adds the generator's part of the chunk that begins at the given sample of the clip.
func (g *generator) addTo(out *chunk, at int) {
	at -= g.start
	if at < 0 || at >= g.length {
		return
	}
	now, next := float64(at)/Rate, float64(at+chunkSize)/Rate
	glided := min(now/g.Glide, 1)

	var wave chunk
	// FM fades with the sound, as the overtones of anything struck do.
	g.oscillator.fill(&wave, glide(g.Hz, g.To, glided), g.Bright*g.envelope(now), g.Bright*g.envelope(next))
	if g.Drive > 0 {
		saturate(&wave, float32(g.Drive))
	}
	for i := range g.filters {
		g.filters[i].apply(&wave, glided)
	}

	level := float32(g.loudness(now))
	slope := (float32(g.loudness(next)) - level) / chunkSize
	for i, sample := range wave {
		out[i] += sample * level
		level += slope
	}
}

// envelope falls from 1 to exactly 0 over the decay, fast at first.
func (g *generator) envelope(t float64) float64 {
	const steepness = 5
	decayed := min(max(t-g.Attack-g.Hold, 0)/g.Decay, 1)
	return (math.Exp(-steepness*decayed) - math.Exp(-steepness)) / (1 - math.Exp(-steepness))
}

func (g *generator) loudness(t float64) float64 {
	level := g.gain * min(t/g.Attack, 1) * g.envelope(t)
	if g.Flutter > 0 {
		level *= 0.6 + 0.4*math.Cos(2*math.Pi*g.Flutter*t)
	}
	return level
}

// glide moves between two frequencies evenly in pitch. A zero means no glide.
func glide(from, to, share float64) float64 {
	if from == 0 || to == 0 {
		return from
	}
	return from * math.Pow(to/from, share)
}

// saturate rounds off the wave's peaks, and leaves a peak of 1 at 1.
func saturate(wave *chunk, drive float32) {
	for i, sample := range wave {
		wave[i] = sample * (1 + drive) / (1 + drive*max(sample, -sample))
	}
}
