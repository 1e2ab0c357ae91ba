package combat

// Clone returns a world that goes on exactly as w would, and shares nothing
// that either can change.
func (w *World) Clone() *World {
	c := new(World)
	c.CopyFrom(w)
	return c
}

// CopyFrom makes w a clone of src in the memory that w has, its index included,
// so that a rollback allocates nothing. Any *Fighter of w's may now be another.
func (w *World) CopyFrom(src *World) {
	if w == src {
		return
	}
	if w.arenas.open != src.arenas.open {
		w.index, w.fighters, w.spare = index{}, nil, nil
	}
	own := *w
	*w = *src
	w.index, w.scratch, w.fighters, w.spare = own.index, own.scratch, own.fighters, own.spare
	w.blows = append(own.blows[:0], src.blows...)
	w.shots = append(own.shots[:0], src.shots...)
	w.zones = append(own.zones[:0], src.zones...)
	w.stock = append(own.stock[:0], src.stock...)
	w.queue = append(own.queue[:0], src.queue...)
	w.counters = append(own.counters[:0], src.counters...)
	w.furtherBoxes = append(own.furtherBoxes[:0], src.furtherBoxes...)
	w.events = append(own.events[:0], src.events...)
	w.players = copyPlayers(own.players, src.players)
	w.copyFighters(src.fighters)
}

func copyPlayers(into, from []player) []player {
	for len(into) < len(from) {
		into = append(into, player{})
	}
	for i := range from {
		used, leeways := into[i].style.used, into[i].footing.leeways
		into[i] = from[i]
		into[i].style.used = append(used[:0], from[i].style.used...)
		into[i].footing.leeways = append(leeways[:0], from[i].footing.leeways...)
	}
	return into[:len(from)]
}

func (w *World) copyFighters(from []*Fighter) {
	for len(w.fighters) > len(from) {
		last := len(w.fighters) - 1
		w.retire(w.fighters[last])
		w.fighters = w.fighters[:last]
	}
	for len(w.fighters) < len(from) {
		w.fighters = append(w.fighters, w.reuse())
	}
	for i, f := range w.fighters {
		f.copyFrom(from[i])
		w.index.update(f)
	}
}

func (f *Fighter) copyFrom(src *Fighter) {
	entry, struck, slots, statuses := f.entry, f.struck, f.ring.slots, f.statuses
	*f = *src
	f.entry = entry
	f.struck = append(struck[:0], src.struck...)
	f.ring.slots = append(slots[:0], src.ring.slots...)
	f.statuses = append(statuses[:0], src.statuses...)
}

// retire keeps the memory of a fighter who is gone, for a copy that brings one back.
func (w *World) retire(f *Fighter) {
	const mostKept = 256
	w.index.remove(f)
	if len(w.spare) < mostKept {
		w.spare = append(w.spare, f)
	}
}

func (w *World) reuse() *Fighter {
	last := len(w.spare) - 1
	if last < 0 {
		return new(Fighter)
	}
	f := w.spare[last]
	w.spare = w.spare[:last]
	return f
}
