package mix

import (
	"math"

	"outnumbered/audio/internal/synth"
)

// Note is one playing of a clip.
type Note struct {
	Clip  *synth.Clip
	Speed float64 // 2 is an octave up
	Gain  float64
	Pan   float64 // from -1, left, to 1
	Space float64 // share sent to the reverb
	Wait  int     // samples before it starts

	// After Hold samples the note fades out over Release seconds. With no Hold
	// it plays to the end of the clip.
	Hold    int
	Release float64
}

// voice is a note under way.
type voice struct {
	Note
	left, right float32
	at          float64 // position in the clip
	fade        float64 // 1 until it starts to fade, and 0 when it is over
	fading      bool
}

func newVoice(n Note) voice {
	// Equal power, so that a sound is as loud at the side as in the middle.
	right, left := math.Sincos((n.Pan + 1) * math.Pi / 4)
	return voice{Note: n, left: float32(left), right: float32(right), fade: 1}
}

// fadeOut fades the voice out within the given seconds.
func (v *voice) fadeOut(seconds float64) {
	if !v.fading || seconds < v.Release {
		v.Release = seconds
	}
	v.fading = true
	if v.at == 0 {
		v.fade = 0 // it has not been heard, and need never be
	}
}

func (v *voice) over() bool { return v.fade == 0 }

// addTo adds the voice's next block, while its bus moves between two levels.
func (v *voice) addTo(out *Block, from, to float64) {
	first := min(v.Wait, BlockSize)
	v.Wait -= first
	if first == BlockSize || v.over() {
		return
	}
	gain := float32(v.Gain * from * v.fade)
	if v.fading {
		v.fade = Approach(v.fade, 0, v.Release)
	}
	slope := (float32(v.Gain*to*v.fade) - gain) / BlockSize

	samples := v.Clip.First(int(v.at+v.Speed*BlockSize) + 2)
	at, space := v.at, float32(v.Space)
	for i := first; i < BlockSize; i++ {
		whole := int(at)
		if whole+1 >= len(samples) {
			v.fade = 0
			return
		}
		sample := samples[whole] + (samples[whole+1]-samples[whole])*float32(at-float64(whole))
		sample *= gain
		out.Left[i] += sample * v.left
		out.Right[i] += sample * v.right
		out.Send[i] += sample * space
		gain += slope
		at += v.Speed
	}
	v.at = at
	if v.Hold > 0 && v.at/v.Speed >= float64(v.Hold) {
		v.fading = true
	}
}
