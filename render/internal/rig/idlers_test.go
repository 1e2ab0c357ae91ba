package rig

import (
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/pose"
)

func TestASleeperSitsWithDarkEyesAndGetsUpSmoothly(t *testing.T) {
	s := newFixture(t)
	for _, kind := range s.tuning.KindNames() {
		if k := s.tuning.Kind(kind); k.Rooted || k.Boss {
			continue
		}
		for id := frame.ID(1); id <= 2; id++ {
			script := s.start(kind)
			script[0].ID = id
			awake := s.last(script)
			script[0].Asleep, script[0].Unaware = true, true
			figures := s.play(script.With(func(f *frame.Fighter) { f.Asleep, f.Unaware = false, false }).Travel(geom.Vec{}, 40))
			height := func(tick int) float64 { return figures[tick].Chest().Z / awake.Chest().Z }
			if light := figures[0].Light(); height(0) < 0.35 || height(0) > 0.65 || max(light.R, light.G, light.B) > 0.3 {
				t.Errorf("asleep, a %s is %.2f of its height, with lamps of %v", kind, height(0), light)
			}
			if height(10) > 0.8 || height(40) < 0.9 || figures[40].Light() != awake.Light() {
				t.Errorf("a %s gets up through %.2f of its height to %.2f", kind, height(10), height(40))
			}
		}
	}
}

func TestOnlookersAreDimAndUnlikeEachOtherUntilRoused(t *testing.T) {
	s := newFixture(t)
	var ring []*Figure
	for id := frame.ID(1); id <= 4; id++ {
		script := s.start("onlooker")
		script[0].ID = id
		script = script.State(frame.Watching, geom.Vec{}, 30)
		f, roused := s.last(script), s.last(script.Travel(geom.Vec{}, 15))
		if f.bones.Dial[pose.Dim] < 0.4 || roused.bones.Dial[pose.Dim] > 0 {
			t.Errorf("onlooker %d is dim by %v, and then by %v", id, f.bones.Dial[pose.Dim], roused.bones.Dial[pose.Dim])
		}
		for i, other := range ring {
			if gap := apart(f, other, wholeBody...); gap < 8 {
				t.Errorf("onlookers %d and %d are %.1f apart", i+1, id, gap)
			}
		}
		ring = append(ring, f)
	}
}

func TestADimOrDeadBodyIsDarkerAndNotSeeThrough(t *testing.T) {
	for _, b := range []brush{{opacity: 1, dim: 0.5}, {opacity: 1, glow: -1}} {
		b.mixDye()
		if c := b.dye(paint.White); c.A < 0.999 || c.R > 0.8 {
			t.Errorf("white becomes %v", c)
		}
	}
}
