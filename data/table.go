package data

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// table is a family of named entries that designers may add to, such as the
// kinds under "enemy". An entry's value is its own, else that of the entry it
// extends, else the one under "base".
type table struct {
	prefix string
	noun   string
	name   string // stands for an entry's name in the key reference
	keys   []Key
}

const (
	basePrefix = "base"
	extendsKey = "extends"
	maxEntries = 1000
)

var (
	sectionKeys = declare(reflect.TypeFor[Tuning]())

	kindTable   = table{"enemy", "kind", "KIND", declare(reflect.TypeFor[Kind]())}
	moveTable   = table{"move", "move", "GROUP.NAME", declare(reflect.TypeFor[Move]())}
	weaponTable = table{"weapon", "weapon", "NAME", declare(reflect.TypeFor[Weapon]())}
	roleTable   = table{"role", "role", "NAME", declare(reflect.TypeFor[Role]())}
	stageTable  = table{"stage", "stage", "NAME", declare(reflect.TypeFor[Stage]())}
	botTable    = table{"bot", "bot", "NAME", declare(reflect.TypeFor[Bot]())}
	effectTable = table{"effect", "effect", "NAME", declare(reflect.TypeFor[Effect]())}
	statusTable = table{"status", "status", "NAME", declare(reflect.TypeFor[Status]())}
	zoneTable   = table{"zone", "zone", "NAME", declare(reflect.TypeFor[Zone]())}
	propTable   = table{"prop", "prop", "NAME", declare(reflect.TypeFor[Prop]())}

	familyTable  = table{"family", "family", "NAME", declare(reflect.TypeFor[Family]())}
	upgradeTable = table{"upgrade", "upgrade", "NAME", declare(reflect.TypeFor[Upgrade]())}
	heatTable    = table{"heat", "heat", "NAME", declare(reflect.TypeFor[Heat]())}
	lineTable    = table{"line", "line", "NAME", declare(reflect.TypeFor[Line]())}

	campaignTable = table{"campaign", "campaign", "NAME", declare(reflect.TypeFor[Campaign]())}

	tables = []*table{
		&kindTable, &moveTable, &weaponTable, &roleTable, &stageTable, &effectTable, &statusTable, &zoneTable, &propTable,
		&familyTable, &upgradeTable, &heatTable, &lineTable, &campaignTable, &botTable,
	}
)

// Keys returns the declaration of every tunable.
func Keys() []Key {
	keys := slices.Clone(sectionKeys)
	for _, t := range tables {
		for _, k := range t.keys {
			k.Name = t.prefix + "." + t.name + "." + k.Name
			keys = append(keys, k)
		}
	}
	return keys
}

// address is what a dotted key refers to.
type address struct {
	table  *table // nil for a key of a fixed section
	entry  string // empty for the table's base
	key    Key
	player int // whose own value it is, or 0
}

func find(keys []Key, name string) (Key, bool) {
	for i := range keys { // slices.IndexFunc would copy each, which is most of a search's time
		if keys[i].Name == name {
			return keys[i], true
		}
	}
	return Key{}, false
}

func locate(dotted string) (address, bool) {
	player, shared := cutPlayer(dotted)
	at, ok := locateShared(shared)
	at.player = player
	return at, ok
}

func locateShared(dotted string) (address, bool) {
	underBase, isBase := strings.CutPrefix(dotted, basePrefix+".")
	prefix, rest, hasDot := strings.Cut(underBase, ".")
	i := slices.IndexFunc(tables, func(t *table) bool { return t.prefix == prefix })
	if i < 0 || !hasDot {
		k, ok := find(sectionKeys, dotted)
		return address{key: k}, ok
	}
	t := tables[i]
	if isBase {
		k, ok := find(t.keys, rest)
		return address{table: t, key: k}, ok && rest != extendsKey
	}
	depth := t.depth()
	parts := strings.SplitN(rest, ".", depth+1)
	if len(parts) <= depth {
		return address{}, false
	}
	entry := strings.Join(parts[:depth], ".")
	k, ok := find(t.keys, parts[depth])
	if !ok {
		k, ok = t.hintKey(parts[depth])
	}
	return address{table: t, entry: entry, key: k}, ok && t.accepts(entry)
}

// lineage returns the key prefixes that an entry draws on, nearest first.
func (t *table) lineage(entry string, given map[string]setting, entries map[string]setting) ([]string, error) {
	var chain, prefixes []string
	for entry != "" {
		prefix := t.prefix + "." + entry + "."
		chain, prefixes = append(chain, entry), append(prefixes, prefix)
		extends := given[prefix+extendsKey]
		entry = extends.value.text
		if _, ok := entries[entry]; !ok && entry != "" {
			return nil, extends.fault(unknown(t.noun, entry, slices.Sorted(maps.Keys(entries))))
		}
		if slices.Contains(chain, entry) {
			return nil, extends.fault(fmt.Sprintf("a cycle of extends: %s → %s", strings.Join(chain, " → "), entry))
		}
	}
	return append(prefixes, basePrefix+"."+t.prefix+"."), nil
}
