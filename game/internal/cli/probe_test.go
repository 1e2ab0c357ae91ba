package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

const (
	probeRoom  = "map = '''\n#####\n#tPt#\n#t.t#\n#####'''\nlegend.t = 'thug'"
	probeCheap = "probe --scenario room.toml --tries 8 --set enemy.thug.health=1"
	probeDear  = "probe --scenario room.toml --tries 8 --only blind --set enemy.thug.health=5000 --set enemy.hero.health=1"
)

func TestProbePrintsEachFamilyAndThenTheWorstFind(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "room.toml", probeRoom)
	wantMatch(t, strings.Join(succeed(t, "", probeCheap), "\n"),
		`(?s)^family +wins.*expert +8/8.*blind +8/8[^\n]*FIND  loops .*unhit.*still.*camping.*plodding.*tool.*stalling.*playing to win.*`+
			`blind: wins 8 of 8 fights, where 5% is allowed.*The worst find is blind: loops [^\n]*$`)
	wantMatch(t, strings.Join(succeed(t, "", probeCheap+" --only blind --tattoo hawk"), "\n"), "where 25% is allowed")
}

func TestProbePrintsOneJSONLineAndRecordsItsWorstFind(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "room.toml", probeRoom)
	lines := succeed(t, "", probeCheap+" --only still,blind --players 2 --seed 70 --json --record a.rec")
	var report struct {
		Expert   struct{ Fights int }
		Families []struct{ Family string }
		Worst    struct {
			Family, Loop string
			Find         bool
			Wins, Seed   int
		}
	}
	if err := json.Unmarshal([]byte(lines[0]), &report); err != nil || len(lines) != 1 {
		t.Fatal(err, lines)
	}
	if w := report.Worst; report.Expert.Fights != 8 || len(report.Families) != 2 || w.Family != "blind" || w.Loop == "" || !w.Find || w.Wins == 0 || w.Seed < 70 {
		t.Error(lines[0])
	}
	wantMatch(t, succeed(t, "", "replay a.rec --verify")[0], "ok, .* a win")
	wantMatch(t, unpacked(t, "a.rec")[0], fmt.Sprintf(`"seed":%d,"players":2,`, report.Worst.Seed))
}

func TestProbeThatFindsNothingSaysSoAndLeavesTheFileAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "room.toml", probeRoom)
	write(t, "a.rec", "old")
	wantMatch(t, strings.Join(succeed(t, "", probeDear+" --record a.rec"), "\n"), "Found nothing cheap.*\n.*a.rec was not written")
	wantMatch(t, succeed(t, "", probeDear+" --json")[0], `"find":false.*"worst":null`)
	text, _ := os.ReadFile("a.rec")
	wantMatch(t, string(text), "^old$")
}

func TestProbeRatesOneLoopAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "room.toml", probeRoom)
	wantMatch(t, strings.Join(succeed(t, "", probeCheap+" --loop Attack/9"), "\n"),
		`expert .*\n *blind +8/8.*FIND  loops attack/9\n *unhit .*loops attack/9\n\n`)
	wantMatch(t, strings.Join(succeed(t, "", probeCheap+" --loop switch/9"), "\n"), `blind +0/8(?s:.*)Found nothing cheap`)
}

func TestProbeRefusesBadInputBeforeItSearches(t *testing.T) {
	t.Chdir(t.TempDir())
	for flags, words := range map[string]string{
		"--tries 0":                          "from 1 to 1000000, not 0",
		"--tries=-3":                         "not -3",
		"--tries 1000001":                    "from 1 to 1000000",
		"--loop jump/8":                      "jump",
		"--loop attack":                      "BUTTON/TICKS",
		"--loop attack/9223372036854775807":  "more than 3600 ticks",
		"--loop attack/8 --only tool":        "not as tool",
		"--builds=-1":                        "from 1 to 10000",
		"--builds 5 --only blind":            "does not go with --only",
		"--only dancing":                     "blind, unhit",
		"--tries 1000000 --record nowhere/a": "cannot write nowhere/a",
		"--scenario practice":                "nobody to beat",
		"--tattoo 2:hawk":                    "not in the fight",
	} {
		fail(t, "", "probe "+flags, words)
	}
}
