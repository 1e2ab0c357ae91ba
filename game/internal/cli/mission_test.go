package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/overrides"
)

func TestAMissionPrintsARowForEachRoomAndManyPrintWhereTheyEnded(t *testing.T) {
	wantMatch(t, strings.Join(succeed(t, "", "sim --mission --bot idle"), "\n"),
		`^room +district +type +layout +objective +outcome.*\n +1  neon +fight +\w+ +clear +loss .* 0%  - +\d+ \w+.*\n\n +seed +outcome.*\n +1  loss `)
	wantMatch(t, strings.Join(succeed(t, "", "sim --mission --bot idle --runs 3"), "\n"),
		`(?s)last room\n +1  loss[^\n]* 1 \w+\n.*Won 0 of 3.*Where runs ended:\n +room  1  neon +3  #+\n +won +0`)
}

func TestACampaignIsPlayedAsAMissionIs(t *testing.T) {
	wantMatch(t, strings.Join(succeed(t, "", "sim --campaign Mine --set campaign.mine.rooms=rest,brawl --set campaign.mine.districts=spire --bot idle"), "\n"),
		`\n +1  spire +rest +shelter .*\n +2  spire +fight +brawl +clear +loss `)
}

func TestEachFightOfAMissionIsRecordedAsItWent(t *testing.T) {
	t.Chdir(t.TempDir())
	line := succeed(t, "", "sim --mission --json --bot novice --ticks 400 --players 2 --heat 2 --upgrade 2:cinder --set enemy.thug.health=1 --set mission.waves=1 --set mission.rooms=2 --record run.rec")[0]
	wantMatch(t, line, `^\{"seed":1,"outcome":.*"hash":"\w+","rooms":\[\{"type":"fight","district":"neon","layout":"\w+","objective":"clear","enemies":\{.*\},"boss":"","outcome":"\w+","ticks":\d+,"hits_taken":\d+,"upgrade":"`)
	var got missionResult
	if err := json.Unmarshal([]byte(line), &got); err != nil {
		t.Fatal(err)
	}
	score := 0
	for i, room := range got.Rooms {
		if room.Objective == "" {
			continue
		}
		if want := fmt.Sprintf("run-%02d.rec", i+1); room.Recording != want {
			t.Fatalf("room %d is in %q", i+1, room.Recording)
		}
		succeed(t, "", "replay --verify "+room.Recording)
		lines := unpacked(t, room.Recording)
		wantMatch(t, lines[0], `"mission.heat":2,.*"player.2.build.upgrades":\["cinder"`)
		var fought missionResult
		if err := json.Unmarshal([]byte(lines[len(lines)-1]), &fought); err != nil {
			t.Fatal(err)
		}
		score += fought.Score
	}
	if score != got.Score || score == 0 {
		t.Errorf("the recordings score %d, and the mission %d", score, got.Score)
	}
}

func TestAFolderTakesAMissionsRecordings(t *testing.T) {
	t.Chdir(t.TempDir())
	wantMatch(t, strings.Join(succeed(t, "", "sim --mission --ticks 5 --record ."), "\n"), "Wrote .*: room-01.rec.$")
	succeed(t, "", "replay --verify room-01.rec")
}

func TestARoomComesWithTheBuildThatWasTakenOnTheWay(t *testing.T) {
	m, err := MissionFlags{Favour: "Fire"}.open(data.Sources{Set: []string{"mission.rooms=1", "mission.waves=1", "mission.bosses=brawl,brawl,brawl"}}, mission.Model{Bot: "reader", Ticks: roomTicks})
	if err != nil {
		t.Fatal(err)
	}
	room, src, err := m.room(1, 2)
	if err != nil {
		t.Fatal(err)
	}
	values, err := overrides.Open(src)
	if err != nil || len(room.Tuning.Build.Upgrades) != 1 || len(values.Tuning().Diff(room.Tuning)) > 0 {
		t.Errorf("the second room has the build %v, and the sources %+v: %v", room.Tuning.Build.Upgrades, src, err)
	}
}

func TestABadMissionIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	const shot = "shot --tick 1 --out a.png "
	for line, words := range map[string]string{
		"sim --mission --bot -":                            "--mission does not go with --bot -",
		"sim --mission --runs 2 --record a":                "--runs does not go with --record",
		"sim --mission --record nowhere/a.rec":             "nowhere",
		"sim --mission --record nowhere/":                  "nowhere",
		"sim --mission --record " + os.DevNull:             "a file for each room",
		"sim --mission --favour fier":                      `did you mean "fire"?`,
		"balance --out a --trials 3":                       "need --mission",
		"balance --out a --mission --trials=-1":            "--trials must be from 0",
		"balance --out a --mission --bot regualr":          `did you mean "regular"?`,
		"balance --out a --mission --sweep mission.heet=1": `"mission.heat"`,
		"balance --out nowhere/a --mission":                "nowhere",
		"sim --campaign mine":                              "the data in use has none",
		"sim --campaign mien --set campaign.mine.title=A":  `did you mean "mine"?`,
		"sim --campaign mine --mission":                    "choose one",
		"sim --campaign mine --bot -":                      "--campaign does not go with --bot -",
		"sim --favour fire":                                "--favour needs --mission",
		shot + "--room 2":                                  "--room needs --mission",
		shot + "--mission --room 0":                        "--room must be 1 or more",
		shot + "--mission --room 2 --bot idle":             "the mission of idle ends in room 1, with a loss",
	} {
		fail(t, "", line, words)
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("a refused command wrote %v", left)
	}
}
