package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
)

// lastFrame has an outside bot give one reply for a second, and returns the last tick that it saw.
func lastFrame(t *testing.T, reply, flags string) *frame.Frame {
	t.Helper()
	lines := succeed(t, strings.Repeat(reply+"\n", 61), "sim --bot - --ticks 60 "+flags)
	var f frame.Frame
	if err := json.Unmarshal([]byte(lines[len(lines)-2]), &f); err != nil {
		t.Fatal(err)
	}
	return &f
}

func TestEachPlayerWearsTheTattoosNamedForThem(t *testing.T) {
	for flags, want := range map[string][]float64{
		"--tattoo leech": {65},
		"--players 2 --tattoo hawk --tattoo leech":   {65, 65},
		"--players 3 --tattoo hawk --tattoo 2:leech": {100, 65, 100},
	} {
		f := lastFrame(t, "{}", flags)
		var got []float64
		for _, p := range f.Players {
			got = append(got, f.Fighter(p.Body).MaxHP)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s gives heroes of %v health", flags, got)
		}
	}
}

func TestUpgradesAndHeatComeDownToKeys(t *testing.T) {
	for flags, want := range map[string][]string{
		"--upgrade Cinder --upgrade cinder --heat 3":            {`"build.upgrades":["cinder","cinder"]`, `"mission.heat":3`},
		"--upgrade cinder --upgrade 2:cinder":                   {`"build.upgrades":["cinder"]`, `"player.2.build.upgrades":["cinder","cinder"]`},
		"--upgrade cinder --set player.1.build.upgrades=cinder": {`"build.upgrades":["cinder","cinder"]`, `"player.2.build.upgrades":["cinder"]`},
		"--set mission.heat=5 --heat 0":                         {`"mission.heat":0`},
	} {
		header := succeed(t, "", "sim --bot - --players 2 --set upgrade.cinder.ranks=2 "+flags)[0]
		for _, value := range want {
			if !strings.Contains(header, value) {
				t.Errorf("%s does not give %s", flags, value)
			}
		}
	}
}

func TestAnOutsideBotPlaysAsManyAsItGivesCommandsFor(t *testing.T) {
	second := func(reply string) float64 {
		f := lastFrame(t, reply, "--players 2")
		return f.Fighter(f.Players[1].Body).X
	}
	if left, still, model := second(`[{},{"move":[-1,0]}]`), second(`[{},{}]`), second(`{}`); left >= still || model == still || model != second(`[{}]`) {
		t.Errorf("the second hero walks to %g, stands at %g, and with a model goes to %g", left, still, model)
	}
	fail(t, "[{},{},{}]\n", "sim --bot - --players 2", "3 commands, for 2 players")
	fail(t, "[{},7]\n", "sim --bot - --players 2", "must be a JSON object")
}

func TestEveryPlayerGetsABotAndTheirRecordingVerifies(t *testing.T) {
	file := filepath.Join(t.TempDir(), "two.rec")
	wantMatch(t, succeed(t, "", "sim --json --players 2 --tattoo 2:monk --record "+file)[0], `.*"outcome":"win".*"hits_taken":0,.*`)
	succeed(t, "", "replay --verify "+file)
	const mission = "sim --mission --json --set mission.rooms=2 --set mission.waves=1"
	alone, together := succeed(t, "", mission)[0], succeed(t, "", mission+" --players 2")[0]
	if wantMatch(t, together, `.*"outcome":"win".*"hits_taken":0,.*`); together == alone {
		t.Error("a mission of two is played as by one")
	}
}

func TestABalanceReportIsOfThePartyThatItNames(t *testing.T) {
	file := filepath.Join(t.TempDir(), "report.html")
	write(t, file+".toml", "map = \"\"\"\n#######\n#P...t#\n#.....#\n#######\n\"\"\"\n[legend]\nt = \"thug\"\n")
	succeed(t, "", "balance --runs 1 --players 2 --tattoo 2:hawk --scenario "+file+".toml --out "+file)
	if page, _ := os.ReadFile(file); !strings.Contains(string(page), "tattoo 2:hawk. 2 players") {
		t.Error("the report does not say who played")
	}
}

func TestABadPartyIsRefusedByEveryCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, command := range []string{"play", "sim", "shot --tick 1 --out a.png", "balance --out a.html", "probe"} {
		for flags, words := range map[string]string{
			"--players 0":     "--players: must be a number from 1 to 4",
			"--players two":   "from 1 to 4",
			"--tattoo hwak":   `unknown tattoo "hwak"; did you mean "hawk"?`,
			"--tattoo hawk:2": `did you mean "2:hawk"?`,
			"--tattoo 0:hawk": "from 1 to 4",
			"--tattoo 1:":     "must be a tattoo's name",
			"--tattoo 2:hawk": "set players to 2",

			"--upgrade cindr":    `unknown upgrade "cindr"; did you mean "cinder"?`,
			"--upgrade cinder:2": `did you mean "2:cinder"?`,
			"--upgrade 2:cinder": "set players to 2",
			"--upgrade a,b":      "repeat it for more",
			"--heat=-1":          "--heat: must be a whole number from 0",
			"--heat 99":          "the heat must be from 0 to",

			"--set upgrade.cinder.ranks=1 --upgrade cinder --upgrade 1:cinder": "goes up to rank 1, and player 1 would have it at rank 2",
		} {
			fail(t, "", command+" "+flags, words)
		}
	}
}
