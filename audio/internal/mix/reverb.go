package mix

// Reverb is the echo of the buildings round a rooftop: four delay lines that
// feed each other, behind two all-pass filters that blur each echo.
type Reverb struct {
	blur  [2]delay
	lines [4]delay
	dull  [4]float32 // each line's low-pass filter
	bass  float32    // what is kept out, since a ringing bass is mud
}

// NewReverb returns a silent reverb.
func NewReverb() *Reverb {
	// Lengths are primes, so that no two echoes keep falling together.
	return &Reverb{
		blur:  [2]delay{newDelay(241), newDelay(653)},
		lines: [4]delay{newDelay(1913), newDelay(2617), newDelay(3371), newDelay(4093)},
	}
}

// AddTo adds to a block the echoes of all that has been sent, its own send included.
func (r *Reverb) AddTo(b *Block) {
	const (
		feedback = 0.78 / 2 // the mixing below doubles the level
		damping  = 0.45
		lowCut   = 0.03
		blurring = 0.6
		// floor keeps a dying echo out of the denormal numbers, which are slow.
		floor = 1e-18
	)
	for i, in := range b.Send {
		r.bass += (in + floor - r.bass) * lowCut
		in += floor - r.bass
		for j := range r.blur {
			late := r.blur[j].read()
			in += floor + blurring*late
			r.blur[j].write(in)
			in = late - blurring*in
		}
		for j := range r.lines {
			r.dull[j] += (r.lines[j].read() - r.dull[j]) * damping
		}
		p, q, s, t := r.dull[0], r.dull[1], r.dull[2], r.dull[3]
		r.lines[0].write(in + feedback*(p+q+s+t))
		r.lines[1].write(in + feedback*(p-q+s-t))
		r.lines[2].write(in + feedback*(p+q-s-t))
		r.lines[3].write(in + feedback*(p-q-s+t))
		b.Left[i] += (p - s) / 2
		b.Right[i] += (q - t) / 2
	}
}

// delay gives each sample back a fixed time later.
type delay struct {
	samples []float32
	at      int
}

func newDelay(length int) delay { return delay{samples: make([]float32, length)} }

func (d *delay) read() float32 { return d.samples[d.at] }

func (d *delay) write(sample float32) {
	d.samples[d.at] = sample
	d.at++
	if d.at == len(d.samples) {
		d.at = 0
	}
}
