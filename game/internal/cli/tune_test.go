package cli

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"outnumbered/data"
)

// scuffle is over in a few seconds, and its [set] has a value that a preset must be able to take back.
const scuffle = `
map = """
#####
#P.t#
#####
"""
legend.t = "thug"
[set]
enemy.hero.health = 1
enemy.thug.health = 150
director.wait = 0.1
ring.slots = 4
`

func TestTuneWritesAPresetThatGivesTheCheckedFightByItself(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "scuffle.toml", scuffle)
	write(t, "mine.toml", "director.recover = 0.1\n")
	slots, _ := data.Default().Value("ring.slots")
	set := "ring.slots=" + slots.Plain()
	before, _ := data.Load(data.Sources{Scenario: "scuffle.toml", Preset: "mine.toml", Set: []string{set}})

	var out strings.Builder
	line := "tune --scenario scuffle.toml --preset mine.toml --set " + set + " --vary Enemy.Hero.Health=1..200 --want Masher=100% --runs 50 --strict --out mine.toml"
	if status := Run(strings.Fields(line), Terminal{nil, &out, io.Discard}); status != 0 {
		t.Fatalf("status %d:\n%s", status, &out)
	}
	wantMatch(t, out.String(), `(?s)enemy.hero.health +1..200 +1 +\d+.*masher +100% +\d+.\d% \(.*\) +100.0% \(92.9 to 100.0\) +met.*The wish is met\..*Wrote mine.toml`)

	after, err := data.Load(data.Sources{Scenario: "scuffle.toml", Preset: "mine.toml"})
	if err != nil {
		t.Fatal(err)
	}
	if diff := after.Tuning.Diff(before.Tuning); len(diff) != 1 || diff["enemy.hero.health"].Equal(data.Number(0)) {
		t.Errorf("alone, the preset differs by %v", diff)
	}
	seed := regexp.MustCompile(`seeds from (\d+)`).FindStringSubmatch(out.String())[1]
	lines := succeed(t, "", "sim --scenario scuffle.toml --preset mine.toml --bot masher --runs 50 --seed "+seed)
	wantMatch(t, lines[len(lines)-1], "Won 50 of 50")
}

func TestTuneWritesTheNearestAndFailsOnlyIfStrictWhenTheWishIsNotMet(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "scuffle.toml", scuffle)
	const line = "tune --scenario scuffle.toml --vary enemy.archer.health=1..99 --want idle=50 --runs 50 --out "
	wantMatch(t, strings.Join(succeed(t, "", line+"first.toml"), "\n"), `(?s)stays.*NOT MET.*cannot be met.*changed none of the fights.*Wrote first.toml`)
	fail(t, "", line+"mine.toml --strict", "not met; mine.toml holds the nearest")
	text, _ := os.ReadFile("mine.toml")
	wantMatch(t, string(text), `cannot be met.*\n# idle won 0.0% .*\n$`)
}

func TestTuneRefusesBadInputBeforeAnyFight(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "old.toml", "# old\n")
	const vary, want = "--vary director.wait=1..2 ", "--want novice=35 "
	var nine string
	for i := range 9 {
		nine += fmt.Sprintf("--vary key%d=1..2 ", i)
	}
	for line, words := range map[string]string{
		want:                                   "--vary",
		vary:                                   "--want",
		want + "--vary director.wiat=1..2":     `did you mean "director.wait"?`,
		want + "--vary enemy.thgu.health=1..2": `did you mean "enemy.thug.health"?`,
		want + "--vary player.1.director.wait=1..2":     "the same for everyone",
		want + "--vary player.7.defence.perfect=0..0.1": "player.1 to player.4",
		want + "--vary enemy.thug.boss=0..1":            "only a number can be varied, and this key takes true or false",
		want + "--vary director.wait=2..1":              "the low end comes first, as in 1..2",
		want + "--vary director.wait=1..1":              "nothing to vary",
		want + "--vary director.wait=1..99":             "must be a number from 0 to 10 s, not 99",
		want + "--vary ring.slots=2.5..6":               "a whole number",
		want + "--vary director.wait=nan..2":            `"nan" is not a number`,
		want + "--vary director.wait=1..inf":            `"inf" is not a number`,
		want + "--vary director.wait=0,6..2":            "decimal point",
		want + "--vary director.wait=0...5":             "KEY=LOW..HIGH",
		want + "--vary director.wait=1-2":               "KEY=LOW..HIGH",
		want + "--vary director.wait=1..":               "a number is missing",
		want + "--vary bot.novice.reaction=0..1":        "a model of a player",
		want + vary + "--vary Director.Wait=0..1":       "two ranges",
		want + nine:                          "at most 8 keys",
		vary + "--want novise=35":            `did you mean "novice"?`,
		vary + "--want novice=0.35":          "write 35, not 0.35",
		vary + "--want novice=135":           "from 0 to 100",
		vary + "--want novice=nan":           "not a number",
		vary + "--want novice=35,regular=70": "one BOT=PERCENT",
		vary + want + "--want NOVICE=50":     "two wishes",
		vary + want + "--runs 3":             "from 50 to 10000",
		vary + want + "--scenario endless":   "is endless",
		vary + want + "--scenario practice":  "nobody to beat",
	} {
		fail(t, "", "tune --out old.toml "+line, words)
	}
	if text, _ := os.ReadFile("old.toml"); string(text) != "# old\n" {
		t.Errorf("the old file now holds %q", text)
	}
	var complaints strings.Builder
	Run(strings.Fields("tune --out nowhere/mine.toml "+vary+want), Terminal{nil, io.Discard, &complaints})
	wantMatch(t, complaints.String(), `^outnumbered: .*nowhere`) // and no progress bar before it
}
