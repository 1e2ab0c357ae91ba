//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	cdpinput "github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/touch"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// stoppedClock gives the test the page's clock, from the first call of step, which
// plays one frame of a length. It also counts the phone's touches, turns and buzzes.
//
// Ebitengine sleeps between two frames in one millisecond, as a resize brings. So the
// clock creeps on until the game asks for its next frame, or that step would be lost.
const stoppedClock = `{
	const [realFrame, realNow] = [requestAnimationFrame.bind(window), performance.now.bind(performance)];
	let now, waiting = [];
	performance.now = () => now ?? realNow();
	window.requestAnimationFrame = (frame) => now === undefined ? realFrame(frame) : waiting.push(frame);
	window.step = async (milliseconds) => {
		if (now === undefined) {
			now = realNow();
			await new Promise(realFrame);
		}
		now += milliseconds;
		for (const frame of waiting.splice(0)) frame(now);
		for (; waiting.length === 0; now++) await new Promise(realFrame);
		console.log('{"stepped": true}');
		return true;
	};
	window.felt = 0;
	for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) addEventListener(type, () => felt++, { capture: true, passive: true });
	screen.orientation.addEventListener("change", () => felt++);
	window.feel = async (sent) => {
		while (felt < sent) await new Promise(realFrame);
		return true;
	};
	window.buzzes = 0;
	navigator.vibrate = () => ++buzzes;
}`

// blindfold spares a long test the software rasteriser, which would take most of its time.
// A clear canvas is not composited, and unlike a hidden one it still takes touches.
const blindfold = `{
	WebGL2RenderingContext.prototype.drawElements = () => {};
	document.querySelector("canvas").style.opacity = 0;
	true;
}`

// phone is Chromium as one: it has fingers, and no keys or mouse.
type phone struct {
	*pupil
	page   context.Context
	layout touch.Layout // of a new player's controls
	held   input.Intent
	sent   int              // touch events and turns
	down   map[int]geom.Vec // each finger's place
}

// The fingers. Each button has its own, numbered as its intent.
const leftThumb, forefinger = 0, 1 << 10

var sideways, upright = image.Pt(640, 320), image.Pt(320, 640)

func pickUp(t *testing.T, size image.Point, query string) *phone {
	address := host(t, nil)
	page, console := chromium(t)
	p := &phone{pupil: &pupil{player: player{T: t, lines: console}, glance: 6}, page: page, down: map[int]geom.Vec{}}
	p.hold = p.holdControls
	p.face(size)
	_, err := chromedp.Call(page, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	check(t, err)
	_, err = chromedp.Call(page, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: stoppedClock})
	check(t, err)
	check(t, chromedp.Do(page, chromedp.Navigate(address+"?events&"+query)))
	p.until("the first screen", nil, func(t tick) bool { return t.Place != "" })
	p.frames(1, 1, 1)
	return p
}

// turn waits for the page to hear of it, which is some time after the screen's angle changes.
func (p *phone) turn(size image.Point) {
	p.face(size)
	p.arrive()
}

// arrive waits for the page to get the event that has just been sent.
func (p *phone) arrive() {
	p.sent++
	p.want(fmt.Sprintf("feel(%d)", p.sent))
}

func (p *phone) face(size image.Point) {
	way := emulation.ScreenOrientation{Type: emulation.ScreenOrientationTypePortraitPrimary}
	if size.X > size.Y {
		way = emulation.ScreenOrientation{Type: emulation.ScreenOrientationTypeLandscapePrimary, Angle: 90}
	}
	_, err := chromedp.Call(p.page, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(size.X), Height: int64(size.Y), DeviceScaleFactor: 1, Mobile: true, ScreenOrientation: &way,
	})
	check(p.T, err)
	p.layout = touch.NewLayout(image.Rectangle{Max: size}, ui.Display{Size: size}, save.DefaultSettings().Touch, false)
}

// frames plays one for each number of ticks.
func (p *phone) frames(ticks ...int) {
	for _, n := range ticks {
		p.want(fmt.Sprintf("step(%v)", float64(n)*1000/data.TickRate+0.001))
		p.catchUp()
	}
}

// want fails unless a script is true in the page.
func (p *phone) want(script string) {
	p.Helper()
	so, err := chromedp.Run(p.page, chromedp.Evaluate[bool](script, chromedp.EvalAwaitPromise))
	if check(p.T, err); !so {
		p.Fatalf("it is not so that %s", script)
	}
}

func (p *phone) send(what cdpinput.DispatchTouchEventType, points map[int]geom.Vec) {
	event := cdpinput.DispatchTouchEventParams{Type: what, TouchPoints: []*cdpinput.TouchPoint{}}
	for finger, at := range points {
		event.TouchPoints = append(event.TouchPoints, &cdpinput.TouchPoint{ID: new(float64(finger)), X: at.X, Y: at.Y})
	}
	_, err := chromedp.Call(p.page, cdpinput.DispatchTouchEvent, event)
	check(p.T, err)
	p.arrive() // Chromium keeps a move back until its own next frame
}

// put lands a finger, or moves it if it is down.
func (p *phone) put(finger int, at geom.Vec) {
	what := cdpinput.DispatchTouchEventTypeTouchStart
	if _, down := p.down[finger]; down {
		what = cdpinput.DispatchTouchEventTypeTouchMove
	}
	p.down[finger] = at
	p.send(what, p.down)
}

func (p *phone) lift(finger int) {
	if at, down := p.down[finger]; down {
		delete(p.down, finger)
		p.send(cdpinput.DispatchTouchEventTypeTouchEnd, map[int]geom.Vec{finger: at})
	}
}

// cancel is the system taking the screen, as for a call.
func (p *phone) cancel() {
	p.held, p.down = 0, map[int]geom.Vec{}
	p.send(cdpinput.DispatchTouchEventTypeTouchCancel, nil)
}

// dab taps so quickly that no frame sees the finger down.
func (p *phone) dab(at geom.Vec) {
	p.put(forefinger, at)
	p.lift(forefinger)
}

// choose reads a page, taps on it, and sees where that leads.
func (p *phone) choose(at geom.Vec, place, page string) {
	p.Helper()
	p.rest(data.TickRate)
	p.dab(at)
	p.frames(1, 1)
	p.wantScreen(place, page)
}

var ways = map[input.Intent]geom.Vec{input.Up: {Y: -1}, input.Down: {Y: 1}, input.Left: {X: -1}, input.Right: {X: 1}}

func (p *phone) holdControls(controls input.Intent, ticks int) {
	const longestFrame = 9 // ticks, as on a very slow phone
	changed := controls ^ p.held
	p.held = controls
	if changed&(input.Up|input.Down|input.Left|input.Right) != 0 {
		p.lift(leftThumb)
		for intent, way := range ways {
			if controls&intent != 0 {
				p.put(leftThumb, p.layout.Rest)
				p.put(leftThumb, p.layout.Rest.Add(way.Scale(p.layout.StickRadius)))
			}
		}
	}
	for _, b := range p.layout.Buttons {
		if controls&changed&b.Intent != 0 {
			p.put(int(b.Intent), b.At)
		} else if changed&b.Intent != 0 {
			p.lift(int(b.Intent))
		}
	}
	for ; ticks > 0; ticks -= longestFrame {
		p.frames(min(ticks, longestFrame))
	}
}
