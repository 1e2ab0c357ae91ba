// Package room is a scenario file under edit.
//
//	r, err := room.Open(text)
//	r = r.Paint(room.Line(from, to), data.Wall).Place(cells, "elite thug")
//	text = r.Text()
//
// An edit rewrites only the bytes that it must, so comments, tables that the editor
// knows nothing of, and the designer's way of spelling TOML all survive it. A room
// need not be playable: [Room.Check] says what it lacks.
package room

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"outnumbered/data"
	"outnumbered/internal/textfile"
	"outnumbered/internal/tomlkey"
)

// Room never changes. An edit returns another, or the same one if it changes nothing.
type Room struct {
	file   []byte // as it is saved
	src    source // the same in UTF-8
	ground *data.Map
	grid   grid
	legend map[rune]string
	things []Thing
}

// Open reads a scenario file that is TOML and has a map, whatever else is wrong with it.
func Open(file []byte) (*Room, error) {
	text, err := textfile.Decode(file)
	if err != nil {
		return nil, err
	}
	if _, err := tomlkey.Scan(text); err != nil { // for its line
		return nil, err
	}
	return read(file, scan(text))
}

func read(file []byte, src source) (r *Room, err error) {
	if src.err != nil {
		return nil, src.err
	}
	r = &Room{file: file, src: src, legend: map[rune]string{}}
	drawn := src.get(mapKey)
	if r.ground, err = data.ParseMap(strings.ReplaceAll(drawn.content, "\r\n", "\n")); err != nil {
		return nil, err
	}
	if r.ground.Width == 0 || !strings.ContainsRune(`"'`, rune(src.text[drawn.value])) {
		return nil, errors.New("it has no map")
	}
	for _, e := range src.entries {
		if key, ok := strings.CutPrefix(e.key, legendPrefix); ok && len([]rune(key)) == 1 {
			r.legend[[]rune(key)[0]] = cleanWords(e.content)
		}
	}
	r.grid = gridOf(r.ground)
	r.findThings()
	return r, nil
}

func cleanWords(words string) string {
	return strings.Join(strings.Fields(strings.ToLower(words)), " ")
}

// with returns the room of an edited source. A file that is already at odds with
// itself, as with a key that is both a value and a table, may not take an edit.
func (r *Room) with(src source) *Room {
	if bytes.Equal(src.text, r.src.text) {
		return r
	}
	next, err := read(encodeAs(r.file, src.text), src)
	if err != nil {
		return r
	}
	return next
}

// encodeAs gives text the byte order mark of a file, and the encoding that it names.
func encodeAs(file, text []byte) []byte {
	const mark = "\uFEFF"
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		if encoded := order.AppendUint16(nil, '\uFEFF'); bytes.HasPrefix(file, encoded) {
			for _, unit := range utf16.Encode(bytes.Runes(text)) {
				encoded = order.AppendUint16(encoded, unit)
			}
			return encoded
		}
	}
	if bytes.HasPrefix(file, []byte(mark)) {
		return append([]byte(mark), text...)
	}
	return text
}

// Text returns the file, which nothing may change.
func (r *Room) Text() []byte { return r.file }

// Map returns the ground.
func (r *Room) Map() *data.Map { return r.ground }

// Blank returns a walled floor with a start and an entrance.
func Blank() *Room {
	r, _ := Open([]byte(`name = "New room"
district = "neon"
map = """
########S########
#...............#
#...............#
#...............#
#...............#
#...............#
#...............#
#.......P.......#
#...............#
#...............#
#################
"""
`))
	return r
}

// Write returns a file for a scenario that has none. It ends with rest, such as a [set] table.
func Write(s *data.Scenario, rest []byte) []byte {
	var b bytes.Buffer
	for _, pair := range [][2]string{{"name", s.Name}, {"district", s.District}, {"objective", string(s.Objective)}} {
		if pair[1] != "" {
			fmt.Fprintf(&b, "%s = %s\n", pair[0], quote(pair[1]))
		}
	}
	if s.Endless {
		b.WriteString("endless = true\n")
	}
	fmt.Fprintf(&b, "map = %s\n", spellMap(gridOf(s.Map), "\n"))
	if gold := s.Gold(); gold > 0 {
		fmt.Fprintf(&b, "\n[arena]\ngold = %d\n", gold)
	}
	if l := s.Layout(); l != nil {
		var objectives []string
		for _, o := range l.Objectives {
			objectives = append(objectives, string(o))
		}
		fmt.Fprintf(&b, "\n[room]\nidea = %s\ndistricts = %s\nobjectives = %s\n", quote(l.Idea), quoteAll(l.Districts), quoteAll(objectives))
	}
	if len(s.Legend) > 0 {
		b.WriteString("\n[legend]\n")
	}
	for _, letter := range slices.Sorted(maps.Keys(s.Legend)) {
		fmt.Fprintf(&b, "%s = %s\n", spellKey([]string{letter}), quote(s.Legend[letter]))
	}
	for _, written := range s.Waves {
		var wave Wave
		for _, words := range slices.Sorted(maps.Keys(written.Enemies)) {
			wave = append(wave, Group{words, written.Enemies[words]})
		}
		fmt.Fprintf(&b, "\n[[wave]]\n%s\n", wave.spell())
	}
	return append(b.Bytes(), rest...)
}

