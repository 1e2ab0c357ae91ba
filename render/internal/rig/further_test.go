package rig

import (
	"testing"

	"outnumbered/combat/frame"
)

func TestFurtherHitboxIsThrownWithThePosesOfTheMoveThatItNames(t *testing.T) {
	s := fixtureWith(t, map[string]string{"enemies/more.toml": `
		move.thug.double = { extends = "thug.jab", recovery.time = 1, effects = ["second"] }
		effect.second = { beat = 2.6, hitbox = "thug.kick" }`})
	strikes := func(move string, phase frame.Phase, progress float64) Edge {
		edges, _ := s.last(s.start("thug").Move(s.tuning.Move(move)).Until(phase, progress)).Edges()
		return edges[0]
	}
	jab, kick := strikes("thug.jab", frame.Swing, 0), strikes("thug.kick", frame.Swing, 0)
	if first := strikes("thug.double", frame.Swing, 0); first != jab {
		t.Errorf("the first blow is at %v, and a jab at %v", first, jab)
	}
	if second := strikes("thug.double", frame.Recovery, 0.61); second.Tip.Dist(kick.Tip) > 4 {
		t.Errorf("the second blow is at %v, and a kick at %v", second, kick)
	}
}
