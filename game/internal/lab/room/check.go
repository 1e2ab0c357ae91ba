package room

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"outnumbered/combat/arena"
	"outnumbered/data"
)

// Warning is something that a designer would want to know before playing.
type Warning struct {
	Text    string
	Blocks  bool              // the room cannot be played
	Cells   []Cell            // in reading order
	Area    []image.Rectangle // the same as blocks, if they are ground and not places
	Unknown string            // words for [Room.Forget], if that would mend it
}

// Check returns what the room lacks, and then what cannot be reached from its start.
func (r *Room) Check(t *data.Tuning) []Warning {
	return slices.Concat(r.missing(), r.unknown(t), r.cutOff(t), r.pointless(t))
}

func (r *Room) cellsOf(is func(Thing) bool) (cells []Cell) {
	for _, t := range r.things {
		if is(t) {
			cells = append(cells, t.Cell)
		}
	}
	return cells
}

func (r *Room) placed(words string) []Cell {
	return r.cellsOf(func(t Thing) bool { return t.Words == words })
}

func (r *Room) missing() (all []Warning) {
	block := func(cells []Cell, text string) { all = append(all, Warning{Text: text, Blocks: true, Cells: cells}) }
	if starts := r.placed(Start); len(starts) == 0 {
		block(nil, "There is no start. Place one.")
	} else if len(starts) > 1 {
		block(starts, "There is more than one start. Erase all but one.")
	}
	switch {
	case slices.ContainsFunc(r.grid, func(row []rune) bool { return slices.Contains(row, groundLetters[data.Entrance]) }):
	case len(r.Waves()) > 0 || r.Endless():
		block(nil, "Waves need an entrance. Paint one.")
	case r.Objective() == data.Hunt:
		block(nil, "A hunt needs an entrance to escape by. Paint one.")
	case r.IsLayout():
		block(nil, "A mission's waves need an entrance. Paint one.")
	}
	if strays := r.placed(""); len(strays) > 0 {
		block(strays, fmt.Sprintf("The letter %q is not in the legend. Erase it, or place something on it.", r.thingOn(strays[0]).Letter))
	}
	return all
}

// IsGoal reports whether a thing is a place for the objective.
func (r *Room) IsGoal(t Thing) bool { return t.Words == Goal && r.allowsGoals() }

// Known reports whether a tuning has what some words name.
func Known(words string, t *data.Tuning) bool {
	if f, ok := data.ParseFixture(words); ok {
		return t.Prop(f.Prop) != nil || t.Zone(f.Zone) != nil
	}
	return words == Start || t.Kind(data.ParseRecruit(words).Kind) != nil
}

// used returns the words of the legend and the waves.
func (r *Room) used() []string {
	used := slices.Collect(maps.Values(r.legend))
	for _, g := range slices.Concat(r.Waves()...) {
		used = append(used, cleanWords(g.Words))
	}
	slices.Sort(used)
	return slices.Compact(used)
}

func (r *Room) unknown(t *data.Tuning) (all []Warning) {
	for _, words := range r.used() {
		if words == "" || Known(words, t) || words == Goal && r.allowsGoals() {
			continue
		}
		sort := "kind"
		if _, ok := data.ParseFixture(words); ok {
			sort, _, _ = strings.Cut(words, " ")
		}
		text := fmt.Sprintf("There is no %s called %.40q.", sort, data.ParseRecruit(words).Kind)
		all = append(all, Warning{Text: text, Blocks: true, Cells: r.placed(words), Unknown: words})
	}
	return all
}

// foe returns the kind of a thing that must be beaten, or nil.
func (r *Room) foe(thing Thing, t *data.Tuning) *data.Kind {
	recruit := data.ParseRecruit(thing.Words)
	kind := t.Kind(recruit.Kind)
	if _, fixture := data.ParseFixture(thing.Words); fixture || thing.Words == Start || r.IsGoal(thing) || kind == nil || kind.Dummy || recruit.Ally || recruit.Watching {
		return nil
	}
	return kind
}

