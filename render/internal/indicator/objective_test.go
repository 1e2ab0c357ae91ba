package indicator

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
)

func TestWhatMattersIsPointedToFromTheEdgeAndAnOnlookerIsNot(t *testing.T) {
	for name, c := range map[string]struct {
		far     frame.Fighter
		goal    frame.Objective
		pointed bool
	}{
		"a runner":        {goal: frame.Objective{Type: "hunt", Target: 2}, pointed: true},
		"a beacon":        {frame.Fighter{Friendly: true}, frame.Objective{Type: "protect", Target: 2}, true},
		"ground to take":  {goal: frame.Objective{Type: "capture", At: geom.V(400, 0)}, pointed: true},
		"ground, taken":   {frame.Fighter{Friendly: true}, frame.Objective{Type: "capture", At: geom.V(400, 0), Result: frame.Met}, false},
		"a haunted body":  {far: frame.Fighter{Ghost: frame.Ghost{ID: 9}}, pointed: true},
		"a lone onlooker": {far: frame.Fighter{State: frame.Watching}},
	} {
		c.far.ID, c.far.Kind, c.far.X = 2, "thug", 400
		near := frame.Fighter{ID: 1, Kind: "thug", Friendly: !c.pointed} // an enemy in view puts the usual pointers out
		s := sceneAfter(t, frame.Frame{Fighters: []frame.Fighter{near, c.far}, Objective: c.goal})
		s.Begin(ebiten.NewImage(8, 8))
		if mark := s.Extent(func() { Tags(s); Air(s) }); (mark.Hi.X > 0.9*s.Lens.Size.X) != c.pointed {
			t.Errorf("the mark of %s is at %v", name, mark)
		}
	}
}

func TestSleeperHasNoBarAndIsOfferedOnlyFromNear(t *testing.T) {
	for x, want := range map[float64]bool{40: true, 120: false} {
		s := sceneAfter(t, frame.Frame{
			Fighters: []frame.Fighter{{ID: 1, Kind: "hero", Player: 1}, {ID: 2, Kind: "thug", X: x, Radius: 10, Asleep: true, Strain: 1}},
			Players:  []frame.Player{{Player: 1, Body: 1, Mark: 2}},
		})
		s.Begin(ebiten.NewImage(8, 8))
		if bar := s.Extent(func() { Vitals(s) }); bar.Size().X > 0 {
			t.Errorf("it has a bar at %v", bar)
		}
		offered := false
		s.Prompts.Attack, s.OnText = "J", func(text string, _ paint.Box) { offered = offered || text == "TAKEDOWN" }
		if Air(s); offered != want {
			t.Errorf("from %v units, offered is %v", x, offered)
		}
	}
}
