package rig

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/rehearse"
	"outnumbered/render/internal/rig/skeleton"
)

func (s fixture) bosses() []string {
	return slices.DeleteFunc(s.tuning.KindNames(), func(kind string) bool { return !s.tuning.Kind(kind).Boss })
}

func (s fixture) inStage(kind string, stage int) rehearse.Script {
	script := s.start(kind)
	script[0].Face, script[0].Stage = geom.Heading(70), stage
	script[0].Look = s.tuning.Stage(s.tuning.Kind(kind).Stages[stage-1]).Look
	return script
}

func TestEveryBossChangesItsOutlineForItsLastStage(t *testing.T) {
	s := newFixture(t)
	for _, kind := range s.bosses() {
		first, last := s.inStage(kind, 1), s.inStage(kind, len(s.tuning.Kind(kind).Stages))
		if alike := outlineOf(s.last(first)).likeness(outlineOf(s.last(last))); !s.looks.Has(last[0].Look) || alike > 0.93 {
			t.Errorf("as %q, the %s keeps %.0f%% of its outline", last[0].Look, kind, 100*alike)
		}
	}
}

func TestNoBossCarriesTheBombsOrTheCrossOfAPlainBody(t *testing.T) {
	s := newFixture(t)
	for _, kind := range s.bosses() {
		parts := func(traits look.Traits) int { return len(s.looks.Dress([]string{kind}, nil, traits, 0).Parts) }
		if extra := parts(equipmentOf(s.tuning.Kind(kind), s.tuning)) - parts(0); extra > 0 {
			t.Errorf("the %s has %d parts that come of its moves", kind, extra)
		}
	}
}

func TestEveryBossHasItsOwnEntranceWhichEndsInItsStance(t *testing.T) {
	s := newFixture(t)
	for _, kind := range s.bosses() {
		start := s.inStage(kind, 1)
		own := s.poses.Set([]string{kind}).Clip("enter") != s.poses.Set(nil).Clip("enter")
		entered, standing := s.last(start.State(frame.Entering, geom.Vec{}, 150)), s.last(start.Travel(geom.Vec{}, 150))
		if gap := apart(entered, standing, trunk...); !own || gap > 1 {
			t.Errorf("the %s has its own: %v, and ends %.1f from its stance", kind, own, gap)
		}
	}
}

func TestABossPlaysItsWholeDeathBeforeItFadesEvenFromTheFloor(t *testing.T) {
	s := newFixture(t)
	for _, kind := range s.bosses() {
		down := s.inStage(kind, 3).State(frame.Floored, geom.V(1, 0), 60).Until("", 0.45)
		dying := s.play(down.State(frame.Dead, geom.V(1, 0), s.tuning.Body.Linger.Ticks()))[len(down):]
		fading := slices.IndexFunc(dying, func(f Figure) bool { return f.bones.Dial[pose.Fade] > 0 })
		if early, late := dying[8].bones.Dial, dying[fading].bones.Dial; early[pose.Glow] < 0.5 || late[pose.Glow] > -0.99 || late[pose.Shed] < 1 {
			t.Errorf("the %s glows by %.2f and then by %.2f, having shed %.2f", kind, early[pose.Glow], late[pose.Glow], late[pose.Shed])
		}
	}
}

func TestEachBeatOfTheDuelistsStringsHoldsHerPointSomewhereElse(t *testing.T) {
	s := newFixture(t)
	beats := []string{"thrust", "cut", "backhand", "feint", "lunge", "whirl", "fleche"}
	for _, progress := range []float64{0.4, 0.8} {
		var held []Edge
		for _, beat := range beats {
			edges, _ := s.last(s.start("duelist").Move(s.tuning.Move("duelist."+beat)).Until(frame.Windup, progress)).Edges()
			for i, other := range held {
				if gap := other.Tip.Dist(edges[0].Tip) + other.Base.Dist(edges[0].Base); gap < 12 {
					t.Errorf("%.1f through their wind-ups, the %s and the %s are %.1f apart", progress, beat, beats[i], gap)
				}
			}
			held = append(held, edges[0])
		}
	}
}

func TestTheFurnaceIsShutWhilePlatedWhateverItDoesAndOpenWhileDazed(t *testing.T) {
	s := newFixture(t)
	start := s.start("furnace")
	busy := start.State(frame.Staggered, geom.Vec{}, 20).State(frame.Floored, geom.Vec{}, 40)
	for _, move := range []string{"piston", "blowout", "mortar", "flame", "whistle"} {
		busy = busy.Move(s.tuning.Move("furnace." + move))
	}
	for i, f := range s.play(busy) {
		if shut := f.bones.Dial[pose.Shut]; shut < 0.99 || f.Head().Z < 40 {
			t.Fatalf("in %s %s it is shut by %.2f, and %.0f high", busy[i].State, busy[i].Action, shut, f.Head().Z)
		}
	}
	for bearing := 0.0; bearing < 360; bearing += 90 {
		start[0].Face = geom.Heading(bearing)
		dazed := s.last(start.State(frame.Dazed, geom.Vec{}, 20))
		shut := *dazed
		shut.bones.Dial[pose.Shut] = 1
		if alike := outlineOf(dazed).likeness(outlineOf(&shut)); alike > 0.92 {
			t.Errorf("facing %v°, its plates change only %.0f%% of its outline", bearing, 100-100*alike)
		}
	}
}

func TestWhatIsRootedDoesNotTurnToDie(t *testing.T) {
	s := newFixture(t)
	dead := s.last(s.start("furnace").State(frame.Dead, geom.V(0, 1), 30))
	if facing := dead.bones.Bone(skeleton.Root, skeleton.Left).Forward; facing.X < 0.99 {
		t.Errorf("it faces %v", facing)
	}
}
