package balance

import (
	"encoding/base64"
	"encoding/xml"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/mission"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// brief returns sources whose missions have a short fight and the boss "a&lt" in each district.
func brief(t *testing.T, set ...string) data.Sources {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "scenarios"), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "scenarios", "a&lt.toml"), []byte("map = '''\n#######\n#.....#\n#.P.t.#\n#######'''\nlegend.t = 'thug'"), 0o666); err != nil {
		t.Fatal(err)
	}
	return data.Sources{Dir: dir, Set: append(set, "mission.rooms=1", "mission.waves=1", "mission.last_budget=2", "mission.ambush=", "mission.bosses=a&lt,a&lt,a&lt")}
}

func TestAReportOfMissionsHasEveryPartAndKeepsNamesAsText(t *testing.T) {
	m := must(NewMissions(brief(t), "enemy.hero.health=1,500"))
	m.Models, m.Subject, m.Trials, m.tattoos = []string{"idle"}, "idle", 1, m.tattoos[:1]
	played := 0
	if err := m.Run(1, 1, func() { played++ }); err != nil || played != m.Count(1) {
		t.Fatalf("played %d of %d: %v", played, m.Count(1), err)
	}
	m.variants[0].value = "<script>"
	var out strings.Builder
	if err := m.WriteHTML(&out); err != nil {
		t.Fatal(err)
	}
	page := out.String()
	for _, words := range []string{"Win rate", "Where runs end: idle", "Health along the way: idle", "Upgrades", "Tattoos", m.tattoos[0], "From &lt;script&gt; to 500"} {
		if !strings.Contains(page, words) {
			t.Errorf("the page lacks %q", words)
		}
	}
	if strings.Contains(page, "<script") || strings.Contains(page, "NaN") {
		t.Error("the page holds a script, or a figure that is no number")
	}
	charts := ""
	for _, found := range regexp.MustCompile(`base64,([^"]+)`).FindAllStringSubmatch(page, -1) {
		svg := must(base64.StdEncoding.DecodeString(strings.ReplaceAll(found[1], "&#43;", "+")))
		if err := xml.Unmarshal(svg, new(struct{})); err != nil {
			t.Errorf("a chart is not well formed: %v", err)
		}
		charts += string(svg)
	}
	if !strings.Contains(charts, ">a&amp;lt<") || !strings.Contains(charts, ">foundry<") {
		t.Error("no chart marks the boss and the district")
	}
}

func TestNoTwoOfTheSubjectsMissionsShareASeed(t *testing.T) {
	m := must(NewMissions(data.Sources{Tattoos: []string{"hawk"}}, ""))
	m.Trials, m.runs, m.tattoos = 2, 3, m.tattoos[:6]
	seen := map[uint64]bool{}
	for _, job := range must(m.plan()) {
		if job.model == m.Subject && seen[job.seed] {
			t.Fatalf("seed %d is played twice", job.seed)
		}
		seen[job.seed] = seen[job.seed] || job.model == m.Subject
	}
	if len(seen) != 3+2*(bareShare+6) || slices.Contains(m.tattoos, "hawk") {
		t.Errorf("%d seeds, in %v", len(seen), m.tattoos)
	}
}

func TestAMissionKnowsWhatWasOfferedAndWhatWasTaken(t *testing.T) {
	content := must(mission.Load(brief(t), mission.FromFiles))
	c := must(playMission(content, 1, mission.Model{Bot: "reader", Ticks: bots.Timeout}))
	first := c.rooms[0].Upgrade
	if !c.firstOffers[first] || len(c.firstOffers) <= content.Tuning.Mission.Choices {
		t.Errorf("it took %q first, of the offers %v", first, c.firstOffers)
	}
	for name, took := range c.firstOffers {
		if took && !slices.ContainsFunc(c.rooms, func(v mission.Visit) bool { return v.Upgrade == name }) {
			t.Errorf("%s counts as taken", name)
		}
	}
}

func TestAnUpgradeThatOnlySurvivorsAreOfferedGetsNoCreditForThat(t *testing.T) {
	var all []course
	for _, group := range []struct {
		count   int
		outcome frame.Outcome
		offers  map[string]bool
	}{
		{200, frame.Loss, nil},
		{30, frame.Win, map[string]bool{"late": true, "strong": true}}, {10, frame.Loss, map[string]bool{"late": true, "strong": false}},
		{60, frame.Win, map[string]bool{"late": false}}, {20, frame.Loss, map[string]bool{"late": false}},
	} {
		all = append(all, slices.Repeat([]course{{outcome: group.outcome, firstOffers: group.offers}}, group.count)...)
	}
	if late, strong := upgradeEffect("late", all), upgradeEffect("strong", all); late.Gain() != 0 || late.Clear() || !strong.Clear() || upgradeEffect("unseen", all).Known() {
		t.Errorf("late gains %g, and strong %g", late.Gain(), strong.Gain())
	}
}

func TestTheIntervalOfAGainIsNewcombes(t *testing.T) {
	got := effect{Tally{Fights: 70, Wins: 56}, Tally{Fights: 80, Wins: 48}}.Confidence()
	if math.Abs(got.Low-5.24) > 0.01 || math.Abs(got.High-33.39) > 0.01 {
		t.Errorf("56 of 70 against 48 of 80 gives %+v", got)
	}
}

func TestRoomsAreCountedWhereRunsEndAndAmongThoseWhoLeft(t *testing.T) {
	hunt := mission.Visit{Objective: data.Hunt, Outcome: frame.Win, Health: 0.8, Failed: true}
	all := []course{
		{outcome: frame.Win, rooms: []mission.Visit{hunt, {Objective: data.Hunt, Outcome: frame.Win, Health: 0.5}}},
		{outcome: frame.Loss, rooms: []mission.Visit{{Outcome: frame.Win, Health: 0.2}, {Objective: data.Hunt, Outcome: frame.Loss}}},
	}
	if ends, health, failed := endsByRoom(all, 2), healthByRoom(all), failures(data.Hunt, all); !slices.Equal(ends, []float64{0, 50}) ||
		!slices.Equal(health, []float64{50, 50}) || failed.Wins != 2 || failed.Fights != 3 {
		t.Errorf("ends %v, health %v, and %d of %d failed", ends, health, failed.Wins, failed.Fights)
	}
}
