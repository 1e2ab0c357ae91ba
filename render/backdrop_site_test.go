package render

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

func TestFloorIsAsTheFrameHasItAfterAFallARewindAndNewArt(t *testing.T) {
	v, screen := brawlView(t, ""), ebiten.NewImage(320, 180)
	left, right := geom.V(240, 176), geom.V(368, 176)
	check := func(what string, tick int, wantLeft, wantRight bool, holes ...geom.Vec) {
		t.Helper()
		f := heroAt(tick, 304)
		for i, at := range holes {
			f.Zones = append(f.Zones, frame.Zone{ID: i + 1, X: at.X, Y: at.Y, Radius: 20, Drops: true, Fallen: true})
		}
		v.Observe(f, data.Default())
		v.Draw(screen, 1, Options{})
		if l, r := v.scene.OnFloor(left), v.scene.OnFloor(right); l != wantLeft || r != wantRight {
			t.Errorf("%s, there is floor on the left: %v, and on the right: %v", what, l, r)
		}
	}
	check("at first", 10, true, true)
	check("after a fall", 11, false, true, left)
	roof := v.roof
	if check("a tick later", 12, false, true, left); v.roof != roof {
		t.Error("the roof is baked again though nothing more has fallen")
	}
	art := *v.art
	v.SetArt(&art)
	check("with new art", 13, false, true, left)
	check("after a seek to another fall", 90, true, false, right)
	check("after a rewind", 5, true, true)
}

func TestArenaComesWithItsBossOutlastsItAndGoesWithARewind(t *testing.T) {
	v, screen := brawlView(t, ""), ebiten.NewImage(320, 180)
	for _, step := range []struct {
		tick       int
		kind, want string
	}{
		{10, "thug", ""}, {11, "furnace", "furnace"}, {12, "thug", "furnace"}, {90, "thug", "furnace"}, {5, "thug", ""},
		{4, "duelist", "duelist"}, {3, "rival", "rival"}, {2, "legion", "legion"},
	} {
		f := heroAt(step.tick, 304)
		f.Fighters = append(f.Fighters, frame.Fighter{ID: 2, Kind: step.kind, X: 9000})
		v.Observe(f, data.Default())
		if v.Draw(screen, 1, Options{}); v.site.boss != step.want {
			t.Errorf("on tick %d, with a %s, the arena is %q", step.tick, step.kind, v.site.boss)
		}
	}
}

func TestArenaShowsFromAFrameInWhichItsBossHidesInAnotherBody(t *testing.T) {
	v, f := brawlView(t, ""), heroAt(300, 304)
	f.Fighters = append(f.Fighters, frame.Fighter{ID: 2, Kind: "thug", Ghost: frame.Ghost{Kind: "rival"}})
	if v.Observe(f, data.Default()); v.site.boss != "rival" {
		t.Errorf("the arena is %q", v.site.boss)
	}
}

func TestEveryBuiltInBossHasAnArena(t *testing.T) {
	art, tuning := brawlView(t, "").art, data.Default()
	for _, name := range tuning.KindNames() {
		if tuning.Kind(name).Boss && !art.roofs.HasArena(name) {
			t.Errorf("%s has none", name)
		}
	}
}

func TestThreeDoorsInARowAreReadOnEveryDisplay(t *testing.T) {
	arena, err := data.ParseMap("#####S###S###S#####\n...................\n...................\n...................")
	if err != nil {
		t.Fatal(err)
	}
	v, f := NewView(brawlView(t, "").art, arena, ""), heroAt(0, 304)
	f.Fighters[0].Y = 100
	v.Observe(f, data.Default())
	var signs []Sign
	for i, words := range [][2]string{{"HOLD OUT", "POSSESSION"}, {"ELITES", "THROWN BODIES"}, {"PROTECT", "LIGHTNING"}} {
		signs = append(signs, Sign{At: geom.V(176+128*float64(i), 16), Icon: IconFight, Badge: IconHunt, Label: words[0], Caption: words[1], Tint: "#6fc8ff"})
	}
	for _, d := range displays() {
		v.viewport = viewport{}
		o := Options{Signs: signs, Covered: []image.Rectangle{d.pauseButton()}, Comfort: &Comfort{TextSize: d.textSize, Quality: Low}}
		text := written(v, ebiten.NewImage(d.size.X, d.size.Y), o)
		for _, fault := range text.faults(d.size, o.Covered) {
			t.Errorf("on %v: %s", d, fault)
		}
		for _, sign := range signs {
			if !text.has(sign.Label) || !text.holds(sign.Caption) {
				t.Errorf("on %v, %s or %s is missing", d, sign.Label, sign.Caption)
			}
		}
	}
	if light := v.doors[0].Light; light.B != 1 || light == IconFight.Colour() {
		t.Errorf("a door tinted blue has the light %v", light)
	}
}
