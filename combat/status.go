package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// status is a [data.Status] on one fighter.
type status struct {
	entry *data.Status
	credit
	stacks       int
	since, until int // until is 0 if it lasts until it is cleared
	depth        int
	warned       int  // the player whom it may harm
	friendly     bool // the side that whoever gave it was on
	onPlayer     bool // its bearer was a player's when it was given
}

func (f *Fighter) status(name string) *status {
	for i := range f.statuses {
		if f.statuses[i].entry.Name == name {
			return &f.statuses[i]
		}
	}
	return nil
}

func (w *World) giveStatus(f *Fighter, entry *data.Status, by credit, warned int) {
	w.giveStacks(f, entry, 1, by, warned)
}

// giveStacks adds a status or more stacks of it. The oldest makes room, if need be.
func (w *World) giveStacks(f *Fighter, entry *data.Status, stacks int, by credit, warned int) {
	s := f.status(entry.Name)
	fresh := s == nil
	if fresh {
		if len(f.statuses) == len(frame.Statuses{}) {
			f.statuses = slices.Delete(f.statuses, 0, 1)
		}
		f.statuses = append(f.statuses, status{since: w.tick})
		s = &f.statuses[len(f.statuses)-1]
	}
	s.entry, s.credit, s.depth, s.until = entry, by, w.cause.depth, 0
	if giver := w.Fighter(by.by); giver != nil {
		s.friendly = giver.Friendly()
	}
	s.onPlayer = w.wearerOf(f) != 0
	if rank := max(by.rank, 1); entry.Stacks == 1 && by.rank > 0 {
		s.stacks = max(s.stacks, rank)
	} else {
		s.stacks = min(s.stacks+stacks*rank, entry.Stacks)
	}
	s.rank = min(by.rank, 1) // the rest is in its stacks
	if entry.Time > 0 {
		s.until = w.tick + max(entry.Time.Ticks(), 1)
	}
	if warned != 0 && warned == f.player {
		s.warned = warned
	}
	w.refit(f)
	w.Announce(frame.Event{Type: frame.Afflict, By: by.by, On: f.id, At: f.pos, Detail: entry.Name})
	if fresh {
		w.raiseStatus(f, s, occasion{on: data.OnStart, other: by.by})
	}
}

func (w *World) clearStatus(f *Fighter, name string) {
	f.statuses = slices.DeleteFunc(f.statuses, func(s status) bool { return s.entry.Name == name })
	w.refit(f)
}

// shedUpgrades ends what upgrades gave a body before a player took it or left it,
// so that no curse passes to a player, and no blessing to an enemy.
func (w *World) shedUpgrades(f *Fighter) {
	onPlayer := w.wearerOf(f) != 0
	f.statuses = slices.DeleteFunc(f.statuses, func(s status) bool { return s.rank > 0 && s.onPlayer != onPlayer })
}

// raiseStatus makes whoever gave a status the other of its timers.
func (w *World) raiseStatus(f *Fighter, s *status, o occasion) {
	if len(s.entry.Effects) == 0 {
		return
	}
	from := w.originOf(f, carrier{"status", s.entry.Name})
	from.credit, from.stacks, from.depth = s.credit, s.stacks, max(from.depth, s.depth)
	if s.warned == f.player {
		from.warned = s.warned
	}
	if o.on == data.OnEvery {
		o.other = s.by
	}
	w.queueAll(s.entry.Effects, from, o, s.since)
}

// expireStatuses ends those that have run out. The fallen keep theirs for the
// tick of their death, so that its effects can test for them.
func (w *World) expireStatuses(f *Fighter) {
	had := len(f.statuses)
	f.statuses = slices.DeleteFunc(f.statuses, func(s status) bool {
		over := (s.until != 0 && w.tick >= s.until) || (s.entry.Bound && !w.upheld(&s))
		if over && f.Present() {
			w.raiseStatus(f, &s, occasion{on: data.OnEnd, other: s.by})
		}
		return over || (!f.state.Alive() && w.tick > f.death.at)
	})
	if len(f.statuses) != had || f.kind.Boss { // whose health to spare comes and goes
		w.refit(f)
	}
}

// upheld reports whether whoever gave a status can still keep it up.
func (w *World) upheld(s *status) bool {
	giver := w.present(s.by)
	return giver != nil && !w.broken(giver) && giver.Friendly() == s.friendly
}

// leader returns who else keeps up a status of f's, or 0.
func (f *Fighter) leader() frame.ID {
	for _, s := range slices.Backward(f.statuses) {
		if s.entry.Bound && s.by != f.id {
			return s.by
		}
	}
	return 0
}

// retuneStatuses looks each status up again, and drops any that is no more.
func (w *World) retuneStatuses(f *Fighter) {
	for i := range f.statuses {
		s := &f.statuses[i]
		s.entry = w.valuesOf(s.credit).Status(s.entry.Name)
	}
	f.statuses = slices.DeleteFunc(f.statuses, func(s status) bool { return s.entry == nil })
}

func (f *Fighter) showStatuses() (shown frame.Statuses) {
	for i := range f.statuses {
		shown[i] = f.statuses[i].entry.Name
	}
	return shown
}
