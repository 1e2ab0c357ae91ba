package render

import (
	"slices"
	"testing"

	"outnumbered/data"
)

func TestEveryMoveIsOnSomeKindsSheet(t *testing.T) {
	tuning := data.Default()
	var labels []string
	for _, kind := range append(tuning.KindNames(), "unheard of") {
		for _, s := range everyPose(kind, tuning) {
			labels = append(labels, s.label)
		}
	}
	for _, move := range tuning.MoveNames() {
		if !slices.Contains(labels, move) {
			t.Errorf("%s is on no sheet", move)
		}
	}
}

func TestASheetsPanelsFitItsWidthWithoutOverlapping(t *testing.T) {
	art, err := LoadArt("")
	if err != nil {
		t.Fatal(err)
	}
	var panels []panel
	for _, s := range lineUp(data.Default()) {
		panels = append(panels, s.act(art.figures, data.Default()))
	}
	const width = 1000
	height := arrange(panels, width)
	for i, p := range panels {
		end := p.at.Add(p.size)
		if end.X > width+1e-6 || end.Y > height+1e-6 {
			t.Errorf("%q ends at %v on a sheet of %v by %v", p.label, end, width, height)
		}
		for _, later := range panels[i+1:] {
			if later.at.X < end.X && later.at.Y < end.Y {
				t.Errorf("%q overlaps %q", later.label, p.label)
			}
		}
	}
}
