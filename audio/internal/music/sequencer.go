package music

import (
	"maps"
	"slices"

	"outnumbered/audio/internal/mix"
	"outnumbered/audio/internal/synth"
)

const (
	// A part takes this many seconds to come in, and to go.
	riseSeconds, sinkSeconds = 1.2, 3
	echoBeats                = 0.75
)

// Sequencer plays a song.
type Sequencer struct {
	song       Song
	barSamples float64
	played     int // samples since the song began, had it always had this tempo
	tracks     []track
}

// track is a part and the place reached in it.
type track struct {
	Part
	clip       *synth.Clip
	space      float64
	gain       float64
	echoBars   float64
	notes      []note
	bars       int
	next, loop int
	level      float64 // from 0, out, to 1
}

// NewSequencer returns a sequencer at the start of a song that has passed [Song.Check].
// The parts that wait for no heat are in from the first note.
func NewSequencer(s Song, stage int, sounds map[string]synth.Recipe, clip func(sound string) *synth.Clip) *Sequencer {
	q := &Sequencer{song: s, barSamples: s.barSamples(stage)}
	for _, name := range slices.Sorted(maps.Keys(s.Parts)) {
		part := s.Parts[name]
		t := track{Part: part, clip: clip(part.Sound), space: sounds[part.Sound].Space, gain: synth.Amplitude(s.Gain + part.Gain)}
		t.notes, t.bars, _ = parseNotes(part.Notes, sounds[part.Sound].Root)
		t.echoBars = echoBeats / s.beats()
		if part.plays(Mood{Stage: stage}) {
			t.level = 1
		}
		q.tracks = append(q.tracks, t)
	}
	return q
}

// Play starts the notes that fall in the next block. Parts that are out keep
// counting, so that they come in on the beat.
func (q *Sequencer) Play(bus *mix.Bus, mood Mood) {
	if bar := q.song.barSamples(mood.Stage); bar != q.barSamples {
		q.played, q.barSamples = int(float64(q.played)*bar/q.barSamples), bar
	}
	for i := range q.tracks {
		t := &q.tracks[i]
		if t.plays(mood) {
			t.level = mix.Approach(t.level, 1, riseSeconds)
		} else {
			t.level = mix.Approach(t.level, 0, sinkSeconds)
		}
		for {
			n := t.notes[t.next]
			wait := int((float64(t.loop*t.bars)+n.at)*q.barSamples) - q.played
			if wait >= mix.BlockSize {
				break
			}
			if t.level > 0 {
				t.trigger(bus, n, max(wait, 0), q.barSamples)
			}
			t.next++
			if t.next == len(t.notes) {
				t.next, t.loop = 0, t.loop+1
			}
		}
	}
	q.played += mix.BlockSize
}

// trigger starts each note of a chord, and its echo.
func (t *track) trigger(bus *mix.Bus, n note, wait int, barSamples float64) {
	for i, speed := range n.speeds {
		// Neighbours, in a chord or in time, go to opposite sides.
		side := t.Spread * float64(1-(t.next+i)%2*2)
		played := mix.Note{
			Clip: t.clip, Speed: speed, Gain: t.gain * n.gain * t.level,
			Pan: t.Pan, Space: t.space, Wait: wait, Release: t.Release,
		}
		if t.Release > 0 {
			played.Hold = int(n.length * barSamples)
		}
		aside := played
		aside.Pan = min(max(t.Pan+side, -1), 1)
		if len(n.speeds) > 1 {
			played = aside
		}
		bus.Start(played)
		if t.Echo > 0 {
			aside.Gain *= t.Echo
			aside.Wait += int(t.echoBars * barSamples)
			bus.Start(aside)
		}
	}
}
