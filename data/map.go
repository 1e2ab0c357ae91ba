package data

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"outnumbered/internal/datadir"
)

// CellSize is the side of a map's cell, in units.
const CellSize = 32

const maxMapSide = 256

// Cell is one square of a map.
type Cell uint8

// The cells. All that lies outside a map is a Drop.
const (
	Drop Cell = iota
	Floor
	Wall
	Entrance // floor about which waves enter
)

// Walkable reports whether a body can stand on the cell.
func (c Cell) Walkable() bool { return c == Floor || c == Entrance }

// Map is a rooftop. In JSON it is its text.
type Map struct {
	Width, Height int // in cells

	text  string
	cells []Cell
	marks []mark
}

// mark is a letter on the floor: the player's, or one for the legend.
type mark struct {
	letter string
	x, y   int
	line   int // of the map's text, from 1
}

const playerLetter = "P"

var cellOf = map[rune]Cell{' ': Drop, '~': Drop, '.': Floor, '#': Wall, 'S': Entrance}

// At returns the cell in column x and row y.
func (m *Map) At(x, y int) Cell {
	if x < 0 || y < 0 || x >= m.Width || y >= m.Height {
		return Drop
	}
	return m.cells[y*m.Width+x]
}

// Without returns the map with a drop in place of each cell of floor that falls, or
// the map itself if none does.
func (m *Map) Without(falls func(x, y int) bool) *Map {
	rows, _ := trimRows(m.text)
	after := &Map{Width: m.Width, Height: m.Height, cells: slices.Clone(m.cells)}
	for y, row := range rows {
		letters := []rune(row)
		for x := range letters {
			if m.At(x, y) == Floor && falls(x, y) {
				letters[x], after.cells[y*m.Width+x] = '~', Drop
			}
		}
		rows[y] = string(letters)
	}
	if after.text = strings.Join(rows, "\n"); after.text == m.text {
		return m
	}
	after.marks = slices.DeleteFunc(slices.Clone(m.marks), func(k mark) bool { return after.At(k.x, k.y) == Drop })
	return after
}

// ParseMap reads a map. Blank rows around it, common indentation and trailing
// spaces are dropped.
func ParseMap(text string) (*Map, error) {
	if len(text) > datadir.MaxFileSize { // a recording's map is in no data file
		return nil, &Error{Problem: fmt.Sprintf("a map may be at most %d by %[1]d cells", maxMapSide)}
	}
	rows, skipped := trimRows(text)
	m := &Map{Height: len(rows), text: strings.Join(rows, "\n")}
	for _, row := range rows {
		m.Width = max(m.Width, len([]rune(row)))
	}
	if m.Width > maxMapSide || m.Height > maxMapSide {
		return nil, &Error{Problem: fmt.Sprintf("a map may be at most %d by %d cells, and this is %d by %d", maxMapSide, maxMapSide, m.Width, m.Height)}
	}
	m.cells = make([]Cell, m.Width*m.Height)
	for y, row := range rows {
		for x, r := range []rune(row) {
			cell, plain := cellOf[r]
			if r == '\t' {
				return nil, &Error{Line: skipped + y + 1, Problem: "a tab has no set width; indent every row alike, and use spaces or ~ for a drop"}
			}
			if !plain {
				cell = Floor
				m.marks = append(m.marks, mark{string(r), x, y, skipped + y + 1})
			}
			m.cells[y*m.Width+x] = cell
		}
	}
	return m, nil
}

// trimRows also returns how many blank rows came before the map.
func trimRows(text string) (rows []string, skipped int) {
	indent := ""
	for row := range strings.Lines(strings.TrimRightFunc(text, unicode.IsSpace)) {
		row = strings.TrimRightFunc(row, unicode.IsSpace)
		if rows == nil && row == "" {
			skipped++
			continue
		}
		if rows == nil {
			indent = strings.TrimSuffix(row, strings.TrimLeft(row, " \t"))
		}
		for row != "" && !strings.HasPrefix(row, indent) {
			indent = indent[:len(indent)-1]
		}
		rows = append(rows, row)
	}
	for i := range rows {
		rows[i] = strings.TrimPrefix(rows[i], indent)
	}
	return rows, skipped
}

// MarshalText returns the map's rows.
func (m *Map) MarshalText() ([]byte, error) { return []byte(m.text), nil }

// UnmarshalText is [ParseMap].
func (m *Map) UnmarshalText(text []byte) error {
	parsed, err := ParseMap(string(text))
	if err == nil {
		*m = *parsed
	}
	return err
}
