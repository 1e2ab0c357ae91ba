package mission

import (
	"testing"

	"outnumbered/data"
)

func TestMissionsHashCoversItsFirstRoom(t *testing.T) {
	tuning := data.Default()
	whole, rest := New(1, tuning), New(1, tuning)
	rest.playRoom("expert", tuning, 1, 18000)
	all, _ := whole.Play("expert", tuning, 1, 18000)
	later, _ := rest.Play("expert", tuning, 1, 18000)
	if whole.Ticks != rest.Ticks || all == later {
		t.Errorf("%d ticks hash to %s, and %d without their first room to %s", whole.Ticks, all, rest.Ticks, later)
	}
}
