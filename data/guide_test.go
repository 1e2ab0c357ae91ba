package data_test

import (
	"strings"
	"testing"

	"outnumbered/data"
)

func TestEveryBuiltInKindHazardAndPropHasAHint(t *testing.T) {
	tuning := data.Default()
	for _, name := range tuning.KindNames() {
		k, fights := tuning.Kind(name), name != data.HeroKind && !tuning.Kind(name).Dummy
		if h := tuning.Hint(data.AboutKind, name); fights != (h.Text != "") || fights && h.Name != name {
			t.Errorf("the hint for %s is %+v", name, h)
		}
		if h := tuning.Hint(data.AboutHost, name); fights && !k.Boss && h.Name != "host "+name {
			t.Errorf("the hint for a player in %s is %+v", name, h)
		}
	}
	for _, g := range tuning.Groups() {
		if name, ok := strings.CutPrefix(g.Name, "prop."); ok && tuning.Hint(data.AboutProp, name).Text == "" {
			t.Errorf("the prop %s has no hint", name)
		}
	}
	for _, district := range data.Districts() {
		for _, name := range tuning.Fixtures.In(district) {
			if tuning.Hint(data.AboutZone, name).Text == "" {
				t.Errorf("the hazard %s has no hint", name)
			}
		}
	}
	for _, name := range data.Scenarios() {
		setup := mustLoad(t, data.Sources{Scenario: name})
		for _, f := range setup.Scenario.Fixtures() {
			if f.Zone != "" && setup.Tuning.Hint(data.AboutZone, f.Zone).Text == "" {
				t.Errorf("%s has the hazard %s, which has no hint", name, f.Zone)
			}
		}
	}
}

func TestADesignersHintIsKeptAsWrittenAndIsNoValueOfTheFight(t *testing.T) {
	tuning := mustLoad(t, data.Sources{Preset: fileOf(t, `
[enemy]
lancer = { extends = "thug", hint = "Lancer:  100%s {Sure},\nÉvade!" }
pikeman.extends = "lancer"
mute = { extends = "thug", hint = "" }`)}).Tuning
	tuning, err := tuning.With("the lab", data.Values{"ring.slots": data.Number(3)})
	if err != nil {
		t.Fatal(err)
	}
	if h := tuning.Hint(data.AboutKind, "pikeman"); h != (data.Hint{Name: "lancer", Text: "Lancer: 100%s {Sure}, Évade!"}) {
		t.Errorf("the pikeman's hint is %+v", h)
	}
	if h := tuning.Hint(data.AboutHost, "pikeman"); h.Name != "host thug" || tuning.Hint(data.AboutKind, "mute").Text != "" {
		t.Errorf("its body's is %+v, and the mute's %+v", h, tuning.Hint(data.AboutKind, "mute"))
	}
	for key := range tuning.Values() {
		if strings.HasSuffix(key, "hint") {
			t.Errorf("a recording would hold %s", key)
		}
	}
}

func TestAHintThatCannotBeShownIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"enemy.thug.hint = 3": "must be text",
		`enemy.thug.hint = "` + strings.Repeat("a", 161) + `"`: "at most 160",
		`enemy.thug.hints = "a"`:                               `"enemy.thug.hint"`,
	} {
		if _, err := data.Load(data.Sources{Preset: fileOf(t, text)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: %v", text, err)
		}
	}
}
