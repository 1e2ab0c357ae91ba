package synth

import "math"

// stride is how many samples share one pitch and one cutoff. Working those out
// costs far more than a sample does, and at 1,500 steps a second a glide is smooth.
const stride = 32

// run is one stride of samples.
type run [stride]float32

// strand is a layer while it is being synthesised.
type strand struct {
	Layer
	start, length int // samples, in whole strides
	gain          float64
	oscillator    oscillator
	filters       []filter
}

func newStrand(l Layer, decibels float64, seed uint64) strand {
	// No sound starts in less than a stride, which would be a click.
	l.Attack = max(l.Attack, float64(stride)/Rate)
	seconds := l.Attack + l.Hold + l.Decay
	if l.Glide == 0 {
		l.Glide = seconds
	}
	return strand{
		Layer:      l,
		start:      Samples(l.Delay) / stride * stride,
		length:     (Samples(seconds)/stride + 1) * stride,
		gain:       Amplitude(decibels + l.Gain),
		oscillator: newOscillator(l, seed),
		filters:    newFilters(l),
	}
}

// addTo adds the strand's part of the run that begins at the given sample of the clip.
func (s *strand) addTo(out *run, at int) {
	at -= s.start
	if at < 0 || at >= s.length {
		return
	}
	now, next := float64(at)/Rate, float64(at+stride)/Rate
	glided := min(now/s.Glide, 1)

	var wave run
	// FM fades with the sound, as the overtones of anything struck do.
	s.oscillator.fill(&wave, glide(s.Hz, s.To, glided), s.Bright*s.ring(now), s.Bright*s.ring(next))
	if s.Drive > 0 {
		saturate(&wave, float32(s.Drive))
	}
	for i := range s.filters {
		s.filters[i].apply(&wave, glided)
	}

	level := float32(s.loudness(now))
	slope := (float32(s.loudness(next)) - level) / stride
	for i, sample := range wave {
		out[i] += sample * level
		level += slope
	}
}

// ring falls from 1 to exactly 0 over the decay, fast at first.
func (s *strand) ring(t float64) float64 {
	const steepness = 5
	decayed := min(max(t-s.Attack-s.Hold, 0)/s.Decay, 1)
	return (math.Exp(-steepness*decayed) - math.Exp(-steepness)) / (1 - math.Exp(-steepness))
}

func (s *strand) loudness(t float64) float64 {
	level := s.gain * min(t/s.Attack, 1) * s.ring(t)
	if s.Flutter > 0 {
		level *= 0.6 + 0.4*math.Cos(2*math.Pi*s.Flutter*t)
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
func saturate(wave *run, drive float32) {
	for i, sample := range wave {
		wave[i] = sample * (1 + drive) / (1 + drive*max(sample, -sample))
	}
}
