package mix

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

// limitTone passes a 60 Hz tone through a limiter, a block for each amplitude,
// and returns the gain that each sample got.
func limitTone(amplitudes []float64, ceiling float32) (gains []float64, peak float32) {
	var l Limiter
	var late Block
	for n, amplitude := range append(amplitudes, 0) {
		var b Block
		for i := range b.Left {
			b.Left[i] = float32(amplitude * math.Sin(0.1+2*math.Pi*float64(n*BlockSize+i)/800))
		}
		in := b
		l.Limit(&b, ceiling)
		for i, sample := range late.Left {
			if sample != 0 {
				gains = append(gains, float64(b.Left[i]/sample))
			}
		}
		late, peak = in, max(peak, b.peak())
	}
	return gains, peak
}

func TestNoSoundGetsOverTheCeiling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		amplitudes := rapid.SliceOf(rapid.Float64Range(0, 100)).Draw(t, "amplitudes")
		if _, peak := limitTone(amplitudes, 0.8); peak > 0.8001 {
			t.Fatalf("the peak is %v", peak)
		}
	})
}

func TestALoudBassIsTurnedDownUnbentAndAQuietOneLeftAlone(t *testing.T) {
	amplitudes := make([]float64, 400)
	for i := range amplitudes {
		amplitudes[i] = 0.5
		if i < 100 {
			amplitudes[i] = 4
		}
	}
	gains, _ := limitTone(amplitudes, 0.8)
	for i, gain := range gains[10*BlockSize : 100*BlockSize] {
		if math.Abs(gain-0.2) > 0.001 {
			t.Fatalf("the gain rides the wave: it is %v at sample %d", gain, i)
		}
	}
	if last := gains[len(gains)-1]; last != 1 {
		t.Errorf("half a second after the loud part the gain is %v", last)
	}
}
