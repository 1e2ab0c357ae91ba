package timeline

import (
	"testing"

	"outnumbered/combat/frame"
)

func firingAt(tick int, effect string, fighters ...frame.Fighter) *frame.Frame {
	return &frame.Frame{Tick: tick, Fighters: fighters, Events: []frame.Event{{Type: frame.Fire, By: 7, Effect: effect}}}
}

func TestTheLogOfEffectsIsBoundedAndRemembersAnOwnerWhoHasGone(t *testing.T) {
	var log firings
	log.observe(firingAt(0, "lob", frame.Fighter{ID: 7, Kind: "bomber"}))
	for tick := 1; tick <= 3*MostFirings; tick++ {
		log.observe(firingAt(tick, "blast"))
	}
	if last := log[len(log)-1]; len(log) > MostFirings || last.Tick != 3*MostFirings || last.By.Kind != "bomber" {
		t.Errorf("the log has %d entries, and ends with %+v", len(log), last)
	}
}

func TestARerunLeavesAForksLogOfEffectsAlone(t *testing.T) {
	var log firings
	for tick := range 3 {
		log.observe(firingAt(tick, "first"))
	}
	rerun := log.until(0)
	rerun.observe(firingAt(1, "second"))
	if log[1].Effect != "first" || len(rerun) != 2 {
		t.Errorf("the fork has %+v, and the rerun %+v", log, rerun)
	}
}
