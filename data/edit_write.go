package data

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"outnumbered/internal/tomlkey"
)

// TOML returns the values as the lines of a preset file.
func (v Values) TOML() []byte {
	var text bytes.Buffer
	for _, key := range slices.Sorted(maps.Keys(v)) {
		parts := strings.Split(key, ".")
		for i, part := range parts {
			if !tomlkey.IsBare(part) {
				parts[i] = strconv.Quote(part)
			}
		}
		fmt.Fprintf(&text, "%s = %s\n", strings.Join(parts, "."), v[key])
	}
	return text.Bytes()
}

// String returns the words that [ParseRecruit] reads.
func (r Recruit) String() string {
	var words []string
	for i, is := range []bool{r.Elite, r.Ally, r.Patrolling, r.Sleeping, r.Watching, r.Posted} {
		if is {
			words = append(words, recruitWords[i])
		}
	}
	return strings.Join(append(words, r.Kind), " ")
}

// Arranged returns a scenario file with s's ground and [set], no waves, the
// player in the cell x, y and the given fighters. A cell holds one letter, so
// whoever finds theirs taken gets the nearest that is free, if any is.
func (s *Scenario) Arranged(x, y int, placed []Placement) []byte {
	rows := make([][]rune, s.Map.Height)
	for y := range rows {
		for x := range s.Map.Width {
			rows[y] = append(rows[y], rune("~.#S"[s.Map.At(x, y)]))
		}
	}
	putNear(rows, x, y, rune(playerLetter[0]))
	legend := map[string]rune{}
	for _, p := range placed {
		words := p.Recruit.String()
		if legend[words] == 0 {
			legend[words] = freeLetter(p.Kind, slices.Collect(maps.Values(legend)))
		}
		putNear(rows, p.X, p.Y, legend[words])
	}

	var text bytes.Buffer
	if s.District != "" {
		fmt.Fprintf(&text, "district = %q\n", s.District)
	}
	text.WriteString("map = \"\"\"\n")
	for _, row := range rows {
		text.WriteString(string(row) + "\n")
	}
	text.WriteString("\"\"\"\n\n[legend]\n")
	for _, words := range slices.Sorted(maps.Keys(legend)) {
		text.Write(Values{string(legend[words]): Typed(words)}.TOML())
	}
	set := Values{}
	for _, setting := range s.set {
		set[setting.key] = setting.value
	}
	if len(set) > 0 {
		fmt.Fprintf(&text, "\n[set]\n%s", set.TOML())
	}
	return text.Bytes()
}

// putNear writes a letter on the bare floor nearest to a cell. An entrance will
// do, since an arrangement has no waves.
func putNear(rows [][]rune, x, y int, letter rune) {
	var nearest *rune
	least := 0
	for j, row := range rows {
		for i, r := range row {
			if d := (i-x)*(i-x) + (j-y)*(j-y); cellOf[r].Walkable() && (nearest == nil || d < least) {
				nearest, least = &row[i], d
			}
		}
	}
	if nearest != nil {
		*nearest = letter
	}
}

// freeLetter returns a letter that is not taken: one of the kind's own if it can.
func freeLetter(kind string, taken []rune) rune {
	for _, letter := range kind + "abcdefghijklmnopqrstuvwxyz" {
		if letter >= 'a' && letter <= 'z' && !slices.Contains(taken, letter) {
			return letter
		}
	}
	return 'Ā' + rune(len(taken))
}
