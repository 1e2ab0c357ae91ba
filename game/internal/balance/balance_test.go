package balance_test

import (
	"encoding/base64"
	"encoding/xml"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"outnumbered/data"
	"outnumbered/game/internal/balance"
	"outnumbered/game/internal/bots"
)

func run(t *testing.T, src data.Sources, sweep string, runs int, models ...string) *balance.Experiment {
	t.Helper()
	experiment, err := balance.New(src, sweep)
	if err != nil {
		t.Fatal(err)
	}
	experiment.Models = models
	played := 0
	if err := experiment.Run(1, runs, func() { played++ }); err != nil || played != experiment.Fights(runs) {
		t.Fatalf("played %d of %d: %v", played, experiment.Fights(runs), err)
	}
	return experiment
}

func pageOf(t *testing.T, s *balance.Experiment) string {
	t.Helper()
	var page strings.Builder
	if err := s.WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestASweepShowsThatMoreAttackersThrowMoreBlows(t *testing.T) {
	s := run(t, data.Sources{}, "director.max_attackers=1, 3", 10, "novice")
	one, three := s.Variants[0].Tallies[0], s.Variants[1].Tallies[0]
	if one.Fights != 10 || one.BlowsAMinute() >= three.BlowsAMinute() {
		t.Errorf("one token %+v, three %+v", one, three)
	}
	page := pageOf(t, s)
	if !strings.Contains(page, "From 1 to 3") || strings.Count(page, "<img") != 6 || regexp.MustCompile(`(src|href)="[^d]`).MatchString(page) {
		t.Error("the page lacks its finding or a chart, or needs another file")
	}
	if page != pageOf(t, run(t, data.Sources{}, "director.max_attackers=1, 3", 10, "novice")) {
		t.Error("the same experiment gave another page")
	}
}

func TestTheIntervalIsWilsons(t *testing.T) {
	for wins, want := range map[int]bots.Interval{0: {High: 3.70}, 50: {Low: 40.38, High: 59.62}} {
		got := balance.Tally{Fights: 100, Wins: wins}.Confidence()
		if math.Abs(got.Low-want.Low) > 0.01 || math.Abs(got.High-want.High) > 0.01 {
			t.Errorf("%d of 100: %+v, want %+v", wins, got, want)
		}
	}
}

func TestNamesFromDataFilesStayText(t *testing.T) {
	file := filepath.Join(t.TempDir(), "s.toml")
	if err := os.WriteFile(file, []byte("name = '<script>alert(1)</script> & co'\nmap = 'P..t'\nlegend.t = 'thug'"), 0o644); err != nil {
		t.Fatal(err)
	}
	page := pageOf(t, run(t, data.Sources{Scenario: file}, "", 2, "regular"))
	if strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;alert(1)&lt;/script&gt; &amp; co") {
		t.Error("the name is not there as text")
	}
	for _, m := range regexp.MustCompile(`base64,([^"]+)`).FindAllStringSubmatch(page, -1) {
		svg, _ := base64.StdEncoding.DecodeString(strings.ReplaceAll(m[1], "&#43;", "+"))
		if err := xml.Unmarshal(svg, new(struct{})); err != nil {
			t.Errorf("a chart is not well formed: %v", err)
		}
	}
}

func TestABadSweepNamesItsFault(t *testing.T) {
	for sweep, want := range map[string]string{
		"ring.slots":      "KEY=A,B,C",
		"ring.slot=1,2":   `"ring.slots"`,
		"ring.slots=1,99": "from 1 to 24",
	} {
		if _, err := balance.New(data.Sources{}, sweep); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", sweep, err, want)
		}
	}
}
