package skin_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/skin"
)

const entries = `
effect.scorch = { on = "every", hurt = 2 }
effect.mend = { heal = 5 }
effect.jolt = { extends = "scorch" }
effect.burst = { on = "death", zone = "blast" }
status.scalded = { time = 1, effects = ["scorch"] }
status.rage = { time = 1, damage = 2 }
status.slow = { time = 1, speed = 0.5 }
status.iron = { time = 1, taken = 0.5 }
status.poison = { extends = "scalded" }
status.venom = { extends = "poison" }
zone.blast = { effects = ["scorch"] }
zone.fire = { effects = ["scorch"], time = 4 }
zone.trap = { effects = ["scorch"], time = 0.5, rest = 2 }
zone.spring = { effects = ["mend"], time = 4 }
prop.barrel = { effects = ["burst"] }
prop.box = { health = 5 }`

// folder writes a data folder of the entries above, and some files of looks.
func folder(t *testing.T, looks ...string) string {
	t.Helper()
	dir, files := t.TempDir(), map[string]string{"tuning/entries.toml": entries}
	for i, text := range looks {
		files["looks/"+string(rune('a'+i))+".toml"] = text
	}
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func load(t *testing.T, looks ...string) skin.Set {
	t.Helper()
	dir := folder(t, looks...)
	setup, err := data.Load(data.Sources{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	library, err := rig.Load(data.Folder{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	return library.Skins(setup.Tuning)
}

func TestEntryWithNoLookIsDrawnByWhatItDoes(t *testing.T) {
	skins := load(t)
	for name, want := range map[string]skin.Style{"scalded": skin.Drops, "rage": skin.Up, "slow": skin.Down, "iron": skin.Bubble, "unknown": skin.Orbit} {
		if got := skins.Status(name).Style; got != want {
			t.Errorf("the status %s is %s, want %s", name, got, want)
		}
	}
	for zone, want := range map[frame.Zone]skin.Skin{
		{Kind: "blast", By: 2, Harms: true}:   {Colour: paint.Ember, Style: skin.Blast},
		{Kind: "fire", By: 2, Harms: true}:    {Colour: paint.Ember, Style: skin.Flames},
		{Kind: "fire", By: 1}:                 {Colour: paint.Hero, Style: skin.Flames},
		{Kind: "trap", Harms: true}:           {Colour: paint.Ember, Style: skin.Spikes},
		{Kind: "spring"}:                      {Colour: paint.Healing, Style: skin.Glow},
		{Kind: "unknown", Harms: true}:        {Colour: paint.Ember, Style: skin.Spikes},
		{Kind: "unknown", By: 2, Harms: true}: {Colour: paint.Ember, Style: skin.Blast},
	} {
		if got := skins.Zone(&zone); got != want {
			t.Errorf("%s by %d is %v, want %v", zone.Kind, zone.By, got, want)
		}
	}
	if barrel, box := skins.Prop("barrel").Style, skins.Prop("box").Style; barrel != skin.Barrel || box != skin.Crate {
		t.Errorf("the barrel is a %s, and the box a %s", barrel, box)
	}
	if !skins.Volatile("barrel") || skins.Volatile("box") || skins.Volatile("unknown") {
		t.Error("the barrel alone should have stripes")
	}
}

func TestSkinIsFoundByNameAndThenByWhatItExtends(t *testing.T) {
	skins := load(t,
		"status.scalded = { colour = '#000001', style = 'sparks' }\nstatus.poison.colour = '#000002'\neffect.scorch.style = 'bolt'",
		"status.scalded.style = 'orbit'\nprop.box.colour = '#000003'\nstatus.recorded.style = 'up'")
	for name, c := range map[string]struct{ got, want skin.Skin }{
		"a later file keeps what it leaves out": {skins.Status("scalded"), skin.Skin{Colour: paint.Hex(1), Style: skin.Orbit}},
		"the nearer ancestor wins":              {skins.Status("venom"), skin.Skin{Colour: paint.Hex(2), Style: skin.Orbit}},
		"an effect inherits":                    {skins.Effect("jolt"), skin.Skin{Style: skin.Bolt}},
		"the plain style stays":                 {skins.Prop("box"), skin.Skin{Colour: paint.Hex(3), Style: skin.Crate}},
		"a name that no tuning has":             {skins.Status("recorded"), skin.Skin{Colour: paint.Steel, Style: skin.Up}},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestBadSkinIsRefusedWithItsLineAndKey(t *testing.T) {
	for text, want := range map[string]struct{ key, problem string }{
		"[zone.fire]\nstyle = 'flame'":  {"zone.fire.style", `did you mean "flames"`},
		"[prop.box]\nstyle = 'spikes'":  {"prop.box.style", "barrel, crate, ball"},
		"[effect.mend]\ncolour = 'red'": {"effect.mend.colour", "#5ff2ff"},
		"[status.slow]\ncolour = ''":    {"status.slow.colour", "#5ff2ff"},
		"[status.slow]\ncolor = ''":     {"status.slow.color", "unknown key"},
	} {
		_, err := rig.Load(data.Folder{Dir: folder(t, text)})
		if got, ok := errors.AsType[*data.Error](err); !ok || got.Line != 2 || got.Key != want.key || !strings.Contains(got.Problem, want.problem) {
			t.Errorf("%q: got %v, want %v on line 2", text, err, want)
		}
	}
}

func TestTheManualsSkinsWork(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/art.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```toml\\s+# looks/poison.toml(.*?)```").FindSubmatch(manual)
	if example == nil {
		t.Fatal("the example has gone")
	}
	if got := load(t, string(example[1])).Status("poison"); got != (skin.Skin{Colour: paint.Hex(0x8fe04a), Style: skin.Orbit}) {
		t.Errorf("poison is %v", got)
	}
}
