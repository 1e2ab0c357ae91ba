//go:build e2e

package e2e

import (
	"image"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

func TestThePageUndoesOnCtrlZAndShowsALinkThatTheClipboardRefuses(t *testing.T) {
	page, console := browse(t, "events&lab&scenario=turns&seed=5&preset=hard&assist.invincible=true")
	_, err := chromedp.CallBrowser(page, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-write"}, Setting: browser.PermissionSettingDenied,
	})
	check(t, err)
	p := &player{T: t, lines: console}
	click := func(at geom.Vec) {
		for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMouseMoved, input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
			check(t, chromedp.Do(page, chromedp.MouseEvent(kind, at.X, at.Y, chromedp.ButtonLeft)))
		}
	}
	withZ := func(modifiers chromedp.Modifier) {
		for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
			_, err := chromedp.Call(page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: "KeyZ", Key: "z", Modifiers: int64(modifiers)})
			check(t, err)
		}
	}
	p.until("a blow", nil, has(frame.Warn))
	slider, _ := slotsTrack(t, pageSize)
	click(slider)
	moved := sets("ring.slots", func(n float64) bool { return n > 6 })
	p.until("the click", nil, moved)
	withZ(chromedp.ModifierCtrl)
	p.until("the undo", nil, sets("ring.slots", exactly(6)))
	withZ(chromedp.ModifierMeta | chromedp.ModifierShift)
	p.until("the redo", nil, moved)

	click(linkButton(t, pageSize))
	eventually(t, page, `document.activeElement.matches("dialog textarea")`)
	read := func(script string) string {
		text, err := chromedp.Run(page, chromedp.Evaluate[string](script))
		check(t, err)
		return text
	}
	selected := read(`(({value, selectionStart, selectionEnd}) => value.slice(selectionStart, selectionEnd))(document.activeElement)`)
	if selected != read(`location.href`) || !strings.Contains(selected, "scenario=turns") || !strings.Contains(selected, "enemy.hero.tempo=1&") {
		t.Errorf("the selected text is %s", selected)
	}
	if said := read(`document.querySelector("dialog").innerText`); strings.Contains(said, "on the clipboard") || !strings.Contains(said, "Take turns") {
		t.Errorf("the page says: %s", said)
	}
	check(t, chromedp.Do(page, chromedp.Click("dialog button")))
	eventually(t, page, `!document.querySelector("dialog") && document.activeElement.matches("canvas")`)
	chord(t, page, "KeyP")() // the link has paused the fight
	click(slider.Add(geom.V(20, 0)))
	p.until("a key and a click after the link", nil, sets("ring.slots", func(n float64) bool { return n > 12 }))
}

// linkButton returns a place on it. Only a page has it, just left of Revert.
func linkButton(t *testing.T, screen image.Point) geom.Vec {
	widgets := openLab(t, screen)
	revert, _ := widgets.Find("Revert")
	return widgets.Pixels(revert.Centre().Sub(geom.V(revert.W, 0)))
}
