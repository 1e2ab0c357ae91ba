package data

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Value is what a tuning key holds: a number, a switch, a name or a list of names.
type Value struct {
	shape  shape
	number float64
	on     bool
	text   string
	list   []string
}

type shape uint8

const (
	numberShape shape = iota
	switchShape
	textShape
	listShape
	typedShape // typed by a person, and read as whatever its key takes
)

// Typed returns a value as a person types it after "KEY=": 0.5, true, thug.jab,
// or names with commas between them.
func Typed(text string) Value { return Value{shape: typedShape, text: strings.TrimSpace(text)} }

// as returns the value in the given shape, or false if it is not of it.
func (v Value) as(want shape) (Value, bool) {
	if v.shape != typedShape {
		return v, v.shape == want
	}
	var err error
	typed := Value{shape: want}
	switch want {
	case numberShape:
		typed.number, err = strconv.ParseFloat(v.text, 64)
	case switchShape:
		typed.on, err = strconv.ParseBool(strings.ToLower(v.text))
	case textShape:
		typed.text = strings.Trim(v.text, `"'`)
	case listShape:
		typed.list = strings.FieldsFunc(v.text, func(r rune) bool { return strings.ContainsRune(`[]"', `, r) })
	}
	return typed, err == nil
}

// Equal reports whether v and o are the same value.
func (v Value) Equal(o Value) bool {
	return v.shape == o.shape && v.number == o.number && v.on == o.on && v.text == o.text && slices.Equal(v.list, o.list)
}

// String returns the value as a TOML file would give it.
func (v Value) String() string {
	switch v.shape {
	case numberShape:
		return strconv.FormatFloat(v.number, 'g', -1, 64)
	case switchShape:
		return strconv.FormatBool(v.on)
	case listShape:
		quoted := make([]string, len(v.list))
		for i, name := range v.list {
			quoted[i] = strconv.Quote(name)
		}
		return "[" + strings.Join(quoted, ", ") + "]"
	}
	return strconv.Quote(v.text)
}

// MarshalJSON writes a number, a boolean, a string or a list of strings.
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.shape {
	case numberShape:
		return json.Marshal(v.number)
	case switchShape:
		return json.Marshal(v.on)
	case listShape:
		return json.Marshal(append([]string{}, v.list...))
	}
	return json.Marshal(v.text)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (v *Value) UnmarshalJSON(text []byte) error {
	var err error
	*v = Value{}
	switch text[0] {
	case 't', 'f':
		v.shape, err = switchShape, json.Unmarshal(text, &v.on)
	case '"':
		v.shape, err = textShape, json.Unmarshal(text, &v.text)
	case '[':
		v.shape, err = listShape, json.Unmarshal(text, &v.list)
	default:
		err = json.Unmarshal(text, &v.number)
	}
	if err != nil {
		return fmt.Errorf("a tuning value is a number, a boolean, a name or a list of names, not %.40s", text)
	}
	return nil
}
