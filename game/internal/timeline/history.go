package timeline

import (
	"maps"
	"slices"

	"outnumbered/combat"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// mostTunings is how many edits keep the whole tuning that they made. One takes
// about a megabyte, and a few milliseconds to make again.
const mostTunings = 96

// history is every input of a fight, at nine bytes a tick for one player. Input n
// leads from tick n to the next. The zero value is empty.
type history struct {
	presses []Press
	ends    []int32 // of each input's presses
	actions map[int][]fight.Action
	edits   []edit // in order
}

// edit is a change of tuning.
type edit struct {
	tick    int
	changes data.Values
	tuning  *data.Tuning // nil once it is an old one
}

// after returns the tuning that the edit makes of the one before.
func (e edit) after(before *data.Tuning) *data.Tuning {
	if e.tuning == nil {
		values := before.Values() // each key as its own, so that none inherits a change
		maps.Copy(values, e.changes)
		e.tuning, _ = before.With("an earlier edit", values) // they went together before
	}
	return e.tuning
}

func (h *history) len() int { return len(h.ends) }

func (h *history) start(tick int) int32 {
	if tick == 0 {
		return 0
	}
	return h.ends[tick-1]
}

// add appends an input that follows the given tuning.
func (h *history) add(in fight.Input, before *data.Tuning) {
	if in.Tuning != nil {
		h.retune(h.len(), in.Tuning, before)
	}
	if len(in.Actions) > 0 {
		if h.actions == nil {
			h.actions = map[int][]fight.Action{}
		}
		h.actions[h.len()] = slices.Clone(in.Actions)
	}
	for _, c := range in.Commands {
		h.presses = append(h.presses, PressOf(c))
	}
	h.ends = append(h.ends, int32(len(h.presses)))
}

// retune makes an edit the last one. It must be later than all the others.
func (h *history) retune(tick int, to, before *data.Tuning) {
	if h.edits = append(h.edits, edit{tick, to.Diff(before), to}); len(h.edits) > mostTunings {
		h.edits[len(h.edits)-1-mostTunings].tuning = nil
	}
}

// editsFrom returns those of an input and of the ones after it.
func (h *history) editsFrom(tick int) []edit {
	i, _ := slices.BinarySearchFunc(h.edits, tick, func(e edit, tick int) int { return e.tick - tick })
	return h.edits[i:]
}

func (h *history) dropEditsFrom(tick int) {
	h.edits = slices.Delete(h.edits, len(h.edits)-len(h.editsFrom(tick)), len(h.edits))
}

// dropFrom forgets an input and the ones after it.
func (h *history) dropFrom(tick int) {
	if tick < h.len() {
		h.presses, h.ends = h.presses[:h.start(tick)], h.ends[:tick]
		h.dropEditsFrom(tick)
		maps.DeleteFunc(h.actions, func(at int, _ []fight.Action) bool { return at >= tick })
	}
}

// commands returns those of an input, in the memory of the given ones.
func (h *history) commands(tick int, into []combat.Command) []combat.Command {
	into = into[:0]
	for _, p := range h.presses[h.start(tick):h.ends[tick]] {
		into = append(into, p.Command())
	}
	return into
}

// read fills in an input that follows the given tuning, reusing its memory.
func (h *history) read(tick int, before *data.Tuning, in *fight.Input) {
	*in = fight.Input{Commands: h.commands(tick, in.Commands), Actions: h.actions[tick]}
	if edits := h.editsFrom(tick); len(edits) > 0 && edits[0].tick == tick {
		in.Tuning = edits[0].after(before)
	}
}

func (h *history) clone() history {
	return history{slices.Clone(h.presses), slices.Clone(h.ends), maps.Clone(h.actions), slices.Clone(h.edits)}
}
