package data

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Error is a fault in a data file or a flag, told so that a designer can mend it.
type Error struct {
	File    string // or another source of values, such as "--set"
	Line    int    // 0 if there is none
	Key     string // empty if the fault is not in one key
	Problem string
}

// Error returns "file:line: key: problem", less what is unknown.
func (e *Error) Error() string {
	var b strings.Builder
	if e.File != "" {
		b.WriteString(e.File)
		if e.Line > 0 {
			fmt.Fprintf(&b, ":%d", e.Line)
		}
		b.WriteString(": ")
	}
	if e.Key != "" {
		b.WriteString(e.Key + ": ")
	}
	return b.String() + e.Problem
}

// unknown words the problem of a name that is not among the known ones.
func unknown(what, name string, known []string) string {
	const mostListed = 20
	problem := fmt.Sprintf("unknown %s %.60q", what, name)
	if len(known) == 0 {
		return problem
	}
	problem += fmt.Sprintf("; did you mean %q?", Nearest(name, known))
	if len(known) <= mostListed {
		problem += " The choices are " + strings.Join(known, ", ")
	}
	return problem
}

// Nearest returns the known name that is fewest edits away from name, or "" if
// none is known.
func Nearest(name string, known []string) string {
	const longest = 100 // keeps a huge name from costing much
	name = strings.ToLower(name[:min(len(name), longest)])
	best, fewest := "", 0
	for _, k := range known {
		if n := levenshtein.ComputeDistance(name, strings.ToLower(k)); best == "" || n < fewest {
			best, fewest = k, n
		}
	}
	return best
}
