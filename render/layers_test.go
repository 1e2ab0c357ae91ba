package render

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

func TestTheLayerOfStatesLabelsStatusesStagesZonesAndProps(t *testing.T) {
	f := heroAt(0, 304)
	hero := f.Fighters[0]
	f.Fighters = append(f.Fighters, frame.Fighter{ID: 2, Kind: "legion", X: hero.X + 130, Y: hero.Y, Radius: 15, HP: 1, MaxHP: 1, Stage: 2, Statuses: frame.Statuses{"burning"}})
	f.Props = []frame.Prop{{ID: 3, Kind: "barrel", X: hero.X - 150, Y: hero.Y + 60, Radius: 9, HP: 5, MaxHP: 25}}
	f.Zones = []frame.Zone{
		{ID: 1, Kind: "blast", By: 2, X: hero.X - 100, Y: hero.Y - 60, Radius: 20, Harms: true, StartsIn: 30, Warning: 60},
		{ID: 2, Kind: "spring", X: hero.X + 60, Y: hero.Y + 70, Radius: 16, StartsIn: 120, Warning: 60},
	}
	inspection := &frame.Inspection{
		Minds:    []frame.Mind{{ID: 2}},
		Statuses: []frame.Status{{By: 1, On: 2, Name: "burning", Stacks: 2, Left: 90}},
		Footings: []frame.Footing{{On: hero.ID, Zone: 1, Leeway: 18}},
	}
	v := brawlView(t, "")
	v.Observe(f, data.Default())
	seen := []string{"#2 · stage 2", "#3 barrel · 5/25", "#2's blast · harms", "acts in 0.5 s", "the map's spring · harmless", "marked in 1.0 s"}
	for known, more := range map[*frame.Inspection][]string{nil: {"burning"}, inspection: {"burning ×2 · 1.5 s · by #1", "leeway 0.3 s"}} {
		text := written(v, ebiten.NewImage(1280, 720), Options{Layers: Minds, Inspection: known, HideHUD: true})
		for _, want := range append(more, seen...) {
			if !text.has(want) {
				t.Errorf("%q is missing from %v", want, text)
			}
		}
	}
}
