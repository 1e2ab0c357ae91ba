package app

import (
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// restartInTheLab opens the lab, and presses its key to start the fight again.
func (l *sitting) restartInTheLab() {
	l.wait(30)
	l.tap(ebiten.KeyF1)
	l.update(input.Reading{}, ui.Input{Keys: []ebiten.Key{ebiten.KeyN}}, oneTick)
	l.tap(ebiten.KeyF1)
	if tick := l.game.Fight().Frame().Tick; tick > 2 {
		l.t.Fatalf("the fight is at tick %d", tick)
	}
}

func TestTheLabsRestartIsAnotherAttemptAtAnArenaButNotAtAMission(t *testing.T) {
	l := sit(t, "")
	arena := l.game.Arenas()[0]
	l.game.ToArena(arena)
	l.restartInTheLab()
	l.wantAt(flow.Arena, "")
	l.game.NewMission(7, 0)
	l.restartInTheLab()
	l.wantAt(flow.Mission, "")
	if p := l.game.Progress(); p.Arenas[arena.Scenario].Attempts != 2 || p.Attempts[7] != 1 {
		t.Errorf("the save holds %+v", p)
	}
}

func TestTheSeatsThatWereAskedForOutlastARestartAndANewScenario(t *testing.T) {
	l := sit(t, "players=3")
	l.restartInTheLab()
	restarted := len(l.viewer.shown.Players)
	l.drop(fstest.MapFS{"yard.toml": {Data: []byte("map = '''\n#####\n#.P.#\n#...#\n#####\n'''\n")}})
	l.wait(5)
	if f := l.game.Fight(); restarted != 3 || f.Scenario().Name != "yard" || len(f.Frame().Players) != 3 {
		t.Errorf("%d start again, and %d go to %s", restarted, len(f.Frame().Players), f.Scenario().Name)
	}
}
