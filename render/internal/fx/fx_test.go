package fx

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
)

// duel is the effects of a hero, 1, and a thug, 2.
type duel struct {
	Effects
	frame   frame.Frame
	cast    scene.Cast
	library *rig.Library
}

func newDuel(t *testing.T) *duel {
	t.Helper()
	library, err := rig.Load(data.Folder{})
	if err != nil {
		t.Fatal(err)
	}
	d := &duel{library: library}
	d.frame.Fighters = []frame.Fighter{{ID: 1, Kind: "hero", Player: 1, Weapon: "swords"}, {ID: 2, Kind: "thug", X: 30}}
	return d
}

func (d *duel) step(events ...frame.Event) {
	d.frame.Tick++
	d.frame.Events = events
	d.cast.Observe(&d.frame, d.library, data.Default())
	d.Observe(&d.frame, &d.cast, data.Default())
}

func TestEveryEventHasAVisibleAnswerThatPasses(t *testing.T) {
	shownElsewhere := []frame.EventType{frame.Warn, frame.Score, frame.Role, frame.Taunt, frame.Wave}
	d := newDuel(t)
	for _, kind := range frame.EventTypes() {
		d.step(frame.Event{Type: kind, By: 1, On: 2, Move: "staff.ultimate", Weight: 1, Detail: "win"})
		if shown := len(d.particles) > 0; shown == slices.Contains(shownElsewhere, kind) {
			t.Errorf("%s: shown is %v", kind, shown)
		}
		for range 120 {
			d.step()
		}
		if len(d.particles) > 0 {
			t.Fatalf("%s leaves %d particles after two seconds", kind, len(d.particles))
		}
	}
}

func TestNeverMoreThanThreeLargeFlashesASecond(t *testing.T) {
	d := newDuel(t)
	var flashes []int
	for range 300 {
		if d.step(frame.Event{Type: frame.Parry, By: 1, On: 2}); d.screen.flashed == d.frame.Tick {
			flashes = append(flashes, d.frame.Tick)
		}
	}
	if len(flashes) < 4 {
		t.Fatalf("parries flashed only on %v", flashes)
	}
	for i := 3; i < len(flashes); i++ {
		if flashes[i]-flashes[i-3] <= 60 {
			t.Fatalf("four flashes within a second: %v", flashes[i-3:i+1])
		}
	}
}

func TestThousandHitsAtOnceCostABoundedDraw(t *testing.T) {
	d := newDuel(t)
	d.step(slices.Repeat([]frame.Event{{Type: frame.Hit, By: 1, On: 2}}, 1000)...)
	if len(d.particles) > mostParticles {
		t.Errorf("there are %d particles", len(d.particles))
	}
}

func TestNewWordReplacesOneThatItWouldCover(t *testing.T) {
	d := newDuel(t)
	d.step(frame.Event{Type: frame.Miss, By: 1})
	d.step(frame.Event{Type: frame.Refuse, By: 1, Detail: "spirit"})
	words := slices.DeleteFunc(d.particles, func(p particle) bool { return p.text == "" })
	if len(words) != 1 || words[0].text != "NO SPIRIT" {
		t.Errorf("the words are %+v", words)
	}
}

func TestSwingLeavesATrailThatFades(t *testing.T) {
	d := newDuel(t)
	hero := &d.frame.Fighters[0]
	hero.State, hero.Action, hero.Phase = frame.Attacking, "swords.light1", frame.Swing
	for hero.Progress = 0.25; hero.Progress <= 1; hero.Progress += 0.25 {
		d.step()
	}
	if len(d.trails) == 0 || len(d.trails[0].samples) < 4 {
		t.Fatalf("the trails are %+v", d.trails)
	}
	hero.Phase = frame.Recovery
	for range 2 * trailLife {
		d.step()
	}
	if len(d.trails) > 0 {
		t.Errorf("%d trails outlast the swing", len(d.trails))
	}
}
