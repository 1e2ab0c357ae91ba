package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/internal/font"
	"outnumbered/internal/hat"
)

// layoutPage asks for each control of a pad that has no standard mapping.
type layoutPage struct {
	pad   ebiten.GamepadID
	rest  *input.RawPad // as it was when the page opened
	found input.Layout
	letGo bool // of the last control, so that one push cannot answer twice
}

func (l *layoutPage) update(p page) (closed bool) {
	raw := p.seats.Reading().Raw
	at := slices.IndexFunc(raw, func(r input.RawPad) bool { return r.ID == l.pad })
	if at < 0 {
		return true
	}
	if l.rest == nil {
		l.rest, l.found = &raw[at], input.Layout{}
	}
	if axes := hat.CorrectRest(l.rest.Axes, raw[at].Axes); !slices.Equal(axes, l.rest.Axes) {
		l.rest.Axes, l.found = axes, input.Layout{} // an answer may have taken a hat for a stick
	}
	// The pad's old layout, if it has one, must not work the page meanwhile.
	p.nav = input.Nav{Back: slices.Contains(p.seats.Reading().Keys.Pressed, ebiten.KeyEscape)}
	steps := input.LayoutSteps()
	source, moved := raw[at].Moved(*l.rest)
	if moved && l.letGo && len(l.found) < len(steps) && !slices.Contains(slices.Collect(maps.Values(l.found)), source) {
		l.found[steps[len(l.found)]] = source
	}
	if l.letGo = !moved; len(l.found) == len(steps) && l.letGo {
		layouts := map[string]input.Layout{}
		maps.Copy(layouts, p.Bindings.Layouts)
		layouts[l.rest.Model] = l.found
		p.Bindings.Layouts = layouts
		return true
	}

	area, closed := p.frame("AN UNKNOWN PAD")
	step, line := min(len(l.found), len(steps)-1), ui.Style{Face: font.Regular, Size: 20, Colour: ui.Muted}
	p.u.Fit(area.CutTop(40), fmt.Sprintf("%d of %d. On the pad, press or push", step+1, len(steps)), line)
	p.u.Fit(area.CutTop(90), strings.ToUpper(steps[step]), ui.Style{Face: font.Bold, Size: 60, Colour: ui.Accent})
	area.CutTop(6)
	p.u.Paragraph(&area, "In menus, evade chooses and switch goes back.", line)
	return closed
}
