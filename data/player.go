package data

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A key such as player.2.defence.perfect is one player's own value of a key that
// all share. It holds until a later layer sets the shared key.
const (
	playerPrefix = "player."
	maxPlayers   = 4
)

// Player returns the values in force for a player, counted from 1: t with their
// own laid over it. For one who has none, and for 0, it is t.
func (t *Tuning) Player(number int) *Tuning {
	if number < 1 || number > maxPlayers || t.players[number-1] == nil {
		return t
	}
	return t.players[number-1]
}

func ownKey(player int, key string) string { return fmt.Sprintf("%s%d.%s", playerPrefix, player, key) }

// cutPlayer splits one player's own key. For a shared key the player is 0.
func cutPlayer(dotted string) (player int, key string) {
	rest, ok := strings.CutPrefix(dotted, playerPrefix)
	if !ok || len(rest) < 2 || rest[0] < '1' || rest[0] > '0'+maxPlayers || rest[1] != '.' {
		return 0, dotted
	}
	return int(rest[0] - '0'), rest[2:]
}

var (
	personalSections = []string{"defence", "targeting", "charge", "spirit", "possession", "payoff", "score", "build"}
	personalTables   = []*table{&weaponTable, &moveTable, &effectTable, &statusTable, &zoneTable}
)

var notPersonal = "a player's own keys are those of " + strings.Join(personalSections, ", ") +
	", enemy.hero, and of a weapon, move, effect, status or zone; this one is the same for everyone"

// personal reports whether the rules can read the key for one player alone.
func (at address) personal() bool {
	if at.table == nil {
		section, _, _ := strings.Cut(at.key.Name, ".")
		return slices.Contains(personalSections, section) && !strings.HasPrefix(at.key.Name, "payoff.poise_") // an enemy's own
	}
	return at.entry != "" && (slices.Contains(personalTables, at.table) || at.table == &kindTable && at.entry == HeroKind)
}

// wornAlone reports whether a setting of a tattoo is for its wearer alone. What
// is about the crowd is for everyone, and so is an entry that the tattoo adds.
func (r *resolver) wornAlone(s setting, at address) bool {
	if at.table == nil || !at.personal() {
		return at.personal()
	}
	first, known := r.entries[at.table.noun][at.entry]
	group, _, _ := strings.Cut(at.entry, ".")
	if at.table == &zoneTable { // which lies under everyone
		return false
	}
	_, weapon := r.entries[weaponTable.noun][group]
	return known && first.file != s.file && (at.table != &moveTable || weapon || group == HeroKind)
}

// resolvePlayers makes the tuning of each player who has values of their own,
// and lists among t's those that come out otherwise than the shared ones.
func (r *resolver) resolvePlayers(t *Tuning) error {
	if !r.personal {
		return nil
	}
	shared := *t
	shared.resolved = maps.Clone(t.resolved) // before any player's own are listed
	var own [maxPlayers]layer
	for _, key := range ownKeys(r.given) {
		player, _ := cutPlayer(key)
		s := r.given[key]
		s.key = key
		own[player-1] = append(own[player-1], s)
	}
	for i, settings := range own {
		if settings == nil {
			continue
		}
		alone := resolver{given: maps.Clone(r.given), entries: r.entries, under: &shared, touched: map[string]bool{}}
		for _, s := range settings {
			at, _ := locate(s.key)
			if at.table != nil && r.entries[at.table.noun][at.entry].key == "" {
				return s.fault(unknown(at.table.noun, at.entry, r.names(at.table.noun)))
			}
			alone.touch(at)
			if at.table == &kindTable { // a kind that extends the hero wears nobody's tattoos
				for name := range t.kinds {
					key := kindTable.prefix + "." + name + "." + at.key.Name
					alone.given[key] = t.resolved.at(key)
				}
			}
			_, key := cutPlayer(s.key)
			alone.given[key] = s
		}
		mine, err := alone.build()
		if err != nil {
			return err
		}
		t.players[i] = mine
		for key, s := range mine.resolved {
			if s != t.resolved[key] && !s.value.Equal(t.resolved.at(key).value) {
				t.resolved[ownKey(i+1, key)] = s
			}
		}
		for _, s := range settings { // one that equals the shared value still keeps a parent's from it
			t.resolved[s.key] = &s
		}
	}
	return nil
}

// personal reports whether some player has values of their own.
func (t *Tuning) personal() bool { return t.players != [maxPlayers]*Tuning{} }

// ownKeys returns the keys that are given for one player alone, sorted.
func ownKeys(given map[string]setting) (keys []string) {
	for key := range given {
		if player, _ := cutPlayer(key); player != 0 {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// settleOwn completes changes from old to t. Setting a shared key ends every
// player's own value of it: so that is how one is dropped, and the rest are repeated.
func (t *Tuning) settleOwn(changed Values, old *Tuning) Values {
	if !t.personal() && !old.personal() {
		return changed
	}
	for own := range old.resolved {
		if player, key := cutPlayer(own); player != 0 && t.resolved[own] == nil && t.resolved[key] != nil {
			changed[key] = t.resolved[key].value
		}
	}
	for own, s := range t.resolved {
		player, key := cutPlayer(own)
		if _, shared := changed[key]; player != 0 && (shared || old.resolved[own] == nil) {
			changed[own] = s.value
		}
	}
	return changed
}

// ownGroups returns a group, such as "player.2", for each player with values of their own.
func (t *Tuning) ownGroups() (groups []Group) {
	for i, mine := range t.players {
		if mine == nil {
			continue
		}
		g := Group{Name: fmt.Sprint(playerPrefix, i+1)}
		for _, key := range ownKeys(t.given) {
			if at, _ := locate(key); at.player == i+1 {
				at.key.Name = key
				g.Keys = append(g.Keys, at.key)
			}
		}
		groups = append(groups, g)
	}
	return groups
}
