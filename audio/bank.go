package audio

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"outnumbered/assets"
	"outnumbered/audio/internal/music"
	"outnumbered/audio/internal/rule"
	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/internal/assetfile"
	"outnumbered/internal/datadir"
)

// maxPitch is how many semitones a sound set may shift a sound.
const maxPitch = 24

// Bank is a checked set of recipes and songs. It never changes, so mixers can share one.
type Bank struct {
	catalog catalog
	names   map[eventSound]string // the name of each, so that no tick has to build one
}

// catalog is the schema of a sound file. Any file may hold any part of it.
type catalog struct {
	Sounds   map[string]synth.Recipe        `toml:"sound"`
	Moves    map[string]map[string]soundSet `toml:"move"` // by weapon or kind, then by move
	Kinds    map[string]soundSet            `toml:"kind"`
	Effects  map[string]soundSet            `toml:"effect"`
	Statuses map[string]soundSet            `toml:"status"`
	Zones    map[string]soundSet            `toml:"zone"`
	Props    map[string]soundSet            `toml:"prop"`
	Families map[string]soundSet            `toml:"family"`
	Songs    map[string]music.Song          `toml:"song"`
}

// eventSound is the sound named EVENT-WHEN, where when is an accent or a variant.
// The event's plain sound has none.
type eventSound struct {
	event frame.EventType
	when  string
}

// LoadBank reads the built-in sounds and then, unless dir is "", the TOML files
// in dir/sounds, which need hold only what they change. A fault in a file is a
// [*data.Error]. Nothing is synthesised until it is first heard.
func LoadBank(dir string) (*Bank, error) { return LoadBankFrom(data.Folder{Dir: dir}) }

// LoadBankFrom is [LoadBank] for a data folder that need not be on a disk.
func LoadBankFrom(from data.Folder) (*Bank, error) {
	if from == (data.Folder{}) {
		return builtInBank()
	}
	return readBank(from)
}

var builtInBank = sync.OnceValues(func() (*Bank, error) { return readBank(data.Folder{}) })

func readBank(from data.Folder) (*Bank, error) {
	files, err := assetfile.List(assets.Sounds, from, datadir.Sounds)
	if err != nil {
		return nil, err
	}
	b := &Bank{names: map[eventSound]string{}}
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
		b.names[eventSound{frame.EventType(event), when}] = name
	}
	return b, nil
}

// named returns the name EVENT-WHEN, or "" if there is no such sound.
func (b *Bank) named(event frame.EventType, when string) string {
	return b.names[eventSound{event, when}]
}

func (c *catalog) check() *rule.Fault {
	return cmp.Or(
		rule.Each("sound", c.Sounds, c.checkSound),
		rule.Each("move", c.Moves, func(_ string, group map[string]soundSet) *rule.Fault {
			return rule.Each("", group, c.setChecker(moves))
		}),
		rule.Each("kind", c.Kinds, c.setChecker(kinds)),
		rule.Each("effect", c.Effects, c.setChecker(effects)),
		rule.Each("status", c.Statuses, c.setChecker(statuses)),
		rule.Each("zone", c.Zones, c.setChecker(zones)),
		rule.Each("prop", c.Props, c.setChecker(props)),
		rule.Each("family", c.Families, c.setChecker(families)),
		rule.Each("song", c.Songs, func(name string, s music.Song) *rule.Fault {
			return cmp.Or(c.checkWritten(name), s.Check(c.Sounds, c.known))
		}),
	)
}

func (c *catalog) checkSound(name string, r synth.Recipe) *rule.Fault {
	// A table with no layers is most likely a change to a sound whose name is misspelt.
	return cmp.Or(c.known("", name), r.Check())
}

// checkWritten refuses a song with no parts, which is most likely a change to one whose name is misspelt.
func (c *catalog) checkWritten(song string) *rule.Fault {
	empty := func(name string) bool { return len(c.Songs[name].Parts) == 0 }
	return rule.OneOf("", song, slices.DeleteFunc(slices.Sorted(maps.Keys(c.Songs)), empty)...)
}

// checkSong checks the song that a sound set names.
func (c *catalog) checkSong(t table, song Music) *rule.Fault {
	switch {
	case song == NoMusic:
		return nil
	case t != kinds:
		return &rule.Fault{Key: "song", Problem: fmt.Sprintf("no %s has a song; only a kind that is a boss does", t)}
	}
	return rule.OneOf("song", string(song), slices.Sorted(maps.Keys(c.Songs))...)
}

// setChecker returns the check of a table's sound sets.
func (c *catalog) setChecker(t table) func(string, soundSet) *rule.Fault {
	events := setEvents()
	return func(_ string, set soundSet) *rule.Fault {
		for _, event := range events {
			name := set.sound(event)
			if name == "" {
				continue
			}
			if !slices.Contains(tableEvents[t], event) {
				return &rule.Fault{Key: string(event), Problem: fmt.Sprintf("no %s makes this sound; it can have a pitch, and sounds for %q", t, tableEvents[t])}
			}
			if fault := c.known(string(event), name); fault != nil {
				return fault
			}
		}
		return cmp.Or(rule.Between("pitch", set.Pitch, -maxPitch, maxPitch), c.checkSong(t, set.Song))
	}
}

// known requires that there is a sound of the given name, with layers.
func (c *catalog) known(key, name string) *rule.Fault {
	silent := func(name string) bool { return len(c.Sounds[name].Layers) == 0 }
	if !silent(name) {
		return nil
	}
	nearest := data.Nearest(name, slices.DeleteFunc(slices.Sorted(maps.Keys(c.Sounds)), silent))
	return &rule.Fault{Key: key, Problem: fmt.Sprintf("no sound named %.60q has any layers; did you mean %q?", name, nearest)}
}
