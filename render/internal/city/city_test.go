package city

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

func dress(t testing.TB, text string) *Roof {
	t.Helper()
	arena, err := data.ParseMap(text)
	if err != nil {
		t.Fatal(err)
	}
	return NewRoof(arena, "", nil)
}

func randomMap(seed uint64, side int) string {
	const cells = "....##~"
	random := rand.New(rand.NewPCG(seed, 0))
	var text strings.Builder
	for range side {
		for range side {
			text.WriteByte(cells[random.IntN(len(cells))])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func TestNoWallIsDrawnWhereFeetCanStand(t *testing.T) {
	radius := data.Default().Kind("hero").Radius
	for seed := range uint64(20) {
		r := dress(t, randomMap(seed, 16))
		for n := range r.arena.Width * r.arena.Height {
			x, y := n%r.arena.Width, n/r.arena.Width
			if !r.isWall(x, y) {
				continue
			}
			far, _ := r.top(x, y)
			behind := y - 1
			for behind >= 0 && !r.isOpen(x, behind) {
				behind--
			}
			feet := (float64(behind+1-y)*cell - radius) * space.Squash
			if behind >= 0 && far < feet {
				t.Fatalf("seed %d: the wall at (%d, %d) reaches %.1f, over feet at %.1f", seed, x, y, far, feet)
			}
		}
	}
}

func TestOnlyABodyOffTheFarEdgeFallsBehindTheRoof(t *testing.T) {
	r := dress(t, "...\n...")
	for at, want := range map[geom.Vec]bool{middleOf(1, -1): true, middleOf(1, 2): false, middleOf(-1, 0): false, middleOf(1, 0): false} {
		if r.Behind(at) != want {
			t.Errorf("at %v, behind is %v", at, !want)
		}
	}
}

func TestLandingPadLiesOnTheWidestFloor(t *testing.T) {
	r := dress(t, `
		..#....
		..#....
		###....
		~~~....`)
	if want := geom.V(5*cell, 2*cell); r.pad.At != want || r.pad.Radius != 2*cell {
		t.Errorf("the pad is at %v with a radius of %v", r.pad.At, r.pad.Radius)
	}
}

func TestNoLampHasACuesColour(t *testing.T) {
	apart := func(a, b paint.Colour) float64 {
		return math.Hypot(math.Hypot(float64(a.R-b.R), float64(a.G-b.G)), float64(a.B-b.B))
	}
	palettes, err := LoadPalettes("")
	if err != nil || len(palettes) != len(districts) {
		t.Fatalf("%d palettes: %v", len(palettes), err)
	}
	for name, d := range palettes {
		for _, lamp := range append(d.lamps[:], d.windows[:]...) {
			if min(apart(lamp, paint.Parry), apart(lamp, paint.Evade)) < 0.28 {
				t.Errorf("%s has a light of %v", name, lamp)
			}
		}
	}
}

func TestEveryBuiltInScenarioNamesADistrictThatExists(t *testing.T) {
	for _, name := range []string{"brawl", "gauntlet", "legion"} {
		setup, err := data.Load(data.Sources{Scenario: name})
		if err != nil {
			t.Fatal(err)
		}
		if want := setup.Scenario.District; districtNamed(want).name != want {
			t.Errorf("%s is in %q", name, want)
		}
	}
}

func BenchmarkDressTheLargestMap(b *testing.B) {
	arena := dress(b, randomMap(1, 256)).arena
	for b.Loop() {
		NewRoof(arena, "", nil)
	}
}
