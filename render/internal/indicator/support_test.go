package indicator

import (
	"reflect"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// sceneAfter shows the last of some frames, about the origin.
func sceneAfter(t *testing.T, frames ...frame.Frame) *scene.Scene {
	t.Helper()
	library, err := rig.Load(data.Folder{})
	if err != nil {
		t.Fatal(err)
	}
	s := &scene.Scene{Canvas: &paint.Canvas{}, Cast: &scene.Cast{}, Tuning: data.Default(), Alpha: 1, Lens: space.Lens{Scale: 2, Size: geom.V(1040, 584)}}
	for i := range frames {
		s.Frame, frames[i].Tick = &frames[i], i+1
		s.Observe(s.Frame, library, s.Tuning)
	}
	s.Pose(s.Lens, s.Alpha)
	return s
}

func TestWhateverHelpsAnEnemyDrawsALineToItsSource(t *testing.T) {
	medic := frame.Fighter{ID: 1, Kind: "medic", X: -100, State: frame.Attacking, Phase: frame.Windup, Helps: 2}
	for name, c := range map[string]struct {
		source, helped frame.Fighter
		draw           func(*scene.Scene)
		line           bool
	}{
		"a captain":            {frame.Fighter{ID: 1, Kind: "captain", X: -100}, frame.Fighter{Leader: 1}, supportLines, true},
		"a captain of others":  {frame.Fighter{ID: 1, Kind: "captain", X: -100}, frame.Fighter{}, supportLines, false},
		"a mend's wind-up":     {medic, frame.Fighter{}, supportBeams, true},
		"a raise's wind-up":    {medic, frame.Fighter{State: frame.Dead, Raisable: true}, supportBeams, true},
		"a wind-up at a wreck": {medic, frame.Fighter{State: frame.Dead}, supportBeams, false},
	} {
		c.helped.ID, c.helped.Kind, c.helped.X = 2, "thug", 100
		s := sceneAfter(t, frame.Frame{Fighters: []frame.Fighter{c.source, c.helped}})
		if span := s.Extent(func() { c.draw(s) }).Size().X; (span >= s.Px(200)) != c.line {
			t.Errorf("%s draws across %.0f units", name, span/s.Lens.Scale)
		}
	}
}

func TestOneWhoWorksFromOffTheScreenIsMarkedAtItsEdgeWhileOthersAreInView(t *testing.T) {
	for kind, want := range map[string]bool{"medic": true, "captain": true, "bomber": true, "thug": false} {
		s := sceneAfter(t, frame.Frame{Fighters: []frame.Fighter{{ID: 1, Kind: "thug"}, {ID: 2, Kind: kind, X: 400}}})
		mark := s.Extent(func() { offscreenEnemies(s) })
		if got := mark.Lo.X > 0.9*s.Lens.Size.X && mark.Middle().X < s.Lens.Size.X; got != want {
			t.Errorf("the mark of a %s is at %v", kind, mark)
		}
	}
}

func TestThrowLineGoesAwayFromABodyThatStandsAndFollowsTheAimOfOneThatMoves(t *testing.T) {
	east, south := geom.V(1, 0), geom.V(0, 1)
	for name, c := range map[string]struct {
		step        float64
		enemy, want geom.Vec
	}{
		"standing":           {0, geom.V(60, 100), east},
		"steering":           {1, geom.V(200, 0), south},
		"aiming near a thug": {1, geom.V(60, 100), geom.V(40, 0).Toward(geom.V(60, 100))},
	} {
		at := func(y float64) frame.Frame {
			return frame.Frame{
				Fighters: []frame.Fighter{{ID: 1, Kind: "hero", Player: 1, Y: y, Face: south}, {ID: 2, Kind: "thug", X: c.enemy.X, Y: c.enemy.Y}},
				Props:    []frame.Prop{{ID: 3, Kind: "crate", X: 40}},
			}
		}
		s := sceneAfter(t, at(-c.step), at(0))
		if got := throwOf(s, s.Actor(1), s.Prop(3)); got.Dist(c.want) > 1e-9 {
			t.Errorf("%s, it goes %v, want %v", name, got, c.want)
		}
	}
}

func TestBothBadgesShowAWindowThatMashingHasCut(t *testing.T) {
	for _, answer := range []frame.Answer{frame.AnswerParry, frame.AnswerEvade} {
		drawn := func(lost int) *paint.Canvas {
			s := sceneAfter(t, frame.Frame{})
			badge(s, &frame.Cue{Answer: answer, ImpactIn: 30, Warning: 40, Window: 8, Lost: lost}, geom.V(300, 300))
			return s.Canvas
		}
		if reflect.DeepEqual(drawn(0), drawn(6)) {
			t.Errorf("the %s badge looks the same", answer)
		}
	}
}