// cutOff goes by the rules' own idea of a way: through the sides of cells and never
// their corners. Every body fits a corridor of one cell, so size does not come into it.
func (r *Room) cutOff(t *data.Tuning) (all []Warning) {
	starts := r.placed(Start)
	if len(starts) != 1 {
		return nil
	}
	a, marks := arena.New(r.ground), make([]int32, r.ground.Width*r.ground.Height)
	a.Flood(starts, marks, func(Cell, int32) int32 { return 1 })
	reached := func(c Cell) bool { return a.Open(c) && marks[a.Index(c)] != 0 }

	var floor, entrances, corners []Cell
	for _, c := range r.Rectangle(Cell{}, Cell{X: r.ground.Width, Y: r.ground.Height}) {
		if !a.Open(c) || reached(c) {
			continue
		}
		if floor = append(floor, c); r.ground.At(c.X, c.Y) == data.Entrance {
			entrances = append(entrances, c)
		}
		if slices.ContainsFunc([]Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}, func(d Cell) bool { return reached(Cell{X: c.X + d.X, Y: c.Y + d.Y}) }) {
			corners = append(corners, c)
		}
	}
	var stranded, shooters, goals []Cell
	for _, thing := range r.things {
		switch kind := r.foe(thing, t); {
		case reached(thing.Cell):
		case r.IsGoal(thing):
			goals = append(goals, thing.Cell)
		case kind != nil && len(kind.Shots) > 0 && overlooks(a, thing.Cell, reached):
			shooters = append(shooters, thing.Cell)
		case kind != nil:
			stranded = append(stranded, thing.Cell)
		}
	}
	warn := func(cells []Cell, one, many string) {
		if len(cells) == 1 {
			all = append(all, Warning{Text: one, Cells: cells})
		} else if len(cells) > 1 {
			all = append(all, Warning{Text: fmt.Sprint(len(cells), " ", many), Cells: cells})
		}
	}
	warn(stranded, "An enemy cannot be reached, and will leave once the rest are beaten.", "enemies cannot be reached, and will leave once the rest are beaten.")
	warn(shooters, "An enemy can shoot across a drop, and cannot be walked to.", "enemies can shoot across a drop, and cannot be walked to.")
	warn(entrances, "An entrance is cut off from the start.", "entrances are cut off from the start.")
	warn(goals, "A goal cannot be reached, and will be ignored.", "goals cannot be reached, and will be ignored.")
	warn(corners, "A cell joins the floor only at a corner, which nobody can pass.", "cells join the floor only at a corner, which nobody can pass.")
	if warn(floor, "A cell of floor cannot be reached from the start.", "cells of floor cannot be reached from the start."); len(floor) > 0 {
		all[len(all)-1].Area = blocksOf(floor)
	}
	return all
}

// blocksOf joins cells, which are in reading order, into runs, and each run to its like in the row above.
func blocksOf(cells []Cell) (blocks []image.Rectangle) {
	latest := map[[2]int]int{} // by the ends of a run
	for i := 0; i < len(cells); i++ {
		run := image.Rect(cells[i].X, cells[i].Y, cells[i].X+1, cells[i].Y+1)
		for ; i+1 < len(cells) && cells[i+1] == (Cell{X: run.Max.X, Y: run.Min.Y}); i++ {
			run.Max.X++
		}
		ends := [2]int{run.Min.X, run.Max.X}
		if above, ok := latest[ends]; ok && blocks[above].Max.Y == run.Min.Y {
			blocks[above].Max.Y++
		} else {
			latest[ends], blocks = len(blocks), append(blocks, run)
		}
	}
	return blocks
}

// overlooks reports whether a cell has a clear line, along a row, a column or a
// diagonal, to floor that is reached.
func overlooks(a *arena.Arena, from Cell, reached func(Cell) bool) bool {
	const farthest = 12 // cells: past any built-in shot
	for _, d := range []Cell{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}} {
		for n := 1; n <= farthest; n++ {
			if c := (Cell{X: from.X + n*d.X, Y: from.Y + n*d.Y}); reached(c) && a.Sees(from.Centre(), c.Centre()) {
				return true
			}
		}
	}
	return false
}

func (r *Room) pointless(t *data.Tuning) (all []Warning) {
	objective, goals := r.Objective(), r.cellsOf(r.IsGoal)
	usesGoals := objective == data.Protect || objective == data.Capture
	anyFoe := slices.ContainsFunc(r.things, func(thing Thing) bool { return r.foe(thing, t) != nil })
	if !anyFoe && len(r.Waves()) == 0 && !r.Endless() && (objective == data.Clear || objective == data.Protect) {
		all = append(all, Warning{Text: "There is nobody to beat, so the fight never ends. Place an enemy, or add a wave."})
	}
	staged := r.cellsOf(func(thing Thing) bool {
		fixture, _ := data.ParseFixture(thing.Words)
		return fixture.Zone != "" && t.Zone(fixture.Zone) != nil && t.Zone(fixture.Zone).Stage > 0
	})
	if len(staged) > 0 && !slices.ContainsFunc(r.used(), func(words string) bool {
		kind := t.Kind(data.ParseRecruit(words).Kind)
		return kind != nil && kind.Boss
	}) {
		all = append(all, Warning{Text: "This hazard waits for a stage of a boss, and the room has no boss.", Cells: staged})
	}
	if usesGoals && len(goals) == 0 {
		all = append(all, Warning{Text: "There is no goal, so the middle of the map stands in."})
	}
	if !usesGoals && len(goals) > 0 && !r.IsLayout() {
		all = append(all, Warning{Text: "Goals are used only to protect or to capture.", Cells: goals})
	}
	return all
}
