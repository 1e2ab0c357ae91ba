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
var cardTables = []*table{&kindTable, &stageTable, &statusTable, &familyTable, &upgradeTable, &heatTable, &lineTable, &campaignTable}

func (t *table) cardKey(field string) (Key, bool) {
	ok := slices.Contains(cardTables, t) && (field == "title" || field == "text") || t == &familyTable && field == "colour"
	return Key{Name: field, shape: textShape, prose: true}, ok
}

// Card returns the words of an entry, given as its keys begin: "enemy.legion",
// "upgrade.cinder". They are its own, and never those of one that it extends.
func (t *Tuning) Card(entry string) Card { return t.card(entry, nil) }

// FamilyColour returns the colour on a family's card, cheaply enough to ask on every draw.
func (t *Tuning) FamilyColour(name string) string {
	return cmp.Or(t.given["family."+name+".colour"].value.text, plainColour)
}

const plainColour = "#ffffff"

// UpgradeCard returns the words of an upgrade, with the numbers of a rank.
func (t *Tuning) UpgradeCard(name string, rank int) Card {
	return t.card(upgradeTable.prefix+"."+name, t.timesOver(t.upgrades[name], rank))
}

// timesOver returns how many times over an upgrade's rank has each effect and status count.
func (t *Tuning) timesOver(u *Upgrade, rank int) map[node]int {
	times := map[node]int{}
	var follow func(effects []string)
	follow = func(effects []string) {
		for _, name := range effects {
			e, n := t.effects[name], node{&effectTable, name}
			if times[n] != 0 {
				continue
			}
			times[n] = rank
			follow(e.Then)
			if z := t.zones[e.Zone]; z != nil {
				follow(z.Effects)
			}
			if s := t.statuses[e.Status]; s != nil && s.Stacks == 1 {
				times[node{&statusTable, s.Name}] = rank
				for _, own := range s.Effects {
					times[node{&effectTable, own}] = rank
				}
			}
		}
	}
	if u != nil {
		follow(u.Effects)
	}
	return times
}

// rankedKeys are those of an effect that a rank multiplies.
var rankedKeys = []string{"hurt", "share", "poise", "heal", "spirit", "stamina", "stacks"}

// figure is a key in a card's text, such as {effect.cinder.hurt}, which stands for its value.
var figure = regexp.MustCompile(`\{[^{} ]+\.[^{} ]+\}`)

func (t *Tuning) card(entry string, times map[node]int) Card {
	field := func(name string) string { return t.given[entry+"."+name].value.text }
	name := strings.ReplaceAll(entry[strings.LastIndex(entry, ".")+1:], "_", " ")
	first, size := utf8.DecodeRuneInString(name)
	text := figure.ReplaceAllStringFunc(field("text"), func(key string) string { return t.figure(strings.Trim(key, "{}"), times) })
	return Card{cmp.Or(field("title"), string(unicode.ToUpper(first))+name[size:]), text, cmp.Or(field("colour"), plainColour)}
}

// figure words a key's value: as a rank makes it, and a share or a chance as a percentage.
func (t *Tuning) figure(key string, times map[node]int) string {
	at, _ := locate(strings.ToLower(key))
	v, _ := t.Value(strings.ToLower(key))
	n, isNumber := v.Number()
	switch rank := float64(max(times[node{at.table, at.entry}], 1)); {
	case at.table == &effectTable && slices.Contains(rankedKeys, at.key.Name):
		n *= rank
	case at.key.Unit == "×":
		n = math.Pow(n, rank)
	}
	switch unit := at.key.Unit; {
	case !isNumber:
		return v.Plain()
	case unit == "share" || unit == "chance":
		return fmt.Sprintf("%g%%", math.Round(100*n))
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
