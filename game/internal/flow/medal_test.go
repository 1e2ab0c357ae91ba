package flow

import (
	"slices"
	"testing"

	"outnumbered/data"
	"outnumbered/game/internal/save"
)

// firstRelease is a save with a score that today's rules cannot give, and one that was silver.
const firstRelease = `{"format": 1, "progress": {"tutorial": true, "arenas": {
	"turns": {"attempts": 4, "score": 9999999},
	"gauntlet": {"attempts": 1, "score": 55000}}}}`

func (s *sitting) arenaOf(scenario string) data.Arena {
	return s.Arenas()[slices.IndexFunc(s.Arenas(), func(a data.Arena) bool { return a.Scenario == scenario })]
}

func TestAnOldScoreKeepsItsMedalAndRunAndDoesNotStandInANewOnesWay(t *testing.T) {
	store := save.Folder(t.TempDir())
	check(t, store.Write("save.json", []byte(firstRelease)))
	check(t, store.Write("best-turns.jsonl.gz", []byte("the old run")))
	s := sit(t, store)
	turns := s.arenaOf("turns")
	s.ToArena(turns)
	won := *s.finish()
	if s.Finish(); !won.NewBest || won.Attempt != 5 {
		t.Fatalf("the first run under the new scoring is %+v", won)
	}

	// A player who has been here first has the new score under the arena's own name.
	elsewhere := newPlayer(t)
	elsewhere.Progress().SetBest("turns", save.Record{Score: 1, Scoring: save.PresentScoring})
	offer, err := save.ReadOffer(s.ExportSave())
	check(t, err)
	elsewhere.ImportSave(offer)

	for where, later := range map[string]*sitting{"here": s.again(), "imported": elsewhere.again()} {
		now, old := later.Record(turns), later.OldRecord(turns)
		if now.Score != won.Score || old.Score != 9999999 || now.Attempts != 5 || later.Medal(turns) != Gold {
			t.Errorf("%s: the records are %+v and %+v, for %s", where, now, old, later.Medal(turns))
		}
		if run, _ := later.recordingOf(turns, save.FirstScoring); string(run) != "the old run" {
			t.Errorf("%s: the old run is now %.20q", where, run)
		}
		if later.WatchBest(turns, save.PresentScoring); later.Place() != BestRun || later.finish().Score != won.Score {
			t.Errorf("%s: the new run cannot be watched", where)
		}
		gauntlet := later.arenaOf("gauntlet")
		for _, needs := range []int{1, 1e8} {
			if gauntlet.Silver, gauntlet.Gold = needs, needs; later.Medal(gauntlet) != Silver {
				t.Errorf("%s: with medals at %d, the old silver is %s", where, needs, later.Medal(gauntlet))
			}
		}
	}
}
