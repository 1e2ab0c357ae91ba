package data

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Decode reads a TOML file over whatever into holds. Its keys and text arrive in
// lower case, but for the names of notes, such as Bb3. A key that into has no
// field for is an error, and every error is an [*Error].
func Decode[T any](file string, r io.Reader, into *T) error {
	text, err := readText(file, r)
	if err != nil {
		return err
	}
	text = lowerWords(text)
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &strict.Errors[0]
		line, _ := first.Position()
		return &Error{File: file, Line: line, Key: strings.Join(first.Key(), "."), Problem: unknownField(reflect.TypeFor[T](), first.Key())}
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return syntaxError(file, text, line, plainly(bad))
	}
	if err != nil {
		return &Error{File: file, Problem: plainly(err)}
	}
	return nil
}

var (
	capitalised = regexp.MustCompile(`[A-Z][\w#]*`)
	noteName    = regexp.MustCompile(`^[A-Z][b#]?\d$`)
)

// lowerWords goes by lines, since few have a capital and the pattern is slow to find that out.
func lowerWords(text []byte) []byte {
	lower := make([]byte, 0, len(text))
	for line := range bytes.Lines(text) {
		if slices.ContainsFunc(line, func(c byte) bool { return 'A' <= c && c <= 'Z' }) {
			line = capitalised.ReplaceAllFunc(line, lowerWord)
		}
		lower = append(lower, line...)
	}
	return lower
}

func lowerWord(word []byte) []byte {
	if noteName.Match(word) {
		return word
	}
	return bytes.ToLower(word)
}

var wrongType = regexp.MustCompile(`^cannot decode TOML (.+) into (?:.* of type )?\*?(\[|float|int|bool|string|)`)

var typeInWords = map[string]string{
	"[": "a list in [brackets]", "float": "a number, with no quotes", "int": "a whole number, with no quotes",
	"bool": "true or false", "string": "text in quotes", "": "a table",
}

// plainly words the decoder's complaint without Go's types.
func plainly(err error) string {
	problem := strings.TrimPrefix(err.Error(), "toml: ")
	if types := wrongType.FindStringSubmatch(problem); types != nil {
		return fmt.Sprintf("must be %s, and not this %s", typeInWords[types[2]], types[1])
	}
	return problem
}

// unknownField words the problem of a key that a file of type t cannot have. The
// decoder leaves inline tables out of a key, so all that lies below its table is
// a candidate.
func unknownField(t reflect.Type, key toml.Key) string {
	name := key[len(key)-1]
	for _, part := range key[:len(key)-1] {
		t = element(t)
		if t.Kind() == reflect.Map {
			t = t.Elem()
		} else if field, ok := fieldsOf(t)[part]; ok {
			t = field
		} else {
			name = part
			break
		}
	}
	known := namesBelow(t, map[reflect.Type]bool{})
	if slices.Contains(known, name) {
		return "unknown key here; it belongs in another table"
	}
	return fmt.Sprintf("unknown key; did you mean %q?", Nearest(name, known))
}

// element looks through pointers and lists, which add nothing to a key.
func element(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Array {
		t = t.Elem()
	}
	return t
}

// fieldsOf returns a struct's fields by their keys, and of any other type none.
func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	if t.Kind() == reflect.Struct {
		for _, f := range reflect.VisibleFields(t) {
			if tag, _, _ := strings.Cut(f.Tag.Get("toml"), ","); f.IsExported() && !f.Anonymous && tag != "-" {
				fields[cmp.Or(tag, strings.ToLower(f.Name))] = f.Type
			}
		}
	}
	return fields
}

// namesBelow returns the keys of a type, and after them those of its tables.
func namesBelow(t reflect.Type, seen map[reflect.Type]bool) []string {
	t = element(t)
	if seen[t] {
		return nil
	}
	seen[t] = true
	if t.Kind() == reflect.Map {
		return namesBelow(t.Elem(), seen)
	}
	fields := fieldsOf(t)
	own := slices.Sorted(maps.Keys(fields))
	names := slices.Clone(own)
	for _, name := range own {
		names = append(names, namesBelow(fields[name], seen)...)
	}
	return names
}
