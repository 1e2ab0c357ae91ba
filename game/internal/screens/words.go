package screens

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
)

// grouped writes a score with commas between its thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// clock writes ticks as minutes and seconds.
func clock(ticks int) string {
	seconds := (ticks + data.TickRate/2) / data.TickRate
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// numeral writes a rank as the Romans did.
func numeral(rank int) string {
	return strings.NewReplacer("IIIII", "V", "IIII", "IV").Replace(strings.Repeat("I", rank))
}

// listed writes one or more names, as in "Anvil, Gale and Hawk".
func listed(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func inkOf(t data.Tattoo) ui.Colour { return colourOf(t.Colour) }

// colourOf reads "#rrggbb", which data has checked.
func colourOf(hex string) ui.Colour {
	rgb, _ := strconv.ParseUint(hex[1:], 16, 24)
	return ui.Colour(rgb<<8 | 0xff)
}

// Gold is paler than the yellow that means "parry".
var medalColours = map[flow.Medal]ui.Colour{flow.NoMedal: ui.Lit, flow.Bronze: 0xc77b4aff, flow.Silver: 0xb9c6dcff, flow.Gold: 0xf3dfa0ff}
