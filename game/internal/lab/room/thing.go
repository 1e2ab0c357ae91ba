package room

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"outnumbered/data"
)

// The words of the things that are neither a fighter nor a fixture. A legend's are in
// lower case, so none can be taken for the start.
const (
	Start = "Start"
	Goal  = "goal"
)

// Thing is what a letter places.
type Thing struct {
	Cell
	Words  string // as in a legend, or "" if that lacks the letter
	Letter rune
}

func (r *Room) findThings() {
	for y, row := range r.grid {
		for x, letter := range row {
			if letter != '.' && isThing(letter) {
				r.things = append(r.things, r.thingOn(Cell{X: x, Y: y}))
			}
		}
	}
}

func (r *Room) thingOn(c Cell) Thing {
	letter := r.grid[c.Y][c.X]
	if letter == startLetter {
		return Thing{c, Start, letter}
	}
	return Thing{c, r.legend[letter], letter}
}

// Things returns all that is on the map, in reading order.
func (r *Room) Things() []Thing { return r.things }

// At returns the thing on a cell.
func (r *Room) At(c Cell) (Thing, bool) {
	if !r.grid.has(c) || !isThing(r.grid[c.Y][c.X]) {
		return Thing{}, false
	}
	return r.thingOn(c), true
}

// Takes reports whether a thing can be placed on a cell: it is floor, and not the start's.
func (r *Room) Takes(c Cell) bool {
	return r.ground.At(c.X, c.Y) == data.Floor && r.grid[c.Y][c.X] != startLetter
}

// Place puts a thing on those of some cells that take it, in place of any other. The
// start moves to the first of them.
func (r *Room) Place(cells []Cell, words string) *Room {
	if len(cells) == 0 || !r.Takes(cells[0]) && words == Start {
		return r
	}
	if words == Start {
		g := r.without(startLetter)
		g[cells[0].Y][cells[0].X] = startLetter
		return r.withGrid(g)
	}
	cells = slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return !r.Takes(c) || sameWords(r.thingOn(c).Words, words) })
	if len(cells) == 0 {
		return r
	}
	letter, known := r.letterFor(words)
	if !known {
		letter = r.freeLetter(words)
		r = r.with(r.src.setText(words, "legend", string(letter)))
	}
	if words == Goal {
		r = r.allowGoals()
	}
	g := r.grid.clone()
	for _, c := range cells {
		g[c.Y][c.X] = letter
	}
	return r.withGrid(g)
}

// sameWords takes no notice of the order of those before a kind.
func sameWords(a, b string) bool {
	one, other := strings.Fields(cleanWords(a)), strings.Fields(cleanWords(b))
	if len(one) == 0 || len(one) != len(other) || one[len(one)-1] != other[len(one)-1] {
		return false
	}
	slices.Sort(one)
	slices.Sort(other)
	return slices.Equal(one, other)
}

func (r *Room) letterFor(words string) (letter rune, ok bool) {
	for _, letter := range slices.Sorted(maps.Keys(r.legend)) {
		if isThing(letter) && letter != startLetter && sameWords(r.legend[letter], words) {
			return letter, true
		}
	}
	return 0, false
}

// freeLetter returns one that is in neither the legend nor the map: the name's own if it can.
func (r *Room) freeLetter(words string) rune {
	free := func(letter rune) bool {
		_, taken := r.legend[letter]
		return !taken && letter != startLetter && isThing(letter) && (unicode.IsLetter(letter) || unicode.IsDigit(letter)) &&
			!slices.ContainsFunc(r.things, func(t Thing) bool { return t.Letter == letter })
	}
	const alphabet = "abcdefghijklmnopqrstuvwxyz"
	name := data.ParseRecruit(words).Kind
	for _, letter := range name[:min(len(name), 1)] + strings.ToUpper(name[:min(len(name), 1)]) + name + alphabet + strings.ToUpper(alphabet) {
		if letter < unicode.MaxASCII && free(letter) {
			return letter
		}
	}
	letter := 'Ā'
	for !free(letter) {
		letter++
	}
	return letter
}

// without returns the map with floor in place of a letter.
func (r *Room) without(letter rune) grid {
	g := r.grid.clone()
	for _, t := range r.things {
		if t.Letter == letter {
			g[t.Y][t.X] = '.'
		}
	}
	return g
}

// Erase takes away whatever stands on some cells. Its letter stays in the legend.
func (r *Room) Erase(cells []Cell) *Room {
	g := r.grid.clone()
	for _, c := range cells {
		if _, ok := r.At(c); ok {
			g[c.Y][c.X] = '.'
		}
	}
	return r.withGrid(g)
}

// Move takes a thing to bare floor, and with it each of its images that is there and can go.
// It reports whether the thing itself could.
func (r *Room) Move(from, to Cell, m Mirror) (_ *Room, ok bool) {
	moved, ok := r.At(from)
	if !ok || from == to {
		return r, ok
	}
	g, targets := r.grid.clone(), r.Images(to, m)
	var lifted []int
	images := r.Images(from, m)
	for i, c := range images {
		if g[c.Y][c.X] == moved.Letter {
			g[c.Y][c.X], lifted = '.', append(lifted, i)
		}
	}
	if !g.has(to) || g[to.Y][to.X] != '.' {
		return r, false
	}
	for _, i := range lifted {
		c := targets[i]
		if g[c.Y][c.X] != '.' {
			c = images[i]
		}
		if g[c.Y][c.X] != '.' { // two would become one
			return r, false
		}
		g[c.Y][c.X] = moved.Letter
	}
	return r.withGrid(g), true
}

// Forget takes some words out of the map, the legend and the waves.
func (r *Room) Forget(words string) *Room {
	for _, letter := range slices.Sorted(maps.Keys(r.legend)) {
		if r.legend[letter] == words {
			r = r.withGrid(r.without(letter))
			r = r.with(r.src.remove(legendPrefix + string(letter)))
		}
	}
	for i, wave := range slices.Backward(r.Waves()) {
		for _, g := range wave {
			if cleanWords(g.Words) == words {
				r = r.SetCount(i, g.Words, 0)
			}
		}
	}
	return r
}

// Twins returns a thing's cell, and those of its images that hold the same.
func (r *Room) Twins(t Thing, m Mirror) []Cell {
	return slices.DeleteFunc(r.Images(t.Cell, m), func(c Cell) bool { return r.grid[c.Y][c.X] != t.Letter })
}

// Unused returns the letters of the legend that are not on the map.
func (r *Room) Unused() []rune {
	unused := maps.Clone(r.legend)
	for _, t := range r.things {
		delete(unused, t.Letter)
	}
	return slices.Sorted(maps.Keys(unused))
}

// Tidy takes those out of the legend.
func (r *Room) Tidy() *Room {
	src := r.src
	for _, letter := range r.Unused() {
		src = src.remove(legendPrefix + string(letter))
	}
	return r.with(src)
}
