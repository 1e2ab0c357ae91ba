package arena

// Without returns the arena with a drop in place of the floor that falls. It returns
// false, and the arena itself, if none does, or if that would cut a stretch of floor in
// two or leave nothing of one.
func (a *Arena) Without(falls func(Cell) bool) (*Arena, bool) {
	grid := a.grid.Without(func(x, y int) bool { return falls(Cell{x, y}) })
	if grid == a.grid {
		return a, false
	}
	if after := measure(grid, a.barred); a.wholeIn(after) {
		return after, true
	}
	return a, false
}
