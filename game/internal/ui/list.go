package ui

import "math"

// Scroll is how far a list has been scrolled.
type Scroll struct {
	Alone bool // it is the screen's only list, so a swipe anywhere moves it

	offset, grab float64

	swiped bool    // a finger has hold of the rows, at grab
	speed  float64 // points a second, since it flung them
	caught bool    // the finger that is down has stopped them, and so is no tap
}

// Reveal scrolls just far enough to bring an area into a list's window.
func (s *Scroll) Reveal(window, r Rect) {
	s.offset += max(r.Bottom()-window.Bottom(), 0) - max(window.Y-r.Y, 0)
}

// Move scrolls by a length.
func (s *Scroll) Move(down float64) { s.offset += down }

// Within takes back any scrolling past the ends, of rows that are so much longer than their window.
func (s *Scroll) Within(hidden float64) { s.offset = max(min(s.offset, hidden), 0) }

// List shows rows that may be more than fit an area. The function cuts each off
// the top of the Rect that it is given, and need only draw those that [UI.Shows].
// The scroll bar stands just outside the area, on the right.
func (u *UI) List(r Rect, name string, s *Scroll, rows func(page *Rect)) {
	const notch = 54
	bar := Rect{r.Right() + 2, r.Y, 12, r.H}
	page := Rect{r.X, r.Y - s.offset, r.W, 0}
	undo, scrolled, deaf := u.Clip(Rect{0, r.Y, bar.X, r.H}), u.scrolls, u.deaf
	u.scrolls, u.deaf = true, u.catch(r, s) || deaf
	rows(&page)
	u.scrolls, u.deaf = scrolled, deaf
	undo()

	hidden := max(-page.H-r.H, 0)
	if u.Over(r) || u.Over(bar) {
		s.offset -= u.in.Wheel * notch
	}
	if s.Alone {
		u.swipe(u.screen, name, s)
	} else {
		u.swipe(Rect{r.X, r.Y, bar.Right() - r.X, r.H}, name, s)
	}
	if hidden > 0 {
		u.scrollBar(bar, name, s, hidden)
	}
	if s.offset < 0 || s.offset > hidden {
		end := min(max(s.offset, 0), hidden)
		if s.swiped { // so that a swipe back moves it at once
			s.grab += end - s.offset
		}
		s.offset, s.speed = end, 0
	}
}

// catch stops flung rows under a finger, and reports whether that is all it is for.
func (u *UI) catch(r Rect, s *Scroll) bool {
	const moving = 60 // points a second; any slower, and the finger was aimed at a row
	if touching := u.in.Down || u.in.Click; !touching {
		s.caught = false
	} else if u.Over(r) {
		s.caught, s.speed = s.caught || math.Abs(s.speed) > moving, 0
	}
	return s.caught
}

// swipe has the rows follow a finger that no widget among them has taken, and coast when it lifts.
func (u *UI) swipe(r Rect, name string, s *Scroll) {
	const coasting = 0.35 // seconds in which the speed falls by a factor of e
	if u.in.Swiping() && u.Over(r) {
		u.held, s.swiped, s.grab = name, true, s.offset+u.in.Cursor.Y
	}
	if s.swiped = s.swiped && u.held == name; s.swiped {
		s.offset, s.speed = s.grab-u.in.Cursor.Y, -u.in.Fling.Y/u.scale
		return
	}
	kept := math.Exp(-u.in.Elapsed.Seconds() / coasting)
	s.offset += s.speed * coasting * (1 - kept)
	if s.speed *= kept; math.Abs(s.speed) < 5 {
		s.speed = 0
	}
}

// scrollBar is too thin for a finger, to which it only shows how much more there is.
func (u *UI) scrollBar(bar Rect, name string, s *Scroll, hidden float64) {
	const shortest = 24
	length := min(max(bar.H*bar.H/(bar.H+hidden), shortest), bar.H-1)
	thumb := Rect{bar.X, bar.Y + (bar.H-length)*min(max(s.offset/hidden, 0), 1), bar.W, length}
	colour := Faint
	if !u.Touch() && !u.in.Finger && u.Dragged(bar, name) {
		if u.in.Click {
			s.grab = min(max(u.in.Cursor.Y-thumb.Y, 0), length)
		}
		s.offset, colour = (u.in.Cursor.Y-s.grab-bar.Y)/(bar.H-length)*hidden, Soft
	}
	u.Fill(bar.Inset(5, 0), Raised)
	u.Fill(thumb.Inset(4, 0), colour)
}
