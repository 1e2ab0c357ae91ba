//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"outnumbered/combat/frame"
)

func open(t *testing.T, tab context.Context, address string) {
	t.Helper()
	// It does not wait for the load, since a page may leave for the kept release before that.
	inPage(t, tab, `window.left = true`)
	_, err := chromedp.Call(tab, cdpage.Navigate, cdpage.NavigateParams{URL: address})
	check(t, err)
}

// becomes waits until a script gives a text, however often the tab changes its page meanwhile.
func becomes(t *testing.T, tab context.Context, script, want string) {
	t.Helper()
	for giveUp := time.Now().Add(patience / 8); ; time.Sleep(20 * time.Millisecond) {
		got, err := chromedp.Run(tab, chromedp.Evaluate[string](`(async () => window.left ? "the last page" : String(await (`+script+`)))()`, chromedp.EvalAwaitPromise))
		if err == nil && got == want {
			return
		}
		if time.Now().After(giveUp) {
			says, _ := chromedp.Run(tab, chromedp.Evaluate[string](`document.body.innerText`))
			t.Fatalf("%s is %q, not %q (%v). The page says: %s", script, got, want, err, says)
		}
	}
}

// wantPlaying wants the game, the page and every script and style to be of one release.
func wantPlaying(t *testing.T, tab context.Context, r release) {
	t.Helper()
	becomes(t, tab, `window.playing`, r.name)
	becomes(t, tab, `[...new Set([document.documentElement.dataset.release,
		...performance.getEntriesByType("resource").flatMap(({name}) => name.match(/release-\w+/) ?? [])])]`, r.folder)
}

// wholeReleases lists what is kept for the tab's copy of the site, when the worker is at rest.
const wholeReleases = `(async (scope) => navigator.locks.request("outnumbered " + scope + " ", async () => {
	const names = (await caches.keys()).filter((name) => name.includes(scope + " "));
	return Promise.all(names.map(async (cacheName) => (await caches.match(scope, {cacheName}) ? "" : "part of ") + cacheName.split(" ")[2]));
}))(new URL(".", location).href)`

func wantKept(t *testing.T, tab context.Context, r release) {
	t.Helper()
	becomes(t, tab, wholeReleases, r.folder)
}

func wantAlert(t *testing.T, tab context.Context, words string) {
	t.Helper()
	becomes(t, tab, fmt.Sprintf(`document.querySelector("[role=alert]").innerText.includes(%q)`, words), "true")
}

func TestTheGameInstallsAndStartsWithNoNetwork(t *testing.T) {
	const dir = "/games/out numbered/"
	h, r := newFickleHost(t), realRelease(t)
	h.deploy(dir, r)
	profile := chromedp.UserDataDir(filepath.Join(programs, t.Name()))
	tab, _ := chromium(t, profile)
	open(t, tab, h.URL+subPath)
	wantKept(t, tab, r)
	if game, preview := h.timesAsked(dir+r.game()), h.timesAsked(dir+"preview.jpg"); game != 1 || preview != 0 {
		t.Errorf("the first visit asked for the game %d times, and for the preview %d", game, preview)
	}
	verdict, err := chromedp.Call(tab, cdpage.GetInstallabilityErrors, struct{}{})
	check(t, err)
	for _, e := range verdict.InstallabilityErrors {
		t.Errorf("Chromium would not install it: %+v", e)
	}
	check(t, chromedp.Cancel(tab))

	h.Close()
	tab, console := chromium(t, profile)
	open(t, tab, h.URL+subPath+"index.html?events&scenario=practice&seed=7")
	p := &player{T: t, lines: eventsOnly(console)}
	if first := p.until("the start", nil, begins); first.Seed != 7 {
		t.Errorf("the link's fight has the seed %d", first.Seed)
	}
	p.until("an evade", chord(t, tab, "Space"), has(frame.Evade))
	becomes(t, tab, `fetch("LICENCES.txt").then((reply) => reply.text()).then((text) => text.includes("ebiten"))`, "true")
}

