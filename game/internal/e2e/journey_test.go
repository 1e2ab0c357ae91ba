//go:build e2e

package e2e

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

const (
	south   = ebiten.StandardGamepadButtonRightBottom
	west    = ebiten.StandardGamepadButtonRightLeft
	north   = ebiten.StandardGamepadButtonRightTop
	east    = ebiten.StandardGamepadButtonRightRight
	trigger = ebiten.StandardGamepadButtonFrontBottomLeft
	menu    = ebiten.StandardGamepadButtonCenterRight
	up      = ebiten.StandardGamepadButtonLeftTop
	down    = ebiten.StandardGamepadButtonLeftBottom
	left    = ebiten.StandardGamepadButtonLeftLeft
	right   = ebiten.StandardGamepadButtonLeftRight
)

// couch is the whole game, played a tick at a time with a pad.
type couch struct {
	player
	cable *json.Encoder
	seed  uint64 // of the fight
	ended bool

	slowedFor string // the last lesson in which a cue was answered
}

func sitDown(t *testing.T, env []string) *couch {
	host := command(t, env, padHost(t), "-lockstep", guest(t), "--events")
	cable, err := host.StdinPipe()
	check(t, err)
	c := &couch{player: player{T: t, lines: start(t, host)}, cable: json.NewEncoder(cable)}
	c.rest(3)
	return c
}

// hold keeps a button down, or with pressed false the pad at rest, for some ticks.
func (c *couch) hold(button ebiten.StandardGamepadButton, pressed bool, ticks int) {
	for ; ticks > 0 && !c.ended; ticks-- {
		c.step(pad(button, pressed, 0))
	}
}

func (c *couch) step(state vmhost.GamepadState) {
	check(c.T, c.cable.Encode(state))
	for line := range c.lines {
		if got, _ := c.read(line); got.Stepped {
			return
		} else if begins(got) && got.Rumble == 0 {
			c.seed = got.Seed
		}
	}
	c.ended = true
}

func (c *couch) rest(ticks int) { c.hold(south, false, ticks) }

func (c *couch) tap(pause int, buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		c.hold(button, true, 1)
		c.rest(pause)
	}
}

// answer presses some ticks after the next cue. The tutorial slows time for the
// first of each sort, so that one is given longer.
func (c *couch) answer(button ebiten.StandardGamepadButton, after int) {
	cued := func() bool { return has(frame.Warn)(tick{Events: c.seen}) }
	lesson := c.screen.Lesson
	for c.seen = nil; !cued() && c.screen.Lesson == lesson && !c.ended; {
		c.rest(1)
	}
	if c.slowedFor != lesson {
		c.slowedFor, after = lesson, 3*data.TickRate
	}
	c.rest(after)
	c.tap(1, button)
}

// steer strikes to each side in turn.
func (c *couch) steer() {
	for _, side := range []float64{-1, 1} {
		c.step(pad(west, true, side))
		c.rest(data.TickRate / 2)
	}
}

// stepOff waits for a mark, and walks off it toward the middle of the roof.
func (c *couch) stepOff() {
	lesson := c.screen.Lesson
	for c.seen = nil; !has(frame.Marked)(tick{Events: c.seen}) && c.screen.Lesson == lesson && !c.ended; {
		c.rest(1)
	}
	way := right
	if c.last(frame.Marked).X > middle.X {
		way = left
	}
	c.hold(way, true, 80)
	c.rest(data.TickRate)
}

// middle is that of the tutorial's roof.
var middle = geom.V(240, 144)

// last returns where the latest event of a type happened.
func (c *couch) last(what frame.EventType) geom.Vec {
	for _, e := range slices.Backward(c.seen) {
		if e.Type == what {
			return e.At
		}
	}
	return geom.Vec{}
}

