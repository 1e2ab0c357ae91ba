package synth

import "math"

// filter is a state-variable filter in the trapezoidal form, which stays stable
// however fast its cutoff is swept.
type filter struct {
	from, to        float64 // cutoff, in hertz
	damping         float32
	low, band, high float32 // how much of each output is heard
	s1, s2          float32 // the two integrators
}

func newFilters(l Layer) []filter {
	damping := float32(math.Sqrt2 / (1 + l.Resonance))
	var filters []filter
	for _, f := range []filter{
		{from: l.Lowpass, low: 1},
		{from: l.Bandpass, band: damping}, // so that the centre passes unchanged
		{from: l.Highpass, high: 1},
	} {
		if f.from == 0 {
			continue
		}
		f.damping = math.Sqrt2
		if filters == nil || f.band > 0 {
			f.damping = damping
		}
		if filters == nil {
			f.to = l.Sweep
		}
		filters = append(filters, f)
	}
	return filters
}

// apply filters a chunk, with the cutoff a share of the way through its sweep.
func (f *filter) apply(wave *chunk, swept float64) {
	g := float32(math.Tan(math.Pi * glide(f.from, f.to, swept) / Rate))
	scale := 1 / (1 + g*(g+f.damping))
	for i, sample := range wave {
		high := (sample - (g+f.damping)*f.s1 - f.s2) * scale
		band := g*high + f.s1
		low := g*band + f.s2
		f.s1, f.s2 = g*high+band, g*band+low
		wave[i] = f.low*low + f.band*band + f.high*high
	}
}
