package city

import (
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/fstest"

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
	return NewRoof(arena, "", "", Looks{})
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
	looks, err := LoadLooks(data.Folder{})
	palettes := looks.palettes
	if err != nil || len(palettes) != len(districts) {
		t.Fatalf("%d palettes: %v", len(palettes), err)
	}
	for kind, l := range looks.lairs {
		palettes[kind] = l.colours
	}
	for name, d := range palettes {
		for _, lamp := range append(d.lamps[:], d.windows[0], d.windows[1], d.inlay) {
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
		NewRoof(arena, "", "", Looks{})
	}
}

func TestMarksOnTheGroundStopAtWallsAndDrops(t *testing.T) {
	lens := space.Lens{Centre: geom.V(256, 256), Scale: 1, Size: geom.V(640, 400)}
	r := dress(t, randomMap(1, 16))
	floor := r.Floor(nil, lens)
	for n := range r.arena.Width * r.arena.Height {
		x, y := n%r.arena.Width, n/r.arena.Width
		at, boxes := lens.Ground(middleOf(x, y)), 0
		for _, box := range floor {
			if box.Overlaps(paint.Box{Lo: at, Hi: at.Add(geom.V(1, 1))}) {
				boxes++
			}
		}
		if boxes > 1 || (boxes == 1) != r.isOpen(x, y) {
			t.Errorf("the cell (%d, %d) is in %d boxes", x, y, boxes)
		}
	}
}

func TestOnlyAnEntranceThroughTheFarWallIsAGate(t *testing.T) {
	r := dress(t, `
		#SS#~S~
		S......
		###S###`)
	for at, want := range map[spot]bool{{1, 0}: true, {2, 0}: true, {5, 0}: false, {0, 1}: false, {3, 2}: false} {
		if r.isGate(at.x, at.y) != want {
			t.Errorf("at %v, gate is %v", at, !want)
		}
	}
}

func TestDesignerRecoloursADistrictOrIsToldWhyNot(t *testing.T) {
	for text, fault := range map[string]string{
		"district.neon.floor = '#102030'":  "",
		"district.neon.flor = '#102030'":   `"floor"`,
		"district.neon.floor = 'blue'":     "not a colour",
		"boss.mine.emblem = 'geer'":        `"gear"`,
		"boss.mine.dressing = 'drapes'":    "lanterns",
		"boss.mine.weather = 'fog'":        "storm",
		"boss.mine.colours.inlay = 'blue'": "not a colour",
		"boss.mine.emblm = 'gear'":         "emblem",
		"district.nylon.floor = '#102030'": "neon, foundry, spire",
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, fstest.MapFS{"looks/districts/mine.toml": {Data: []byte(text)}}); err != nil {
			t.Fatal(err)
		}
		looks, err := LoadLooks(data.Folder{Dir: dir})
		neon := looks.palettes["neon"]
		switch {
		case fault == "" && (err != nil || neon.floor != paint.Hex(0x102030) || neon.seam.A == 0):
			t.Errorf("%s: floor %v, seam %v, error %v", text, neon.floor, neon.seam, err)
		case fault != "" && (err == nil || !strings.Contains(err.Error(), "mine.toml:1") || !strings.Contains(err.Error(), fault)):
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestNoTallWallHidesADropBesideTheFloor(t *testing.T) {
	r := dress(t, `
		####
		~..#
		#..#`)
	if r.blockAt(0, 2) == tall || r.blockAt(0, 0) != tall {
		t.Errorf("the wall before the gap is %v, and the far one %v", r.blockAt(0, 2), r.blockAt(0, 0))
	}
}

func TestFallingFloorMovesNothingThatIsLeft(t *testing.T) {
	for seed := range uint64(10) {
		whole := dress(t, randomMap(seed, 12))
		after := whole.Collapsed(whole.arena.Without(func(x, y int) bool { return x > 3 && x < 8 && y > 2 }), 1)
		fallen := 0
		for n := range 12 * 12 {
			x, y := n%12, n/12
			if after.fell(x, y) {
				fallen++
				if after.hasPost(x, y) || !whole.isOpen(x, y) {
					t.Errorf("seed %d: (%d, %d) keeps its post, or has gone from the roof as it was", seed, x, y)
				}
			} else if after.hasPost(x, y) != whole.hasPost(x, y) || after.hasLamp(x, y) != whole.hasLamp(x, y) || after.pad != whole.pad {
				t.Errorf("seed %d: the fittings at (%d, %d) change", seed, x, y)
			}
		}
		if fallen == 0 || len(after.slabs) != fallen {
			t.Errorf("seed %d: %d slabs fall from %d cells", seed, len(after.slabs), fallen)
		}
	}
}

func TestArenaKeepsWhatItsEntryLeavesUnsaid(t *testing.T) {
	dir := t.TempDir()
	text := "boss.duelist.weather = 'snow'\nboss.mine.colours.floor = '#102030'"
	if err := os.CopyFS(dir, fstest.MapFS{"looks/districts/mine.toml": {Data: []byte(text)}}); err != nil {
		t.Fatal(err)
	}
	looks, err := LoadLooks(data.Folder{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	arena := dress(t, "...").arena
	if r := NewRoof(arena, "neon", "duelist", looks); r.weather != snow || r.garland == nil {
		t.Errorf("the duelist has the weather %+v, or has lost her lanterns", r.weather)
	}
	if r := NewRoof(arena, "foundry", "mine", looks); r.floor != paint.Hex(0x102030) || r.seam != looks.palettes["foundry"].seam || r.weather != embers {
		t.Errorf("the new arena has the colours %+v", r.palette)
	}
	if r := NewRoof(arena, "neon", "", looks); r.weather != rain || r.garland != nil {
		t.Error("an arena has changed its district")
	}
}
