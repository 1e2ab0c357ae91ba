package data

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// resolver makes a Tuning out of layers. It keeps the first error that it meets.
type resolver struct {
	given    map[string]setting            // by clean key; a later layer has replaced an earlier
	entries  map[string]map[string]setting // by table noun and entry name: the first mention
	resolved outcome
	personal bool   // some player has a value of their own
	replaced []node // by a designer's definition
	err      error

	// Most entries come out as they are in the tuning that the layers go over, which saves most of the work.
	under   *Tuning
	touched map[string]bool // the prefixes of the keys that have changed since
}

// outcome holds every key of a tuning, with what it inherits. Each edit copies
// the map, so tunings share the settings themselves, and none may change one.
type outcome map[string]*setting

// at returns the zero setting for a key that it lacks.
func (o outcome) at(key string) setting {
	if s := o[key]; s != nil {
		return *s
	}
	return setting{}
}

// resolve lays layers over a tuning in which no player has values of their own. The zero Tuning holds nothing.
func resolve(under *Tuning, layers []layer) (*Tuning, error) {
	if under.given != nil && !slices.ContainsFunc(layers, func(l layer) bool { return len(l) > 0 }) {
		return under, nil
	}
	r := resolver{given: cloneOf(under.given), entries: map[string]map[string]setting{}, under: under, touched: map[string]bool{}}
	for _, t := range tables {
		r.entries[t.noun] = cloneOf(under.entries[t.noun])
	}
	for _, l := range layers {
		r.makeWay(l)
		for _, own := range []bool{false, true} { // so that a layer's shared key spares its own players'
			for _, s := range l {
				if player, _ := cutPlayer(strings.ToLower(s.key)); (player != 0) != own {
					continue
				}
				if err := r.take(s); err != nil {
					return nil, err
				}
			}
		}
	}
	t, err := r.build()
	if err == nil {
		err = r.resolvePlayers(t)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// build makes a tuning of all that has been taken.
func (r *resolver) build() (*Tuning, error) {
	r.resolved = cloneOf(r.under.resolved)
	t := &Tuning{given: r.given, resolved: r.resolved, entries: r.entries}
	r.fill(reflect.ValueOf(t).Elem(), sectionKeys, []string{""})
	t.kinds = resolveTable(r, &kindTable, r.under.kinds)
	t.moves = resolveTable(r, &moveTable, r.under.moves)
	t.weapons = resolveTable(r, &weaponTable, r.under.weapons)
	t.roles = resolveTable(r, &roleTable, r.under.roles)
	t.stages = resolveTable(r, &stageTable, r.under.stages)
	t.effects = resolveTable(r, &effectTable, r.under.effects)
	t.statuses = resolveTable(r, &statusTable, r.under.statuses)
	t.zones = resolveTable(r, &zoneTable, r.under.zones)
	t.props = resolveTable(r, &propTable, r.under.props)
	t.families = resolveTable(r, &familyTable, r.under.families)
	t.upgrades = resolveTable(r, &upgradeTable, r.under.upgrades)
	t.heats = resolveTable(r, &heatTable, r.under.heats)
	t.lines = resolveTable(r, &lineTable, r.under.lines)
	t.campaigns = resolveTable(r, &campaignTable, r.under.campaigns)
	t.bots = resolveTable(r, &botTable, r.under.bots)
	if r.err != nil {
		return nil, r.err
	}
	t.hints = r.hints()
	r.dropMisfits(t)
	t.link()
	return t, t.validate()
}

// take checks one setting against its declaration, and lays it over the rest.
func (r *resolver) take(s setting) error {
	dotted := strings.ToLower(s.key)
	at, ok := locate(dotted)
	switch {
	case !ok:
		return s.fault(r.unknownKey(dotted))
	case at.player != 0 && !at.personal():
		return s.fault(notPersonal)
	case at.player == 0 && s.wearer != 0 && r.wornAlone(s, at):
		at.player, dotted = s.wearer, ownKey(s.wearer, dotted)
		s.key = dotted
	}
	var err error
	if s.value, err = at.key.accept(s); err != nil {
		return err
	}
	if s.adds {
		s.value.list = r.extended(dotted, s.value.list)
	}
	s.wearer, s.adds = 0, false
	r.given[dotted] = s
	if at.player != 0 {
		r.personal = true
		return nil
	}
	for player := 1; r.personal && player <= maxPlayers; player++ {
		delete(r.given, ownKey(player, dotted))
	}
	r.touch(at)
	return r.enter(at, s)
}

func (r *resolver) touch(at address) {
	switch {
	case at.entry != "":
		r.touched[node{at.table, at.entry}.prefix()] = true
	case at.table != nil:
		r.touched[basePrefix+"."+at.table.prefix+"."] = true
	}
}

// touches reports whether any key of a table has changed.
func (r *resolver) touches(t *table) bool {
	for prefix := range r.touched {
		if strings.HasPrefix(strings.TrimPrefix(prefix, basePrefix+"."), t.prefix+".") {
			return true
		}
	}
	return false
}

func cloneOf[S any](settings map[string]S) map[string]S {
	if settings == nil {
		return map[string]S{}
	}
	return maps.Clone(settings)
}

// extended returns the list that a key holds so far, with more names after it.
func (r *resolver) extended(dotted string, more []string) []string {
	under, ok := r.given[dotted]
	if _, shared := cutPlayer(dotted); !ok {
		under = r.given[shared]
	}
	list := slices.Clone(under.value.list)
	for _, name := range more {
		if !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}

// enter notes the first mention of an entry.
func (r *resolver) enter(at address, s setting) error {
	if at.entry == "" {
		return nil
	}
	entries := r.entries[at.table.noun]
	if _, ok := entries[at.entry]; !ok {
		entries[at.entry] = s
	}
	if len(entries) > maxEntries {
		return s.fault(fmt.Sprintf("there may be at most %d entries under %s", maxEntries, at.table.prefix))
	}
	return nil
}

func (r *resolver) knownKeys() []string {
	var known []string
	for _, k := range sectionKeys {
		known = append(known, k.Name)
	}
	for _, t := range tables {
		for _, entry := range r.names(t.noun) {
			for _, k := range t.keys {
				known = append(known, t.prefix+"."+entry+"."+k.Name)
			}
		}
	}
	for _, k := range hintKeys {
		for _, entry := range r.names(k.table.noun) {
			known = append(known, node{k.table, entry}.prefix()+k.name)
		}
	}
	for _, t := range cardTables {
		for _, entry := range r.names(t.noun) {
			known = append(known, node{t, entry}.prefix()+"title", node{t, entry}.prefix()+"text")
		}
	}
	return known
}

func (r *resolver) names(noun string) []string { return slices.Sorted(maps.Keys(r.entries[noun])) }

func (r *resolver) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func resolveTable[T any](r *resolver, t *table, under map[string]*T) map[string]*T {
	all := make(map[string]*T, len(under))
	if !r.touches(t) {
		for name, was := range under {
			all[name] = new(*was)
		}
		return all
	}
	names := r.names(t.noun)
	for i, name := range names {
		prefixes, err := t.lineage(name, r.given, r.entries[t.noun])
		if err != nil {
			r.fail(err)
			break
		}
		all[name] = new(T)
		if was := under[name]; was != nil && !slices.ContainsFunc(prefixes, func(prefix string) bool { return r.touched[prefix] }) {
			*all[name] = *was
			continue
		}
		entry := reflect.ValueOf(all[name]).Elem()
		entry.FieldByName("Name").SetString(name)
		// A slip in a name would otherwise make a new entry, and change nothing.
		if missing := r.fill(entry, t.keys, prefixes); len(missing) > 0 {
			problem := fmt.Sprintf("a new %s needs %s, or else %s", t.noun, strings.Join(missing, " and "), extendsKey)
			if len(names) > 1 {
				problem += fmt.Sprintf("; if %q is not meant to be new, did you mean %q?", name, Nearest(name, slices.Delete(names, i, i+1)))
			}
			r.fail(r.entries[t.noun][name].fault(problem))
			break
		}
	}
	return all
}

// fill gives each key the value under the first of the prefixes that has one.
// It returns the required keys that none has.
func (r *resolver) fill(into reflect.Value, keys []Key, prefixes []string) (missing []string) {
	for _, k := range keys {
		s, found := setting{value: Value{shape: k.shape}}, false
		for _, prefix := range prefixes {
			if given, ok := r.given[prefix+k.Name]; ok {
				s, found = given, true
				break
			}
		}
		if k.required && !found {
			missing = append(missing, k.Name)
		}
		for _, name := range s.value.names() {
			if _, ok := r.entries[k.refers][name]; k.refers != "" && !ok {
				r.fail(s.fault(unknown(k.refers, name, r.names(k.refers))))
			}
		}
		k.store(into, s.value)
		s.key = prefixes[0] + k.Name
		r.resolved[s.key] = &s
	}
	return missing
}
