package rig

import (
	"fmt"
	"reflect"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

func (s fixture) numbered(kind string, id frame.ID) *Figure {
	script := s.start(kind)
	script[0].ID, script[0].Face = id, geom.Heading(60)
	return s.last(script)
}

func TestEnemiesOfOneKindDifferInHeightShadeAndHeadgearButNotInOutline(t *testing.T) {
	s := newFixture(t)
	for _, kind := range s.tuning.KindNames() {
		if s.tuning.Kind(kind).Dummy || s.tuning.Kind(kind).Rooted || IsUnique(&frame.Fighter{Kind: kind}, s.tuning) {
			continue
		}
		heights, shades, hats := map[float64]bool{}, map[any]bool{}, map[string]bool{}
		for id := frame.ID(2); id < 8; id++ {
			f, hat := s.numbered(kind, id), ""
			for _, part := range f.outfit.Parts {
				hat += fmt.Sprint(part.Points)
			}
			heights[f.outfit.Scale], shades[f.Armour()], hats[hat] = true, true, true
			swapped := s.numbered(kind, 1) // in the same pose, at the same height
			swapped.outfit = f.outfit
			if alike := outlineOf(swapped).likeness(outlineOf(s.numbered(kind, 1))); alike < 0.9 {
				t.Errorf("%s %d shares only %.0f%% of its kind's outline", kind, id, 100*alike)
			}
		}
		if len(heights) < 6 || len(shades) < 5 || len(hats) < 4 {
			t.Errorf("six of the kind %s have %d heights, %d shades and %d hats", kind, len(heights), len(shades), len(hats))
		}
	}
}

func TestTheHeroAndABossLookTheSameWhateverTheirID(t *testing.T) {
	s := newFixture(t)
	for _, kind := range []string{"hero", "legion"} {
		if !reflect.DeepEqual(s.numbered(kind, 1).outfit, s.numbered(kind, 4).outfit) {
			t.Errorf("the %s changes", kind)
		}
	}
}
