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
	echoBars                 = 3.0 / 16
)

// Band plays a song.
type Band struct {
	barSamples float64
	played     int // samples since the song began
	players    []player
}

// player is a part and the place reached in it.
type player struct {
	Part
	clip       *synth.Clip
	space      float64
	gain       float64
	notes      []note
	bars       int
	next, loop int
	presence   float64 // from 0, out, to 1
}

// NewBand returns a band at the start of a song that has passed [Song.Check].
func NewBand(s Song, sounds map[string]synth.Recipe, clip func(sound string) *synth.Clip) *Band {
	b := &Band{barSamples: 4 * 60 / s.Tempo * synth.Rate}
	for _, name := range slices.Sorted(maps.Keys(s.Parts)) {
		part := s.Parts[name]
		p := player{Part: part, clip: clip(part.Sound), space: sounds[part.Sound].Space, gain: synth.Amplitude(s.Gain + part.Gain)}
		p.notes, p.bars, _ = parseNotes(part.Notes, sounds[part.Sound].Root)
		if part.Heat == 0 {
			p.presence = 1
		}
		b.players = append(b.players, p)
	}
	return b
}

// Play starts the notes that fall in the next block. Parts that are out keep
// counting, so that they come in on the beat.
func (b *Band) Play(bus *mix.Bus, heat float64) {
	for i := range b.players {
		p := &b.players[i]
		if heat >= p.Heat {
			p.presence = mix.Approach(p.presence, 1, riseSeconds)
		} else {
			p.presence = mix.Approach(p.presence, 0, sinkSeconds)
		}
		for {
			n := p.notes[p.next]
			wait := int((float64(p.loop*p.bars)+n.at)*b.barSamples) - b.played
			if wait >= mix.BlockSize {
				break
			}
			if p.presence > 0 {
				p.strike(bus, n, wait, b.barSamples)
			}
			if p.next++; p.next == len(p.notes) {
				p.next, p.loop = 0, p.loop+1
			}
		}
	}
	b.played += mix.BlockSize
}

// strike starts each note of a chord, and its echo.
func (p *player) strike(bus *mix.Bus, n note, wait int, barSamples float64) {
	for i, speed := range n.speeds {
		// Neighbours, in a chord or in time, go to opposite sides.
		side := p.Spread * float64(1-(p.next+i)%2*2)
		played := mix.Note{
			Clip: p.clip, Speed: speed, Gain: p.gain * n.gain * p.presence,
			Pan: p.Pan, Space: p.space, Wait: wait, Release: p.Release,
		}
		if p.Release > 0 {
			played.Hold = int(n.length * barSamples)
		}
		aside := played
		aside.Pan = min(max(p.Pan+side, -1), 1)
		if len(n.speeds) > 1 {
			played = aside
		}
		bus.Start(played)
		if p.Echo > 0 {
			aside.Gain *= p.Echo
			aside.Wait += int(echoBars * barSamples)
			bus.Start(aside)
		}
	}
}
