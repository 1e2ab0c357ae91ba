package data_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"outnumbered/data"
)

// Check resolves only the entries that a file bears on, and must miss nothing by that.
func TestCheckSaysOfAnyPresetWhatLoadDoes(t *testing.T) {
	dir := folderOf(t, "mine.toml", `
		move.far.bolt.extends = "archer.shot"
		move.far.dart.extends = "far.bolt"
		move.far.crush.extends = "thug.jab"
		move.far.hug = { extends = "grabber.grab", next = ["far.crush"] }
		move.far.grip = { extends = "thug.jab", next = ["far.crush"] }
		move.far.hold = { extends = "far.grip", hook = "grab" }
		enemy.sniper = { extends = "archer", shots = ["far.dart"] }
		enemy.imp.extends = "thug"
		enemy.gnome.extends = "imp"
		stage.late = { below = 0.1, summons = ["gnome"] }`)
	file := fileOf(t, "")
	checker := data.NewChecker(dir)
	agree := func(t rapid.TB, text string) error {
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		_, want := data.Load(data.Sources{Dir: dir, Preset: file})
		if got := checker.Check(file); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%.200s\nCheck: %v\n Load: %v", text, got, want)
		}
		return want
	}

	faults := []string{
		`move.far.bolt.hook = "strike"`, `move.far.bolt.extends = "thug.jab"`, `move.far.crush.hook = "shot"`,
		`enemy.imp.boss = true`, `base.enemy.boss = true`, `enemy.imp.extends = "gnome"`, `enemy.imp.extends = ""`,
		`base.move.hook = "rush"`, `base.enemy.shots = ["thug.jab"]`, `base.enemy.punish = "far.none"`,
		`enemy.gnom.speed = 3`, `defence.counter = "far.none"`, `stage.host.summons = ["legion"]`,
		`move.far.grip.next = []`,
	}
	var full strings.Builder
	for i := range 1001 - len(mustLoad(t, data.Sources{Dir: dir}).Tuning.KindNames()) {
		fmt.Fprintf(&full, "enemy.k%d.extends = 'thug'\n", i)
	}
	for _, text := range append(faults, full.String()) {
		if agree(t, text) == nil {
			t.Errorf("%.60s is no fault", text)
		}
	}

	lines := append(faults, `enemy.sniper.shots = []`, `enemy.imp.health = 1`, `enemy.imp.speed = 1`, `enemy.gnome.boss = false`,
		`move.far.dart.hook = "shot"`, `stage.late.summons = ["thug"]`, `move.far.none.extends = "far.crush"`, `enemy.gnom.extends = "sniper"`)
	// Any entry may be given a number's extreme, or what another entry has.
	tuning := mustLoad(t, data.Sources{Dir: dir}).Tuning
	var keys []data.Key
	values := map[string][]string{} // by declaration, which its help tells apart
	for _, group := range tuning.Groups() {
		for _, k := range group.Keys {
			v, _ := tuning.Value(k.Name)
			keys, values[k.Help] = append(keys, k), append(values[k.Help], v.String())
		}
	}
	anyLine := rapid.Custom(func(t *rapid.T) string {
		k := rapid.SampledFrom(keys).Draw(t, "key")
		if k.Max > k.Min {
			return fmt.Sprint(k.Name, " = ", rapid.SampledFrom([]float64{k.Min, k.Max}).Draw(t, "number"))
		}
		return k.Name + " = " + rapid.SampledFrom(values[k.Help]).Draw(t, "value")
	})
	key := func(line string) string { return strings.Fields(line)[0] }
	rapid.Check(t, func(t *rapid.T) {
		line := rapid.OneOf(rapid.SampledFrom(lines), anyLine)
		agree(t, strings.Join(rapid.SliceOfNDistinct(line, 1, 6, key).Draw(t, "lines"), "\n"))
	})
}

func TestCheckFindsAFaultInAnyFileOfAFolder(t *testing.T) {
	for file, text := range map[string]string{
		"presets/z.toml":    "ring.slots = 0",
		"presets/duel.toml": "ring.slots = 0",
		"scenarios/z.toml":  "map = 'Pt'\nlegend.t = 'ogre'",
		"tattoos/z.toml":    "move.archer.shot.hook = 'strike'",
		"deep/down/z.toml":  "enemy.ogre.speed = 1",
	} {
		dir := folderOf(t, "presets/a.toml", "enemy.ogre.extends = 'brute'", file, text)
		if err := data.Check(dir, ""); err == nil || !strings.HasPrefix(err.Error(), filepath.Join(dir, file)) {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestCheckHoldsEachPresetToWhatOnlyTheStandardOneCompletes(t *testing.T) {
	dir := folderOf(t, "ogre.toml", "enemy.ogre.speed = 1", "presets/standard.toml", "enemy.ogre.health = 9")
	if err := data.Check(dir, ""); err != nil {
		t.Error(err)
	}
	if err := data.Check(fileOf(t, "ring.slots = 2"), dir); err == nil {
		t.Error("a preset that leaves the ogre with no health passed")
	}
}
