package audio

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"outnumbered/assets"
	"outnumbered/audio/internal/music"
	"outnumbered/audio/internal/rule"
	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/internal/assetfile"
	"outnumbered/internal/datadir"
)

// maxPitch is how many semitones a move or a kind may shift a sound.
const maxPitch = 24

// Bank is a checked set of recipes and songs. It never changes, so mixers can share one.
type Bank struct {
	catalog catalog
	accents map[accent]string // the name of each, so that no tick has to build one
}

// catalog is the schema of a sound file. Any file may hold any part of it.
type catalog struct {
	Sounds map[string]synth.Recipe        `toml:"sound"`
	Moves  map[string]map[string]soundSet `toml:"move"` // by weapon or kind, then by move
	Kinds  map[string]soundSet            `toml:"kind"`
	Songs  map[string]music.Song          `toml:"song"`
}

// accent is a sound named EVENT-WHEN, which plays on top of the event's own.
// That one has no when.
type accent struct {
	event frame.EventType
	when  string
}

// LoadBank reads the built-in sounds and then, unless dir is "", the TOML files
// in dir/sounds, which need hold only what they change. A fault in a file is a
// [*data.Error]. Nothing is synthesised until it is first heard.
func LoadBank(dir string) (*Bank, error) {
	files, err := assetfile.List(assets.Sounds, dir, datadir.Sounds)
	if err != nil {
		return nil, err
	}
	b := &Bank{accents: map[accent]string{}}
	for _, f := range files {
		if err := assetfile.Decode(f, &b.catalog); err != nil {
			return nil, err
		}
	}
	if fault := b.catalog.check(); fault != nil {
		return nil, assetfile.Locate(fault.Key, fault.Problem, files...)
	}
	for name := range b.catalog.Sounds {
		event, when, _ := strings.Cut(name, "-")
		b.accents[accent{frame.EventType(event), when}] = name
	}
	return b, nil
}

func (b *catalog) check() *rule.Fault {
	return cmp.Or(
		rule.Each("sound", b.Sounds, b.checkSound),
		rule.Each("move", b.Moves, func(_ string, moves map[string]soundSet) *rule.Fault {
			return rule.Each("", moves, b.checkSoundSet)
		}),
		rule.Each("kind", b.Kinds, b.checkSoundSet),
		rule.Each("song", b.Songs, func(name string, s music.Song) *rule.Fault {
			return cmp.Or(rule.OneOf("", Music(name), HubMusic, FightMusic, BossMusic), s.Check(b.Sounds, b.known))
		}),
	)
}

func (b *catalog) checkSound(name string, r synth.Recipe) *rule.Fault {
	// A table with no layers is most likely a change to a sound whose name is misspelt.
	return cmp.Or(b.known("", name), r.Check())
}

func (b *catalog) checkSoundSet(_ string, c soundSet) *rule.Fault {
	for _, event := range setEvents {
		if name := c.sound(event); name != "" {
			if fault := b.known(string(event), name); fault != nil {
				return fault
			}
		}
	}
	return rule.Between("pitch", c.Pitch, -maxPitch, maxPitch)
}

// known requires that there is a sound of the given name, with layers.
func (b *catalog) known(key, name string) *rule.Fault {
	silent := func(name string) bool { return len(b.Sounds[name].Layers) == 0 }
	if !silent(name) {
		return nil
	}
	nearest := data.Nearest(name, slices.DeleteFunc(slices.Sorted(maps.Keys(b.Sounds)), silent))
	return &rule.Fault{Key: key, Problem: fmt.Sprintf("no sound named %.60q has any layers; did you mean %q?", name, nearest)}
}
