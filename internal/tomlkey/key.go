// Package tomlkey lists the keys of a TOML file, each with its value and its line.
//
//	keys, err := tomlkey.Scan(text)
//	line, _ := tomlkey.Find(keys, "pose.jab.keys[2].at")
//
// A decoder forgets where a value was written, and a message about it should say.
package tomlkey

import (
	"fmt"
	"regexp"
	"strings"
)

// Key is a table's header, or a key that is given a value.
type Key struct {
	Path Path
	Line int
	Value
}

// Value is what a key or an entry of a list holds. The keys in a table are listed
// apart, with paths of their own.
type Value struct {
	Kind  Kind
	Text  string  // a string's content, or else the value as it is written
	Items []Value // of a list
}

// Kind is the type of a value.
type Kind uint8

// The kinds.
const (
	Table Kind = iota
	List
	String
	Bool
	Other // a number, a date or a time
)

// Path leads from the top of a file to a key.
type Path []Step

// Step goes into a table by a name, or into a list by a number.
type Step struct {
	Name string // as it is written, less any quotes
	Item int    // from 1, or 0 for a name
}

// String returns the path dotted and in lower case, as in "keys[2].at".
func (p Path) String() string {
	var b strings.Builder
	for i, step := range p {
		switch {
		case step.Item > 0:
			fmt.Fprintf(&b, "[%d]", step.Item)
		case i > 0:
			b.WriteString("." + step.Name)
		default:
			b.WriteString(step.Name)
		}
	}
	return strings.ToLower(b.String())
}

// Item returns the name of an entry, counted from 0, of a list.
func Item(list string, i int) string { return list + Path{{Item: i + 1}}.String() }

// Find returns the line on which a name, as [Path.String] gives it, is first
// written. Failing that it finds the nearest table or list that would hold the
// name. found is the name that it settled for, or "" if there is none.
func Find(keys []Key, name string) (line int, found string) {
	for _, key := range keys {
		if shared := sharedSteps(name, key.Path.String()); len(shared) > len(found) {
			line, found = key.Line, shared
		}
	}
	return line, found
}

// sharedSteps returns the whole steps that two names begin with.
func sharedSteps(a, b string) string {
	for ; a != ""; a = a[:max(strings.LastIndexAny(a, ".["), 0)] {
		if rest, ok := strings.CutPrefix(b, a); ok && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			break
		}
	}
	return a
}

var bare = regexp.MustCompile(`^[\w-]+$`)

// IsBare reports whether a part of a key can be written with no quotes.
func IsBare(part string) bool { return bare.MatchString(part) }