// Get returns the text of a key such as "name" or "arena.idea", or "".
func (r *Room) Get(key string) string { return r.src.get(key).content }

// Number returns the value of a key such as "arena.gold", or 0.
func (r *Room) Number(key string) int { return wholeNumber(r.Get(key)) }

func wholeNumber(text string) int {
	n, _ := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	return int(max(min(n, 1e9), -1e9))
}

// Names returns the list of a key such as "room.districts".
func (r *Room) Names(key string) (names []string) {
	for _, name := range r.src.get(key).names {
		names = append(names, cleanWords(name))
	}
	return names
}

// Set gives a key some text.
func (r *Room) Set(key, text string) *Room {
	if text == r.Get(key) {
		return r
	}
	return r.with(r.src.setText(text, strings.Split(key, ".")...))
}

// SetNumber gives a key a number.
func (r *Room) SetNumber(key string, n int) *Room {
	if n == r.Number(key) {
		return r
	}
	return r.with(r.src.set(strconv.Itoa(n), strings.Split(key, ".")...))
}

// SetNames gives a key a list.
func (r *Room) SetNames(key string, names []string) *Room {
	if slices.Equal(names, r.Names(key)) {
		return r
	}
	return r.with(r.src.set(quoteAll(names), strings.Split(key, ".")...))
}

// District returns the look of the city.
func (r *Room) District() string {
	if name := cleanWords(r.Get("district")); name != "" {
		return name
	}
	return data.Districts()[0]
}

// Objective returns what the room asks of the players.
func (r *Room) Objective() data.Objective {
	if name := cleanWords(r.Get("objective")); name != "" {
		return data.Objective(name)
	}
	return data.Clear
}

// Endless reports whether drawn waves follow the last.
func (r *Room) Endless() bool { return r.Get("endless") == "true" }

// SetEndless is the inverse of [Room.Endless].
func (r *Room) SetEndless(on bool) *Room {
	if on == r.Endless() {
		return r
	}
	return r.with(r.src.set(strconv.FormatBool(on), "endless"))
}

// IsArena reports whether the room is on the game's list of arenas.
func (r *Room) IsArena() bool { return r.src.has("arena") }

// SetArena puts the room at the end of that list, or takes away its [arena].
func (r *Room) SetArena(on bool) *Room {
	const afterBuiltIn = 100
	switch {
	case on == r.IsArena():
		return r
	case on:
		return r.SetNumber("arena.order", afterBuiltIn)
	}
	return r.with(r.src.remove("arena"))
}

// IsLayout reports whether missions may use the room.
func (r *Room) IsLayout() bool { return r.src.has("room") }

// SetLayout gives the room a [room] table, or takes it away.
func (r *Room) SetLayout(on bool) *Room {
	switch {
	case on == r.IsLayout():
		return r
	case on:
		return r.with(r.src.setText("", "room", "idea"))
	}
	next := r.with(r.src.remove("room"))
	if _, has := r.letterFor(Goal); has {
		return next.allowGoals()
	}
	return next
}

// allowsGoals is false where the game takes the word for a kind's name.
func (r *Room) allowsGoals() bool { return r.Get("objective") != "" || r.IsLayout() }

func (r *Room) allowGoals() *Room {
	if r.allowsGoals() {
		return r
	}
	return r.Set("objective", string(data.Clear))
}

// Values returns the keys and values of its [set], in a form to compare with another's.
func (r *Room) Values() string {
	var b strings.Builder
	for _, e := range r.src.entries {
		if e.within("set") {
			fmt.Fprintln(&b, e.key, e.content, e.names)
		}
	}
	return b.String()
}
