//go:build e2e

package e2e

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"outnumbered/combat/frame"
)

func playGentle(program ...string) []string {
	args := append(program, "play", "--events", "--seed", "5")
	for _, set := range gentle {
		args = append(args, "--set", set)
	}
	return args
}

// openWindow starts the game, and returns its events and a way to run xdotool on it.
func openWindow(t *testing.T, args []string) (*player, func(script string) func()) {
	env := display(t)
	p := &player{T: t, lines: start(t, command(t, env, args...))}
	xdotool := func(script string) func() {
		return func() { run(t, env, append([]string{"xdotool"}, strings.Fields(script)...)...) }
	}
	// With no window manager nothing gives it the focus. In the corner, its pixels are the screen's.
	xdotool("search --sync --onlyvisible --name Outnumbered windowmove %1 0 0 windowfocus %1")()
	return p, xdotool
}

func TestKeysWinLoseAndRetryInTheWindow(t *testing.T) {
	p, xdotool := openWindow(t, playGentle(game(t)))
	p.playThrough(hands{
		attack: xdotool("key j"), parry: xdotool("key k"), retry: xdotool("key Return"),
		evadeLeft: xdotool("keydown a key space keyup a"),
	})
}

func TestTheMouseAimsAndAttacks(t *testing.T) {
	p, xdotool := openWindow(t, []string{game(t), "play", "--events", "--scenario", "practice"})
	swung := func(way float64) func(tick) bool {
		return func(tick) bool {
			return p.heroDid(frame.Swung, func(e frame.Event) bool { return e.Dir.X*way > 0.5 })
		}
	}
	p.until("a swing to the left", xdotool("mousemove 5 400 click 1"), swung(-1))
	p.until("a swing to the right", xdotool("mousemove 1275 400 click 1"), swung(1))
	p.until("a parry", xdotool("click 3"), has(frame.Miss))
}

func TestAPadPluggedInLateWinsLosesRetriesAndRumbles(t *testing.T) {
	host := command(t, display(t), playGentle(padHost(t), guest(t))...)
	cable, err := host.StdinPipe()
	check(t, err)
	tap := func(button ebiten.StandardGamepadButton, stickX float64) func() {
		return func() {
			check(t, json.NewEncoder(cable).Encode(pad(button, true, stickX)))
			check(t, json.NewEncoder(cable).Encode(pad(button, false, 0)))
		}
	}
	p := &player{T: t, lines: start(t, host)}
	p.playThrough(hands{
		attack: tap(ebiten.StandardGamepadButtonRightLeft, 0), parry: tap(ebiten.StandardGamepadButtonRightTop, 0),
		retry: tap(ebiten.StandardGamepadButtonRightBottom, 0), evadeLeft: tap(ebiten.StandardGamepadButtonRightBottom, -1),
	})
	if !p.rumbled {
		t.Error("the pad never shook")
	}
}

func padHost(t *testing.T) string { return build(t, "padhost", nil, "-tags", "e2e", "./padhost") }
func guest(t *testing.T) string {
	return build(t, "guest", nil, "-tags", "ebitenginevmguest", "outnumbered")
}

func pad(button ebiten.StandardGamepadButton, down bool, stickX float64) vmhost.GamepadState {
	state := vmhost.GamepadStandardButtonState{}
	if down {
		state = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
	}
	return vmhost.GamepadState{
		Name:            "A standard pad",
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{ebiten.StandardGamepadAxisLeftStickHorizontal: stickX},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{button: state},
	}
}

func TestARecordingPlaysToItsEndInTheWindow(t *testing.T) {
	file := filepath.Join(t.TempDir(), "fight.rec")
	run(t, nil, game(t), "sim", "--record", file)
	p, xdotool := openWindow(t, []string{game(t), "replay", "--events", file})
	p.until("a hit", nil, has(frame.Hit))
	p.until("the end", xdotool("key Right"), has(frame.Finish))
	p.until("a second showing", slowly(xdotool("key Return")), begins)
}

func TestShotWritesFramesStripsAndSheets(t *testing.T) {
	t.Parallel()
	env, taken := display(t), [][]byte{}
	for _, c := range []struct {
		flags string
		size  image.Point
	}{
		{"--tick 100", image.Pt(1280, 720)},
		{"--tick 100 --lab", image.Pt(1280, 720)},
		{"--tick 100 --size 400x300 --strip 5", image.Pt(1200, 600)},
		{"--tick 9000 --size 800x600 --bot idle", image.Pt(800, 600)},
		{"--sheet thug", image.Pt(1920, 1080)},
	} {
		file := filepath.Join(t.TempDir(), "shot.png")
		run(t, env, append([]string{game(t), "shot", "--out", file}, strings.Fields(c.flags)...)...)
		text, err := os.ReadFile(file)
		check(t, err)
		picture, err := png.Decode(bytes.NewReader(text))
		check(t, err)
		wantFight(t, picture, c.size)
		taken = append(taken, text)
	}
	if bytes.Equal(taken[0], taken[1]) {
		t.Error("--lab changes nothing")
	}
}

func TestWithNoDisplayTheGameSaysWhatElseToTry(t *testing.T) {
	said, err := command(t, []string{"DISPLAY=", "WAYLAND_DISPLAY=", "XDG_CONFIG_HOME=" + t.TempDir()}, game(t)).CombinedOutput()
	for _, words := range []string{"no display", "make serve", "outnumbered sim"} {
		if err == nil || !strings.Contains(string(said), words) {
			t.Errorf("it ended with %v, and without %q in: %s", err, words, said)
		}
	}
}
