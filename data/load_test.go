package data_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"outnumbered/data"
)

// folderOf writes files, given as a name and then a text, into a new folder.
func folderOf(t testing.TB, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		file := filepath.Join(dir, files[i])
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(files[i+1]), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func fileOf(t testing.TB, text string) string {
	return filepath.Join(folderOf(t, "it.toml", text), "it.toml")
}

func mustLoad(t *testing.T, src data.Sources) *data.Setup {
	t.Helper()
	setup, err := data.Load(src)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

const twoPillars = `name = "Two pillars"
map = """
##############
#S....##....a#
#..t.....P...#
#...~~....t.S#
##############
"""

[legend]
t = "thug"
a = "archer"

[set]
director.max_attackers = 1

[[wave]]
enemies = { thug = 4, archer = 1 }
`

func TestAScenarioFileGivesItsMapCrowdAndTuning(t *testing.T) {
	setup := mustLoad(t, data.Sources{Scenario: fileOf(t, twoPillars)})
	s, archer, thug := setup.Scenario, data.Recruit{Kind: "archer"}, data.Recruit{Kind: "thug"}
	placed := []data.Placement{{Recruit: archer, X: 12, Y: 1}, {Recruit: thug, X: 3, Y: 2}, {Recruit: thug, X: 10, Y: 3}}
	if x, y := s.Start(); x != 9 || y != 2 || !reflect.DeepEqual(s.Placed(), placed) || len(s.Waves[0].Recruits()) != 5 {
		t.Errorf("start %d, %d; placed %v; waves %v", x, y, s.Placed(), s.Waves)
	}
	cells := []data.Cell{s.Map.At(0, 0), s.Map.At(1, 1), s.Map.At(3, 2), s.Map.At(4, 3), s.Map.At(-1, 2)}
	if !reflect.DeepEqual(cells, []data.Cell{data.Wall, data.Entrance, data.Floor, data.Drop, data.Drop}) || setup.Tuning.Director.MaxAttackers != 1 {
		t.Errorf("cells %v, tokens %d", cells, setup.Tuning.Director.MaxAttackers)
	}
}

func TestAFileAsPeopleSaveItGivesTheSameFight(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(twoPillars)
	clean := mustLoad(t, data.Sources{Scenario: fileOf(t, twoPillars)})
	for name, text := range map[string]string{
		"a byte-order mark": "\ufeff" + twoPillars,
		"UTF-16":            utf16,
		"CRLF":              strings.ReplaceAll(twoPillars, "\n", "\r\n"),
		"trailing spaces":   strings.ReplaceAll(twoPillars, "\n", " \t\n"),
		"indentation":       strings.ReplaceAll(twoPillars, "\n", "\n\t  "),
		"blank rows":        strings.ReplaceAll(twoPillars, `"""`, "\"\"\"\n\n"),
		"letter case":       strings.NewReplacer("thug", "Thug", "archer", "ARCHER", "director", "Director", "[legend]", "[Legend]", "map", "Map", "wave", "Wave").Replace(twoPillars),
		"a wave as a table": strings.Replace(twoPillars, "enemies = { thug = 4, archer = 1 }", "[wave.enemies]\narcher = 1\nthug = 4.0", 1),
	} {
		got := mustLoad(t, data.Sources{Scenario: fileOf(t, text)})
		gotMap, _ := got.Scenario.Map.MarshalText()
		wantMap, _ := clean.Scenario.Map.MarshalText()
		if string(gotMap) != string(wantMap) || len(got.Tuning.Diff(clean.Tuning)) > 0 ||
			!reflect.DeepEqual(got.Scenario.Placed(), clean.Scenario.Placed()) || !reflect.DeepEqual(got.Scenario.Waves, clean.Scenario.Waves) {
			t.Errorf("%s changed the fight: %+v", name, got.Scenario)
		}
	}
}

func TestLaterLayersWin(t *testing.T) {
	dir := folderOf(t, "mine.toml", "ring.slots = 1\nring.radius = 50",
		"scenarios/s.toml", "map = 'P'\nset.ring.slots = 2", "presets/p.toml", "ring.slots = 3", "tattoos/t.toml", "ring.slots = 4")
	src := data.Sources{Dir: dir}
	for want, add := range []func(){
		func() {}, func() { src.Scenario = "s" }, func() { src.Preset = "P" }, func() { src.Tattoos = []string{"t"} },
		func() { src.Settings = data.Values{"ring.slots": data.Typed("5")} }, func() { src.Set = []string{"Ring.Slots = 6"} },
	} {
		add()
		if ring := mustLoad(t, src).Tuning.Ring; ring.Slots != want+1 || ring.Radius != 50 || ring.Refresh != 0.2 {
			t.Errorf("layer %d: %+v", want+1, ring)
		}
	}
}

func TestAnExportChangesNothingAndADesignersFileBesideItWins(t *testing.T) {
	dir := folderOf(t, "a.toml", "ring.slots = 9", ".a.toml.swp", "\x00", "notes.txt", "hello")
	if err := errors.Join(os.CopyFS(dir, data.Files()), data.Check(dir, "")); err != nil {
		t.Fatal(err)
	}
	if diff := mustLoad(t, data.Sources{Dir: dir}).Tuning.Diff(data.Default()); len(diff) != 1 || diff["ring.slots"].String() != "9" {
		t.Error(diff)
	}
}

func TestAKindFollowsWhatItExtends(t *testing.T) {
	tuning := mustLoad(t, data.Sources{Set: []string{"enemy.punk.extends=thug", "enemy.punk.speed=1", "enemy.thug.health=7"}}).Tuning
	edited, err := tuning.With("test", data.Values{"enemy.thug.health": data.Typed("8")})
	if err != nil {
		t.Fatal(err)
	}
	if was, now := tuning.Kind("punk"), edited.Kind("punk"); was.Health != 7 || now.Health != 8 || now.Speed != 1 || len(edited.Diff(tuning)) != 2 {
		t.Errorf("%+v became %+v", was, now)
	}
}

func TestABadFileNamesItsLineKeyAndCause(t *testing.T) {
	const room = "map = 'P.t'\nlegend.t = 'thug'\n"
	for text, want := range map[string]string{
		"[ring]\nslot = 3":                             `:2: ring.slot: unknown key; did you mean "ring.slots"?`,
		"\nring.slots = 0":                             ":2: ring.slots: must be a whole number from 1 to 24, not 0",
		"ring.slots = 2.5":                             "whole number",
		"ring.slots = 'six'":                           `not "six"`,
		"\n\nring.radius = 68,5":                       ":3: ring.radius: a number takes a decimal point, not a comma",
		"ring.radius = nan":                            "not NaN",
		"ring.radius = inf":                            "not +Inf",
		"director.wait = -1":                           "from 0 to 10 s, not -1",
		"assist.invincible = 1":                        "true or false",
		"ring.slots=1\nRing.Slots=2":                   ":2: Ring.Slots: set twice; line 1",
		"\n[ring":                                      ":2: ",
		"enemy.thugg.health = 1":                       `a new kind needs speed, or else extends; if "thugg" is not meant to be new, did you mean "thug"?`,
		"enemy.a.extends = 'b'\nenemy.b.extends = 'a'": ":2: enemy.b.extends: a cycle of extends: a → b → a",
		"enemy.thug.attacks = ['thug.jib']":            `did you mean "thug.jab"?`,
		"enemy.archer.shots = ['thug.jab']":            `must have the hook "shot"`,
		"move.thug.jab.hook = 'shoot'":                 `did you mean "shot"?`,
		"move.grabber.grab.next = []":                  "a grab needs",
		"stage.host.summons = ['legion']":              "cannot be summoned",
		"#" + strings.Repeat("x", 1<<20):               "at most 1 MiB",

		"name = 'x'":             "needs a map",
		"map = '...'":            ":1: map: there is no player",
		"map = '''\n..P\n.P.'''": ":3: map: there is a second P",
		"map = '''\nP..\n..T'''\nlegend.t='thug'":   `:3: map: the letter "T" is not in [legend]`,
		"map = 'P.t'\nlegend.t = 'elit thug'":       `:2: legend.t: unknown word before the kind "elit"; did you mean "elite"?`,
		"map = 'P'\nlegend.S = 'thug'":              "other than",
		room + "ring.slots = 2":                     "Tuning goes under [set]",
		room + "district = 'nean'":                  `did you mean "neon"?`,
		room + "[[wave]]\nenemies.thug = 1":         "waves need an entrance",
		"map = 'PS'\n[[wave]]\nenemies.tug = 1":     `:3: wave.1.enemies.tug: unknown kind "tug"`,
		"map = 'PS'\n[[wave]]\nenemies.thug=2000":   "at most 2000 fighters",
		"map = 'P" + strings.Repeat(".", 256) + "'": "at most 256 by 256",
	} {
		file := fileOf(t, text)
		err := data.Check(file, "")
		if _, ok := errors.AsType[*data.Error](err); !ok || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), file) {
			t.Errorf("%.50q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestABadNameOrFlagSaysWhatIsAllowed(t *testing.T) {
	for want, src := range map[string]data.Sources{
		`did you mean "brawl"?`: {Scenario: "brall"},
		`did you mean "duel"?`:  {Preset: "dual"},
		"none.toml: no such":    {Scenario: "none.toml"},
		"nowhere: no such":      {Dir: "nowhere"},
		"KEY=VALUE":             {Set: []string{"ring.slots"}},
		"decimal point":         {Set: []string{"ring.radius=60,5"}},
	} {
		if _, err := data.Load(src); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v, want %s", src, err, want)
		}
	}
}
