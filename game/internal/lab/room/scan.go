package room

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// source is the text of a TOML file, and where each of its keys is written.
type source struct {
	text    []byte
	entries []entry // in the order of writing
	err     error   // it is not TOML
}

// entry is a table's header, a key with its value, or a table in a list.
type entry struct {
	key  string // as the game reads it, such as "wave.2.enemies.thug"
	form form
	in   int  // the entry that it is written in, or top
	item bool // it is numbered by its place in a list

	start, value, end int
	content           string   // of a string, or else the value as it is written
	names             []string // of a list
}

// top stands for the part of a file before its first header.
const top = -1

type form uint8

const (
	plain  form = iota
	header      // [table] or [[list]]
	inline      // { ... }
	list        // [ ... ]
)

const legendPrefix = "legend."

// keyOf joins the parts of a key. Only a legend's letter has a case.
func keyOf(parts ...string) string {
	written := strings.Join(parts, ".")
	if section, letter, ok := strings.Cut(written, "."); ok && strings.EqualFold(section+".", legendPrefix) {
		return legendPrefix + letter
	}
	return strings.ToLower(written)
}

// within reports whether the entry is a key, or lies under it.
func (e entry) within(key string) bool { return e.key == key || strings.HasPrefix(e.key, key+".") }

func scan(text []byte) source {
	s, table, lengths := source{text: text}, top, map[string]int{}
	var parser unstable.Parser
	parser.Reset(text)
	for parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			s.scanPair(table, node)
		} else {
			table = len(s.entries)
			s.scanHeader(node, lengths)
		}
	}
	s.err = parser.Error()
	return s
}

func partsOf(node *unstable.Node) (parts []string, start, end int) {
	for keys := node.Key(); keys.Next(); {
		raw := keys.Node().Raw
		if parts == nil {
			start = int(raw.Offset)
		}
		parts, end = append(parts, string(keys.Node().Data)), int(raw.Offset+raw.Length)
	}
	return parts, start, end
}

func (s *source) scanHeader(node *unstable.Node, lengths map[string]int) {
	parts, start, end := partsOf(node)
	e := entry{form: header, in: top, item: node.Kind == unstable.ArrayTable && len(parts) == 1}
	e.start = len(bytes.TrimRight(bytes.TrimRight(s.text[:start], blanks), "["))
	e.end = len(s.text) - len(bytes.TrimLeft(bytes.TrimLeft(s.text[end:], blanks), "]"))
	if e.item {
		lengths[keyOf(parts[0])]++
	}
	if n := lengths[keyOf(parts[0])]; n > 0 {
		parts = slices.Insert(parts, 1, strconv.Itoa(n))
	}
	e.key = keyOf(parts...)
	s.entries = append(s.entries, e)
}

// scanPair returns where the pair ends.
func (s *source) scanPair(in int, node *unstable.Node) int {
	parts, start, keyEnd := partsOf(node)
	if in != top {
		parts = slices.Insert(parts, 0, s.entries[in].key)
	}
	e := entry{key: keyOf(parts...), in: in, start: start, end: int(node.Raw.Offset + node.Raw.Length)}
	e.value = len(s.text) - len(bytes.TrimLeft(s.text[keyEnd:], blanks+"="))
	s.scanValue(e, node.Value())
	return e.end
}

func (s *source) scanValue(e entry, node *unstable.Node) {
	at := len(s.entries)
	s.entries = append(s.entries, e)
	switch node.Kind {
	case unstable.InlineTable:
		last := e.value + 1
		for pairs := node.Children(); pairs.Next(); {
			last = s.scanPair(at, pairs.Node())
		}
		if last = s.pastFiller(last); s.text[last] == ',' {
			last = s.pastFiller(last + 1)
		}
		e.form, e.end = inline, last+1
	case unstable.Array:
		e.form = list
		for n, items := 1, node.Children(); items.Next(); n++ {
			if item := items.Node(); item.Kind == unstable.InlineTable {
				start := int(item.Raw.Offset)
				s.scanValue(entry{key: keyOf(e.key, strconv.Itoa(n)), in: at, item: true, start: start, value: start}, item)
			} else {
				e.names = append(e.names, string(item.Data))
			}
		}
	default:
		e.content = string(node.Data)
	}
	s.entries[at] = e
}

const blanks = " \t"

// pastFiller skips space, line ends and comments.
func (s source) pastFiller(at int) int {
	for at < len(s.text) {
		switch s.text[at] {
		case '#':
			at = s.lineEnd(at)
		case ' ', '\t', '\r', '\n':
			at++
		default:
			return at
		}
	}
	return at
}

func (s source) lineStart(at int) int { return bytes.LastIndexByte(s.text[:at], '\n') + 1 }

// lineEnd returns where a line's break begins.
func (s source) lineEnd(at int) int {
	if i := bytes.IndexAny(s.text[at:], "\r\n"); i >= 0 {
		return at + i
	}
	return len(s.text)
}

func (s source) nextLine(at int) int {
	if i := bytes.IndexByte(s.text[at:], '\n'); i >= 0 {
		return at + i + 1
	}
	return len(s.text)
}

// newline is the file's own way to end a line.
func (s source) newline() string {
	if bytes.HasPrefix(s.text[s.lineEnd(0):], []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}

// find returns the place of a key's entry, or -1.
func (s source) find(key string) int {
	return slices.IndexFunc(s.entries, func(e entry) bool { return e.key == key })
}

// get returns a key's entry, or an empty one.
func (s source) get(key string) entry {
	if i := s.find(key); i >= 0 {
		return s.entries[i]
	}
	return entry{}
}

// has reports whether any value is set under a table.
func (s source) has(table string) bool {
	return slices.ContainsFunc(s.entries, func(e entry) bool { return e.within(table) && (e.form == plain || e.form == list) })
}
