//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"outnumbered/combat/frame"
)

func (e embedded) key(key input.DispatchKeyEventParams) {
	_, err := chromedp.Call(e.tab, input.DispatchKeyEvent, key)
	check(e.T, err)
}

func (e embedded) leftButton(kind input.DispatchMouseEventType, x, y float64) {
	check(e.T, chromedp.Do(e.tab, chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, func(p *input.DispatchMouseEventParams) {
		if kind != input.DispatchMouseEventTypeMouseReleased {
			p.Buttons = 1
		}
	})))
}

// charge holds attack down until the charge is full. Only letting go ends that.
func (e embedded) charge(hold, letGo func()) {
	e.Helper()
	hold()
	e.until("a full charge", nil, has(frame.Charged))
	letGo()
	e.until("its swing", nil, has(frame.Swung))
}

func TestNothingSticksAndUndoReachesTheGameInThePage(t *testing.T) {
	const down, up = input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp
	const alt, ctrl, cmd, shift = 1, 2, 4, 8 // the modifiers in Chromium's protocol
	e := embed(t, host(t, nil)+"?events&scenario=practice&charge.cost=0")
	e.until("the start", nil, begins)

	t.Log("The button is let go over the host's page.")
	e.charge(func() { e.leftButton(input.DispatchMouseEventTypeMousePressed, 400, 130) }, func() {
		e.leftButton(input.DispatchMouseEventTypeMouseMoved, 600, 320)
		e.leftButton(input.DispatchMouseEventTypeMouseReleased, 600, 320)
	})

	t.Log("As on macOS, nothing tells of the key's release under Cmd.")
	tapCmd := func() {
		e.key(input.DispatchKeyEventParams{Type: down, Code: "MetaLeft", Key: "Meta", Modifiers: cmd})
		e.key(input.DispatchKeyEventParams{Type: up, Code: "MetaLeft", Key: "Meta"})
	}
	e.charge(func() { e.key(input.DispatchKeyEventParams{Type: down, Code: "KeyJ"}) }, tapCmd)

	t.Log("A key that repeats afterwards was held all along.")
	e.charge(func() { e.key(input.DispatchKeyEventParams{Type: down, Code: "KeyJ", AutoRepeat: new(true)}) }, chord(t, e.tab, "KeyJ"))

	e.want(`for (const type of ["keydown", "keyup"]) {
		document.querySelector("canvas").addEventListener(type, (e) => heard.push((type === "keydown" ? "+" : "-") + e.code + e.key))
	}; true`)
	for _, c := range []struct {
		key   input.DispatchKeyEventParams
		heard string
	}{
		{input.DispatchKeyEventParams{Code: "KeyZ", Key: "z", Modifiers: ctrl}, "+ControlLeft +KeyZ -ControlLeft -KeyZ"},
		{input.DispatchKeyEventParams{Code: "KeyZ", Key: "Z", Modifiers: cmd | shift}, "+MetaLeft +ShiftLeft +KeyZ -MetaLeft -ShiftLeft -KeyZ"},
		{input.DispatchKeyEventParams{Code: "KeyY", Key: "z", Modifiers: ctrl}, "+ControlLeft +KeyZ -ControlLeft -KeyZ"}, // German
		{input.DispatchKeyEventParams{Code: "KeyZ", Key: "я", Modifiers: ctrl}, "+ControlLeft +KeyZ -ControlLeft -KeyZ"},
		{input.DispatchKeyEventParams{Code: "KeyZ", Key: "ż", Modifiers: ctrl | alt}, ""},
		{input.DispatchKeyEventParams{Code: "KeyR", Key: "r", Modifiers: ctrl}, ""},
	} {
		e.want(`window.heard = []; true`)
		c.key.Type = down
		e.key(c.key)
		e.want(fmt.Sprintf(`heard.join(" ") === %q`, c.heard))
	}
}
