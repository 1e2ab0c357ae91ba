//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

func TestADailyResultIsCopiedOrElseShownAsTextToSelect(t *testing.T) {
	const (
		saved = `{"format":1,"progress":{"tutorial":true,"history":[{"ended":1,"attempt":1,"outcome":"win","daily":"2027-03-01","room":1,"rooms":1,"ticks":3600}]}}`
		line  = `"Outnumbered daily 2027-03-01: won in 1:00 | 0 points | 0 hits taken | attempt 1"`
	)
	page, console := browse(t, "events")
	v := &visitor{player{T: t, lines: console}, page}
	allow := func(name string, setting browser.PermissionSetting) {
		_, err := chromedp.CallBrowser(page, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: setting})
		check(t, err)
	}
	v.reach("title", "menu")
	eventually(t, page, `localStorage["outnumbered/save.json"] = btoa('`+saved+`')`)
	v.press("Enter")
	v.reach("hub", "")
	v.press("Escape", "ShiftLeft", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter")
	v.reach("hub", "log")

	allow("clipboard-read", browser.PermissionSettingGranted)
	allow("clipboard-write", browser.PermissionSettingGranted)
	v.press("ArrowRight", "Enter")
	v.reach("hub", "share")
	eventually(t, page, `navigator.clipboard.readText().then((text) => text === `+line+` && !document.querySelector("dialog"))`)

	allow("clipboard-write", browser.PermissionSettingDenied)
	v.press("Escape", "Enter")
	eventually(t, page, `(({value, selectionStart, selectionEnd}) => value?.slice(selectionStart, selectionEnd))(document.activeElement) === `+line)
	check(t, chromedp.Do(page, chromedp.Click("dialog button")))
	eventually(t, page, `!document.querySelector("dialog") && document.activeElement.matches("canvas")`)
	v.press("Escape", "Escape")
	v.reach("hub", "history")
}
