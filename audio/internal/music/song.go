// Package music plays songs whose parts come in as a fight heats up.
//
// A [Song] is decoded from TOML and checked. [NewSequencer] then sets it up on its
// instruments, and [Sequencer.Play] starts on a bus the notes of each block in turn.
package music

import (
	"cmp"

	"outnumbered/audio/internal/rule"
	"outnumbered/audio/internal/synth"
)

// Song is a piece of music in bars of four beats. It loops for ever.
type Song struct {
	Tempo float64         `toml:"tempo"` // beats a minute
	Gain  float64         `toml:"gain"`  // decibels
	Parts map[string]Part `toml:"part"`
}

// Part is what one instrument plays. Each part loops at its own length.
type Part struct {
	Sound   string  `toml:"sound"`
	Notes   string  `toml:"notes"` // see parseNotes
	Heat    float64 `toml:"heat"`  // it plays while the fight is at least this hot
	Gain    float64 `toml:"gain"`  // decibels
	Pan     float64 `toml:"pan"`
	Spread  float64 `toml:"spread"`  // how far the notes of a chord, or an echo, go to each side
	Echo    float64 `toml:"echo"`    // loudness of a repeat, three sixteenths later
	Release float64 `toml:"release"` // seconds in which a note fades at its end; 0 lets it ring
}

// Check returns the first thing wrong with the song. It has known say whether a
// part's sound exists.
func (s Song) Check(sounds map[string]synth.Recipe, known func(key, sound string) *rule.Fault) *rule.Fault {
	return cmp.Or(
		rule.Between("tempo", s.Tempo, 30, 300),
		rule.Between("gain", s.Gain, -100, 12),
		rule.Each("part", s.Parts, func(_ string, p Part) *rule.Fault {
			return cmp.Or(known("sound", p.Sound), p.check(sounds[p.Sound].Root))
		}),
	)
}

func (p Part) check(root float64) *rule.Fault {
	if _, _, err := parseNotes(p.Notes, root); err != nil {
		return &rule.Fault{Key: "notes", Problem: err.Error()}
	}
	return cmp.Or(
		rule.Between("heat", p.Heat, 0, 1),
		rule.Between("gain", p.Gain, -100, 12),
		rule.Between("pan", p.Pan, -1, 1),
		rule.Between("spread", p.Spread, 0, 1),
		rule.Between("echo", p.Echo, 0, 1),
		rule.Between("release", p.Release, 0, 8),
	)
}
