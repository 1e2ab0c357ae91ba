//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"image"
	"testing"

	"github.com/chromedp/chromedp"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

func inPage(t *testing.T, page context.Context, script string) {
	t.Helper()
	check(t, chromedp.Do(page, chromedp.Evaluate[chromedp.Void](script)))
}

// draws lets the game draw a few times, and so act on what it has been given.
func draws(t *testing.T, page context.Context) {
	t.Helper()
	eventually(t, page, `(async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame); return true })()`)
}

func TestThePageFollowsZoomAndFullscreenAndKeepsItsKeysNames(t *testing.T) {
	page, console := browse(t, "events&scenario=practice&weapon.swords.magnet.strength=0") // so the hero stays put
	p := &player{T: t, lines: console}
	p.until("the start", nil, begins)

	t.Log("A zoom changes the page's size with its pixel ratio, and another monitor only the ratio.")
	for _, c := range []struct {
		size  image.Point
		ratio float64
	}{{image.Pt(320, 180), 2}, {image.Pt(320, 180), 1.5}, {image.Pt(1280, 720), 0.5}, {pageSize, 1}} {
		check(t, chromedp.Do(page, chromedp.EmulateViewport(int64(c.size.X), int64(c.size.Y), chromedp.EmulateScale(c.ratio))))
		size := geom.V(float64(c.size.X), float64(c.size.Y))
		eventually(t, page, fmt.Sprintf(`(({width, height}) => width === %v && height === %v)(document.querySelector("canvas"))`, size.X*c.ratio, size.Y*c.ratio))
		// A cursor that was scaled wrongly, up or down, would be on one side of the hero both times.
		for _, way := range []float64{-1, 1} {
			p.seen = nil
			click := func() { check(t, chromedp.Do(page, chromedp.MouseClickXY(size.X*(0.4+0.2*way), size.Y*0.55))) }
			p.until(fmt.Sprint("a swing to the side at a ratio of ", c.ratio), click, func(tick) bool {
				return p.heroDid(frame.Swung, func(e frame.Event) bool { return e.Dir.X*way > 0.5 })
			})
		}
	}

	t.Log("The keyboard's layout is not asked for in each draw.")
	inPage(t, page, `{ const get = KeyboardLayoutMap.prototype.get; window.asked = 0; KeyboardLayoutMap.prototype.get = function (code) { asked++; return get.call(this, code) } }`)
	draws(t, page)
	eventually(t, page, `asked === 0`)

	t.Log("F11 works after a reload in fullscreen.")
	enter := func() {
		draws(t, page) // the first are so slow that the browser would forget the press
		chord(t, page, "F11")()
		eventually(t, page, `document.fullscreenElement !== null`)
		draws(t, page)
	}
	enter()
	check(t, chromedp.Do(page, chromedp.Reload()))
	p.until("a second start", nil, begins)
	eventually(t, page, `document.fullscreenElement === null`)
	enter()
	chord(t, page, "F11")()
	eventually(t, page, `document.fullscreenElement === null`)

	t.Log("The game goes on, and has a reason to give, where fullscreen is refused or missing.")
	inPage(t, page, `{ const enter = outnumberedEnterFullscreen; outnumberedEnterFullscreen = async () => (window.refusal = await enter()) }`)
	for _, c := range [][2]string{
		{`Element.prototype.requestFullscreen = () => Promise.reject(new TypeError())`, "refused"},
		{`delete Element.prototype.requestFullscreen; delete Element.prototype.webkitRequestFullscreen; delete Document.prototype.fullscreenEnabled`, "does not allow"},
	} {
		inPage(t, page, c[0])
		draws(t, page)
		chord(t, page, "F11")()
		eventually(t, page, fmt.Sprintf(`window.refusal?.includes(%q)`, c[1]))
	}
	chord(t, page, "Escape")() // leaving fullscreen paused it
	p.until("an evade", chord(t, page, "Space"), has(frame.Evade))
}

func TestOnlyAPhonesPixelRatioIsCappedAndTheCanvasIsNotMultisampled(t *testing.T) {
	page, console := browse(t, "events&scenario=practice")
	(&player{T: t, lines: console}).until("the start", nil, begins)
	eventually(t, page, `!document.querySelector("canvas").getContext("webgl2").getContextAttributes().antialias`)
	check(t, chromedp.Do(page, chromedp.EmulateViewport(320, 180, chromedp.EmulateScale(3))))
	eventually(t, page, `document.querySelector("canvas").width === 960`)
	check(t, chromedp.Do(page, chromedp.EmulateViewport(320, 180, chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch)))
	eventually(t, page, `document.querySelector("canvas").width === 640 && document.body.clientWidth === 640`)
}

func TestTheWindowLeavesRoomOnASmallScreen(t *testing.T) {
	env := display(t, "-screen", "0", "1280x720x24")
	p := &player{T: t, lines: start(t, command(t, env, game(t), "--events"))}
	p.until("the title", nil, func(t tick) bool { return t.Place == "title" })
	said := run(t, env, "xdotool", "search", "--sync", "--onlyvisible", "--name", "Outnumbered", "getwindowgeometry", "--shell")
	var id, x, y, width, height int
	_, err := fmt.Sscanf(said, "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d", &id, &x, &y, &width, &height)
	check(t, err)
	if window, free := image.Rect(x, y, x+width, y+height), image.Rect(0, 32, 1280, 720-48); !window.In(free) {
		t.Errorf("the window is at %v, and not between a title bar and a task bar", window)
	}
}
