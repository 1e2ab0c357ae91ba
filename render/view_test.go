package render

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// These tests draw on images that are never shown. That needs no display, and
// runs everything up to the graphics driver.

func brawlView(t testing.TB, district string) *View {
	t.Helper()
	setup, err := data.Load(data.Sources{Scenario: "brawl"})
	if err != nil {
		t.Fatal(err)
	}
	art, err := LoadArt("")
	if err != nil {
		t.Fatal(err)
	}
	return NewView(art, setup.Scenario.Map, district)
}

func heroAt(tick int, x float64) *frame.Frame {
	return &frame.Frame{
		Tick:     tick,
		Fighters: []frame.Fighter{{ID: 1, Kind: "hero", Player: 1, X: x, Y: 170, Radius: 10, HP: 1, MaxHP: 1, Face: geom.V(1, 0)}},
		Players:  []frame.Player{{Player: 1, Body: 1}},
	}
}

func TestDrawBetweenTicksShowsABodyPartWayButASeekCuts(t *testing.T) {
	v, screen := brawlView(t, ""), ebiten.NewImage(320, 180)
	f := heroAt(1, 300)
	v.Observe(f, data.Default())
	f.Tick, f.Fighters[0].X = 2, 304 // a fight fills the same frame again
	v.Observe(f, data.Default())
	if v.Draw(screen, 0.25, Options{}); v.cast.Actor(1).At.X != 301 {
		t.Errorf("a quarter of the way from 300 to 304 the hero is at %v", v.cast.Actor(1).At)
	}
	v.Observe(heroAt(90, 100), data.Default())
	if v.Draw(screen, 0.25, Options{}); v.cast.Actor(1).At.X != 100 || !v.cast.Actor(1).Seen {
		t.Errorf("after a seek to 100 the hero is at %v", v.cast.Actor(1).At)
	}
}

func TestPixelsAreThoseOfTheParentOfASubImage(t *testing.T) {
	v, f := brawlView(t, ""), heroAt(0, 304)
	panel := image.Rect(400, 100, 720, 280)
	v.Observe(f, data.Default())
	v.Draw(ebiten.NewImage(800, 300).SubImage(panel).(*ebiten.Image), 1, Options{})
	hero := f.Fighters[0].Pos()
	pixel := v.ToScreen(hero)
	if !image.Pt(int(pixel.X), int(pixel.Y)).In(panel.Inset(60)) {
		t.Errorf("the hero is at %v, off the middle of %v", pixel, panel)
	}
	if back := v.ToWorld(pixel); back.Dist(hero) > 1e-6 {
		t.Errorf("%v came back as %v", hero, back)
	}
}

// A recording may come from a later release, or have been edited by hand.
func TestRecordingFullOfUnknownsAndLooseEndsStillShowsItsFighters(t *testing.T) {
	screen := ebiten.NewImage(320, 180)
	for _, district := range append(data.Districts(), "atlantis") {
		v := brawlView(t, district)
		v.Draw(screen, 1, Options{}) // before any frame
		f := heroAt(0, 304)
		f.Fighters = append(f.Fighters, frame.Fighter{
			ID: 2, Kind: "gremlin", X: 330, Y: 170, State: frame.Attacking, Action: "gremlin.bite", Phase: frame.Swing, Stage: 9, Warded: true,
		})
		f.Players = append(f.Players, frame.Player{Player: 2, Body: 77, Mark: 78, Host: 79, Cone: geom.Sector{Radius: 9}})
		f.Cues = []frame.Cue{{By: 77, On: 78, Answer: "duck"}, {By: 2, On: 1, Answer: frame.AnswerEvade, Rush: true, Area: geom.Sector{Radius: 5}}}
		f.Shots, f.Rings, f.Slots = []frame.Shot{{By: 77}}, []frame.Ring{{On: 77}}, []frame.Slot{{On: 77, Owner: 78}}
		for _, kind := range append(frame.EventTypes(), "sneeze") {
			f.Events = append(f.Events, frame.Event{Type: kind, By: 77, On: 78, Move: "gremlin.ultimate", Weight: 9})
		}
		for f.Tick = range 3 {
			v.Observe(f, data.Default())
		}
		v.Draw(screen, 0.5, Options{Layers: AllLayers, Prompts: Prompts{Parry: "△"}, Banner: "REPLAY", Hint: "\n"})
		if len(v.cast.Visible) != 2 {
			t.Errorf("in %s, %d of 2 fighters show", district, len(v.cast.Visible))
		}
	}
}

