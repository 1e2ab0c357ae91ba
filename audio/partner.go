package audio

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/internal/own"
)

// remoteGain keeps the fight of a player at another screen behind one's own, however near it is.
const remoteGain = 0.5

// cover is the sound of a chance to parry a blow for a remote player. It is read from the
// cues, since a player may step into reach well after one has appeared.
const cover frame.EventType = "cover"

// remote reports whether an event involves a player at another screen, and none at this one.
func remote(here own.Players, e *frame.Event, f *frame.Frame) bool {
	by, on := own.Driver(f, e.By), own.Driver(f, e.On)
	return (here.Remote(by) || here.Remote(on)) && !here.Has(by) && !here.Has(on)
}

// private reports whether an event only tells a remote player something. Its sound would
// be taken for word of one's own danger or meters.
func (l *listener) private(e *frame.Event, f *frame.Frame) bool {
	switch e.Type {
	case frame.Warn:
		return !l.own.Warned(f, e.On)
	case frame.Refuse, frame.Charged, frame.Score:
		return remote(l.own, e, f)
	}
	return false
}

// covering is the attackers whose present blow has already been offered, on the last tick and on this one.
type covering struct{ before, now []frame.ID }

// hearCovers sounds each blow at a remote player once, when one at this screen can first parry it.
func (l *listener) hearCovers(f *frame.Frame, bank *Bank, jumped bool) {
	c := &l.covering
	c.before, c.now = c.now, c.before[:0]
	for i := range f.Cues {
		cue := &f.Cues[i]
		offered := slices.Contains(c.before, cue.By)
		if l.own.Warned(f, cue.On) || !offered && l.own.Coverer(f, cue) == nil {
			continue
		}
		c.now = append(c.now, cue.By)
		if by := f.Fighter(cue.By); by != nil && !offered && !jumped {
			l.hear(&frame.Event{Type: cover, At: by.Pos()}, string(cover), bank.catalog.Sounds[string(cover)], 0, 0)
		}
	}
}
