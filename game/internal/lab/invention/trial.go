package invention

import (
	"cmp"
	"fmt"
	"strings"

	"outnumbered/data"
)

const trialMap = `#################
#...............#
#...............#
#..a....b....a..#
#...............#
#....f.....f....#
#.......P.......#
#...............#
#...............#
#################`

// CanTry reports whether [Trial] has a fight for the entry.
func CanTry(e Entry) bool {
	return e.Table == Kinds || e.Table == Upgrades || e.Table == "zone" || e.Table == "prop"
}

// Trial returns a small fight in which to meet an entry: three of a kind, or a
// boss alone, or some of the first of the crowd about a zone or a prop.
func Trial(t *data.Tuning, e Entry) (*data.Scenario, error) {
	legend := map[string]string{"a": filler(t), "b": filler(t)}
	switch kind := t.Kind(e.Name); {
	case e.Table == Kinds && (kind.Boss || kind.Dummy):
		legend = map[string]string{"b": e.Name}
	case e.Table == Kinds && len(kind.Attacks)+len(kind.Shots) == 0: // it needs somebody to help
		legend["b"] = e.Name
	case e.Table == Kinds:
		legend["a"], legend["b"] = e.Name, e.Name
	case e.Table == "zone", e.Table == "prop":
		legend["f"] = e.Table + " " + e.Name
	}
	return floor("Trial of "+e.Name, legend)
}

// Floor returns the ground of a trial, with nobody on it but the player.
func Floor() (*data.Scenario, error) { return floor("Empty floor", nil) }

func floor(name string, legend map[string]string) (*data.Scenario, error) {
	grid, words := trialMap, ""
	for _, letter := range []string{"a", "b", "f"} {
		if legend[letter] == "" {
			grid = strings.ReplaceAll(grid, letter, ".")
		} else {
			words += fmt.Sprintf("%s = %q\n", letter, legend[letter])
		}
	}
	text := fmt.Sprintf("name = %q\nmap = \"\"\"\n%s\n\"\"\"\n[legend]\n%s", name, grid, words)
	scenario, _, err := data.ReadPatch("the trial", strings.NewReader(text))
	return scenario, err
}

// filler returns the kind that drawn waves begin with.
func filler(t *data.Tuning) (name string) {
	var first *data.Kind
	for _, candidate := range t.KindNames() {
		k := t.Kind(candidate)
		if k.Cost > 0 && !k.Boss && (first == nil || cmp.Or(cmp.Compare(k.Debut, first.Debut), cmp.Compare(k.Cost, first.Cost)) < 0) {
			first, name = k, candidate
		}
	}
	return name
}

// FirstKind returns a kind to begin with.
func FirstKind(t *data.Tuning) Entry { return Entry{Kinds, cmp.Or(filler(t), data.HeroKind)} }
