//go:build e2e

package e2e

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/input"
)

// pupil plays a game whose clock waits for them, on any device.
type pupil struct {
	player
	hold   func(controls input.Intent, ticks int) // and no others
	glance int                                    // ticks between looks at the fight, while waiting for something

	seed      uint64 // of the fight
	ended     bool
	slowedFor string // the last lesson in which a cue was answered
}

// catchUp reads all that the game has said, up to the line that ends a step.
func (c *pupil) catchUp() {
	for line := range c.lines {
		if got, _ := c.read(line); got.Stepped {
			return
		} else if begins(got) && got.Rumble == 0 {
			c.seed = got.Seed
		}
	}
	c.ended = true
}

func (c *pupil) rest(ticks int) { c.hold(0, ticks) }

func (c *pupil) tap(pause int, buttons ...input.Intent) {
	for _, button := range buttons {
		c.hold(button, 1)
		c.rest(pause)
	}
}

// passTutorial does what each lesson asks, until the rooftop.
func (c *pupil) passTutorial() {
	c.Helper()
	strike := func() { c.tap(18, input.Attack, input.Attack, input.Attack) }
	drills := map[string]func(){
		"Strike":           strike,
		"Parry":            func() { c.answer(input.Parry, 28) },
		"Evade":            func() { c.answer(input.Evade, 45) },
		"Steer":            c.steer,
		"Chain and switch": func() { c.tap(17, input.Attack, input.Attack, input.Switch); c.rest(60) },
		"Charge":           func() { c.hold(input.Attack, 60); c.rest(60) },
		"Possess":          func() { c.hold(input.Possess, 60); c.rest(10); strike(); strike() },
		"Step off":         c.stepOff,
		"Bowl":             c.bowl,
		"Throw":            c.throw,
		"Outnumbered":      strike,
	}
	c.wantScreen("tutorial", "")
	for tries := map[string]int{}; c.screen.Place == "tutorial"; {
		lesson := c.screen.Lesson
		if tries[lesson]++; drills[lesson] == nil || tries[lesson] > 100 {
			c.Fatalf("the lesson %q was not passed, after %v", lesson, tries)
		}
		drills[lesson]()
	}
	c.wantScreen("hub", "")
}

// answer presses some ticks after the next cue. The tutorial slows time for the
// first of each sort, so that one is given longer.
func (c *pupil) answer(button input.Intent, after int) {
	cued := func() bool { return has(frame.Warn)(tick{Events: c.seen}) }
	lesson := c.screen.Lesson
	for c.seen = nil; !cued() && c.screen.Lesson == lesson && !c.ended; {
		c.rest(c.glance)
	}
	if c.slowedFor != lesson {
		c.slowedFor, after = lesson, 3*data.TickRate
	}
	c.rest(after - c.glance/2)
	c.tap(1, button)
}

// steer strikes to each side in turn.
func (c *pupil) steer() {
	for _, side := range []input.Intent{input.Left, input.Right} {
		c.hold(side|input.Attack, 1)
		c.rest(data.TickRate / 2)
	}
}

// stepOff waits for a mark, and walks off it toward the middle of the roof.
func (c *pupil) stepOff() {
	lesson := c.screen.Lesson
	for c.seen = nil; !has(frame.Marked)(tick{Events: c.seen}) && c.screen.Lesson == lesson && !c.ended; {
		c.rest(c.glance)
	}
	way := input.Right
	if c.last(frame.Marked).X > middle.X {
		way = input.Left
	}
	c.hold(way, 80)
	c.rest(data.TickRate)
}

// middle is that of the tutorial's roof.
var middle = geom.V(240, 144)

// last returns where the latest event of a type happened.
func (c *pupil) last(what frame.EventType) geom.Vec {
	for _, e := range slices.Backward(c.seen) {
		if e.Type == what {
			return e.At
		}
	}
	return geom.Vec{}
}

// bowl gets behind the crate, which is across the middle from the last thug, by way of a corner.
func (c *pupil) bowl() {
	back, ahead := input.Left, input.Right
	if c.last(frame.Enter).X < middle.X {
		back, ahead = input.Right, input.Left
	}
	c.hold(input.Down, 100)
	c.hold(back, 180)
	c.hold(input.Up, 45)
	c.hold(ahead, 40)
	before := len(c.seen)
	c.strikeToward(ahead)
	c.rest(data.TickRate)
	// The walk may have nudged the crate out of line. Scattering the thugs has it laid out again.
	if !has(frame.Crash)(tick{Events: c.seen[before:]}) {
		c.hold(ahead, 30)
		for range 3 {
			c.strikeToward(ahead)
		}
		c.rest(data.TickRate)
	}
	c.rest(data.TickRate)
}

// throw gets to the far side of the thug from the rail, by way of a corner.
func (c *pupil) throw() {
	back, ahead := input.Up, input.Down
	if c.last(frame.Enter).Y > middle.Y {
		back, ahead = input.Down, input.Up
	}
	c.hold(input.Left, 180)
	c.hold(back, 100)
	c.hold(input.Right, 88)
	for range 3 {
		c.strikeToward(ahead)
	}
	c.rest(2 * data.TickRate)
}

func (c *pupil) strikeToward(way input.Intent) {
	c.hold(way|input.Attack, 1)
	c.hold(way, 18)
}

func (c *pupil) wantScreen(place, page string) {
	c.Helper()
	if c.screen.Place != place || c.screen.Page != page {
		c.Fatalf("the game shows %+v; want %q under %q", c.screen, place, page)
	}
}
