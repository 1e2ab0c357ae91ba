package data

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"outnumbered/internal/tomlkey"
)

// setting is one value, and where it was given.
type setting struct {
	key   string // dotted, in the letter case it was given in
	value Value
	file  string
	line  int

	wearer int  // the one player whose tattoo it is from, or 0
	adds   bool // its list goes after the one under it, and not in its place
}

func (s setting) fault(problem string) *Error {
	return &Error{File: s.file, Line: s.line, Key: s.key, Problem: problem}
}

// layer is the settings from one source. It holds only what that source changes.
type layer []setting

// Values maps dotted tuning keys to their values.
type Values map[string]Value

func (v Values) layer(source string) layer {
	var l layer
	for _, key := range slices.Sorted(maps.Keys(v)) {
		l = append(l, setting{key: key, value: v[key], file: source})
	}
	return l
}

// parseSets reads settings typed as KEY=VALUE.
func parseSets(source string, sets []string) (layer, error) {
	var l layer
	for _, set := range sets {
		key, value, ok := strings.Cut(set, "=")
		if !ok {
			return nil, &Error{File: source, Problem: fmt.Sprintf("%.60q is not KEY=VALUE, such as ring.slots=8", set)}
		}
		l = append(l, setting{key: strings.TrimSpace(key), value: Typed(value), file: source})
	}
	return l, nil
}

// readLayer turns a TOML file into dotted keys.
func readLayer(file string, r io.Reader) (layer, error) {
	text, err := readText(file, r)
	if err != nil {
		return nil, err
	}
	keys, err := tomlkey.Scan(text)
	l, fault := flatten(file, keys)
	if fault != nil {
		return nil, fault // it comes before any at which the scan stopped
	}
	if bad, ok := errors.AsType[*tomlkey.Error](err); ok {
		if errors.Is(bad, tomlkey.ErrTooLong) {
			return nil, &Error{File: file, Line: bad.Line, Problem: bad.Err.Error()}
		}
		return nil, syntaxError(file, text, bad.Line, bad.Err.Error())
	}
	return l, nil
}

func flatten(file string, keys []tomlkey.Key) (layer, *Error) {
	var l layer
	firstLine := map[string]int{}
	for _, key := range keys {
		if holdsTables(key.Value) {
			continue
		}
		value, problem := valueOf(key.Value)
		s := setting{key: dottedKey(key.Path), value: value, file: file, line: key.Line}
		if problem != "" {
			return nil, s.fault(problem)
		}
		same := strings.ToLower(s.key)
		if strings.HasPrefix(same, legendPrefix) {
			same = legendPrefix + s.key[len(legendPrefix):] // "t" and "T" are two letters
		}
		if first, ok := firstLine[same]; ok {
			return nil, s.fault(fmt.Sprintf("set twice; line %d sets it too", first))
		}
		firstLine[same] = s.line
		l = append(l, s)
	}
	return l, nil
}

// holdsTables reports whether a value is a table or a list of them, and so has keys of its own.
func holdsTables(v tomlkey.Value) bool {
	other := func(item tomlkey.Value) bool { return item.Kind != tomlkey.Table }
	return v.Kind == tomlkey.Table || len(v.Items) > 0 && !slices.ContainsFunc(v.Items, other)
}

// dottedKey numbers the tables of a list at the top of a file from 1, as in
// "wave.2.enemies.thug". Nothing deeper is a list of tables, so [[enemy.ogre]] is
// taken for [enemy.ogre].
func dottedKey(path tomlkey.Path) string {
	var parts []string
	for i, step := range path {
		if step.Item == 0 {
			parts = append(parts, step.Name)
		} else if i == 1 {
			parts = append(parts, strconv.Itoa(step.Item))
		}
	}
	return strings.Join(parts, ".")
}

func valueOf(v tomlkey.Value) (value Value, problem string) {
	switch v.Kind {
	case tomlkey.String:
		return Value{shape: textShape, text: v.Text}, ""
	case tomlkey.Bool:
		return Value{shape: switchShape, on: v.Text == "true"}, ""
	case tomlkey.List:
		value.shape = listShape
		for _, item := range v.Items {
			if item.Kind != tomlkey.String {
				return value, "a list holds names in quotes"
			}
			value.list = append(value.list, item.Text)
		}
		return value, ""
	}
	number, err := strconv.ParseFloat(strings.ReplaceAll(v.Text, "_", ""), 64)
	if err != nil {
		return value, fmt.Sprintf("%.40s is not a decimal number", v.Text)
	}
	return Value{number: number}, ""
}
