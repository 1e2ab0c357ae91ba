package synth

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"
)

func whole(l Layer) []float32 {
	c := NewClip(Recipe{Layers: map[string]Layer{"only": l}})
	return c.First(c.Len())
}

// strength returns the amplitude at one pitch of a tenth of a second of sound.
func strength(samples []float32, from, hz float64) float64 {
	var sum complex128
	samples = samples[Samples(from):Samples(from+0.1)]
	for i, s := range samples {
		sum += cmplx.Rect(float64(s), 2*math.Pi*hz*float64(i)/Rate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func TestEachWaveHasItsPitchAndOvertones(t *testing.T) {
	for wave, want := range map[Wave][3]float64{
		Sine: {1, 0, 0}, Triangle: {0.81, 0, 0.09}, Saw: {0.64, 0.32, 0.21}, Square: {1.27, 0, 0.42},
	} {
		samples := whole(Layer{Wave: wave, Hz: 440, Hold: 0.3, Decay: 0.1})
		for i := range want {
			if got := strength(samples, 0.1, 440*float64(i+1)); math.Abs(got-want[i]) > 0.01 {
				t.Errorf("harmonic %d of a %s is %.2f, not %.2f", i+1, wave, got, want[i])
			}
		}
	}
}

func TestAGlideArrivesOnTimeAndAFilterKeepsItsSide(t *testing.T) {
	glided := Layer{Wave: Sine, Hz: 200, To: 4000, Glide: 0.1, Hold: 0.3, Decay: 0.1}
	low, band, high := glided, glided, glided
	low.Lowpass, band.Bandpass, high.Highpass = 400, 4000, 400
	for layer, want := range map[Layer]float64{glided: 1, low: 0.01, band: 1, high: 1} {
		if got := strength(whole(layer), 0.15, 4000); math.Abs(got-want) > 0.01 {
			t.Errorf("%+v has %.3f at 4 kHz, not %.2f", layer, got, want)
		}
	}
}

func TestAClipIsMadeOnlyAsFarAsItIsNeededAndComesOutTheSame(t *testing.T) {
	layer := Layer{Wave: Noise, Bandpass: 3000, Sweep: 200, Resonance: 3, Delay: 0.01, Decay: 0.5}
	c := NewClip(Recipe{Layers: map[string]Layer{"only": layer}})
	for n := 1; n < c.Len(); n += 777 {
		if made := len(c.First(n)); made < n || made >= n+chunkSize {
			t.Fatalf("asked for %d samples, it made %d", n, made)
		}
	}
	if !slices.Equal(c.First(c.Len()), whole(layer)) {
		t.Error("a clip made piece by piece differs from one made at once")
	}
}
