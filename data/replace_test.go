package data_test

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"outnumbered/data"
)

// ownEntries is what a designer could have written before these names were built in.
const ownEntries = `
enemy.bomber = { extends = "archer", shots = ["bomber.lob"] }
move.bomber.lob = { extends = "archer.shot", damage = 3 }
enemy.captain = { health = 5, speed = 6, attacks = ["captain.cut"] }
move.captain.cut = { reach = 7, damage = 8 }
role.backline = { priority = 1, post = "close" }
weapon.bombs = { first = ["thug.jab"] }
bot.plodder = { extends = "novice" }
bot.statue = { reaction = 1, skills = ["parry"] }
`

// renamed gives those entries names that nothing built in has.
var renamed = strings.NewReplacer("bomber", "x1", "captain", "x2", "backline", "x3", "bombs", "x4", "plodder", "x5", "statue", "x6")

func TestADesignersEntryIsAsItWasBeforeItsNameWasBuiltIn(t *testing.T) {
	scenario := func(text string) string { return "map = 'P.'\n[set]\n" + text }
	for where, sources := range map[string]func(text string) data.Sources{
		"a folder":   func(text string) data.Sources { return data.Sources{Dir: folderOf(t, "enemies/bomber.toml", text)} },
		"a preset":   func(text string) data.Sources { return data.Sources{Preset: fileOf(t, text)} },
		"a scenario": func(text string) data.Sources { return data.Sources{Scenario: fileOf(t, scenario(text))} },
	} {
		own, want := mustLoad(t, sources(ownEntries)).Tuning, mustLoad(t, sources(renamed.Replace(ownEntries))).Tuning.Values()
		compared := 0
		for key, v := range own.Values() {
			if was, ok := want[renamed.Replace(key)]; ok && renamed.Replace(key) != key {
				if compared++; renamed.Replace(v.String()) != was.String() {
					t.Errorf("in %s, %s is %s, and was %s", where, key, v, was)
				}
			}
		}
		if h := own.Hint(data.AboutKind, "bomber"); h.Name != "archer" || compared < 100 {
			t.Errorf("in %s, %d keys were compared, and the bomber's hint is %+v", where, compared, h)
		}
		for how, values := range map[string]data.Values{"a recording": own.Values(), "the lab's preset": own.Changes(data.Default())} {
			if again := mustLoad(t, data.Sources{Preset: fileOf(t, string(values.TOML()))}).Tuning; len(again.Diff(own)) > 0 {
				t.Errorf("from %s, %s differs in %v", where, how, again.Diff(own))
			}
		}
	}
}

func TestATweakAndTheFirstReleasesEntriesStillLayer(t *testing.T) {
	for text, keys := range map[string]int{
		"enemy.medic.health = 50":                      1,
		"enemy.medic = { health = 50, speed = 9 }":     2,
		"enemy.medic = { health = 50, armour = true }": 2,
		"move.captain.cut = { reach = 7, damage = 8 }": 2,
		"bot.statue.reaction = 1":                      1,
		`move.shield.ram.extends = "shield.bash"`:      2, // and next, which it does not give
	} {
		if got := mustLoad(t, data.Sources{Preset: fileOf(t, text)}).Tuning.Diff(data.Default()); len(got) != keys {
			t.Errorf("%s changes %v", text, got)
		}
	}
}

func TestEditsInTheLabReplaceNothingAndNorDoesThePresetMadeOfThem(t *testing.T) {
	edited, err := data.Default().With("the lab", data.Values{"enemy.medic.health": data.Number(5), "enemy.medic.speed": data.Number(6), "enemy.medic.armour": data.Typed("true")})
	if err != nil {
		t.Fatal(err)
	}
	saved := mustLoad(t, data.Sources{Preset: fileOf(t, string(edited.Changes(data.Default()).TOML()))}).Tuning
	if len(edited.Diff(data.Default())) != 3 || len(saved.Diff(edited)) > 0 {
		t.Errorf("the edits change %v, and their preset also %v", edited.Diff(data.Default()), saved.Diff(edited))
	}
}

func TestAFreshExportChangesNothing(t *testing.T) {
	var files []string
	names, _ := fs.Glob(data.Files(), "*/*.toml")
	for _, name := range names {
		text, _ := fs.ReadFile(data.Files(), name)
		files = append(files, name, string(text))
	}
	exported := mustLoad(t, data.Sources{Dir: folderOf(t, files...)}).Tuning
	if diff := exported.Diff(data.Default()); len(diff) > 0 || exported.Hint(data.AboutKind, "medic").Name != "medic" {
		t.Errorf("it changes %v", slices.Collect(maps.Keys(diff)))
	}
}

func TestABuiltInKindDoesWithoutAMoveThatADesignerHasMadeAnotherSort(t *testing.T) {
	own := mustLoad(t, data.Sources{Preset: fileOf(t, `
move.medic.mend.extends = "thug.jab"
move.bomber.lob.extends = "thug.jab"`)}).Tuning
	again, err := data.Default().With("a recording", own.Values())
	if err != nil {
		t.Fatal(err)
	}
	if support := again.Kind("medic").Support; !slices.Equal(support, []string{"medic.raise"}) || len(own.Kind("bomber").Shots) > 0 {
		t.Errorf("the medic has %v, and the bomber %v", support, own.Kind("bomber").Shots)
	}
}

func TestABuiltInBossSummonsNoKindThatADesignerHasMadeABoss(t *testing.T) {
	summoned := func(tuning *data.Tuning) bool {
		for key, value := range tuning.Values() {
			if strings.Contains(key, ".summon") && strings.Contains(value.String(), "stoker") {
				return true
			}
		}
		return false
	}
	own := mustLoad(t, data.Sources{Preset: fileOf(t, `enemy.stoker.extends = "legion"`)}).Tuning
	if summoned(own) || !summoned(mustLoad(t, data.Sources{}).Tuning) {
		t.Error("the stoker should be summoned with the built-in data, and with no other")
	}
}
