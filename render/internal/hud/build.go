package hud

import (
	"math"
	"slices"
	"strconv"

	"outnumbered/data"
	"outnumbered/render/internal/paint"
)

// pip is an upgrade as the HUD shows it.
type pip struct {
	colours []paint.Colour // of its families
	raised  bool           // it is past its first rank
}

// pipsOf returns a player's upgrades. Those of a family stand together, in the
// order that the families were first taken.
func pipsOf(t *data.Tuning, player int) (pips []pip) {
	held := t.Player(player).Build.Held()
	first := func(h data.Held) int {
		return slices.IndexFunc(held, func(o data.Held) bool { return slices.Equal(o.Families, h.Families) })
	}
	for _, h := range slices.SortedStableFunc(slices.Values(held), func(a, b data.Held) int { return first(a) - first(b) }) {
		p := pip{raised: h.Rank > 1}
		for _, family := range h.Families {
			colour, _ := paint.Parse(t.Card("family." + family).Colour)
			p.colours = append(p.colours, colour)
		}
		pips = append(pips, p)
	}
	return pips
}

// heatOf returns the heat that goes beside a player's build: the first has it for all.
func (p page) heatOf(index int) int {
	if index > 0 {
		return 0
	}
	return p.Tuning.Mission.Heat
}

// buildHeight returns the room under a player's meters that their build needs.
func (p page) buildHeight(index int, st *seat) float64 {
	if len(st.pips) == 0 && p.heatOf(index) == 0 {
		return 0
	}
	return p.sized(20, 16)
}

// build draws a pip for each upgrade at the foot of the meters. They close up as they grow many.
func (p page) build(index int, st *seat, meters paint.Box) {
	if meters == nowhere {
		return
	}
	x, y, radius := meters.Lo.X, meters.Hi.Y-smallPrint/2.0, p.sized(5.5, 4.5)
	if heat := p.heatOf(index); heat > 0 {
		x += p.write("HEAT "+strconv.Itoa(heat), x, y, smallPrint, paint.Left, paint.Ember) + gap
	}
	pitch := min(2*radius+4, (meters.Hi.X-x-2*radius)/float64(max(len(st.pips)-1, 1)))
	for i, pip := range st.pips {
		at, size := p.at(x+radius+float64(i)*pitch, y), p.at(radius, radius)
		p.Disc(at, (radius+1.5)*p.point, paint.Ink)
		for j, colour := range pip.colours {
			sweep := 2 * math.Pi / float64(len(pip.colours))
			p.Pie(at, size, math.Pi/2+sweep*float64(j), sweep, colour)
		}
		if pip.raised {
			p.Disc(at, 0.55*size.X, paint.Ink)
			p.Disc(at, 0.35*size.X, paint.White)
		}
	}
}
