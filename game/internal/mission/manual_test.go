package mission_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/mission"
)

func TestTheManualsLayoutAndUpgradeJoinAMission(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../../../docs/missions.md")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, m := range regexp.MustCompile("(?s)Save this as `mydata/([^`]+)`:\\s+```toml\\s(.*?)```").FindAllSubmatch(page, -1) {
		files[string(m[1])] = string(m[2])
	}
	dir, checker := folder(t, files), data.NewChecker("")
	if err := checker.Check(dir); err != nil || len(files) != 3 || len(checker.Warnings()) > 0 {
		t.Fatal(err, len(files), checker.Warnings())
	}
	c := contentOf(t, data.Sources{Dir: dir})
	if _, err := c.NewCampaign("night_shift", 1, 1); err != nil {
		t.Error(err)
	}
	run := at(c, func(r mission.Room) bool {
		return r.Layout == "jetty" && r.District == "neon" && r.Family == "frost" && r.Objective == data.Clear && r.Ambush == ""
	})
	checkRoom(t, levelOf(t, c, run, 1))
	run.Rooms[run.Room().Next[0]].Next, run.Rooms[run.Room().Next[0]].Type = nil, mission.Boss
	run.Rooms[run.Path[0]].Next = run.Room().Next[:1]
	report, err := c.Play(run, mission.Model{Bot: "reader", Ticks: 18000, Favours: "frost"})
	if err != nil || report.Rooms[0].Outcome != frame.Win || !slices.Contains(run.Build(1), "rime") {
		t.Errorf("%v: %+v, with %v", err, report.Rooms[0], run.Builds)
	}
	if card := c.Tuning.UpgradeCard("rime", 2); card.Text != "A parry deals 10, and slows the attacker for 3 s." {
		t.Error(card)
	}
}
