//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/session/local"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

// studioSize has room for the lab's lists, and is still quick to draw.
var studioSize = image.Pt(960, 540)

// tab is a page with a folder for its downloads.
type tab struct {
	*player
	page      context.Context
	downloads string
}

// freshTab opens an address in a browser that has never seen the game.
func freshTab(t *testing.T, address string, size image.Point) tab {
	page, console := chromium(t)
	dir := t.TempDir()
	_, err := chromedp.CallBrowser(page, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir})
	check(t, err)
	check(t, chromedp.Do(page, chromedp.EmulateViewport(int64(size.X), int64(size.Y)), chromedp.Navigate(address)))
	return tab{&player{T: t, lines: console}, page, dir}
}

// download presses a key, and returns the file that comes of it.
func (b tab) download(key, name string) []byte {
	b.Helper()
	path := filepath.Join(b.downloads, name)
	chord(b.T, b.page, key)()
	for end := time.Now().Add(patience / 4); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		if content, err := os.ReadFile(path); err == nil && len(content) > 0 { // it is renamed once whole
			return content
		}
	}
	b.Fatalf("%s never came", name)
	return nil
}

// course follows the fight that is about to begin, in which nobody touches a key, and returns its
// hash on the tick of the hero's first wound, by a recording that must verify.
func (b tab) course() (at int, hash string) {
	b.Helper()
	b.until("the room", nil, begins)
	at = b.until("a hit", nil, has(frame.Hit)).Tick
	file := b.download("F9", "fight-1.rec")
	_, err := replay.Verify(bytes.NewReader(file))
	check(b.T, err)
	check(b.T, os.Remove(filepath.Join(b.downloads, "fight-1.rec")))
	recording, err := timeline.Watch(bytes.NewReader(file))
	check(b.T, err)
	watched := local.New(recording, nil, func(bool) {})
	watched.Wake()
	watched.Seek(at)
	return at, watched.Snapshot().Hash()
}

// designer works the page's lab. A canvas cannot be asked where its buttons are, so each
// input also goes to a lab in this program, which can.
type designer struct {
	tab
	twin *lab.Lab
	art  *render.Art
	view *render.View
}

func (d *designer) View() *render.View { return d.view }
func (d *designer) Art() *render.Art   { return d.art }
func (d *designer) ReloadMedia() error { return nil }

func newDesigner(b tab) *designer {
	values, err := overrides.Open(data.Sources{})
	check(b.T, err)
	d := &designer{tab: b}
	d.art, err = render.LoadArt("")
	check(b.T, err)
	d.view = render.NewView(d.art, values.Scenario().Map, "")
	d.twin = lab.New(d, local.New(timeline.NewLive(fight.Setup{Scenario: values.Scenario(), Tuning: values.Tuning()}), values, func(bool) {}))
	d.twin.Toggle()
	d.mirror(ui.Input{})
	return d
}

func (d *designer) mirror(inputs ...ui.Input) {
	for _, in := range inputs {
		d.twin.Update(in, ui.Display{Size: studioSize}, time.Second/data.TickRate)
	}
}

func (b tab) drag(from, to geom.Vec) {
	send := func(kind input.DispatchMouseEventType, at geom.Vec) {
		check(b.T, chromedp.Do(b.page, chromedp.MouseEvent(kind, at.X, at.Y, chromedp.ButtonLeft)))
	}
	send(input.DispatchMouseEventTypeMouseMoved, from)
	send(input.DispatchMouseEventTypeMousePressed, from)
	if from != to {
		draws(b.T, b.page)
		send(input.DispatchMouseEventTypeMouseMoved, to)
		draws(b.T, b.page)
	}
	send(input.DispatchMouseEventTypeMouseReleased, to)
	draws(b.T, b.page)
}

func (d *designer) drag(from, to geom.Vec) {
	d.tab.drag(from, to)
	d.mirror(ui.Input{Cursor: from, Click: true, Down: true}, ui.Input{Cursor: to, Down: true}, ui.Input{Cursor: to}, ui.Input{Cursor: to})
}

func (d *designer) click(names ...string) {
	d.Helper()
	for _, name := range names {
		widgets := d.twin.Widgets()
		r, ok := widgets.Find(name)
		if !ok {
			d.Fatalf("the lab has no %q: %q", name, widgets.Texts())
		}
		at := widgets.Pixels(r.Centre())
		d.drag(at, at)
	}
}

// onMap returns a place by its shares of the scene's width and height.
func (d *designer) onMap(x, y float64) geom.Vec {
	scene := d.twin.SceneBounds()
	return geom.V(x*float64(scene.Dx()), y*float64(scene.Dy()))
}

func (d *designer) enter(text string) {
	check(d.T, chromedp.Do(d.page, chromedp.KeyEvent(text)))
	draws(d.T, d.page)
	chord(d.T, d.page, "Enter")()
	draws(d.T, d.page)
	d.mirror(ui.Input{Text: []rune(text)}, ui.Input{Keys: []ebiten.Key{ebiten.KeyEnter}}, ui.Input{})
}

func (b tab) drop(path string) {
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		files := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
		_, err := chromedp.Call(b.page, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100, Data: files})
		check(b.T, err)
	}
}

func (b tab) text(script string) string {
	text, err := chromedp.Run(b.page, chromedp.Evaluate[string](script))
	check(b.T, err)
	return text
}

