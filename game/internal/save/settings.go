package save

import (
	"fmt"
	"math"
	"slices"

	"outnumbered/data"
	"outnumbered/input"
)

// Settings is how the player likes the game. A share runs from 0 to 1.
type Settings struct {
	Difficulty string  `json:"difficulty"` // one of Difficulties, which are presets
	Speed      float64 `json:"speed"`      // share of full speed, from a half
	Window     float64 `json:"window"`     // seconds added to the parry window
	Invincible bool    `json:"invincible"`

	Shake      float64 `json:"shake"`
	Flash      float64 `json:"flash"`
	Rumble     float64 `json:"rumble"`
	TextSize   float64 `json:"text_size"` // multiplies the usual size
	Quality    string  `json:"quality"`   // one of Qualities
	Fullscreen bool    `json:"fullscreen"`

	Master  float64 `json:"master_volume"`
	Effects float64 `json:"effects_volume"`
	Music   float64 `json:"music_volume"`

	Bindings input.Bindings `json:"bindings"`
	Touch    Touch          `json:"touch,omitzero"`

	Relay string `json:"relay,omitzero"` // its address, or "" for the usual one
}

// Touch is how the player likes the controls on a touch screen.
type Touch struct {
	Size       float64 `json:"size"` // multiplies the usual size
	Opacity    float64 `json:"opacity"`
	LeftHanded bool    `json:"left_handed"` // the buttons are on the left
}

var usualTouch = Touch{Size: 1, Opacity: 0.8}

// IsZero has a save leave the usual settings out, as it does the usual bindings.
func (t Touch) IsZero() bool { return t == usualTouch }

// The choices of the settings that are words.
var (
	Difficulties = []string{"easy", "standard", "hard"}
	Qualities    = []string{"auto", "high", "medium", "low"}
)

// Range is what a setting that is a number may be.
type Range struct{ Min, Max, Step float64 }

// The ranges.
var (
	Share     = Range{0, 1, 0.1}
	Speeds    = Range{0.5, 1, 0.05}
	Windows   = Range{0, 0.3, 0.05}
	TextSizes = Range{1, 1.5, 0.25}
	DeadZones = Range{0.05, 0.6, 0.05}

	TouchSizes = Range{0.8, 1.4, 0.1}
	Opacities  = Range{0.2, 1, 0.1}
)

// DefaultSettings returns a new player's.
func DefaultSettings() Settings {
	return Settings{
		Difficulty: "standard", Speed: 1, Shake: 1, Flash: 1, Rumble: 1, TextSize: 1, Quality: Qualities[0],
		Master: 1, Effects: 1, Music: 0.8, Bindings: input.DefaultBindings(), Touch: usualTouch,
	}
}

// Assisted reports whether a score made with these settings is to be disqualified.
func (s Settings) Assisted() bool {
	return s.Speed < 1 || s.Window > 0 || s.Invincible || s.Difficulty == Difficulties[0]
}

// Apply lays the settings over a fight's sources.
func (s Settings) Apply(src data.Sources) data.Sources {
	src.Preset, src.Settings = s.Difficulty, data.Values{}
	if s.Invincible {
		src.Settings["assist.invincible"] = data.Typed("true")
	}
	if s.Window > 0 {
		src.Settings["assist.window"] = data.Typed(fmt.Sprint(s.Window))
	}
	return src
}

// validate refuses what no settings screen could have made.
func (s *Settings) validate() error {
	if !slices.Contains(Difficulties, s.Difficulty) || !slices.Contains(Qualities, s.Quality) {
		return fmt.Errorf("difficulty must be one of %v, and quality one of %v", Difficulties, Qualities)
	}
	for _, n := range []struct {
		name  string
		value float64
		Range
	}{
		{"speed", s.Speed, Speeds}, {"window", s.Window, Windows}, {"text_size", s.TextSize, TextSizes},
		{"dead_zone", s.Bindings.DeadZone, DeadZones}, {"shake", s.Shake, Share}, {"flash", s.Flash, Share}, {"rumble", s.Rumble, Share},
		{"master_volume", s.Master, Share}, {"effects_volume", s.Effects, Share}, {"music_volume", s.Music, Share},
		{"touch.size", s.Touch.Size, TouchSizes}, {"touch.opacity", s.Touch.Opacity, Opacities},
	} {
		if n.value < n.Min || n.value > n.Max {
			return fmt.Errorf("%s must be from %g to %g, not %g", n.name, n.Min, n.Max, n.value)
		}
	}
	return nil
}

// Snap returns the value in the range, on one of its steps, that is nearest to v.
func (r Range) Snap(v float64) float64 {
	return min(max(math.Round(math.Round(v/r.Step)*r.Step*100)/100, r.Min), r.Max)
}
