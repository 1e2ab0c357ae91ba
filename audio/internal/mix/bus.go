package mix

import "slices"

// stealSeconds is the fade of a voice that makes room for another: too short to
// hear as a fade, and too long to click.
const stealSeconds = 0.012

// Bus is a group of voices with one level.
type Bus struct {
	maxVoices int
	voices    []voice // oldest first
	level     float64
}

// NewBus returns a bus with room for so many voices at once.
func NewBus(maxVoices int) *Bus {
	return &Bus{maxVoices: maxVoices, voices: make([]voice, 0, 2*maxVoices)}
}

// Start plays a note. If the bus is full, its oldest voice fades out.
func (b *Bus) Start(n Note) {
	b.voices = append(b.voices, newVoice(n))
	for i := range len(b.voices) - b.maxVoices {
		b.voices[i].fadeOut(stealSeconds)
	}
}

// FadeOut ends every voice within the given seconds.
func (b *Bus) FadeOut(seconds float64) {
	for i := range b.voices {
		b.voices[i].fadeOut(seconds)
	}
}

// AddTo adds the bus's next block to out, while its level moves to the one given.
func (b *Bus) AddTo(out *Block, level float64) {
	for i := range b.voices {
		b.voices[i].addTo(out, b.level, level)
	}
	b.level = level
	b.voices = slices.DeleteFunc(b.voices, func(v voice) bool { return v.over() })
}
