package scene

import (
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/space"
)

// casting returns a way to pose a frame of some fighters, numbered from 1.
func casting(t *testing.T) func(...frame.Fighter) *Cast {
	library, err := rig.Load(data.Folder{})
	if err != nil {
		t.Fatal(err)
	}
	tuning := data.Default()
	return func(fighters ...frame.Fighter) *Cast {
		for i := range fighters {
			fighters[i].ID, fighters[i].HP, fighters[i].MaxHP = frame.ID(i+1), 1, 1
		}
		var c Cast
		c.Observe(&frame.Frame{Fighters: fighters}, library, tuning)
		c.Pose(space.Lens{Scale: 1, Size: geom.V(800, 800)}, 1)
		return &c
	}
}

func TestAnOnlookerFacesThePlayerFromUnderTheFightAndIsNoFoe(t *testing.T) {
	cast := casting(t)
	for _, side := range []float64{-1, 1} {
		// The first of them jeers, and leans the way that it faces.
		c := cast(frame.Fighter{Kind: "onlooker", State: frame.Watching, Y: 5, Face: geom.V(0, 1)}, frame.Fighter{Kind: "hero", Player: 1, X: 100 * side})
		if a := c.Actor(1); a.Foe() || c.Visible[0] != a {
			t.Errorf("it is a foe: %v, and drawn first: %v", a.Foe(), c.Visible[0] == a)
		}
		if lean := c.Actor(1).Figure.Head().X; lean*side < 1 {
			t.Errorf("with the player at %v, its head is at %v", 100*side, lean)
		}
	}
}

func TestOnlyTheSummonsOfABossWithAWardWearTheMask(t *testing.T) {
	cast := casting(t)
	summon := frame.Fighter{Kind: "thug", Summoned: true}
	bare := cast(frame.Fighter{Kind: "thug"}).Actor(1).Figure.Light()
	for name, c := range map[string]struct {
		other  frame.Fighter
		masked bool
	}{
		"Legion":               {frame.Fighter{Kind: "legion", Stage: 1}, true},
		"no boss":              {frame.Fighter{Kind: "thug"}, true},
		"the Furnace":          {frame.Fighter{Kind: "furnace", Stage: 1}, false},
		"the Rival, in a body": {frame.Fighter{Kind: "thug", Ghost: frame.Ghost{ID: 9, Kind: "rival", Stage: 1}}, false},
	} {
		if masked := cast(summon, c.other).Actor(1).Figure.Light() != bare; masked != c.masked {
			t.Errorf("beside %s, it is masked: %v", name, masked)
		}
	}
}
