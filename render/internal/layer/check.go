package layer

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/internal/tomlkey"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// farthest is how far from its origin a point may lie, in units.
const farthest = 400

// Check stands at one key of a file and keeps the first fault found in it.
type Check struct {
	key   string
	first *fault
}

type fault struct{ key, problem string }

// In returns the check of a key below this one.
func (c Check) In(keys ...string) Check {
	c.key = join(c.key, keys...)
	return c
}

// Item returns the check of an entry, counted from 0, of the list at this key.
func (c Check) Item(i int) Check {
	c.key = tomlkey.Item(c.key, i)
	return c
}

// Fail reports a fault at this key.
func (c Check) Fail(problem string) {
	if c.first.problem == "" {
		*c.first = fault{c.key, problem}
	}
}

// Range checks a number, unless the file left it out.
func (c Check) Range(n *float64, lo, hi float64) {
	if n != nil && !(*n >= lo && *n <= hi) {
		c.Fail(fmt.Sprintf("must be from %g to %g, not %g", lo, hi, *n))
	}
}

// Numbers checks that a list has from least to most numbers, all in a range.
func (c Check) Numbers(list []float64, least, most int, lo, hi float64, want string) bool {
	if len(list) < least || len(list) > most {
		c.Fail(fmt.Sprintf("must be %s, but has %d", want, len(list)))
		return false
	}
	for i := range list {
		c.Range(&list[i], lo, hi)
	}
	return true
}

// Point checks and returns a point written as [forward, right, up].
func (c Check) Point(list []float64) space.Vec {
	if !c.Numbers(list, 3, 3, -farthest, farthest, "three numbers, [forward, right, up]") {
		return space.Vec{}
	}
	return space.V(list[0], list[1], list[2])
}

// Colour checks and returns a colour written as "#rrggbb".
func (c Check) Colour(text string) paint.Colour {
	colour, ok := paint.Parse(text)
	if !ok {
		c.Fail(fmt.Sprintf(`%q is not a colour such as "#5ff2ff"`, text))
	}
	return colour
}

// OneOf checks a word, unless the file left it out.
func (c Check) OneOf(word string, allowed []string) {
	if word != "" && !slices.Contains(allowed, word) {
		c.Not(word, allowed)
	}
}

// Not reports that a word is not among those allowed.
func (c Check) Not(word string, allowed []string) {
	problem := fmt.Sprintf("%q is not one of %s", word, strings.Join(allowed, ", "))
	if near := data.Nearest(word, allowed); near != "" {
		problem += fmt.Sprintf("; did you mean %q?", near)
	}
	c.Fail(problem)
}

// Sorted visits a table in order of its keys, so that a file with several
// faults always reports the same one.
func Sorted[V any](table map[string]V) iter.Seq2[string, V] {
	return func(yield func(string, V) bool) {
		for _, key := range slices.Sorted(maps.Keys(table)) {
			if !yield(key, table[key]) {
				return
			}
		}
	}
}

// Override replaces a value with a later layer's, if that layer has one.
func Override[T any](value, later *T) {
	if later != nil {
		*value = *later
	}
}

func join(key string, below ...string) string {
	return strings.TrimPrefix(key+"."+strings.Join(below, "."), ".")
}
