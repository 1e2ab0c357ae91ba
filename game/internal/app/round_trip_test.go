package app

import (
	"bytes"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab"
	"outnumbered/game/internal/lab/bench"
	"outnumbered/game/internal/lab/sheet"
	"outnumbered/game/internal/timeline"
)

// family is a preset whose kinds inherit from one another, and hold some keys
// at the very values that they would inherit.
const family = `
base.enemy.tempo = 1.5
enemy.thug.tempo = 1
enemy.punk = { extends = "thug", speed = 90 }
enemy.runt = { extends = "punk", tempo = 1 }
director.max_attackers = 2
`

// anyEdit favours the keys that inherit or that a scenario sets, and values
// that are a default somewhere, since those are the ones that get left out.
func anyEdit(t *rapid.T, tuning *data.Tuning) (string, data.Value) {
	kind := rapid.SampledFrom([]string{"base.enemy", "enemy.hero", "enemy.thug", "enemy.punk", "enemy.runt", "enemy.dummy", "enemy.artist"})
	typed := func(texts ...string) data.Value { return data.Typed(rapid.SampledFrom(texts).Draw(t, "value")) }
	switch rapid.IntRange(0, 5).Draw(t, "sort") {
	case 0, 1:
		return kind.Draw(t, "kind") + ".tempo", typed("1", "1.2", "1.5")
	case 2:
		return kind.Draw(t, "kind") + ".extends", typed("", "thug", "dummy", "hero", "punk")
	case 3:
		return "director.max_attackers", typed("2", "4")
	}
	keys := rapid.SampledFrom(slices.Concat(tuning.Groups(), tuning.Bases())).Draw(t, "group").Keys
	k := rapid.SampledFrom(keys).Draw(t, "key")
	v, _ := tuning.Value(k.Name)
	if on, ok := v.Switch(); ok {
		return k.Name, data.Typed(strconv.FormatBool(!on))
	} else if _, ok := v.Number(); !ok {
		return k.Name, data.Typed("")
	} else if k.Whole() {
		return k.Name, data.Number(float64(rapid.IntRange(int(k.Min), int(k.Max)).Draw(t, "value")))
	}
	return k.Name, data.Number(rapid.Float64Range(k.Min, k.Max).Draw(t, "value"))
}

// trial is a sheet that a property is tried on.
type trial struct {
	*rapid.T
	values *sheet.Sheet
	want   *data.Tuning
}

func (t trial) check(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t trial) wantSame(what string, got *data.Tuning) {
	t.Helper()
	for _, key := range slices.Concat(slices.Sorted(maps.Keys(t.want.Diff(got))), slices.Sorted(maps.Keys(got.Diff(t.want)))) {
		is, _ := got.Value(key)
		was, _ := t.want.Value(key)
		t.Fatalf("%s gives %s = %s, not %s", what, key, is, was)
	}
}

func (t trial) live() *timeline.Live {
	return timeline.NewLive(fight.Setup{Scenario: t.values.Scenario(), Tuning: t.values.Tuning()})
}

func (t trial) lab() *lab.Lab { return lab.New(nil, t.values, bench.New(t.live(), func(bool) {})) }

func (t trial) drop(name string, content []byte) {
	t.lab().Drop(fstest.MapFS{name: {Data: content}})
}

func (t trial) tryLink(scenario string) {
	o, err := FromLink(t.lab().Link(), io.Discard)
	t.check(err)
	if t.wantSame("a link", o.Fight.Tuning()); o.Values.Sources().Scenario != scenario {
		t.Fatalf("a link opens %q", o.Values.Sources().Scenario)
	}
}

func (t trial) tryPreset(file, scenario string) {
	t.check(os.WriteFile(file, t.values.Changes().TOML(), 0o666))
	loaded, err := data.Load(data.Sources{Scenario: scenario, Preset: file})
	t.check(err)
	t.wantSame("a saved preset", loaded.Tuning)
}

func TestEveryRoundTripGivesTheSameValueForEveryKey(t *testing.T) {
	dir := t.TempDir()
	own, preset, arrangement := filepath.Join(dir, "family.toml"), filepath.Join(dir, "saved.toml"), filepath.Join(dir, "arranged.toml")
	check(t, os.WriteFile(own, []byte(family), 0o666))
	rapid.Check(t, func(r *rapid.T) {
		src := data.Sources{
			Scenario: rapid.SampledFrom([]string{"brawl", "glass", "ledge"}).Draw(r, "scenario"),
			Preset:   rapid.SampledFrom(append([]string{own}, data.Presets()...)).Draw(r, "preset"),
		}
		values, err := sheet.Open(src)
		t := trial{T: r, values: values}
		t.check(err)
		for range rapid.IntRange(0, 4).Draw(r, "edits") {
			_ = values.Set(anyEdit(r, values.Tuning())) // one that is refused changes nothing
		}
		t.want = values.Tuning()

		if rapid.Bool().Draw(r, "from a recording") {
			var file bytes.Buffer
			t.check(t.live().Save(&file))
			t.values, err = sheet.Open(data.Sources{})
			t.check(err)
			t.drop("fight.rec", file.Bytes())
			t.wantSame("a recording", t.values.Tuning())
		}
		switch rapid.SampledFrom([]string{"link", "preset", "arrangement", "room"}).Draw(r, "trip") {
		case "link":
			t.tryLink(src.Scenario)
		case "preset":
			t.tryPreset(preset, src.Scenario)
			saved := t.values.Changes().TOML()
			t.values, err = sheet.Open(data.Sources{Scenario: src.Scenario, Preset: "easy"})
			t.check(err)
			t.drop("saved.toml", saved)
			t.wantSame("a dropped preset", t.values.Tuning())
		case "arrangement":
			text := t.values.Arranged(t.values.Scenario(), 1, 1, nil)
			t.check(os.WriteFile(arrangement, text, 0o666))
			if t.drop("arranged.toml", text); t.values.Scenario().Name != "arranged" {
				t.Fatalf("the arrangement is refused:\n%s", text)
			}
			t.wantSame("a dropped arrangement", t.values.Tuning())
			t.tryPreset(preset, arrangement)
		case "room":
			t.check(values.Move(src, data.Lair()))
			t.wantSame("a mission's room", values.Tuning())
		}
	})
}
