//go:build e2e

package e2e

import (
	"encoding/json"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"outnumbered/data"
	"outnumbered/input"
)

var padButtons = map[input.Intent]ebiten.StandardGamepadButton{
	input.Attack:  ebiten.StandardGamepadButtonRightLeft,
	input.Parry:   ebiten.StandardGamepadButtonRightTop,
	input.Evade:   ebiten.StandardGamepadButtonRightBottom,
	input.Switch:  ebiten.StandardGamepadButtonRightRight,
	input.Possess: ebiten.StandardGamepadButtonFrontBottomLeft,
	input.Pause:   ebiten.StandardGamepadButtonCenterRight,
	input.Up:      ebiten.StandardGamepadButtonLeftTop,
	input.Down:    ebiten.StandardGamepadButtonLeftBottom,
	input.Left:    ebiten.StandardGamepadButtonLeftLeft,
	input.Right:   ebiten.StandardGamepadButtonLeftRight,
}

// sitDown starts the whole game, to be played a tick at a time with a pad.
func sitDown(t *testing.T, env []string) *pupil {
	host := command(t, env, padHost(t), "-lockstep", guest(t), "--events")
	pipe, err := host.StdinPipe()
	check(t, err)
	c, cable := &pupil{player: player{T: t, lines: start(t, host)}, glance: 1}, json.NewEncoder(pipe)
	c.hold = func(controls input.Intent, ticks int) {
		state := pad(0, false, 0)
		for intent, button := range padButtons {
			if controls&intent != 0 {
				state.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
			}
		}
		for ; ticks > 0 && !c.ended; ticks-- {
			check(t, cable.Encode(state))
			c.catchUp()
		}
	}
	c.rest(3)
	return c
}

func TestAPadAloneGoesThroughTheTutorialIntoAMissionQuitsAndContinues(t *testing.T) {
	t.Parallel()
	const confirm = input.Evade // whose button it is
	env := display(t)
	c := sitDown(t, env)
	c.wantScreen("title", "menu")
	c.tap(2, confirm)
	c.passTutorial()

	c.hold(input.Up, 3*data.TickRate)
	c.wantScreen("hub", "mission")
	c.rest(data.TickRate)
	c.tap(2, confirm)
	c.wantScreen("hub", "opening")
	c.rest(data.TickRate)
	c.tap(2, input.Switch) // whose button goes back, and so skips it
	c.wantScreen("mission", "")
	room := c.seed
	if c.tap(2, input.Pause, input.Up, confirm); !c.ended {
		t.Fatalf("the game did not quit from %+v", c.screen)
	}

	c = sitDown(t, env)
	c.wantScreen("title", "menu")
	c.tap(2, confirm)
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
