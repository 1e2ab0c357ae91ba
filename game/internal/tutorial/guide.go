package tutorial

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

var kindHints = map[string]string{
	"thug":    "Thug: parry it with {parry}, or hit it before its diamond fills.",
	"blocker": "Blocker: it punishes mashing. Parry it, charge through its guard, or get behind it.",
	"archer":  "Archer: {parry} sends its arrow back. Or run it down.",
	"grabber": "Grabber: it waits for nobody's turn. Evade the grab with {evade}.",
	"shield":  "Shield: go round it, charge a blow, or parry it and hit it as it reels.",
	"brute":   "Brute: evade the red blows with {evade}, and let them flatten its friends.",
	"legion":  "Legion: its summons ward it. Break one, throw one into it, or possess one with {possess}.",
}

// hintTicks is how long a hint stays up: time to read it between blows.
const hintTicks = 6 * data.TickRate

// Guide says a line about each kind of enemy when it is first met, one at a
// time. The zero value is ready to use.
type Guide struct {
	hint string
	left int
}

// Observe takes in a tick, and returns the kind that it begins to speak of, if
// any. That is one which is not among those met.
func (g *Guide) Observe(f *frame.Frame, met []string) (kind string) {
	if g.left > 0 {
		g.left--
		return ""
	}
	for _, body := range f.Fighters {
		hint := kindHints[body.Kind]
		if hint != "" && undriven(body) && !body.Friendly && !body.Unaware && !slices.Contains(met, body.Kind) {
			g.hint, g.left = hint, hintTicks
			return body.Kind
		}
	}
	return ""
}

// Hint returns what it is saying, if anything.
func (g *Guide) Hint() string {
	if g.left == 0 {
		return ""
	}
	return g.hint
}
