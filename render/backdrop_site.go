package render

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/internal/ground"
	"outnumbered/render/internal/city"
	"outnumbered/render/internal/space"
)

// site is what frames have told a view about its roof.
type site struct {
	whole  *city.Roof   // before any floor fell
	boss   string       // the kind whose arena it is, or ""
	metAt  int          // the first tick on which that was seen
	fallen []frame.Zone // the shapes of the zones whose floor has gone

	scratch []frame.Zone
}

// dressRoof builds the roof afresh, as it stands.
func (v *View) dressRoof() {
	v.site.whole = city.NewRoof(v.arena, v.district, v.site.boss, v.art.roofs)
	v.roof = v.site.whole.Reduced(ground.Remaining(v.arena, v.site.fallen))
}

// followRoof keeps the roof as the latest frame has it. An arena outlasts its boss.
func (v *View) followRoof(seek bool) {
	s, f := &v.site, &v.latest
	if s.boss == "" || seek && f.Tick <= s.metAt {
		boss := v.arenaBoss()
		if s.metAt = f.Tick; boss != s.boss {
			s.boss = boss
			v.dressRoof()
		}
	}

	s.scratch = s.scratch[:0]
	for i := range f.Zones {
		if z := &f.Zones[i]; z.Fallen {
			s.scratch = append(s.scratch, frame.Zone{X: z.X, Y: z.Y, Radius: z.Radius, Box: z.Box, Fallen: true})
		}
	}
	if slices.Equal(s.scratch, s.fallen) {
		return
	}
	s.fallen, s.scratch = s.scratch, s.fallen
	if left := ground.Remaining(v.arena, s.fallen); seek {
		v.roof = s.whole.Reduced(left)
	} else {
		v.roof = v.roof.Collapsed(left, float64(f.Tick)*space.Tick)
	}
}

// arenaBoss returns the kind that names the arena of a boss in the latest frame: its
// own, or one that it extends. It may be hiding in another body.
func (v *View) arenaBoss() string {
	for i := range v.latest.Fighters {
		f := &v.latest.Fighters[i]
		for kind := v.tuning.Kind(cmp.Or(f.Ghost.Kind, f.Kind)); kind != nil && kind.Boss; kind = v.tuning.Kind(kind.Extends) {
			if v.art.roofs.HasArena(kind.Name) {
				return kind.Name
			}
		}
	}
	return ""
}
