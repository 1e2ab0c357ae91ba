package app

import (
	"bytes"
	"flag"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/session/local"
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
	switch rapid.IntRange(0, 7).Draw(t, "sort") {
	case 0, 1:
		return kind.Draw(t, "kind") + ".tempo", typed("1", "1.2", "1.5")
	case 2:
		return kind.Draw(t, "kind") + ".extends", typed("", "thug", "dummy", "hero", "punk")
	case 3:
		return "director.max_attackers", typed("2", "4")
	case 6, 7:
		owner := rapid.SampledFrom([]string{"", "player.1.", "player.2."}).Draw(t, "owner")
		return owner + rapid.SampledFrom([]string{"enemy.hero.health", "move.swords.rend.damage"}).Draw(t, "key"), typed("4", "65", "100")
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

// trial is a stack of overrides that a property is tried on.
type trial struct {
	rapid.TB
	dir    string
	src    data.Sources
	values *overrides.Stack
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

func (t trial) lab() *lab.Lab {
	return lab.New(nil, local.New(t.live(), t.values, func(bool) {}))
}

func (t trial) drop(name string, content []byte) {
	t.lab().Drop(fstest.MapFS{name: {Data: content}})
}

// viaRecording goes on with new overrides, on which a recording of the fight has been dropped.
func (t trial) viaRecording() trial {
	var file bytes.Buffer
	t.check(t.live().Save(&file))
	t.values = t.open(data.Sources{})
	t.drop("fight.rec", file.Bytes())
	t.wantSame("a recording", t.values.Tuning())
	return t
}

func (t trial) open(src data.Sources) *overrides.Stack {
	values, err := overrides.Open(src)
	t.check(err)
	return values
}

func (t trial) write(name string, content []byte) (path string) {
	path = filepath.Join(t.dir, name)
	t.check(os.WriteFile(path, content, 0o666))
	return path
}

func (t trial) link() {
	link, err := t.lab().Link()
	t.check(err)
	o, err := FromLink(link, nil, io.Discard)
	t.check(err)
	if t.wantSame("a link", o.Fight.Tuning()); o.Values.Sources().Scenario != t.src.Scenario {
		t.Fatalf("a link opens %q", o.Values.Sources().Scenario)
	}
}

var betweenRooms = regexp.MustCompile(`^(line\.|campaign\.|mission\.(bosses|ambush|shelter|parlour))`)

// packs tries the whole pack, a room's link and a draft. None has the player's tattoos.
func (t trial) packs() {
	if len(t.src.Tattoos)+len(slices.Concat(t.src.Worn...)) > 0 {
		return
	}
	t.want = t.values.Tuning()
	played := func(files pack.Files, err error) *data.Tuning {
		t.check(err)
		src := files.Folder("pack").Sources()
		src.Scenario = t.src.Scenario
		setup, err := data.Load(src)
		t.check(err)
		return setup.Tuning
	}
	t.wantSame("a pack", played(t.values.Pack(nil)))
	room, err := fs.ReadFile(data.Files(), "scenarios/"+t.src.Scenario+".toml")
	t.check(err)
	story := t.values.Changes() // which no single fight needs
	maps.DeleteFunc(story, func(key string, _ data.Value) bool { return !betweenRooms.MatchString(key) })
	linked, err := played(t.values.OneRoom(t.src.Scenario, room, nil)).With("the story", story)
	t.check(err)
	t.wantSame("a room's link", linked)
	draft, err := t.values.Flat()
	t.check(err)
	resumed := t.open(data.Sources{Scenario: t.src.Scenario})
	t.check(resumed.Resume(draft.Folder("draft")))
	t.wantSame("a draft", resumed.Tuning())
}

func (t trial) savedPreset() {
	loaded, err := data.Load(data.Sources{Scenario: t.src.Scenario, Preset: t.write("saved.toml", t.values.Changes().TOML())})
	t.check(err)
	t.wantSame("a saved preset", loaded.Tuning)
}

func (t trial) droppedPreset() {
	saved := t.values.Changes().TOML()
	t.values = t.open(data.Sources{Scenario: t.src.Scenario, Preset: "easy"})
	t.drop("saved.toml", saved)
	t.wantSame("a dropped preset", t.values.Tuning())
}

func (t trial) arrangement() {
	text := t.values.Arranged(t.values.Scenario(), 1, 1, nil)
	if t.drop("arranged.toml", text); t.values.Scenario().Name != "arranged" {
		t.Fatalf("the arrangement is refused:\n%s", text)
	}
	t.wantSame("a dropped arrangement", t.values.Tuning())
	t.src.Scenario = t.write("arranged.toml", text)
	t.savedPreset()
}

func (t trial) room() {
	t.check(t.values.Move(t.src, data.Lair()))
	t.wantSame("a mission's room", t.values.Tuning())
}

// tryAll takes the values on every round trip, or on those that start from their recording.
func (t trial) tryAll(recorded bool) {
	t.packs()
	t.want = t.values.Tuning()
	if recorded {
		t = t.viaRecording()
	} else {
		t.room()
		t.check(t.values.Move(t.src, nil))
	}
	t.link()
	t.savedPreset()
	t.droppedPreset()
	t.arrangement()
}

func TestTheHeroKeepsItsTempoOnHardThroughEveryRoundTrip(t *testing.T) {
	for _, recorded := range []bool{false, true} {
		trip := trial{TB: t, dir: t.TempDir(), src: data.Sources{Scenario: "gauntlet", Preset: "hard"}}
		trip.values = trip.open(trip.src)
		trip.tryAll(recorded)
	}
}

func TestEveryRoundTripGivesTheSameValueForEveryKey(t *testing.T) {
	// A case loads the whole tuning dozens of times. -rapid.checks asks for more of them.
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue {
		check(t, checks.Value.Set("15"))
		defer func() { check(t, checks.Value.Set(checks.DefValue)) }()
	}
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		trip := trial{TB: t, dir: dir}
		trip.src = data.Sources{
			Scenario: rapid.SampledFrom([]string{"brawl", "glass", "ledge"}).Draw(t, "scenario"),
			Preset:   rapid.SampledFrom(append([]string{trip.write("family.toml", []byte(family))}, data.Presets()...)).Draw(t, "preset"),
		}
		tattoos := rapid.SliceOfN(rapid.SampledFrom([]string{"leech", "monk", "viper"}), 0, 2)
		if rapid.Bool().Draw(t, "inked") {
			trip.src.Tattoos, trip.src.Worn = tattoos.Draw(t, "tattoos"), rapid.SliceOfN(tattoos, 0, 2).Draw(t, "worn")
		}
		trip.values = trip.open(trip.src)
		for range rapid.IntRange(0, 4).Draw(t, "edits") {
			_ = trip.values.Set(anyEdit(t, trip.values.Tuning())) // one that is refused changes nothing
		}
		trip.tryAll(rapid.Bool().Draw(t, "from a recording"))
	})
}

func TestAPlayersOwnValueOutlastsTheRoomsInAPack(t *testing.T) {
	trip := trial{TB: t, src: data.Sources{Scenario: "glass"}}
	trip.values = trip.open(trip.src)
	check(t, trip.values.Set("player.2.enemy.hero.health", data.Number(100)))
	trip.packs()
}
