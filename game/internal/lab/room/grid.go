package room

import (
	"slices"
	"strings"
	"unicode"

	"outnumbered/combat/arena"
	"outnumbered/data"
)

const mapKey = "map"

// Cell is a column and a row of the map.
type Cell = arena.Cell

// grid is a map's letters, with spaces to make its rows of one length.
type grid [][]rune

var groundLetters = [...]rune{data.Drop: '~', data.Floor: '.', data.Wall: '#', data.Entrance: 'S'}

const startLetter = 'P'

// isThing reports whether a letter stands on the floor, and is not the ground itself.
func isThing(letter rune) bool { return letter != ' ' && !slices.Contains(groundLetters[:], letter) }

func gridOf(m *data.Map) grid {
	text, _ := m.MarshalText()
	var g grid
	for line := range strings.SplitSeq(string(text), "\n") {
		row := []rune(line)
		g = append(g, append(row, slices.Repeat([]rune{' '}, m.Width-len(row))...))
	}
	return g
}

func (g grid) clone() grid {
	rows := make(grid, len(g))
	for y := range g {
		rows[y] = slices.Clone(g[y])
	}
	return rows
}

func (g grid) has(c Cell) bool { return c.Y >= 0 && c.Y < len(g) && c.X >= 0 && c.X < len(g[0]) }

// dropLetter is the designer's own: a space in a map that has those and no ~.
func (g grid) dropLetter() rune {
	uses := func(letter rune) bool {
		return slices.ContainsFunc(g, func(row []rune) bool { return slices.Contains(row, letter) })
	}
	if uses(' ') && !uses('~') {
		return ' '
	}
	return '~'
}

// anchor puts a ~ on any side that is all spaces, which the game would trim off.
func (g grid) anchor() {
	inked := func(letter rune) bool { return letter != ' ' }
	for _, row := range [][]rune{g[0], g[len(g)-1]} {
		if !slices.ContainsFunc(row, inked) {
			row[0] = '~'
		}
	}
	for _, x := range []int{0, len(g[0]) - 1} {
		if !slices.ContainsFunc(g, func(row []rune) bool { return inked(row[x]) }) {
			g[0][x] = '~'
		}
	}
}

func rowText(row []rune) string { return strings.TrimRight(string(row), " ") }

// spellMap returns a map as a TOML string in the usual form.
func spellMap(g grid, newline string) string {
	var b strings.Builder
	b.WriteString(`"""` + newline)
	for _, row := range g {
		b.WriteString(escape(rowText(row)) + newline)
	}
	return b.String() + `"""`
}

// redrawn returns the room with another map, whose rows are those of its own, moved
// down by so many. The rows that are the same keep their bytes.
func (r *Room) redrawn(g grid, down int) *Room {
	g.anchor()
	e := r.src.get(mapKey)
	if spelled, ok := splitMap(string(r.src.text[e.value:e.end]), e.content); ok {
		if next := r.with(r.src.splice(e.value, e.end, spelled.with(r.grid, g, down, r.src.newline()))); slices.EqualFunc(next.grid, g, slices.Equal) {
			return next
		}
	}
	return r.with(r.src.splice(e.value, e.end, spellMap(g, r.src.newline()))) // its quotes cannot hold the new rows
}

// spelling is a map's string as it is written, cut into lines.
type spelling struct {
	open, close string
	lines       []line
}

type line struct {
	written, text string
	end           string // its break, which may be an escape
}

// splitMap pairs each line of a string's content with the bytes that give it.
func splitMap(written, content string) (s spelling, ok bool) {
	s.close = written[:1]
	if three := strings.Repeat(s.close, 3); strings.HasPrefix(written, three) {
		s.close = three
	}
	body := written[len(s.close) : len(written)-len(s.close)]
	trimmed := strings.TrimPrefix(strings.TrimPrefix(body, "\r"), "\n")
	s.open, body = s.close+body[:len(body)-len(trimmed)], trimmed
	start := 0
	for i := 0; i < len(body); i++ {
		end := ""
		switch rest := body[i:]; {
		case rest[0] == '\n':
			end = "\n"
		case strings.HasPrefix(rest, "\r\n"):
			end = "\r\n"
		case rest[0] != '\\' || s.close[0] == '\'':
		case rest[1] == 'n':
			end = `\n`
		case unicode.IsSpace(rune(rest[1])): // it joins two lines
			i = len(body) - len(strings.TrimLeft(rest[1:], " \t\r\n")) - 1
		default:
			i++
		}
		if end != "" {
			s.lines = append(s.lines, line{written: body[start:i], end: end})
			start = i + len(end)
			i = start - 1
		}
	}
	s.lines = append(s.lines, line{written: body[start:]})
	texts := strings.Split(content, "\n")
	if len(texts) != len(s.lines) {
		return s, false
	}
	for i, text := range texts {
		s.lines[i].text = strings.TrimSuffix(text, "\r")
	}
	return s, true
}

func (s spelling) with(was, now grid, down int, newline string) string {
	first := slices.IndexFunc(s.lines, func(l line) bool { return strings.TrimSpace(l.text) != "" })
	rows := s.lines[first : first+len(was)]
	indent := strings.TrimSuffix(strings.TrimRightFunc(rows[0].text, unicode.IsSpace), rowText(was[0]))
	if len(s.close) == 1 {
		newline = `\n`
	}
	var b strings.Builder
	write := func(lines ...line) {
		for _, l := range lines {
			b.WriteString(l.written + l.end)
		}
	}
	write(s.lines[:first]...)
	for y, row := range now {
		var l line
		old := y - down
		if old >= 0 && old < len(rows) {
			l = rows[old]
		}
		if old < 0 || old >= len(rows) || !slices.Equal(row, was[old]) {
			text := indent + rowText(row)
			if strings.HasSuffix(l.text, " ") { // it was padded to a length
				text += strings.Repeat(" ", max(len([]rune(l.text))-len([]rune(text)), 0))
			}
			if l.written = text; s.close[0] == '"' {
				l.written = indent + escape(text[len(indent):])
			}
		}
		if y == len(now)-1 {
			l.end = rows[len(rows)-1].end
		} else if l.end == "" {
			l.end = newline
		}
		write(l)
	}
	write(s.lines[first+len(rows):]...)
	return s.open + b.String() + s.close
}
