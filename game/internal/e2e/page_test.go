//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

var pageSize = image.Pt(640, 360)

// browse serves the site as make serve does, and opens it in Chromium with a query.
func browse(t *testing.T, query string) (page context.Context, console <-chan string) {
	server := command(t, nil, build(t, "serve", nil, "../serve"), "-port", "0", "-dir", filepath.Join(programs, "site"))
	site := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(<-start(t, server))
	if site == "" {
		t.Fatal("the server gave no address")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	browser, closeBrowser := chromedp.NewExecAllocator(deadline(t), options...)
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
			if m.Type != "warning" {
				lines <- m.Text
			}
		}
	}()
	check(t, chromedp.Do(page, chromedp.EmulateViewport(int64(pageSize.X), int64(pageSize.Y)), chromedp.Navigate(site+"?"+query)))
	return page, lines
}

// chord returns a way to tap some keys together.
func chord(t *testing.T, page context.Context, codes ...string) func() {
	return func() {
		for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
			for _, code := range codes {
				_, err := chromedp.Call(page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code})
				check(t, err)
			}
		}
	}
}

func TestKeysWinLoseAndRetryInThePage(t *testing.T) {
	page, console := browse(t, "events&seed=5&"+strings.Join(gentle, "&"))
	p := &player{T: t, lines: console}
	p.playThrough(hands{attack: chord(t, page, "KeyJ"), parry: chord(t, page, "KeyK"), evadeLeft: chord(t, page, "KeyA", "Space"), retry: chord(t, page, "Enter")})

	screenshot, err := chromedp.Run(page, chromedp.CaptureScreenshot())
	check(t, err)
	picture, err := png.Decode(bytes.NewReader(screenshot))
	check(t, err)
	wantFight(t, picture, pageSize)
}

func TestABadLinkIsExplainedAndItsTextStaysText(t *testing.T) {
	const markup = "<b id=bold>brawl</b>"
	page, _ := browse(t, "scenario="+url.QueryEscape(markup))
	check(t, chromedp.Do(page, chromedp.WaitVisible("#escape")))
	message, err := chromedp.Run(page, chromedp.Text("#message"))
	check(t, err)
	if !strings.Contains(message, markup) || !strings.Contains(message, "gauntlet") {
		t.Errorf("the page says %q", message)
	}
}
