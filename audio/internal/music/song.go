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

// maxStage is the last of a boss's stages that a song can tell from the others.
const maxStage = 16

// Mood is what a song follows in a fight.
type Mood struct {
	Heat  float64 // from 0, calm, to 1
	Stage int     // of the boss, from 1; 0 with none
}

// Song is a piece of music. It loops for ever.
type Song struct {
	Tempo   float64         `toml:"tempo"`   // beats a minute
	Quicken float64         `toml:"quicken"` // beats a minute more, for each stage after the first
	Beats   float64         `toml:"beats"`   // in a bar; 0 is four
	Gain    float64         `toml:"gain"`    // decibels
	Parts   map[string]Part `toml:"part"`
}

// Part is what one instrument plays. Each part loops at its own length.
type Part struct {
	Sound   string  `toml:"sound"`
	Notes   string  `toml:"notes"` // see parseNotes
	Heat    float64 `toml:"heat"`  // it plays while the fight is at least this hot
	Stage   int     `toml:"stage"` // and from this stage of a boss
	Until   int     `toml:"until"` // to this one; 0 is the last
	Gain    float64 `toml:"gain"`  // decibels
	Pan     float64 `toml:"pan"`
	Spread  float64 `toml:"spread"`  // how far the notes of a chord, or an echo, go to each side
	Echo    float64 `toml:"echo"`    // loudness of a repeat, three sixteenths later
	Release float64 `toml:"release"` // seconds in which a note fades at its end; 0 lets it ring
}

func (s Song) beats() float64 { return cmp.Or(s.Beats, 4) }

// barSamples returns the length of a bar in a stage.
func (s Song) barSamples(stage int) float64 {
	return s.beats() * 60 / (s.Tempo + s.Quicken*float64(min(max(stage, 1), maxStage)-1)) * synth.Rate
}

func (p Part) plays(m Mood) bool {
	return m.Heat >= p.Heat && max(m.Stage, 0) >= p.Stage && (p.Until == 0 || m.Stage <= p.Until)
}

// Check returns the first thing wrong with the song. It has known say whether a
// part's sound exists.
func (s Song) Check(sounds map[string]synth.Recipe, known func(key, sound string) *rule.Fault) *rule.Fault {
	return cmp.Or(
		rule.Between("tempo", s.Tempo, 30, 300),
		rule.Between("quicken", s.Quicken, 0, 30),
		rule.Between("beats", s.beats(), 1, 16),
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
		rule.Between("stage", float64(p.Stage), 0, maxStage),
		rule.Between("until", float64(cmp.Or(p.Until, maxStage)), float64(max(p.Stage, 1)), maxStage),
		rule.Between("gain", p.Gain, -100, 12),
		rule.Between("pan", p.Pan, -1, 1),
		rule.Between("spread", p.Spread, 0, 1),
		rule.Between("echo", p.Echo, 0, 1),
		rule.Between("release", p.Release, 0, 8),
	)
}
