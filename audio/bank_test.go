package audio

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"outnumbered/assets"
	"outnumbered/data"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func TestAFolderChangesOnlyWhatItHolds(t *testing.T) {
	changed := newStudio(t, "[sound.hit]\nlayer.body = { hz = 300 }\n[move.thug.jab]\npitch = 5\n[song.hub.part.pad]\npan = 1").bank.catalog

	fresh, err := LoadBank("")
	if err != nil {
		t.Fatal(err)
	}
	want := fresh.catalog
	body, jab, pad := want.Sounds["hit"].Layers["body"], want.Moves["thug"]["jab"], want.Songs["hub"].Parts["pad"]
	body.Hz, jab.Pitch, pad.Pan = 300, 5, 1
	want.Sounds["hit"].Layers["body"], want.Moves["thug"]["jab"], want.Songs["hub"].Parts["pad"] = body, jab, pad
	if diff := cmp.Diff(want, changed); diff != "" {
		t.Error(diff)
	}
}

func TestADesignersFileWinsOverAnExportedOne(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, assets.Sounds); err != nil {
		t.Fatal(err)
	}
	writeSounds(t, dir, "a.toml", "sound.hit.gain = -1")
	writeSounds(t, dir, ".#a.toml", "an editor's lock")
	bank, err := LoadBank(dir)
	if err != nil || bank.catalog.Sounds["hit"].Gain != -1 {
		t.Errorf("the change was lost: %v", err)
	}
}

func TestAFolderNeedNotHaveSounds(t *testing.T) {
	if _, err := LoadBank(t.TempDir()); err != nil {
		t.Error(err)
	}
}

func TestABadFileIsRefusedWithItsLineAndKey(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("[sound.hit]\r\nspace = 2\r\n")
	for _, c := range []struct {
		text, key, problem string
	}{
		{"[sound.hit]\ngian = 1", "sound.hit.gian", "unknown key"},
		{"[sound.hit]\ngain = 1,5", "gain", "decimal point"},
		{"[sound.hit]\ngain = nan", "sound.hit.gain", "from -100 to 12"},
		{utf16, "sound.hit.space", "from 0 to 1"},
		{"[sound.hit]\nlayer.body = { decay = -1 }", "sound.hit.layer.body.decay", "out of range"},
		{"[sound.hit.layer.body]\nwave = 'sin'", "sound.hit.layer.body.wave", `"sine"`},
		{"[sound.new]\nlayer.a = { wave = 'saw', decay = 1 }", "sound.new.layer.a.hz", "from 10 to"},
		{"\n[sound.pary]\ngain = 1", "sound.pary", `did you mean "parry"?`},
		{"[move.thug]\njab = { hit = 'punsh' }", "move.thug.jab.hit", `did you mean "punch"?`},
		{"[kind.thug]\npitch = 99", "kind.thug.pitch", "from -24 to 24"},
		{"[song.hub]\ntempo = 0", "song.hub.tempo", "from 30 to 300"},
		{"[song.hub]\nbeats = 0.5", "song.hub.beats", "from 1 to 16"},
		{"[song.hub]\nquicken = -1", "song.hub.quicken", "from 0 to 30"},
		{"[song.hub.part.tune]\nstage = -1", "song.hub.part.tune.stage", "from 0 to 16"},
		{"[song.hub.part.tune]\nuntil = 1\nstage = 2", "song.hub.part.tune.until", "from 2 to 16"},
		{"\n[song.hubb]\ntempo = 90", "song.hubb", `"hub"`},
		{"[song.hub.part.tune]\nnotes = 'A4 | A4 H4'", "song.hub.part.tune.notes", `bar 2: "H4"`},
		{"[song.hub.part.tune]\nnotes = '. .'", "song.hub.part.tune.notes", "at least one note"},
		{"[song.hub.part.hat]\nnotes = 'A4'", "song.hub.part.hat.notes", "root"},
	} {
		dir := folderWith(t, "mine.toml", c.text)
		_, err := LoadBank(dir)
		got, ok := errors.AsType[*data.Error](err)
		if !ok || got.File != filepath.Join(dir, "sounds", "mine.toml") || got.Line != 2 || got.Key != c.key || !strings.Contains(got.Problem, c.problem) {
			t.Errorf("%q gives %v", c.text, err)
		}
	}
}

func TestTheExamplesInTheManualLoad(t *testing.T) {
	manual, err := os.ReadFile("../docs/sound.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := strings.Split(string(manual), "```toml")[1:]
	if len(examples) == 0 {
		t.Fatal("the manual has no examples")
	}
	for _, example := range examples {
		text, _, _ := strings.Cut(example, "```")
		newStudio(t, text)
	}
}
