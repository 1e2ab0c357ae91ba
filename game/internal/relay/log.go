package relay

import "outnumbered/game/internal/wire"

// log is the latest of a room's messages. They are numbered from 1.
type log struct {
	// A Begin starts a new stretch. The one before is kept for a member whose
	// connection drops at a door.
	older, newer stretch

	// The latest of each, which are kept whatever else is let go.
	pack, roster Batch
}

// stretch is the messages from number first up to, but not including, next.
type stretch struct {
	first, next uint64
	messages    Batch

	// Those that held at its Begin. There is no roster if it does not start with one.
	pack, roster Batch
}

func (s stretch) size() int { return len(s.messages) + len(s.pack) + len(s.roster) }

// from returns the messages from a number on.
func (s stretch) from(number uint64) Batch {
	rest := s.messages
	for n := s.first; n < min(number, s.next); n++ {
		_, rest = rest.cut()
	}
	return rest
}

func newLog() log {
	empty := stretch{first: 1, next: 1}
	return log{older: empty, newer: empty}
}

func (l *log) size() int { return l.older.size() + l.newer.size() }

func (l *log) next() uint64 { return l.newer.next }

// add logs a message, and returns it as a batch.
func (l *log) add(m wire.Message) Batch {
	if m.Kind == wire.Begin {
		l.turn()
		l.newer.pack, l.newer.roster = l.pack, l.roster
	} else if l.newer.size()+roomFor(m) > stretchBytes {
		l.turn()
	}
	switch m.Kind {
	case wire.Pack:
		l.pack = nil
		if len(m.Body) > 0 {
			l.pack = single(m)
		}
	case wire.Roster:
		l.roster = single(m)
	}
	start := len(l.newer.messages)
	l.newer.messages = l.newer.messages.with(m)
	l.newer.next++
	return l.newer.messages[start:]
}

func (l *log) turn() {
	l.older = l.newer
	l.newer = stretch{first: l.next(), next: l.next()}
}

func (l *log) forget() {
	l.turn()
	l.older = l.newer
}

// backlog is what follows a Welcome.
type backlog struct {
	batches []Batch
	count   int
}

// resume returns the log from a number on, if all of that is held.
func (l *log) resume(number uint64) (backlog, bool) {
	if number < l.older.first || number > l.next() {
		return backlog{}, false
	}
	return backlog{[]Batch{l.older.from(number), l.newer.from(number)}, int(l.next() - number)}, true
}

// afresh returns what a machine needs that has read nothing.
func (l *log) afresh() backlog {
	start := l.newer
	if start.roster == nil {
		start = stretch{pack: l.pack, roster: l.roster}
	}
	count := 1 + int(start.next-start.first)
	if start.pack != nil {
		count++
	}
	return backlog{[]Batch{start.pack, start.roster, start.messages}, count}
}
