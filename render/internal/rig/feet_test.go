package rig

import (
	"fmt"
	"math"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// footwork is what the feet did over a run of figures.
type footwork struct {
	slide   float64    // the farthest that a foot moved in a tick while it was down
	stretch float64    // the longest that a leg was, as a share of its bones
	down    [2]float64 // share of the ticks
	steps   [2]int
}

func sole(f *Figure, side skeleton.Side) (at space.Vec, down bool) {
	at = f.bones.Bone(skeleton.Ankle, side).At
	return at, math.Abs(at.Z-skeleton.AnkleHeight*f.bones.Scale) < 1e-6
}

func watchFeet(figures []Figure) footwork {
	var w footwork
	for i := 1; i < len(figures); i++ {
		f := &figures[i]
		for _, side := range skeleton.Sides {
			was, wasDown := sole(&figures[i-1], side)
			at, down := sole(f, side)
			w.stretch = max(w.stretch, at.Dist(f.bones.Bone(skeleton.Hip, side).At)/(2*skeleton.LegBone*f.bones.Scale))
			if down {
				w.down[side] += 1 / float64(len(figures)-1)
			}
			if down && wasDown {
				w.slide = max(w.slide, at.Dist(was))
			} else if down {
				w.steps[side]++
			}
		}
	}
	return w
}

func TestFeetStepInTurnWithoutSlidingAtAnySpeedAndBearing(t *testing.T) {
	s := newFixture(t)
	for _, kind := range []string{"hero", "thug", "brute", "grabber"} {
		for _, speed := range []float64{15, 35, 70, 135, 190} {
			for bearing := 0.0; bearing < 360; bearing += 45 {
				w := watchFeet(s.play(s.start(kind).Travel(geom.Heading(bearing).Scale(speed), 150)))
				// Feet that never touched the ground would not slide either.
				walks := min(w.down[0], w.down[1]) > 0.18 && min(w.steps[0], w.steps[1]) >= 3 && max(w.steps[0]-w.steps[1], w.steps[1]-w.steps[0]) <= 1
				if w.slide > 1e-6 || w.stretch > 1.2 || !walks {
					t.Errorf("%s at %v units a second, %v° off its facing: %+v", kind, speed, bearing, w)
				}
			}
		}
	}
}

func TestFeetDoNotSlideInAnyMoveOrState(t *testing.T) {
	s := newFixture(t)
	check := func(what string, figures []Figure) {
		if w := watchFeet(figures); w.slide > 1e-6 || w.stretch > 1.35 {
			t.Errorf("%s: %+v", what, w)
		}
	}
	running := s.start("thug").Travel(geom.V(135, 0), 30)
	for _, name := range s.tuning.MoveNames() {
		check(name, s.play(running.Move(s.tuning.Move(name)).Travel(geom.Vec{}, 20)))
	}
	for _, state := range everyState {
		for _, push := range []geom.Vec{{X: -40}, {Y: 230}} {
			check(fmt.Sprint(state, push), s.play(running.State(state, push, 45)))
		}
	}
}

func TestABodyThatTurnsOnTheSpotStepsRound(t *testing.T) {
	s := newFixture(t)
	script := s.start("thug")
	for tick := range 90 {
		script = script.With(func(f *frame.Fighter) { f.Face = geom.Heading(4 * float64(tick)) })
	}
	if w := watchFeet(s.play(script)); w.slide > 1e-6 || min(w.steps[0], w.steps[1]) < 4 {
		t.Errorf("%+v", w)
	}
}

func TestABodyThatStopsComesToRestOnBothFeet(t *testing.T) {
	s := newFixture(t)
	for ticks := 20; ticks < 50; ticks++ {
		figures := s.play(s.start("hero").Travel(geom.V(135, 0), ticks).Travel(geom.Vec{}, 120))
		if w := watchFeet(figures[ticks+30:]); min(w.down[0], w.down[1]) < 0.999 {
			t.Errorf("half a second after running for %d ticks: %+v", ticks, w)
		}
	}
}
