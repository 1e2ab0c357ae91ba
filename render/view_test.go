package render

import (
	"image"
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
	for _, district := range append(Districts(), "atlantis") {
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
