package cli

import (
	"html"
	"os"
	"regexp"
	"strings"
	"testing"
)

func pageAt(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	noError(t, err)
	return string(page)
}

func TestBalanceReportsEachValuesFindsWithCommandsThatRepeatThem(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "-room.toml", "name = '<b>Pit'\n"+probeRoom)
	said := succeed(t, "", "balance --scenario=-room.toml --runs 2 --seed 9 --players 2 --tattoo 2:hawk --heat 1 --sweep enemy.thug.health=1,30 --out a.html")
	wantMatch(t, strings.Join(said, "\n"), `^Wrote a.html, from 28 fights.\nCheap play in "<b>Pit" with enemy.thug.health=1: \d finds, the worst first: blind, .*\n.*health=30: `)
	page := pageAt(t, "a.html")
	if strings.Contains(page, "<b>Pit") {
		t.Error("the name is not there as text")
	}
	for _, part := range strings.Split(page, `<h3 class="value">`)[1:] {
		command := regexp.MustCompile(`<pre>outnumbered (probe [^<]*--only still --record still.rec)`).FindStringSubmatch(part)
		if command == nil {
			t.Fatalf("no command in %s", part)
		}
		row := strings.Fields(succeed(t, "", html.UnescapeString(command[1]))[2])
		wantMatch(t, part, "<th>still<td><b>FIND</b><td>"+strings.Replace(row[1], "/", " of ", 1)+"<td>"+strings.Join(row[2:7], "<td>"))
	}
}

func TestBalanceSearchesAsMuchAsItIsAsked(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "room.toml", probeRoom)
	const quick = "balance --scenario room.toml --runs 1 --set enemy.thug.health=1 --out a.html"
	if said := succeed(t, "", quick+" --probe 0"); len(said) != 1 || strings.Contains(pageAt(t, "a.html"), "Cheap") {
		t.Errorf("with no search it says %q", said)
	}
	succeed(t, "", quick+" --probe 3")
	wantMatch(t, pageAt(t, "a.html"), `(?s)8 of 8.*--tries 3 --only`)
	fail(t, "", quick+" --probe=-1", "--probe must be from 0")
	fail(t, "", "probe --seeds=-1", "--seeds must be from 1")

	write(t, "room.toml", "map = 'P.'")
	wantMatch(t, succeed(t, "", quick)[1], "nobody to beat")
	wantMatch(t, pageAt(t, "a.html"), "Not searched: there is nobody to beat")
}

func TestBalanceOfMissionsSearchesTheGauntletOrTheScenarioThatIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	quick := "balance --mission --runs 1 --trials 0 --out a.html --set enemy.hero.health=1"
	for _, model := range []string{"reader", "expert", "plodder", "statue"} {
		quick += " --set bot." + model + ".skills=attack"
	}
	wantMatch(t, succeed(t, "", quick)[1], `^Cheap play in "[^"]*[gG]auntlet"`)
	wantMatch(t, pageAt(t, "a.html"), "probe --scenario gauntlet ")
	wantMatch(t, succeed(t, "", quick+" --scenario brawl")[1], `^Cheap play in "Brawl"`)
}
