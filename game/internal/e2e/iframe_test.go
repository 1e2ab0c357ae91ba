//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/webaudio"
	"github.com/chromedp/chromedp"

	"outnumbered/combat/frame"
)

// portal is a long page of another origin, which allows its guest no gamepads.
const portal = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; height: 5000px">
<iframe src="%s" width="480" height="270" allow="gamepad 'none'" style="position: fixed; border: 0"></iframe>`

// embedded is the game in the portal's iframe.
type embedded struct {
	*player
	tab   context.Context
	world runtime.ExecutionContextID // for scripts inside the iframe
}

func TestTheGameIsAGoodGuestInAStrictHostsIframe(t *testing.T) {
	held, release := context.WithCancel(t.Context())
	defer release()
	e := embed(t, host(t, func(w http.ResponseWriter, r *http.Request) {
		<-held.Done()
		http.ServeFile(w, r, filepath.Join(site(t), packedGame))
	})+"?events&seed=5&scenario=brawl&assist.invincible=true&enemy.thug.health=1000")
	e.want(`try { localStorage; false } catch { true }`)
	e.want(`try { navigator.getGamepads(); false } catch { true }`)

	e.clickGame()
	e.wantNoScrolling("while the game loads")
	release()
	e.until("the start", nil, begins)
	e.heroDoes("an attack, with no second click", chord(t, e.tab, "KeyJ"), frame.Attack)
	e.wantNoScrolling("in the game")

	e.want(`!document.querySelector("canvas").dispatchEvent(new MouseEvent("contextmenu", {cancelable: true}))`)
	e.want(`document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", {code: "F5", cancelable: true}))`)

	e.leaveForThePortal()
	e.clickGame()
	e.want(`document.getElementById("unfocused").hidden`)
	e.resume("after a click")

	e.leaveForAnotherTab()
	e.resume("after the tab was hidden")
	e.heroDoes("an evade", chord(t, e.tab, "Space"), frame.Evade)
}

func embed(t *testing.T, address string) embedded {
	origin := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintf(w, portal, address) }))
	tab, console := chromium(t, blockStorage(t))
	check(t, chromedp.Do(tab, chromedp.Navigate(origin)))
	frames, err := chromedp.Call(tab, page.GetFrameTree, struct{}{})
	check(t, err)
	world, err := chromedp.Call(tab, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: frames.FrameTree.ChildFrames[0].Frame.ID})
	check(t, err)
	return embedded{&player{T: t, lines: withoutRefusals(console)}, tab, world.ExecutionContextID}
}

// blockStorage chooses the setting that lets no site keep data.
func blockStorage(t *testing.T) chromedp.ExecAllocatorOption {
	profile := filepath.Join(programs, t.Name(), "Default")
	check(t, os.MkdirAll(profile, 0o777))
	check(t, os.WriteFile(filepath.Join(profile, "Preferences"), []byte(`{"profile":{"default_content_setting_values":{"cookies":2}}}`), 0o666))
	return chromedp.UserDataDir(filepath.Dir(profile))
}

// withoutRefusals drops the console's notes of what an iframe may not do.
func withoutRefusals(console <-chan string) <-chan string {
	lines := make(chan string, backlog)
	go func() {
		defer close(lines)
		for line := range console {
			if !strings.Contains(line, "ermissions policy") && !strings.Contains(line, "getLayoutMap") {
				lines <- line
			}
		}
	}()
	return lines
}

// want waits until a script is true in the iframe.
func (e embedded) want(script string) {
	e.Helper()
	inside := func(p *runtime.EvaluateParams) { p.ContextID = e.world }
	for giveUp := time.Now().Add(patience / 4); ; time.Sleep(50 * time.Millisecond) {
		holds, err := chromedp.Run(e.tab, chromedp.Evaluate[bool](script, inside))
		if holds {
			return
		}
		if err != nil || time.Now().After(giveUp) {
			e.Fatalf("gave up waiting for %s: %v", script, err)
		}
	}
}

// settle lets the frames pass in which the game and the portal act on the last input.
func (e embedded) settle() {
	const frames = `(async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame) })()`
	check(e.T, chromedp.Do(e.tab, chromedp.Evaluate[chromedp.Void](frames, chromedp.EvalAwaitPromise)))
}

// clickGame clicks a corner, where no menu is.
func (e embedded) clickGame() { check(e.T, chromedp.Do(e.tab, chromedp.MouseClickXY(5, 265))) }

func (e embedded) wantNoScrolling(when string) {
	e.Helper()
	for _, code := range []string{"ArrowDown", "Space"} {
		chord(e.T, e.tab, code)()
	}
	e.settle()
	scrolled, err := chromedp.Run(e.tab, chromedp.Evaluate[float64]("scrollY"))
	check(e.T, err)
	if scrolled != 0 {
		e.Fatalf("%s, its keys scrolled the portal by %v", when, scrolled)
	}
}

// leaveForThePortal also shows that these keys do scroll it, when they are its own.
func (e embedded) leaveForThePortal() {
	check(e.T, chromedp.Do(e.tab, chromedp.MouseClickXY(550, 320)))
	e.want(`!document.getElementById("unfocused").hidden`)
	chord(e.T, e.tab, "ArrowDown")()
	eventually(e.T, e.tab, "scrollY > 0")
	e.settle()
}

// leaveForAnotherTab also comes back, and shows that the sound stops meanwhile.
func (e embedded) leaveForAnotherTab() {
	_, err := chromedp.Call(e.tab, webaudio.Enable, struct{}{})
	check(e.T, err)
	other, closeOther := chromedp.NewContext(e.tab, chromedp.WithNewWindow(false))
	defer closeOther()
	e.turnTo(other, webaudio.ContextStateSuspended)
	e.want("document.hidden")
	e.turnTo(e.tab, webaudio.ContextStateRunning)
	e.want("!document.hidden && document.hasFocus()")
}

func (e embedded) turnTo(tab context.Context, sound webaudio.ContextState) {
	changes := chromedp.Events(e.tab, webaudio.ContextChanged)
	_, err := chromedp.Call(tab, page.BringToFront, struct{}{})
	check(e.T, err)
	for change, err := range changes {
		if err != nil {
			break
		}
		if change.Context.ContextState == sound {
			return
		}
	}
	e.Fatalf("the sound was never %s", sound)
}

func (e embedded) wantPage(name, when string) {
	e.Helper()
	e.until(fmt.Sprintf("the page %q %s", name, when), nil, func(t tick) bool { return t.Place != "" && t.Page == name })
}

// resume shows that the game has paused, and that the keys are its own again.
func (e embedded) resume(when string) {
	e.Helper()
	e.wantPage("pause", when)
	e.settle()
	chord(e.T, e.tab, "Escape")()
	e.wantPage("", when)
}

func (e embedded) heroDoes(what string, press func(), kind frame.EventType) {
	e.Helper()
	e.until(what, press, func(t tick) bool {
		return slices.ContainsFunc(t.Events, func(event frame.Event) bool { return event.Type == kind && event.By == hero })
	})
}
