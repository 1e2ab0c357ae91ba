package screens

import (
	"time"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// calm is how long the buttons must be left alone before a wary page listens. It
// is longer than the gaps of the slowest mashing, and about the time for a glance.
const calm = 600 * time.Millisecond

// beWary is for a page that has come up over a player who may still be fighting.
// It takes no press until they have stopped.
func (s *Screens) beWary() {
	s.top().wait = calm
	s.nav = input.Nav{}
	s.ui.Deafen(true)
}

func (s *Screens) wary() bool { return s.top() != nil && s.top().wait > 0 }

// awaitCalm keeps an update's input from a wary page.
func (s *Screens) awaitCalm(pointer ui.Input, elapsed time.Duration) {
	const fighting = input.Attack | input.Parry | input.Evade | input.Switch | input.Possess | input.Ultimate
	if !s.wary() {
		return
	}
	if s.nav.Confirm || s.nav.Back || s.seats.Pressed(fighting) || pointer.Click || pointer.RightClick || pointer.Finger && pointer.Down {
		s.top().wait = calm
	} else {
		s.top().wait -= min(elapsed, calm/3) // nothing can be read during a stall
	}
	s.nav = input.Nav{}
	s.ui.Deafen(s.wary())
}

// showing tells one screenful from another.
type showing struct {
	page *page
	part string
}

func (s *Screens) showing() showing {
	if top := s.top(); top != nil {
		return showing{top, top.part}
	}
	return showing{}
}

// strayClicks keeps from a page the clicks that were not aimed at it: the second
// half of a double click whose first half opened it, and one that only brings the
// window back.
type strayClicks struct {
	on    showing // at the last click that was let through
	at    geom.Vec
	since time.Duration
	deaf  time.Duration // for how much longer
}

func (c *strayClicks) filter(pointer ui.Input, now showing, density float64, elapsed time.Duration) ui.Input {
	const soon = 500 * time.Millisecond
	near := 12 * max(density, 1) // pixels
	if pointer.Finger {
		near *= 2
	}
	waking := c.deaf > 0
	c.since, c.deaf = c.since+elapsed, c.deaf-elapsed
	if !pointer.Click {
		return pointer
	}
	if waking || c.since < soon && pointer.Cursor.Dist(c.at) < near && now != c.on {
		pointer.Click = false
	} else {
		c.on = now
	}
	c.at, c.since = pointer.Cursor, 0
	return pointer
}

// Refocus is for a player who has come back from another window, which may have
// been another copy of the game.
func (s *Screens) Refocus() {
	s.clicks.deaf, s.room.away = 200*time.Millisecond, false
	s.game.Refresh()
}
