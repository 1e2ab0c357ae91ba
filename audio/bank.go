package audio

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"outnumbered/audio/internal/music"
	"outnumbered/audio/internal/rule"
	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// maxPitch is how many semitones a move or a kind may shift a sound.
const maxPitch = 24

// Bank is a checked set of recipes and songs. It never changes, so mixers can share one.
type Bank struct {
	book    book
	accents map[accent]string // the name of each, so that no tick has to build one
}

// book is the schema of a sound file. Any file may hold any part of it.
type book struct {
	Sounds map[string]synth.Recipe       `toml:"sound"`
	Moves  map[string]map[string]casting `toml:"move"` // by weapon or kind, then by move
	Kinds  map[string]casting            `toml:"kind"`
	Songs  map[string]music.Song         `toml:"song"`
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
	files, err := listFiles(dir)
	if err != nil {
		return nil, err
	}
	b := &Bank{accents: map[accent]string{}}
	for _, f := range files {
		if err := f.decode(&b.book); err != nil {
			return nil, err
		}
	}
	if fault := b.book.check(); fault != nil {
		return nil, blame(files, fault)
	}
	for name := range b.book.Sounds {
		event, when, _ := strings.Cut(name, "-")
		b.accents[accent{frame.EventType(event), when}] = name
	}
	return b, nil
}

func (b *book) check() *rule.Fault {
	return cmp.Or(
		rule.Each("sound", b.Sounds, b.checkSound),
		rule.Each("move", b.Moves, func(_ string, moves map[string]casting) *rule.Fault {
			return rule.Each("", moves, b.checkCasting)
		}),
		rule.Each("kind", b.Kinds, b.checkCasting),
		rule.Each("song", b.Songs, func(name string, s music.Song) *rule.Fault {
			return cmp.Or(rule.OneOf("", Music(name), HubMusic, FightMusic, BossMusic), s.Check(b.Sounds, b.known))
		}),
	)
}

func (b *book) checkSound(name string, r synth.Recipe) *rule.Fault {
	// A table with no layers is most likely a change to a sound whose name is misspelt.
	return cmp.Or(b.known("", name), r.Check())
}

func (b *book) checkCasting(_ string, c casting) *rule.Fault {
	for _, event := range castEvents {
		if name := c.sound(event); name != "" {
			if fault := b.known(string(event), name); fault != nil {
				return fault
			}
		}
	}
	return rule.Between("pitch", c.Pitch, -maxPitch, maxPitch)
}

// known requires that there is a sound of the given name, with layers.
func (b *book) known(key, name string) *rule.Fault {
	silent := func(name string) bool { return len(b.Sounds[name].Layers) == 0 }
	if !silent(name) {
		return nil
	}
	nearest := data.Nearest(name, slices.DeleteFunc(slices.Sorted(maps.Keys(b.Sounds)), silent))
	return &rule.Fault{Key: key, Problem: fmt.Sprintf("no sound named %.60q has any layers; did you mean %q?", name, nearest)}
}
