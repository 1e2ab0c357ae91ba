package data

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Key is the declaration of a tunable. It comes from the tags on a field of the
// schema: toml, unit, range and help, and for a name "of", its choices,
// "names", the table that it refers to, or "asset", the sort of asset that it names.
type Key struct {
	Name     string // dotted; in capitals, the part that a designer chooses
	Unit     string
	Min, Max float64 // of a number
	Help     string

	shape    shape
	whole    bool
	prose    bool // text for players, and not a name
	required bool // a new entry must give it, or extend one that does
	choices  []string
	refers   string
	asset    string
	field    []int
}

// declare lists the tunables of a struct, those of its inner structs included.
func declare(t reflect.Type) []Key {
	var keys []Key
	for f := range t.Fields() {
		name, option, _ := strings.Cut(f.Tag.Get("toml"), ",")
		if name == "" && !f.Anonymous {
			continue
		}
		if f.Type.Kind() == reflect.Struct {
			for _, inner := range declare(f.Type) {
				inner.Name = strings.TrimPrefix(name+"."+inner.Name, ".")
				inner.field = slices.Concat(f.Index, inner.field)
				inner.Help = strings.TrimSpace(f.Tag.Get("help") + " " + inner.Help)
				keys = append(keys, inner)
			}
			continue
		}
		keys = append(keys, declareField(name, option, f))
	}
	return keys
}

func declareField(name, option string, f reflect.StructField) Key {
	k := Key{
		Name: name, Unit: f.Tag.Get("unit"), Help: f.Tag.Get("help"), required: option == "required", prose: option == "prose",
		choices: strings.Fields(f.Tag.Get("of")), refers: f.Tag.Get("names"), asset: f.Tag.Get("asset"), field: f.Index,
	}
	switch f.Type.Kind() {
	case reflect.Bool:
		k.shape = switchShape
	case reflect.String:
		k.shape = textShape
	case reflect.Slice:
		k.shape = listShape
	default:
		k.whole = f.Type.Kind() == reflect.Int || f.Type.Kind() == reflect.Int64
		low, high, _ := strings.Cut(f.Tag.Get("range"), ",")
		k.Min, _ = strconv.ParseFloat(low, 64) // a test checks every tag
		k.Max, _ = strconv.ParseFloat(high, 64)
		if f.Type == reflect.TypeFor[Seconds]() {
			k.Unit = "s"
		}
	}
	return k
}

// Allowed says in words what the key takes.
func (k Key) Allowed() string {
	switch {
	case k.prose:
		return fmt.Sprintf("text of at most %d letters", longestHint)
	case k.shape == switchShape:
		return "true or false"
	case k.shape == numberShape && k.whole:
		return strings.TrimSpace(fmt.Sprintf("a whole number from %g to %g %s", k.Min, k.Max, k.Unit))
	case k.shape == numberShape:
		return strings.TrimSpace(fmt.Sprintf("a number from %g to %g %s", k.Min, k.Max, k.Unit))
	case k.shape == listShape && k.refers+k.asset != "":
		return "a list of " + k.refers + k.asset + " names"
	case k.shape == listShape:
		return "a list from " + strings.Join(k.choices, ", ")
	case k.refers != "" || k.asset != "":
		return "one " + k.refers + k.asset + " name"
	}
	return "one of " + strings.Join(k.choices, ", ")
}

// accept returns a setting's value in its clean form, if the key allows it.
func (k Key) accept(s setting) (Value, error) {
	if k.prose {
		return acceptHint(s)
	}
	v, ok := s.value.as(k.shape)
	if ok && k.shape == numberShape {
		ok = v.number >= k.Min && v.number <= k.Max && (!k.whole || v.number == math.Trunc(v.number))
	}
	if !ok {
		problem := fmt.Sprintf("must be %s, not %.40s", k.Allowed(), s.value)
		if k.shape == numberShape && decimalComma.MatchString(s.value.text) {
			problem += "; " + commaProblem
		}
		if _, fits := Typed(s.value.text).as(k.shape); fits && s.value.shape == textShape && k.shape != listShape {
			problem += "; leave out the quotes"
		}
		return v, s.fault(problem)
	}
	v.text = cleanName(v.text)
	v.list = slices.Clone(v.list)
	for i := range v.list {
		v.list[i] = cleanName(v.list[i])
	}
	for _, name := range v.names() {
		if k.refers == "" && k.asset == "" && !slices.Contains(k.choices, name) {
			return v, s.fault(unknown("name", name, k.choices))
		}
	}
	return v, nil
}

func cleanName(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// names returns the names that a value holds.
func (v Value) names() []string {
	if v.text != "" {
		return []string{v.text}
	}
	return v.list
}

// store writes an accepted value into the key's field of a struct.
func (k Key) store(into reflect.Value, v Value) {
	switch field := into.FieldByIndex(k.field); {
	case k.shape == switchShape:
		field.SetBool(v.on)
	case k.shape == textShape:
		field.SetString(v.text)
	case k.shape == listShape:
		list := reflect.MakeSlice(field.Type(), len(v.list), len(v.list))
		for i, name := range v.list {
			list.Index(i).SetString(name)
		}
		field.Set(list)
	case k.whole:
		field.SetInt(int64(v.number))
	default:
		field.SetFloat(v.number)
	}
}
