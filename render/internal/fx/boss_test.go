package fx

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

func (d *duel) said(text string) bool {
	return slices.ContainsFunc(d.particles, func(p particle) bool { return p.text == text })
}

func TestPlatingDullsABladeAndMakesMuchOfAProp(t *testing.T) {
	d := newDuel(t)
	d.frame.Fighters[1] = frame.Fighter{ID: 2, Kind: "furnace", X: 30, HP: 1000, MaxHP: 1000, Plated: true}
	if d.step(frame.Event{Type: frame.Hit, By: 1, On: 2, Move: "swords.light1", Damage: 2}); len(d.of(spark))+len(d.of(flare)) > 0 || !d.said("PLATED") {
		t.Errorf("a blade leaves %+v", d.particles)
	}
	if d.step(frame.Event{Type: frame.Hit, By: 1, On: 2, Detail: "effect", Damage: 36}); len(d.of(rays)) == 0 || !d.said("−36") {
		t.Errorf("a prop leaves %+v", d.particles)
	}
}

func TestBossBreaksUpInItsOwnLightWithNoLargeFlash(t *testing.T) {
	d := newDuel(t)
	d.frame.Fighters[1] = frame.Fighter{ID: 2, Kind: "legion", X: 30, State: frame.Dead}
	d.step(frame.Event{Type: frame.Death, By: 1, On: 2})
	if _, light := colours(d.cast.Actor(2)); len(d.of(rays)) != 1 || d.of(rays)[0].colour != light || d.screen.flashed != 0 {
		t.Errorf("the rays are %+v, and the screen %+v", d.of(rays), d.screen)
	}
}

func TestSlabsFallFromAllOfACollapseAndNowhereElse(t *testing.T) {
	d := newDuel(t)
	d.frame.Zones = []frame.Zone{{ID: 1, X: 200, Radius: 140, Box: frame.Box{Dir: geom.V(0, 1), Length: 160, Width: 64}}}
	d.step(frame.Event{Type: frame.Collapse, Zone: 1, At: geom.V(200, 0)})
	outside := func(p particle) bool { return p.at.X < 168 || p.at.X > 232 || p.at.Y < -80 || p.at.Y > 80 }
	if slabs := d.of(slab); len(slabs) != 10 || slices.ContainsFunc(slabs, outside) {
		t.Errorf("the slabs are %+v", slabs)
	}
}