// eventsOnly drops what the browser has to say of its own.
func eventsOnly(console <-chan string) <-chan string {
	lines := make(chan string, backlog)
	go func() {
		defer close(lines)
		for line := range console {
			if strings.HasPrefix(line, "{") {
				lines <- line
			}
		}
	}()
	return lines
}

// returning is a player who has been to a host before, and has its old release.
type returning struct {
	*fickleHost
	t   *testing.T
	tab context.Context
}

func (v returning) starts(address string, r release) {
	v.t.Helper()
	open(v.t, v.tab, v.URL+address)
	wantPlaying(v.t, v.tab, r)
}

func (v returning) startsOffline(address string, r release) {
	v.t.Helper()
	v.setDown(true)
	defer v.setDown(false)
	v.starts(address, r)
}

// updates wants a start to play a release, and keep it alone.
func (v returning) updates(dir string, r release) {
	v.t.Helper()
	v.deploy(dir, r)
	v.starts(dir, r)
	wantKept(v.t, v.tab, r)
}

func TestANewReleaseIsTakenWholeOrNotAtAll(t *testing.T) {
	old, next := standIn(t, "old"), standIn(t, "next")
	tab, _ := chromium(t)
	visit := func(t *testing.T) returning {
		v := returning{newFickleHost(t), t, tab}
		v.updates("/a/", old)
		return v
	}

	t.Run("on the next start, with the old one open in another tab", func(t *testing.T) {
		first := visit(t)
		other, closeOther := chromedp.NewContext(tab)
		defer closeOther()
		v := returning{first.fickleHost, t, other}
		v.updates("/a/", next)
		v.startsOffline("/a/?seed=3", next)
		wantPlaying(t, tab, old)
		check(t, chromedp.Do(tab, chromedp.Reload()))
		wantPlaying(t, tab, next)
		if n := v.timesAsked("/a/" + next.game()); n != 1 {
			t.Errorf("three starts asked for the game %d times", n)
		}
	})

	t.Run("not from a host that is half-way through a deploy", func(t *testing.T) {
		v := visit(t)
		game, script, style := next.game(), next.folder+"/guest.js", next.folder+"/page.css"
		for _, c := range []struct {
			file   string
			answer http.HandlerFunc
		}{
			{"index.html", http.NotFound},
			{"index.html", sends(nil)},
			{"index.html", cutShort(next.files["index.html"])},
			{style, http.NotFound},
			{script, http.NotFound},
			{script, sends(next.files["index.html"])}, // as some hosts do for any missing file
			{next.folder + "/page.js", http.NotFound},
			{game, http.NotFound},
			{game, sends(next.files[game][:1000])},
			{game, cutShort(next.files[game])},
		} {
			t.Log("With a fault in", c.file)
			v.deploy("/a/", next)
			v.answer("/a/"+c.file, c.answer)
			v.starts("/a/?tattoo=a%20b&lab#c", old)
			becomes(t, tab, `location.search + location.hash`, "?tattoo=a%20b&lab#c")
			open(t, tab, "about:blank") // or the same address would be only a jump to #c
		}
		v.updates("/a/", next)
	})

	t.Run("not kept if a file is cut where it still parses", func(t *testing.T) {
		v := visit(t)
		v.deploy("/a/", next)
		v.answer("/a/"+next.folder+"/input.js", sends(nil))
		v.starts("/a/", next)
		v.awaitKeeping(next)
		wantKept(t, tab, old)
		v.startsOffline("/a/", old)
	})

	t.Run("not waited for on a line that stalls", func(t *testing.T) {
		v := visit(t)
		// It lasts as long as the test, not the request: a browser asks again when its line is cut.
		stalls := func(http.ResponseWriter, *http.Request) { <-t.Context().Done() }
		v.deploy("/a/", next)
		v.answer("/a/"+next.game(), stalls)
		open(t, tab, v.URL+"/a/")
		becomes(t, tab, `document.getElementById("kept").checkVisibility()`, "true")
		inPage(t, tab, `document.getElementById("kept").click()`)
		wantPlaying(t, tab, old)
		v.answer("/a/index.html", stalls)
		v.starts("/a/", old)
	})

	t.Run("by each copy on an origin for itself", func(t *testing.T) {
		v := visit(t)
		inPage(t, tab, `caches.open("another game")`)
		v.updates("/a/b/", next)
		v.updates("/c/", old)
		v.updates("/c/", next)
		v.startsOffline("/a/", old)
		v.startsOffline("/a/b/", next)
		v.startsOffline("/c/", next)
		becomes(t, tab, `caches.has("another game")`, "true")
	})

	t.Run("played but not kept when the storage is full", func(t *testing.T) {
		v := visit(t)
		used, err := chromedp.Run(tab, chromedp.Evaluate[float64](`navigator.storage.estimate().then(({usage}) => usage)`, chromedp.EvalAwaitPromise))
		check(t, err)
		room := used + float64(len(next.files[next.game()])/2)
		_, err = chromedp.Call(tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: v.URL, QuotaSize: &room})
		check(t, err)
		v.deploy("/a/", next)
		v.starts("/a/", next)
		v.awaitKeeping(next)
		wantKept(t, tab, old)
		v.startsOffline("/a/", old)
	})

	t.Run("again when the kept copy has gone bad", func(t *testing.T) {
		v := visit(t)
		becomes(t, tab, fmt.Sprintf(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.put(%q, new Response("rot")))`, old.game()), "undefined")
		open(t, tab, v.URL+"/a/")
		wantAlert(t, tab, "damaged")
		wantKept(t, tab, release{})
		v.updates("/a/", old)
	})

	t.Run("or else a first visit says so", func(t *testing.T) {
		v := returning{newFickleHost(t), t, tab}
		v.deploy("/a/", old)
		v.answer("/a/"+old.folder+"/page.js", http.NotFound)
		open(t, tab, v.URL+"/a/")
		wantAlert(t, tab, "could not be downloaded")
		v.deploy("/a/", old)
		inPage(t, tab, `document.getElementById("again").click()`)
		wantPlaying(t, tab, old)
	})
}

// awaitKeeping returns once the worker has begun on a release, which it then asks the host about.
func (v returning) awaitKeeping(r release) {
	v.t.Helper()
	for giveUp := time.Now().Add(patience / 8); v.timesAsked("/a/"+r.folder+"/display.js") < 2; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(giveUp) {
			v.t.Fatal("the worker never tried to keep", r.name)
		}
	}
}

func cutShort(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Write(content[:len(content)/2])
		w.(http.Flusher).Flush()
		panic(http.ErrAbortHandler)
	}
}

func TestTheGameStartsWhereWorkersAreRefusedOrMissing(t *testing.T) {
	r := standIn(t, "old")
	visit := func(t *testing.T, tab context.Context) returning {
		v := returning{newFickleHost(t), t, tab}
		v.deploy("/a/", r)
		return v
	}
	t.Run("the browser lets no site keep data", func(t *testing.T) {
		tab, _ := chromium(t, blockStorage(t))
		visit(t, tab).starts("/a/", r)
		becomes(t, tab, `navigator.serviceWorker.register("worker.js").then(() => "registered", () => "refused")`, "refused")
	})

	tab, _ := chromium(t, chromedp.Flag("host-resolver-rules", "MAP plain.test 127.0.0.1"))
	t.Run("the host is not secure", func(t *testing.T) {
		open(t, tab, strings.Replace(visit(t, tab).URL, "127.0.0.1", "plain.test", 1)+"/a/")
		wantPlaying(t, tab, r)
		becomes(t, tab, `navigator.serviceWorker`, "undefined")
	})
	t.Run("the host forbids workers, and scripts within a page", func(t *testing.T) {
		v := visit(t, tab)
		v.answer("/a/index.html", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'")
			w.Write(r.files["index.html"])
		})
		v.starts("/a/", r)
		becomes(t, tab, `window.fallback`, "undefined")
	})
}
