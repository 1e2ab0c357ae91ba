// Package mix adds sounds together without clipping or clicking.
//
// Start a [Note] on a [Bus], and for each [Block] of output have the bus add its
// voices to it, then pass it through a [Reverb] and a [Limiter]. Every change of
// level is a ramp across a block. Nothing here is safe for concurrent use.
package mix

import "outnumbered/audio/internal/synth"

// BlockSize is the number of samples mixed at a time: a tenth of a tick.
const BlockSize = 80

// BlockSeconds is how long a block lasts.
const BlockSeconds = float64(BlockSize) / synth.Rate

// Block is a short stretch of stereo sound, and what it sends to the reverb.
type Block struct {
	Left, Right, Send [BlockSize]float32
}

// Ramp scales the block by a gain that moves evenly from one value to another.
func (b *Block) Ramp(from, to float32) {
	slope := (to - from) / BlockSize
	for i := range BlockSize {
		gain := from + slope*float32(i)
		b.Left[i] *= gain
		b.Right[i] *= gain
		b.Send[i] *= gain
	}
}

func (b *Block) peak() float32 {
	var peak float32
	for i := range BlockSize {
		if sample := abs(b.Left[i]); sample > peak {
			peak = sample
		}
		if sample := abs(b.Right[i]); sample > peak {
			peak = sample
		}
	}
	return peak
}

func abs(x float32) float32 {
	if x < 0 {
		return -x
	}
	return x
}

// Approach returns value moved toward target by one block of a fade that would
// take the given seconds to cross from 0 to 1.
func Approach(value, target, seconds float64) float64 {
	step := BlockSeconds / seconds
	return min(max(target, value-step), value+step)
}
