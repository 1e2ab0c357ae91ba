//go:build e2e

package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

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
