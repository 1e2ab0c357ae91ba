package data

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// setting is one value, and where it was given.
type setting struct {
	key   string // dotted, in the letter case it was given in
	value Value
	file  string
	line  int

	wearer int  // the one player whose tattoo it is from, or 0
	adds   bool // its list goes after the one under it, and not in its place
}

func (s setting) fault(problem string) *Error {
	return &Error{File: s.file, Line: s.line, Key: s.key, Problem: problem}
}

// layer is the settings from one source. It holds only what that source changes.
type layer []setting

// Values maps dotted tuning keys to their values.
type Values map[string]Value

func (v Values) layer(source string) layer {
	var l layer
	for _, key := range slices.Sorted(maps.Keys(v)) {
		l = append(l, setting{key: key, value: v[key], file: source})
	}
	return l
}

// parseSets reads settings typed as KEY=VALUE.
func parseSets(source string, sets []string) (layer, error) {
	var l layer
	for _, set := range sets {
		key, value, ok := strings.Cut(set, "=")
		if !ok {
			return nil, &Error{File: source, Problem: fmt.Sprintf("%.60q is not KEY=VALUE, such as ring.slots=8", set)}
		}
		l = append(l, setting{key: strings.TrimSpace(key), value: Typed(value), file: source})
	}
	return l, nil
}

// flattener turns a TOML file into dotted keys. The tables of an array are
// numbered from 1, as in "wave.2.enemies.thug".
type flattener struct {
	file     string
	parser   unstable.Parser
	lineEnds []int
	lineOf   map[string]int
	tables   map[string]int // how many tables each array has so far
	settings layer
}

func readLayer(file string, r io.Reader) (layer, error) {
	text, err := readText(file, r)
	if err != nil {
		return nil, err
	}
	f := flattener{file: file, lineOf: map[string]int{}, tables: map[string]int{}}
	for i, c := range text {
		if c == '\n' {
			f.lineEnds = append(f.lineEnds, i)
		}
	}
	table := ""
	for f.parser.Reset(text); f.parser.NextExpression(); {
		if e := f.parser.Expression(); e.Kind != unstable.KeyValue {
			table = f.open(e)
		} else if err := f.pair(table, e); err != nil {
			return nil, err
		}
	}
	if bad, ok := errors.AsType[*unstable.ParserError](f.parser.Error()); ok {
		// The highlight is a slice of text, so its capacity tells where it starts.
		return nil, syntaxError(file, text, f.line(min(cap(text)-cap(bad.Highlight), len(text))), bad.Message)
	}
	return f.settings, f.parser.Error()
}

func (f *flattener) line(offset int) int { return sort.SearchInts(f.lineEnds, offset) + 1 }

func (f *flattener) key(e *unstable.Node) (key string, line int) {
	var parts []string
	for it := e.Key(); it.Next(); {
		parts = append(parts, string(it.Node().Data))
		line = f.line(int(it.Node().Raw.Offset))
	}
	return strings.Join(parts, "."), line
}

// open returns the prefix that a table's header gives to the keys under it.
func (f *flattener) open(header *unstable.Node) string {
	key, _ := f.key(header)
	if header.Kind == unstable.ArrayTable {
		f.tables[strings.ToLower(key)]++
	}
	first, rest, _ := strings.Cut(key+".", ".")
	if n := f.tables[strings.ToLower(first)]; n > 0 {
		return fmt.Sprintf("%s.%d.%s", first, n, rest)
	}
	return key + "."
}

func (f *flattener) pair(prefix string, e *unstable.Node) error {
	const longestKey = 200
	key, line := f.key(e)
	if len(prefix)+len(key) > longestKey {
		return &Error{File: f.file, Line: line, Problem: fmt.Sprintf("a key may be at most %d characters long", longestKey)}
	}
	return f.value(setting{key: prefix + key, file: f.file, line: line}, e.Value())
}

func (f *flattener) value(s setting, n *unstable.Node) error {
	switch n.Kind {
	case unstable.InlineTable:
		for it := n.Children(); it.Next(); {
			if err := f.pair(s.key+".", it.Node()); err != nil {
				return err
			}
		}
		return nil
	case unstable.Array:
		return f.array(s, n)
	case unstable.String:
		s.value = Value{shape: textShape, text: string(n.Data)}
	case unstable.Bool:
		s.value = Value{shape: switchShape, on: string(n.Data) == "true"}
	default:
		number, err := strconv.ParseFloat(strings.ReplaceAll(string(n.Data), "_", ""), 64)
		if err != nil {
			return s.fault(fmt.Sprintf("%.40s is not a decimal number", n.Data))
		}
		s.value = Value{number: number}
	}
	return f.add(s)
}

func (f *flattener) array(s setting, n *unstable.Node) error {
	s.value = Value{shape: listShape}
	tables := 0
	for it := n.Children(); it.Next(); {
		switch item := it.Node(); item.Kind {
		case unstable.String:
			s.value.list = append(s.value.list, string(item.Data))
		case unstable.InlineTable:
			tables++
			numbered := s
			numbered.key = fmt.Sprintf("%s.%d", s.key, tables)
			if err := f.value(numbered, item); err != nil {
				return err
			}
		default:
			return s.fault("a list holds names in quotes")
		}
	}
	if tables > 0 && s.value.list == nil {
		return nil
	}
	return f.add(s)
}

func (f *flattener) add(s setting) error {
	same := strings.ToLower(s.key)
	if strings.HasPrefix(same, legendPrefix) {
		same = legendPrefix + s.key[len(legendPrefix):] // "t" and "T" are two letters
	}
	if first, ok := f.lineOf[same]; ok {
		return s.fault(fmt.Sprintf("set twice; line %d sets it too", first))
	}
	f.lineOf[same] = s.line
	f.settings = append(f.settings, s)
	return nil
}
