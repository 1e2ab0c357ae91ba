package mission_test

import (
	"slices"
	"strings"
	"testing"

	"outnumbered/data"
	"outnumbered/game/internal/mission"
)

// yard is a scenario with one of a kind in it.
func yard(kind string) string {
	return "map = \"\"\"\n####S####\n#...x...#\n#...P...#\n#########\n\"\"\"\nlegend.x = \"" + kind + "\"\n"
}

func TestAMissionDoesWithoutWhatAFolderHasMadeUnfit(t *testing.T) {
	t.Parallel()
	c := contentOf(t, data.Sources{Dir: folder(t, map[string]string{
		"scenarios/duelist.toml": yard("thug"),
		"scenarios/legion.toml":  "endless = true\n" + yard("legion"),
		"scenarios/shelter.toml": yard("thug"),
		"mine.toml":              "enemy.rival.extends = 'dummy'\nenemy.courier.extends = 'dummy'\nobjectives.protect = ''",
	})})
	remarks := strings.Join(c.Remarks, "\n")
	for _, want := range []string{"duelist, since it has no boss", "legion, since it is endless", "shelter, since it is a fight", "rival, since it has nobody", "hunt", "protect"} {
		if !strings.Contains(remarks, want) {
			t.Errorf("nothing says %q in:\n%s", want, remarks)
		}
	}
	var bosses []string
	eachRoom(c, 1, func(run *mission.Run) {
		room := run.Room()
		if room.Ambush != "" || room.Objective == data.Hunt || room.Objective == data.Protect {
			t.Errorf("it has planned %+v", room)
		}
		if room.Type != mission.Boss && room.Type != mission.Rest {
			return
		}
		s := levelOf(t, c, run, 1).Setup.Scenario
		if s.Endless || room.Quiet() && len(s.Placed()) > 0 {
			t.Errorf("%+v is %+v", room, s)
		}
		if i := slices.IndexFunc(s.Placed(), func(p data.Placement) bool { return c.Tuning.Kind(p.Kind).Boss }); i >= 0 {
			bosses = append(bosses, s.Placed()[i].Kind)
		}
	})
	if !slices.Equal(bosses, []string{"furnace", "legion"}) {
		t.Errorf("its bosses are %v", bosses)
	}
}

func TestAMissionThatCouldNotBeFinishedIsRefusedBeforeItSetsOut(t *testing.T) {
	t.Parallel()
	for want, src := range map[string]data.Sources{
		"mission.ambush cannot be the scenario shelter, since it has nobody to beat": {Set: []string{"mission.ambush=shelter"}},
		"mission.bosses cannot be the scenario endless, since it is endless":         {Set: []string{"mission.bosses=endless"}},
		"mission.parlour cannot be the scenario brawl, since it is a fight":          {Set: []string{"mission.parlour=brawl"}},
		`unknown kind "thugg"`: {Dir: folder(t, map[string]string{"scenarios/a.toml": yard("thugg") + "room.idea = 'A slip.'"})},
	} {
		if c, err := mission.Load(src, mission.FromFiles); c != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestOurOwnSetPiecesAreFitAndADesignersBossNeedNotBeOne(t *testing.T) {
	t.Parallel()
	if c := contentOf(t, data.Sources{Dir: t.TempDir(), Set: []string{"mission.bosses=duelist,furnace,legion,gauntlet"}}); len(c.Remarks) > 0 {
		t.Error(c.Remarks)
	}
}

func TestOnlyACrowdIsDrawnThoughEveryKindIsGivenACost(t *testing.T) {
	c := tuned(t, "base.enemy.cost=1")
	for _, name := range []string{c.Tuning.Objectives.Runner, c.Tuning.Objectives.Protect, "onlooker", "stoker"} {
		if c.Tuning.Kind(name).Cost > 0 {
			t.Errorf("waves may draw the %s", name)
		}
	}
}