func TestShakeSettingScalesTheJoltOfABlow(t *testing.T) {
	screen := ebiten.NewImage(320, 180)
	seen := func(comfort *Comfort, events ...frame.Event) geom.Vec {
		v, f := brawlView(t, ""), heroAt(1, 300)
		v.Observe(f, data.Default())
		f.Tick, f.Events = 2, events
		v.Observe(f, data.Default())
		v.Draw(screen, 1, Options{Comfort: comfort})
		return v.ToScreen(geom.V(200, 100))
	}
	blow := frame.Event{Type: frame.Takedown, By: 1}
	calm := seen(nil)
	full, half, off := seen(nil, blow).Dist(calm), seen(&Comfort{Shake: 0.5}, blow).Dist(calm), seen(&Comfort{}, blow).Dist(calm)
	if off != 0 || half <= 0 || full < 1.5*half {
		t.Errorf("the view moves %v pixels with full shake, %v with half and %v with none", full, half, off)
	}
}

func TestOnlyABodyInFrontOfAPlayerCoversIt(t *testing.T) {
	screen := ebiten.NewImage(320, 180)
	for offset, want := range map[geom.Vec]bool{{Y: 20}: true, {Y: -20}: false, {X: 30, Y: 2}: false, {Y: 90}: false} {
		v, f := brawlView(t, ""), heroAt(0, 300)
		f.Fighters = append(f.Fighters, frame.Fighter{ID: 2, Kind: "thug", X: 300 + offset.X, Y: 170 + offset.Y, Radius: 10, Face: geom.V(0, -1)})
		v.Observe(f, data.Default())
		v.Draw(screen, 1, Options{})
		hero := v.cast.Actor(1)
		if cover := covered(hero, v.cast.Visible[slices.Index(v.cast.Visible, hero)+1:]); (cover > 0.5) != want {
			t.Errorf("a thug %v from the hero covers %v of it", offset, cover)
		}
	}
}

func TestSignIsADoorOnAnEntranceAndAPlaceElsewhere(t *testing.T) {
	arena, err := data.ParseMap("#S#\n...")
	if err != nil {
		t.Fatal(err)
	}
	v := NewView(brawlView(t, "").art, arena, "")
	v.Observe(heroAt(0, 48), data.Default())
	door := Sign{At: geom.V(48, 16), Icon: IconBoss, Locked: true}
	v.Draw(ebiten.NewImage(320, 180), 1, Options{
		Signs:   []Sign{door, {At: geom.V(48, 48), Icon: IconArtist}, {At: geom.V(9000, 0), Icon: "unheard of"}},
		Route:   Route{Nodes: []Node{{Links: []int{-1, 1, 99}, Current: true}, {Depth: 40, Lane: 2}}},
		Inks:    []string{"teal", "#20c0a0"},
		Comfort: &Comfort{TextSize: math.NaN(), Quality: -3},
	})
	if len(v.doors) != 1 || v.doors[0].At != door.At || !v.doors[0].Locked {
		t.Errorf("the doors are %+v", v.doors)
	}
}

func TestAGhostShowsOnlyWhereItsOutcomeDiffersAndNotAfterASeek(t *testing.T) {
	v := brawlView(t, "")
	for tick, x := range []float64{300, 330} {
		v.Observe(heroAt(tick, 300), data.Default())
		v.ObserveGhost(heroAt(tick, x))
		if shows := differs(v.ghosts.Actor(1), v.cast.Actor(1)); shows != (x != 300) {
			t.Errorf("a ghost at %g shows: %v", x, shows)
		}
	}
	if v.Observe(heroAt(90, 300), data.Default()); v.ghosts.Actor(1) != nil {
		t.Error("the ghost of another tick stays")
	}
}
