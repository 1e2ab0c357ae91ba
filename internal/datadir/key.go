package datadir

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Key is one mention of a table, a list or a value in a TOML file.
type Key struct {
	Name string // dotted and in lower case; a list's entries count from 1, as in "keys[2].at"
	Line int

	table bool
	value string // as it is written, unless it is a table or a list
}

// Keys returns the file's keys in the order of writing, as far as it can be
// read. To say what is wrong with a file is its reader's job.
func (f File) Keys() []Key {
	text, err := f.Text()
	if err != nil {
		return nil
	}
	s := scanner{text: text, line: 1}
	s.scan()
	return s.keys
}

// Item returns the name of an entry, counted from 0, of a list.
func Item(list string, i int) string { return fmt.Sprintf("%s[%d]", list, i+1) }

type scanner struct {
	text         []byte
	offset, line int // of the last key
	keys         []Key
}

func (s *scanner) scan() {
	var parser unstable.Parser
	parser.Reset(s.text)
	table, entries := "", map[string]int{}
	for parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table:
			table = s.key("", node)
		case unstable.ArrayTable:
			list := s.key("", node)
			table = Item(list, entries[list])
			entries[list]++
			s.keys = append(s.keys, Key{Name: table, Line: s.line})
		case unstable.KeyValue:
			s.value(s.key(table, node), node.Value())
		}
	}
}

// key notes each part of a dotted key as a table, and returns the whole of it.
func (s *scanner) key(name string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next(); {
		offset := int(parts.Node().Raw.Offset)
		s.line += bytes.Count(s.text[s.offset:offset], []byte("\n"))
		s.offset = offset
		name = strings.TrimPrefix(name+"."+strings.ToLower(string(parts.Node().Data)), ".")
		s.keys = append(s.keys, Key{Name: name, Line: s.line, table: true})
	}
	return name
}

func (s *scanner) value(name string, node *unstable.Node) {
	if node.Kind != unstable.InlineTable {
		s.keys = append(s.keys, Key{Name: name, Line: s.line, value: string(node.Data)})
	}
	children := node.Children()
	for i := 0; children.Next(); i++ {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			s.value(s.key(name, child), child.Value())
		} else {
			s.value(Item(name, i), child)
		}
	}
}
