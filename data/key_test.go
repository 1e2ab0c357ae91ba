package data_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"outnumbered/data"
)

var update = flag.Bool("update", false, "write docs/keys.md from the declarations")

func TestEveryKeyHasHelpAndEveryDefaultIsAllowed(t *testing.T) {
	for _, k := range data.Keys() {
		if !strings.HasSuffix(k.Help, ".") || (strings.Contains(k.Allowed(), "number") && k.Min >= k.Max) {
			t.Errorf("%+v", k)
		}
	}
	// This is how a recording carries a tuning.
	text, _ := json.Marshal(data.Default().Values())
	var values data.Values
	if err := json.Unmarshal(text, &values); err != nil {
		t.Fatal(err)
	}
	again, err := data.Default().With("defaults", values)
	if err != nil || len(again.Diff(data.Default())) > 0 {
		t.Error(err)
	}
}

func TestTheValuesThatOthersRelyOn(t *testing.T) {
	for preset, want := range map[string]string{
		"standard": "ring.slots=6 ring.radius=68 ring.refresh=0.2 director.max_attackers=2 director.lease=3 director.regrab=0.8 " +
			"defence.parry_window=0.33 defence.buffer=0.15 assist.invincible=false enemy.thug.tempo=1",
		"duel":     "director.max_attackers=1 director.wait=3 director.wait_jitter=0.5 director.recover=2 director.hold_through_recovery=true",
		"pressure": "director.max_attackers=2 director.hold_through_recovery=false",
	} {
		values := mustLoad(t, data.Sources{Preset: preset}).Tuning.Values()
		for pair := range strings.FieldsSeq(want) {
			if key, value, _ := strings.Cut(pair, "="); values[key].String() != value {
				t.Errorf("%s: %s is %s, want %s", preset, key, values[key], value)
			}
		}
	}
}

func TestSecondsRoundToTheNearestTick(t *testing.T) {
	for seconds, want := range map[data.Seconds]int{0.33: 20, 0.18: 11, 0.008: 0, 0.009: 1} {
		if got := seconds.Ticks(); got != want {
			t.Errorf("%v s is %d ticks, want %d", seconds, got, want)
		}
	}
}

func TestAnyTattoosCanBeWornTogether(t *testing.T) {
	tattoos, err := data.Tattoos("")
	if err != nil || len(tattoos) < 12 {
		t.Fatalf("%d tattoos: %v", len(tattoos), err)
	}
	setBy := map[string]string{}
	for _, tattoo := range tattoos {
		diff := mustLoad(t, data.Sources{Tattoos: []string{tattoo.Name}}).Tuning.Diff(data.Default())
		if len(diff) == 0 || tattoo.Text == "" {
			t.Errorf("%s changes or says nothing", tattoo.Name)
		}
		for key := range diff {
			if other := setBy[key]; other != "" {
				t.Errorf("%s and %s both set %s", other, tattoo.Name, key)
			}
			setBy[key] = tattoo.Name
		}
	}
}

func TestEachArenaHasAnIdeaAndRisingMedals(t *testing.T) {
	arenas, err := data.Arenas("")
	if err != nil || len(arenas) < 9 || !arenas[len(arenas)-1].Endless {
		t.Fatalf("%+v: %v", arenas, err)
	}
	for _, a := range arenas {
		if a.Idea == "" || a.Bronze >= a.Silver || a.Silver >= a.Gold {
			t.Errorf("%+v", a)
		}
	}
}

func TestTheKeyReferenceIsCurrent(t *testing.T) {
	const file = "../docs/keys.md"
	want := "# Tuning keys\n\nGenerated from the declarations by `go test ./data -update`. [Tuning](tuning.md) says where keys can be set.\n" +
		"A part in capitals is a name, built in or your own; `outnumbered export DIR` writes out the values of each.\n"
	section, defaults := "", data.Default().Values()
	for _, k := range data.Keys() {
		if first, _, _ := strings.Cut(k.Name, "."); first != section {
			section = first
			want += "\n## " + section + "\n\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n"
		}
		value := ""
		if v, ok := defaults[k.Name]; ok {
			value = v.String()
		}
		want += fmt.Sprintf("| `%s` | %s | %s | %s |\n", k.Name, value, k.Allowed(), k.Help)
	}
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(file); strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Error("docs/keys.md is out of date; run go test ./data -update")
	}
}
