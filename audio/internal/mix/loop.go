package mix

// Seconds in which a loop's gain, speed or pan moves by 1.
const loopFade, loopGlide = 0.04, 0.1

// Loop is one voice that repeats its clip, and follows a note that changes while
// it plays. The zero value is silent.
type Loop struct {
	voice voice
	level float64
}

// AddTo adds the loop's next block to out. A note with no gain fades it out, and
// one with another clip does so before that begins.
func (l *Loop) AddTo(out *Block, want Note) {
	if l.level == 0 {
		if want.Gain == 0 {
			return
		}
		l.voice = newVoice(want)
	}
	from, note, at := l.level, l.voice.Note, l.voice.at
	if want.Clip == note.Clip {
		l.level = Approach(from, want.Gain, loopFade)
		note.Speed = Approach(note.Speed, want.Speed, loopGlide)
		note.Pan = Approach(note.Pan, want.Pan, loopGlide)
	} else {
		l.level = Approach(from, 0, loopFade)
	}
	if l.voice.over() {
		at = 0 // a clip starts and ends in silence, so the seam does not click
	}
	note.Gain = 1
	l.voice = newVoice(note)
	l.voice.at = at
	l.voice.addTo(out, from, l.level)
}
