//go:build e2e

package e2e

import (
	"context"
	"image"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

var pageSize = image.Pt(640, 360)

var buildingSite sync.Mutex

// site returns the folder that make serve writes, and builds it the first time.
func site(t testing.TB) string {
	t.Helper()
	buildingSite.Lock()
	defer buildingSite.Unlock()
	dir := filepath.Join(programs, "site")
	if _, err := os.Stat(dir); err == nil {
		return dir
	}
	server := command(t, nil, build(t, "ship", nil, "../ship"), "serve", "--port", "0", "--dir", dir)
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(<-start(t, server))
	reply, err := http.Get(address + "worker.js")
	check(t, err)
	if reply.Body.Close(); reply.StatusCode != http.StatusOK {
		t.Fatalf("the server answered %s", reply.Status)
	}
	check(t, os.Symlink(filepath.Join(releaseIn(t, dir), packedGame), filepath.Join(dir, packedGame)))
	return dir
}

// releaseIn returns the name of the folder that has a site's scripts and game.
func releaseIn(t testing.TB, dir string) string {
	t.Helper()
	found, err := fs.Glob(os.DirFS(dir), "release-*")
	if len(found) != 1 {
		t.Fatalf("the site has the releases %q: %v", found, err)
	}
	return found[0]
}

// subPath is where hosts keep the site, since nothing in it may count on the root.
const subPath = "/games/out%20numbered/"

// host serves the site as a static host does, and returns its address. Unless
// download is nil, that answers for the game's file.
func host(t testing.TB, download http.HandlerFunc) string {
	t.Helper()
	mux := http.NewServeMux()
	mux.Handle(subPath, http.StripPrefix("/games/out numbered", http.FileServer(http.Dir(site(t)))))
	// Chromium asks for this for a file that is no page, and would log a 404.
	mux.HandleFunc("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	if download != nil {
		mux.Handle(subPath+"{release}/"+packedGame, download)
	}
	return serve(t, mux) + subPath
}

// packedGame is in the release's folder. For the tests, [site] links to it from the top.
const packedGame = "outnumbered.wasm.gz"

func serve(t testing.TB, handler http.Handler) (origin string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// chromium opens an empty tab, and returns it and what it will log.
func chromium(t testing.TB, more ...chromedp.ExecAllocatorOption) (page context.Context, console <-chan string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-smooth-scrolling", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	browser, closeBrowser := chromedp.NewExecAllocator(deadline(t), append(options, more...)...)
	t.Cleanup(closeBrowser)
	page, closePage := chromedp.NewContext(browser)
	t.Cleanup(closePage)

	messages, lines := chromedp.Console(page), make(chan string, backlog)
	go func() {
		defer close(lines)
		for m, err := range messages {
			if err != nil {
				return
			}
			// The browser's own warnings, such as that it has no graphics card, are not the game's.
			// Nor is the harmless one from oto, when two keys come up before its sound has started.
			// Nor is its note of a relay that cannot be reached.
			if m.Type != "warning" && m.Text != "call to released function" && !strings.HasPrefix(m.Text, "WebSocket connection to") {
				lines <- m.Text
			}
		}
	}()
	check(t, chromedp.Do(page, chromedp.EmulateViewport(int64(pageSize.X), int64(pageSize.Y))))
	return page, lines
}

// browse opens the site in Chromium with a query.
func browse(t testing.TB, query string) (page context.Context, console <-chan string) {
	address := host(t, nil)
	page, console = chromium(t)
	check(t, chromedp.Do(page, chromedp.Navigate(address+"?"+query)))
	return page, console
}

// scrollKeys has the numbers without which Chromium would not scroll for these keys.
var scrollKeys = map[string]int64{"Space": 32, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}

// chord returns a way to tap some keys together.
func chord(t testing.TB, page context.Context, codes ...string) func() {
	return func() {
		for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
			for _, code := range codes {
				key := input.DispatchKeyEventParams{Type: kind, Code: code, WindowsVirtualKeyCode: scrollKeys[code]}
				if code == "Space" {
					key.Text = " "
				}
				_, err := chromedp.Call(page, input.DispatchKeyEvent, key)
				check(t, err)
			}
		}
	}
}

// eventually waits until a script is true in the tab.
func eventually(t testing.TB, page context.Context, script string) {
	t.Helper()
	poll := chromedp.Poll[chromedp.Void](script, chromedp.WithPollingInterval(50*time.Millisecond), chromedp.WithPollingTimeout(patience/4))
	if err := chromedp.Do(page, poll); err != nil {
		t.Fatalf("waiting for %s: %v", script, err)
	}
}
