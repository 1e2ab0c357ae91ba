package data

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Card is what players read about an entry. No rule reads it, so it is not among
// [Tuning.Values], nor in a recording.
type Card struct {
	Title  string // its name, if it has none
	Text   string
	Colour string // of a family, as #rrggbb
}

// cardTables are those whose entries take a title and a text.
var cardTables = []*table{&kindTable, &stageTable, &statusTable, &familyTable, &upgradeTable, &heatTable, &lineTable}

func (t *table) cardKey(field string) (Key, bool) {
	ok := slices.Contains(cardTables, t) && (field == "title" || field == "text") || t == &familyTable && field == "colour"
	return Key{Name: field, shape: textShape, prose: true}, ok
}

// Card returns the words of an entry, given as its keys begin: "enemy.legion",
// "upgrade.cinder". They are its own, and never those of one that it extends.
func (t *Tuning) Card(entry string) Card { return t.card(entry, 1) }

// UpgradeCard returns the words of an upgrade, with the numbers of a rank.
func (t *Tuning) UpgradeCard(name string, rank int) Card {
	return t.card(upgradeTable.prefix+"."+name, rank)
}

// figure is a key in a card's text, such as {effect.cinder.hurt}, which stands for its value.
var figure = regexp.MustCompile(`\{[^{} ]+\.[^{} ]+\}`)

func (t *Tuning) card(entry string, rank int) Card {
	field := func(name string) string { return t.given[entry+"."+name].value.text }
	name := strings.ReplaceAll(entry[strings.LastIndex(entry, ".")+1:], "_", " ")
	first, size := utf8.DecodeRuneInString(name)
	text := figure.ReplaceAllStringFunc(field("text"), func(key string) string { return t.figure(strings.Trim(key, "{}"), rank) })
	return Card{cmp.Or(field("title"), string(unicode.ToUpper(first))+name[size:]), text, cmp.Or(field("colour"), "#ffffff")}
}

// figure words a key's value: a share or a chance as a percentage, and health as a rank makes it.
func (t *Tuning) figure(key string, rank int) string {
	at, _ := locate(strings.ToLower(key))
	v, _ := t.Value(strings.ToLower(key))
	n, isNumber := v.Number()
	switch unit := at.key.Unit; {
	case !isNumber:
		return v.Plain()
	case unit == "share" || unit == "chance":
		return fmt.Sprintf("%g%%", math.Round(100*n))
	case unit == "health" && at.table == &effectTable:
		n *= float64(rank)
	}
	return fmt.Sprintf("%g", math.Round(100*math.Abs(n))/100)
}

// validateCards checks colours, and that each figure in a text is a key.
func (t *Tuning) validateCards() error {
	var keys []string
	for key := range maps.Keys(t.given) {
		if strings.HasSuffix(key, ".text") || strings.HasSuffix(key, ".colour") {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	for _, key := range keys {
		s := t.given[key]
		if strings.HasSuffix(key, ".colour") && !hexColour.MatchString(s.value.text) {
			return s.fault(`must be a colour such as "#40e0ff"`)
		}
		for _, named := range s.value.figures() {
			if _, ok := t.Value(named); !ok {
				return s.fault(fmt.Sprintf("{%s} is no key; did you mean {%s}?", named, Nearest(named, slices.Sorted(maps.Keys(t.resolved)))))
			}
		}
	}
	return nil
}

// figures returns the keys that a card's text speaks of.
func (v Value) figures() (keys []string) {
	for _, key := range figure.FindAllString(v.text, -1) {
		keys = append(keys, strings.ToLower(strings.Trim(key, "{}")))
	}
	return keys
}
