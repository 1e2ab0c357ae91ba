package tomlkey

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxLength bounds a key with its table's name, which every key in the table repeats.
const maxLength = 200

// ErrTooLong is the [Error] of a key that is valid TOML, and longer than any of ours.
var ErrTooLong = fmt.Errorf("a key may be at most %d characters long", maxLength)

// Error is what ended a scan early.
type Error struct {
	Line int
	Err  error // [ErrTooLong], or the parser's complaint
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// Scan returns the keys of UTF-8 text in the order of writing. An error is an
// [*Error], and comes with the keys before it. A key that is set twice is no error
// here: it is listed twice.
func Scan(text []byte) ([]Key, error) {
	s := scanner{text: text, line: 1, lengths: map[string]int{}}
	var parser unstable.Parser
	parser.Reset(text)
	var table Path
	for s.err == nil && parser.NextExpression() {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			s.pair(table, node)
		} else {
			table = s.header(node)
		}
	}
	if bad, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		// The highlight is a slice of text, so its capacity tells where it starts.
		s.advance(min(cap(text)-cap(bad.Highlight), len(text)))
		s.fail(bad)
	}
	return s.keys, s.err
}

type scanner struct {
	text         []byte
	offset, line int            // how far the scan has come
	lengths      map[string]int // of each [[list]] so far
	keys         []Key
	err          error
}

func (s *scanner) advance(offset int) {
	offset = max(offset, s.offset)
	s.line += bytes.Count(s.text[s.offset:offset], []byte("\n"))
	s.offset = offset
}

func (s *scanner) fail(err error) {
	if s.err == nil {
		s.err = &Error{s.line, err}
	}
}

// names returns the parts of a dotted key, or none once the scan has failed.
func (s *scanner) names(table Path, node *unstable.Node) (names Path) {
	for parts := node.Key(); parts.Next(); {
		s.advance(int(parts.Node().Raw.Offset))
		names = append(names, Step{Name: string(parts.Node().Data)})
	}
	if len(slices.Concat(table, names).String()) > maxLength {
		s.fail(ErrTooLong)
	}
	if s.err != nil {
		return nil
	}
	return names
}

// header lists a [table] or a [[list]] and returns its path, which goes through
// the latest entry of each list on the way.
func (s *scanner) header(node *unstable.Node) (path Path) {
	names := s.names(nil, node)
	for i, name := range names {
		path = append(path, name)
		if i == len(names)-1 && node.Kind == unstable.ArrayTable {
			s.lengths[path.String()]++
		}
		if latest := s.lengths[path.String()]; latest > 0 {
			path = append(path, Step{Item: latest})
		}
	}
	if path != nil {
		s.keys = append(s.keys, Key{Path: path, Line: s.line})
	}
	return path
}

// pair lists a key, and after it those within its value.
func (s *scanner) pair(table Path, node *unstable.Node) {
	names := s.names(table, node)
	if names == nil {
		return
	}
	at, path := len(s.keys), slices.Concat(table, names)
	s.keys = append(s.keys, Key{Path: path, Line: s.line})
	value := s.value(path, node.Value())
	s.keys[at].Value = value
}

func (s *scanner) value(path Path, node *unstable.Node) Value {
	switch node.Kind {
	case unstable.InlineTable:
		for pairs := node.Children(); s.err == nil && pairs.Next(); {
			s.pair(path, pairs.Node())
		}
		return Value{Kind: Table}
	case unstable.Array:
		var items []Value
		for entries := node.Children(); entries.Next(); {
			items = append(items, s.value(append(path, Step{Item: len(items) + 1}), entries.Node()))
		}
		return Value{Kind: List, Items: items}
	case unstable.String:
		return Value{Kind: String, Text: string(node.Data)}
	case unstable.Bool:
		return Value{Kind: Bool, Text: string(node.Data)}
	}
	return Value{Kind: Other, Text: string(node.Data)}
}
