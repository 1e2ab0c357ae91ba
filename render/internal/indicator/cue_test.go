package indicator

import (
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

func TestBadgesStayOnTheScreenAndOffEachOther(t *testing.T) {
	lens := space.Lens{Scale: 2, Size: geom.V(1280, 720)}
	for _, over := range []geom.Vec{{X: 640, Y: 300}, {X: -900, Y: 300}, {X: 5000, Y: -5000}, {X: 640, Y: 9000}} {
		var taken []geom.Vec
		for range 4 {
			at := placeBadge(lens, over, taken)
			if !lens.Sees(at, -2*badgeRadius) {
				t.Errorf("a badge over %v is at %v", over, at)
			}
			for _, other := range taken {
				if at.Dist(other) < 2*badgeRadius*lens.Scale {
					t.Errorf("badges over %v overlap at %v and %v", over, at, other)
				}
			}
			taken = append(taken, at)
		}
	}
}

func TestRingClosesJustAsTheBlowLands(t *testing.T) {
	cue := frame.Cue{ImpactIn: 40, Warning: 40}
	if got := cueProgress(&scene.Scene{}, &cue); got != 0 {
		t.Errorf("a new cue is %v progress", got)
	}
	cue.ImpactIn = 1
	if got := cueProgress(&scene.Scene{Alpha: 1}, &cue); got != 1 {
		t.Errorf("a cue about to land is %v progress", got)
	}
}

func TestCueOfAFallenArcherFollowsItsArrow(t *testing.T) {
	f := &frame.Frame{Shots: []frame.Shot{{ID: 1, By: 7, At: geom.V(80, 20)}}}
	s := &scene.Scene{Cast: &scene.Cast{}, Frame: f, Before: f}
	if at, _ := threat(s, &frame.Cue{By: 7, On: 1}); at != f.Shots[0].At {
		t.Errorf("the cue is at %v", at)
	}
}

func TestAttackerIsRimmedInItsCuesColourEvenAsAHost(t *testing.T) {
	f := &frame.Frame{
		Cues:    []frame.Cue{{By: 2, Answer: frame.AnswerParry}, {By: 3, Answer: frame.AnswerEvade}},
		Players: []frame.Player{{Host: 3, FreeHost: 4}},
	}
	for id, want := range map[frame.ID]paint.Colour{2: paint.Parry, 3: paint.Evade, 4: paint.Spirit, 5: {}} {
		if got := Rim(&scene.Scene{Cast: &scene.Cast{}, Frame: f}, id); got != want {
			t.Errorf("#%d has a rim of %v, want %v", id, got, want)
		}
	}
}

func TestBadgeOfAnAttackerInFrontStepsOffItsTarget(t *testing.T) {
	lens := space.Lens{Scale: 2, Size: geom.V(1280, 720)}
	chest := lens.Point(space.V(0, 0, 22))
	for _, attacker := range []geom.Vec{{Y: 40}, {X: -6, Y: 50}, {Y: -40}, {X: 60}} {
		head := lens.Point(space.Above(attacker, 38))
		badge := placeBadge(lens, sidestep(lens, head, geom.Vec{}), nil)
		if inFront := attacker.Y > 0; badge.Dist(chest) < 2*badgeRadius*lens.Scale || (badge.X != head.X) != inFront {
			t.Errorf("from %v, the badge is %v from the target's chest", attacker, badge.Sub(chest))
		}
	}
}