func TestARoomDrawnInThePageIsTheSameFightForAFriend(t *testing.T) {
	address := host(t, nil) + "?events"
	d := newDesigner(freshTab(t, address+"&lab&seed=31", studioSize))
	d.until("the start", nil, begins)

	t.Log("The designer invents an enemy, and draws a room for it.")
	d.click("Invent", "New from this")
	d.enter("ogre")
	d.click("value of enemy.ogre.health")
	d.enter("77")
	d.click("Look", "swatch 2.8", "Room", "Rooms", "New blank room", "Wall")
	d.drag(d.onMap(0.3, 0.3), d.onMap(0.3, 0.6))
	d.click("Place", "place ogre")
	d.drag(d.onMap(0.55, 0.4), d.onMap(0.55, 0.4))
	d.click("Hazards", "place zone vent")
	d.drag(d.onMap(0.65, 0.3), d.onMap(0.65, 0.3))
	d.click("Pack")

	t.Log("A reload loses none of it.")
	eventually(t, d.page, `localStorage["outnumbered/drafts.json"]?.length > 0`)
	zipped := d.download("F3", "pack-1.zip")
	eventually(t, d.page, `dispatchEvent(new Event("beforeunload", {cancelable: true}))`)
	wantOgresRoom(t, zipped)
	for range 10 { // the draft waits for a lull
		draws(t, d.page)
	}
	check(t, chromedp.Do(d.page, chromedp.Reload()))
	d.until("the reload", nil, begins)
	draws(t, d.page)
	chord(t, d.page, "F4")()
	wound, hash := d.course()

	chord(t, d.page, "F4")()
	draws(t, d.page)
	link := linkButton(t, studioSize)
	d.tab.drag(link, link) // where the twin has the button that saves
	eventually(t, d.page, `document.activeElement.matches("dialog textarea")`)
	shared := d.text(`document.activeElement.value`)
	t.Logf("The pack has %d bytes, and the link %d letters.", len(zipped), len(shared))
	check(t, chromedp.Do(d.page, chromedp.Evaluate[chromedp.Void](`requestAnimationFrame = () => {}; undefined`))) // leaves the machine to the friend

	friend := freshTab(t, address, pageSize)
	friend.until("the title", nil, func(t tick) bool { return t.Place == "title" })
	friend.drop(filepath.Join(d.downloads, "pack-1.zip"))
	if at, got := friend.course(); at != wound || got != hash {
		t.Errorf("the pack gives %s on tick %d, and the designer had %s on %d", got, at, hash, wound)
	}
	check(t, chromedp.Do(friend.page, chromedp.Evaluate[chromedp.Void](`location.hash = "`+shared[strings.Index(shared, "#"):]+`"; undefined`)))
	if at, got := friend.course(); at != wound || got != hash {
		t.Errorf("the link gives %s on tick %d, and the designer had %s on %d", got, at, hash, wound)
	}
}

func wantOgresRoom(t *testing.T, zipped []byte) {
	t.Helper()
	folder, err := pack.Read("pack-1.zip", zipped)
	check(t, err)
	src := folder.Sources()
	src.Scenario = "room"
	setup, err := data.Load(src)
	check(t, err)
	files, _ := pack.Collect(folder)
	room := setup.Scenario
	isOgre := func(p data.Placement) bool { return p.Kind == "ogre" }
	if !slices.ContainsFunc(room.Placed(), isOgre) || setup.Tuning.Kind("ogre").Health != 77 || files["looks/ogre.toml"] == nil ||
		len(room.Fixtures()) != 1 || !regexp.MustCompile(`#\.+#\.+#`).Match(files["scenarios/room.toml"]) {
		t.Fatalf("the pack holds %s", files)
	}
}

var pit = pack.Files{
	"pack.toml":          []byte("pack = { title = \"<b>Pit</b>\", room = \"pit\", seed = 12 }\nenemy.ogre.extends = \"thug\""),
	"scenarios/pit.toml": []byte("map = \"P....o\"\nlegend.o = \"ogre\""),
}

func TestASiteWithAPackInsidePlaysIt(t *testing.T) {
	mine := t.TempDir()
	check(t, os.CopyFS(mine, pit.Folder("mine").Files))
	server := command(t, nil, build(t, "ship", nil, "../ship"), "serve", "--port", "0", "--dir", t.TempDir(), "--data", mine)
	b := freshTab(t, regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(<-start(t, server))+"?events", pageSize)
	if got := b.until("a blow", nil, has(frame.Warn)); got.Seed != 12 || b.screen.Place != "fight" {
		t.Errorf("it plays seed %d, in the place %q", got.Seed, b.screen.Place)
	}
}

func TestAPhonePicksAPack(t *testing.T) {
	file := filepath.Join(t.TempDir(), "pit.zip")
	check(t, os.WriteFile(file, pit.Zip(), 0o666))
	p := pickUp(t, sideways, "")
	p.rest(data.TickRate)
	pick(t, p.page, file, func() {
		p.dab(geom.V(100, 246))
		p.frames(1, 1, 1)
	})
	for range 100 { // the browser reads the file in its own time
		if p.rest(10); has(frame.Warn)(tick{Events: p.seen}) {
			p.wantScreen("fight", "")
			return
		}
	}
	t.Errorf("the ogre never strikes, in %+v", p.screen)
}
