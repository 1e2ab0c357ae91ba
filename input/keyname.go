package input

import (
	"cmp"
	"strings"
	"sync"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// keyName returns what is printed on a key. It falls back on the US layout, for a
// system that does not tell its own.
func keyName(key ebiten.Key) string {
	if name, ok := fixedKeys[key]; ok {
		return name
	}
	if digit, ok := strings.CutPrefix(key.String(), "Numpad"); ok {
		return "NUM " + digit
	}
	return strings.ToUpper(cmp.Or(keyLabels.of(key), usPunctuation[key], strings.TrimPrefix(key.String(), "Digit")))
}

var (
	// fixedKeys are the same on every layout, and not called what Ebitengine calls them.
	fixedKeys = map[ebiten.Key]string{
		ebiten.KeyArrowUp: "UP", ebiten.KeyArrowDown: "DOWN", ebiten.KeyArrowLeft: "LEFT", ebiten.KeyArrowRight: "RIGHT",
		ebiten.KeyShiftLeft: "LEFT SHIFT", ebiten.KeyShiftRight: "RIGHT SHIFT", ebiten.KeyContextMenu: "MENU",
		ebiten.KeyCapsLock: "CAPS LOCK", ebiten.KeyNumLock: "NUM LOCK", ebiten.KeyScrollLock: "SCROLL LOCK",
		ebiten.KeyPageUp: "PAGE UP", ebiten.KeyPageDown: "PAGE DOWN", ebiten.KeyPrintScreen: "PRINT SCREEN",
		ebiten.KeyNumpadAdd: "NUM +", ebiten.KeyNumpadSubtract: "NUM -", ebiten.KeyNumpadMultiply: "NUM *",
		ebiten.KeyNumpadDivide: "NUM /", ebiten.KeyNumpadDecimal: "NUM .", ebiten.KeyNumpadEqual: "NUM =",
		ebiten.KeyNumpadEnter: "NUM ENTER",
	}
	usPunctuation = map[ebiten.Key]string{
		ebiten.KeyBackquote: "`", ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
		ebiten.KeyBackslash: `\`, ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'", ebiten.KeyComma: ",", ebiten.KeyPeriod: ".",
		ebiten.KeySlash: "/", ebiten.KeyIntlBackslash: "<",
	}
)

var keyLabels = labelCache{ask: ebiten.KeyName}

// labelCache keeps what the player's layout puts on each key, since in Chromium
// the draw waits on a promise for the answer.
type labelCache struct {
	ask func(ebiten.Key) string

	mu      sync.Mutex
	labels  map[ebiten.Key]string
	focused bool
}

// of returns "" for a key that has no label, or none that the game can draw.
func (c *labelCache) of(key ebiten.Key) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	label, known := c.labels[key]
	if known {
		return label
	}
	label = strings.TrimSpace(c.ask(key))
	if strings.ContainsFunc(strings.ToUpper(label), func(r rune) bool { return !unicode.Is(drawable, r) }) {
		label = ""
	}
	if c.labels == nil {
		c.labels = map[ebiten.Key]string{}
	}
	c.labels[key] = label
	return label
}

// followFocus forgets the labels when the player comes back, perhaps with another layout.
func (c *labelCache) followFocus(focused bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if focused && !c.focused {
		clear(c.labels)
	}
	c.focused = focused
}

// drawable is the Latin, Greek and Cyrillic capitals and signs of the Go fonts.
// Keyboards for other scripts have the US letters printed on them too.
var drawable = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: '!', Hi: '~', Stride: 1}, {Lo: '¡', Hi: 'ſ', Stride: 1},
	{Lo: 'Α', Hi: 'Ρ', Stride: 1}, {Lo: 'Σ', Hi: 'Ω', Stride: 1}, {Lo: 'Ѐ', Hi: 'Я', Stride: 1},
}}