// bowl gets behind the crate, which is across the middle from the last thug, by way of a corner.
func (c *couch) bowl() {
	back, ahead := left, right
	if c.last(frame.Enter).X < middle.X {
		back, ahead = right, left
	}
	c.hold(down, true, 100)
	c.hold(back, true, 180)
	c.hold(up, true, 45)
	c.hold(ahead, true, 40)
	c.strikeToward(ahead)
	c.rest(2 * data.TickRate)
}

// throw gets to the far side of the thug from the rail, by way of a corner.
func (c *couch) throw() {
	back, ahead := up, down
	if c.last(frame.Enter).Y > middle.Y {
		back, ahead = down, up
	}
	c.hold(left, true, 180)
	c.hold(back, true, 100)
	c.hold(right, true, 88)
	for range 3 {
		c.strikeToward(ahead)
	}
	c.rest(2 * data.TickRate)
}

func (c *couch) strikeToward(way ebiten.StandardGamepadButton) {
	both := pad(way, true, 0)
	maps.Copy(both.StandardButtons, pad(west, true, 0).StandardButtons)
	c.step(both)
	c.hold(way, true, 18)
}

func (c *couch) wantScreen(place, page string) {
	c.Helper()
	if c.screen.Place != place || c.screen.Page != page {
		c.Fatalf("the game shows %+v; want %q under %q", c.screen, place, page)
	}
}

func TestAPadAloneGoesThroughTheTutorialIntoAMissionQuitsAndContinues(t *testing.T) {
	env := display(t)
	c := sitDown(t, env)
	c.wantScreen("title", "menu")
	c.tap(2, south)

	strike := func() { c.tap(18, west, west, west) }
	drills := map[string]func(){
		"Strike":           strike,
		"Parry":            func() { c.answer(north, 28) },
		"Evade":            func() { c.answer(south, 45) },
		"Steer":            c.steer,
		"Chain and switch": func() { c.tap(17, west, west, east); c.rest(60) },
		"Charge":           func() { c.hold(west, true, 60); c.rest(60) },
		"Possess":          func() { c.hold(trigger, true, 60); c.rest(10); strike(); strike() },
		"Step off":         c.stepOff,
		"Bowl":             c.bowl,
		"Throw":            c.throw,
		"Outnumbered":      strike,
	}
	for tries := map[string]int{}; c.screen.Place == "tutorial"; {
		lesson := c.screen.Lesson
		if tries[lesson]++; drills[lesson] == nil || tries[lesson] > 100 {
			t.Fatalf("the lesson %q was not passed, after %v", lesson, tries)
		}
		drills[lesson]()
	}

	c.hold(up, true, 3*data.TickRate)
	c.wantScreen("hub", "mission")
	c.rest(data.TickRate)
	c.tap(2, south)
	c.wantScreen("mission", "")
	room := c.seed
	if c.tap(2, menu, up, south); !c.ended {
		t.Fatalf("the game did not quit from %+v", c.screen)
	}

	c = sitDown(t, env)
	c.wantScreen("title", "menu")
	c.tap(2, south)
	if c.wantScreen("mission", ""); c.seed != room {
		t.Errorf("it left a room of seed %d, and continues in one of %d", room, c.seed)
	}
}

func TestProgressSurvivesAReloadOfThePage(t *testing.T) {
	page, console := browse(t, "events")
	p := &player{T: t, lines: console}
	// Each key waits for its answer, since two that fall in one slow frame are one chord.
	press := func(code, place, name string) {
		t.Helper()
		if code != "" {
			chord(t, page, code)()
		}
		p.until(place+" under "+name, nil, func(t tick) bool { return t.Place == place && t.Page == name })
	}
	settle := func(code string) {
		chord(t, page, code)()
		eventually(t, page, `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(() => done(true)))))`)
	}
	press("", "title", "menu")
	press("Enter", "tutorial", "")
	press("Escape", "tutorial", "pause")
	settle("ShiftLeft")
	settle("ArrowDown")
	settle("ArrowDown")
	press("Enter", "hub", "")

	check(t, chromedp.Do(page, chromedp.Reload()))
	press("", "title", "menu")
	press("Enter", "hub", "")
}
