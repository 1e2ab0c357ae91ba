//go:build e2e

package e2e

import (
	"context"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func wantText(t *testing.T, page context.Context, selector string, words ...string) {
	t.Helper()
	text, err := chromedp.Run(page, chromedp.Text(selector, chromedp.NodeVisible))
	check(t, err)
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("the page says %q, without %q", text, word)
		}
	}
}

func wantFailure(t *testing.T, page context.Context, words ...string) {
	t.Helper()
	eventually(t, page, `document.querySelector("[role=alert]") !== null`)
	wantText(t, page, "#message", words...)
}

func TestThePageShowsItsProgressOrWhyItCannotGoOn(t *testing.T) {
	packed, err := os.ReadFile(filepath.Join(site(t), packedGame))
	check(t, err)
	page, _ := chromium(t)
	visit := func(t *testing.T, download http.HandlerFunc, query string) {
		check(t, chromedp.Do(page, chromedp.Navigate(host(t, download)+query)))
	}

	t.Run("a download that stalls halfway and is then cut", func(t *testing.T) {
		stall, cut := context.WithCancel(t.Context())
		defer cut()
		visit(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Write(packed[:len(packed)/2+1]) // with no Content-Length
			w.(http.Flusher).Flush()
			<-stall.Done()
			panic(http.ErrAbortHandler)
		}, "")
		eventually(t, page, `message.textContent.endsWith(" 50%") && progress.position.toFixed(2) === "0.50"`)
		wantText(t, page, "#controls", "PARRY", "KEYS", "MOUSE", "PAD", "Space", "left stick")
		cut()
		wantFailure(t, page, "could not be downloaded")
		wantText(t, page, "#again", "Try again")
	})
	t.Run("a missing file", func(t *testing.T) {
		visit(t, http.NotFound, "")
		wantFailure(t, page, "could not be downloaded", "404")
	})
	t.Run("half a file", func(t *testing.T) {
		visit(t, func(w http.ResponseWriter, _ *http.Request) { w.Write(packed[:len(packed)/2]) }, "")
		wantFailure(t, page, "could not be downloaded", "damaged")
	})
	t.Run("no server", func(t *testing.T) {
		check(t, chromedp.Do(page, chromedp.Navigate("file://"+site(t)+"/index.html")))
		wantFailure(t, page, "web server")
	})
	t.Run("markup in the link, on a host that has the browser unpack the game", func(t *testing.T) {
		const markup = "<b id=bold>brawl</b>"
		visit(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			w.Write(packed)
		}, "?scenario="+url.QueryEscape(markup))
		wantFailure(t, page, markup, "gauntlet")
		wantText(t, page, "#escape", "without this link")
	})
}

func TestThePageSaysWhenThereIsNoWebGL(t *testing.T) {
	address := host(t, nil)
	page, _ := chromium(t, chromedp.Flag("disable-3d-apis", true))
	check(t, chromedp.Do(page, chromedp.Navigate(address)))
	wantFailure(t, page, "WebGL 2", "another browser")
}
