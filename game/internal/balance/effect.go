package balance

import (
	"cmp"
	"math"
	"outnumbered/game/internal/bots"
	"slices"
	"strings"
)

// effect compares missions that had an upgrade or a tattoo with ones that did not.
type effect struct{ With, Without Tally }

// Known reports whether there are missions on both sides.
func (e effect) Known() bool { return e.With.Fights > 0 && e.Without.Fights > 0 }

// Gain returns what it adds to the win rate, in percentage points.
func (e effect) Gain() float64 { return e.With.WinRate() - e.Without.WinRate() }

// Confidence returns Newcombe's 95% interval of the gain, which is made of the two
// sides' Wilson intervals, and so stays honest for few missions.
func (e effect) Confidence() bots.Interval {
	a, b := e.With.Confidence(), e.Without.Confidence()
	with, without := e.With.WinRate(), e.Without.WinRate()
	return bots.Interval{Low: e.Gain() - math.Hypot(with-a.Low, b.High-without), High: e.Gain() + math.Hypot(a.High-with, without-b.Low)}
}

// Clear reports whether the interval leaves out zero.
func (e effect) Clear() bool { return e.Known() && (e.Confidence().Low > 0 || e.Confidence().High < 0) }

// effectRow is one upgrade or tattoo.
type effectRow struct {
	Name, Group string
	Effects     []effect // by variant
}

// upgradeEffect compares those who took an upgrade when it was first offered with those
// who took another. Both had lived to see the offer, and only chance set them apart.
func upgradeEffect(name string, courses []course) effect {
	side := func(took bool) Tally {
		return tallyOf(those(courses, func(c course) bool {
			taken, offered := c.firstOffers[name]
			return offered && taken == took
		}))
	}
	return effect{side(true), side(false)}
}

func (m *Missions) upgradeRows() (rows []effectRow) {
	for _, u := range m.variants[0].content.Tuning.Upgrades() {
		row := effectRow{Name: u.Name, Group: strings.Join(u.Families, " + ")}
		for _, v := range m.variants {
			row.Effects = append(row.Effects, upgradeEffect(u.Name, slices.Concat(m.bare(v), slices.Concat(v.byTattoo...))))
		}
		rows = append(rows, row)
	}
	return ranked(rows)
}

func (m *Missions) tattooRows() (rows []effectRow) {
	for i := range m.variants[0].byTattoo {
		row := effectRow{Name: m.tattoos[i]}
		for _, v := range m.variants {
			row.Effects = append(row.Effects, effect{tallyOf(v.byTattoo[i]), tallyOf(m.bare(v))})
		}
		rows = append(rows, row)
	}
	return ranked(rows)
}

// ranked puts the greatest gain under the first variant first, and the unknown last.
func ranked(rows []effectRow) []effectRow {
	gain := func(r effectRow) float64 {
		if !r.Effects[0].Known() {
			return math.Inf(-1)
		}
		return r.Effects[0].Gain()
	}
	slices.SortStableFunc(rows, func(a, b effectRow) int { return cmp.Compare(gain(b), gain(a)) })
	return rows
}
