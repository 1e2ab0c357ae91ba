//go:build e2e

package e2e

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	cdpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"outnumbered/game/internal/save"
)

// visitor works the page's menus with keys.
type visitor struct {
	player
	tab context.Context
}

// press gives each key its own draws, since two that fall in one slow frame are one chord.
func (v *visitor) press(codes ...string) {
	for _, code := range codes {
		chord(v.T, v.tab, code)()
		draws(v.T, v.tab)
	}
}

func (v *visitor) reach(place, page string) {
	v.Helper()
	v.until(place+" under "+page, nil, func(t tick) bool { return t.Place == place && t.Page == page })
	draws(v.T, v.tab)
}

// read leaves a card alone until it will take a press.
func (v *visitor) read() {
	time.Sleep(unhurried)
	draws(v.T, v.tab)
}

func (v *visitor) watchTheFirstArena() {
	v.Helper()
	v.press("ArrowDown", "Enter", "Enter")
	v.reach("title", "arena")
	v.press("ArrowDown", "Enter")
	v.reach("best run", "")
}

func (v *visitor) stored() (c save.Content) {
	text, err := chromedp.Run(v.tab, chromedp.Evaluate[string](`atob(localStorage["outnumbered/save.json"])`))
	check(v.T, err)
	check(v.T, json.Unmarshal([]byte(text), &c))
	return c
}

func TestTheBrowserIsNotAskedToKeepTheSaveDuringAFight(t *testing.T) {
	tab, console := chromium(t)
	_, err := chromedp.Call(tab, cdpage.AddScriptToEvaluateOnNewDocument, cdpage.AddScriptToEvaluateOnNewDocumentParams{
		Source: `window.asked = 0; navigator.storage.persist = async () => asked++`,
	})
	check(t, err)
	check(t, chromedp.Do(tab, chromedp.Navigate(host(t, nil)+"?events&scenario=brawl&assist.invincible=true")))
	v := &visitor{player{T: t, lines: console}, tab}
	v.until("the start", nil, begins)
	eventually(t, tab, `"outnumbered/save.json" in localStorage`)
	draws(t, tab)
	becomes(t, tab, `asked`, "0")
	v.press("Escape")
	becomes(t, tab, `asked`, "1")
}

func TestThePageMovesOldRecordingsSharesItsSaveAndExportsIt(t *testing.T) {
	dir := t.TempDir()
	run(t, nil, game(t), "sim", "--scenario", "turns", "--ticks", "600", "--record", filepath.Join(dir, "best"))
	recording, err := os.ReadFile(filepath.Join(dir, "best"))
	check(t, err)
	tab, console := chromium(t)
	v, address := &visitor{player{T: t, lines: console}, tab}, host(t, nil)
	_, err = chromedp.CallBrowser(tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir})
	check(t, err)

	// Local storage is as an earlier release could leave it: full of recordings.
	check(t, chromedp.Do(tab, chromedp.Navigate(address+"LICENCES.txt")))
	inPage(t, tab, fmt.Sprintf(`
		localStorage["outnumbered/save.json"] = btoa('{"format":1,"progress":{"tutorial":true,"arenas":{"turns":{"attempts":1,"score":9000}}}}');
		localStorage["outnumbered/best-turns.jsonl.gz"] = %q;
		for (let size = 1 << 22; size >= 4; size /= 2) {
			try { localStorage["outnumbered/best-" + size + ".jsonl.gz"] = "A".repeat(size) } catch {}
		}`, base64.StdEncoding.EncodeToString(recording)))
	check(t, chromedp.Do(tab, chromedp.Navigate(address+"?events")))
	v.reach("title", "menu")
	eventually(t, tab, `Object.keys(localStorage).join() === "outnumbered/save.json"`)
	v.watchTheFirstArena()

	// Another tab earns a tattoo, and then this one changes a setting.
	inPage(t, tab, `{
		navigator.storage.persist = async () => (window.askedToPersist = true);
		const other = JSON.parse(atob(localStorage["outnumbered/save.json"]));
		other.progress.tattoos = ["gale"];
		localStorage["outnumbered/save.json"] = btoa(JSON.stringify(other));
	}`)
	v.press("Escape", "ArrowUp", "ArrowUp", "Enter")
	v.reach("best run", "settings")
	v.press("ArrowRight")
	eventually(t, tab, `window.askedToPersist`)
	if got := v.stored(); got.Settings.Difficulty != "hard" || !slices.Equal(got.Progress.Tattoos, []string{"gale"}) {
		t.Errorf("the save holds %+v", got)
	}
	v.press("ArrowUp", "ArrowUp", "Enter")
	exported := filepath.Join(dir, "outnumbered-save.json")
	v.saved(exported, func() {}, json.Valid)

	// Another origin has a storage of its own.
	check(t, chromedp.Do(tab, chromedp.Navigate(host(t, nil)+"?events")))
	v.reach("title", "menu")
	v.press("ArrowDown", "Enter", "ArrowUp")
	pick(t, tab, exported, func() { v.press("Enter") })
	v.reach("title", "import")
	v.read()
	v.press("ArrowDown", "Enter")
	v.reach("title", "settings")
	check(t, chromedp.Do(tab, chromedp.Reload()))
	v.reach("title", "menu")
	if got := v.stored(); got.Settings.Difficulty != "hard" || len(got.Progress.Tattoos) != 1 {
		t.Errorf("the imported save holds %+v", got)
	}
	v.watchTheFirstArena()
}

// pick chooses a file in the picker that a press opens.
func pick(t *testing.T, tab context.Context, file string, press func()) {
	_, err := chromedp.Call(tab, cdpage.SetInterceptFileChooserDialog, cdpage.SetInterceptFileChooserDialogParams{Enabled: true})
	check(t, err)
	pickers := chromedp.Events(tab, cdpage.FileChooserOpened)
	press()
	for picker, err := range pickers {
		check(t, err)
		_, err = chromedp.Call(tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{file}, BackendNodeID: picker.BackendNodeID})
		check(t, err)
		break
	}
}
