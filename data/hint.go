package data

import (
	"fmt"
	"slices"
	"strings"
)

// otherWords holds what other games call some keys, which no count of edits would find.
var otherWords = map[string]string{
	"damage": "hurt", "knockback": "push", "radius": "within", "range": "within", "when": "on", "trigger": "on",
	"target": "to", "duration": "time", "hp": "health",
}

// unknownKey words the problem of a key that is not declared.
func (r *resolver) unknownKey(dotted string) string {
	player, shared := cutPlayer(dotted)
	if player == 0 && strings.HasPrefix(dotted, playerPrefix) {
		return fmt.Sprintf("a player's own key is player.1 to player.%d, and then a key, as in player.2.defence.perfect", maxPlayers)
	}
	if problem := r.misnamed(shared); problem != "" {
		return problem
	}
	if strings.Contains(shared, ".effects.") {
		return `effects is a list of names, such as ["mend"]; write each one as a table of its own, [effect.mend]`
	}
	if problem := unknownEffectKey(shared); problem != "" {
		return problem
	}
	return fmt.Sprintf("unknown key; did you mean %q?", strings.TrimSuffix(dotted, shared)+Nearest(shared, r.knownKeys()))
}

// unknownEffectKey is for the tables whose entries are all a designer's own, so
// that there may be no known key to compare with. For any other it returns "".
func unknownEffectKey(dotted string) string {
	parts := strings.SplitN(dotted, ".", 3)
	own := []*table{&effectTable, &statusTable, &zoneTable, &propTable}
	i := slices.IndexFunc(own, func(t *table) bool {
		return slices.Contains([]string{t.prefix, t.prefix + "s", t.prefix + "es"}, parts[0])
	})
	if i < 0 || len(parts) < 3 {
		return ""
	}
	t, field := own[i], parts[2]
	var fields []string
	for _, k := range t.keys {
		fields = append(fields, k.Name)
	}
	_, ofEffect := find(effectTable.keys, field)
	_, wordOfEffect := find(effectTable.keys, otherWords[field])
	switch {
	case parts[0] != t.prefix:
		return fmt.Sprintf("unknown table %q; did you mean [%s.%s]?", parts[0], t.prefix, parts[1])
	case field == "colour" || field == "color" || field == "style":
		return fmt.Sprintf("how it looks goes in a file under looks/, as [%s.%s]", t.prefix, parts[1])
	case slices.Contains(fields, otherWords[field]):
		field = otherWords[field]
	case ofEffect || wordOfEffect:
		return fmt.Sprintf("a %s does that by an effect: write one, and list it in effects", t.noun)
	}
	return fmt.Sprintf("unknown key; did you mean %q? The keys are %s", Nearest(field, fields), strings.Join(fields, ", "))
}
