// Package rule says what is wrong with a value in a sound file.
//
// A table checks itself with [Between], [OneOf] and [Each], and returns the
// first [Fault] under its own keys, which [cmp.Or] picks. The loader adds the
// file and the line.
package rule

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Fault is a value that is not allowed. A nil *Fault means that all is well.
type Fault struct {
	Key     string // dotted, from the table that was checked; empty for the table itself
	Problem string
}

// Between requires a number from lo to hi, which nan is not.
func Between(key string, value, lo, hi float64) *Fault {
	if value >= lo && value <= hi {
		return nil
	}
	return &Fault{key, fmt.Sprintf("%v is out of range: it must be from %v to %v", value, lo, hi)}
}

// OneOf requires a name from a short list.
func OneOf[Name ~string](key string, value Name, allowed ...Name) *Fault {
	if slices.Contains(allowed, value) {
		return nil
	}
	return &Fault{key, fmt.Sprintf("%q is not allowed: it must be one of %q", value, allowed)}
}

// Each checks the entries of the table at key, in order of name so that the
// same file always gives the same fault.
func Each[Entry any](key string, table map[string]Entry, check func(name string, entry Entry) *Fault) *Fault {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		if fault := check(name, table[name]); fault != nil {
			return &Fault{strings.Trim(key+"."+name+"."+fault.Key, "."), fault.Problem}
		}
	}
	return nil
}
