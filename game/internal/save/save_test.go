package save_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

func sample(t *testing.T) string { return read(t, "testdata/format1.json") }

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func builtIn(t testing.TB) *mission.Content {
	content, err := mission.Load(data.Sources{}, mission.FromFiles)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func holding(t *testing.T, text string) save.Folder {
	folder := save.Folder(t.TempDir())
	if err := folder.Write("save.json", []byte(text)); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestTheSampleOpensWholeHoweverItWasLastSaved(t *testing.T) {
	full := read(t, "testdata/format1-full.json")
	for text, clean := range map[string]string{sample(t): sample(t), "\ufeff" + strings.ReplaceAll(sample(t), "\n", "\r\n"): sample(t), full: full} {
		folder := holding(t, text)
		f, err := save.Open(folder)
		// With the file gone, all of it is written again from what was read.
		if err := errors.Join(err, os.Remove(folder.Where("save.json")), f.Sync()); err != nil {
			t.Fatal(err)
		}
		again, _ := folder.Read("save.json")
		if diff := cmp.Diff(clean, string(again)); diff != "" {
			t.Error(diff)
		}
		if _, err := builtIn(t).Level(f.Progress.Mission, 1); err != nil {
			t.Error(err)
		}
	}
}

func TestASaveThatCannotBeReadIsKeptAsideUntouched(t *testing.T) {
	for want, text := range map[string]string{
		"it is cut short":                    sample(t)[:200],
		"it is empty":                        "",
		"line 1 is garbled":                  "\x89PNG\r\n",
		"line 2 has the wrong kind of value": "{\"format\": 1,\n\"settings\": {\"speed\": \"fast\"}}",
		"which format":                       "null",
		"newer version":                      `{"format": 2, "settings": "of another shape"}`,
		"speed must be":                      `{"format": 1, "settings": {"speed": 0}}`,
		"leads to no room":                   `{"format": 1, "progress": {"mission": {"path": [3]}}}`,
	} {
		folder := holding(t, text)
		folder.Write("save-kept-1.json", []byte("an earlier one"))
		f, err := save.Open(folder)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "save-kept-2.json") {
			t.Errorf("%s: %v", want, err)
		}
		if kept, _ := folder.Read("save-kept-2.json"); f.Sync() != nil || string(kept) != text || f.Settings.Speed != 1 {
			t.Errorf("%s: kept %q", want, kept)
		}
	}
}

// cramped is a store that refuses anything big.
type cramped struct {
	save.Folder
	room int
}

func (c cramped) Write(name string, content []byte) error {
	if len(content) > c.room {
		return errors.New("full")
	}
	return c.Folder.Write(name, content)
}

func TestAFullStoreIsToldOfAndLosesNothing(t *testing.T) {
	folder := holding(t, sample(t))
	f, _ := save.Open(cramped{folder, 0})
	f.Progress.Wins++
	if err := f.Sync(); save.Saved(err) || !strings.Contains(err.Error(), "not being saved: full") {
		t.Error(err)
	}
	if text, _ := folder.Read("save.json"); string(text) != sample(t) {
		t.Error("the old save changed")
	}

	f, _ = save.Open(cramped{folder, 1 << 16})
	old, better := save.Record{Score: 1}, save.Record{Score: 2, Unrecorded: true}
	f.Progress.Arenas["../a"] = old
	check(t, f.SetRecording("../a", old, []byte("old")))
	f.Progress.Arenas["../a"] = better
	if f.SetRecording("../a", better, make([]byte, 1<<17)) == nil || f.Sync() != nil {
		t.Error("only the big recording should fail")
	}
	if _, err := open(t, folder).Recording("../a"); err == nil {
		t.Error("the recording of an older run is still offered")
	}
}

func TestAStoreThatCannotBeReadIsNeverWrittenOver(t *testing.T) {
	folder := save.Folder(t.TempDir())
	os.Mkdir(folder.Where("save.json"), 0o755)
	if f, err := save.Open(folder); err == nil || f.Sync() == nil || f.Settings.Speed != 1 {
		t.Error(err)
	}
}

func TestSettingsBecomeTuning(t *testing.T) {
	s := save.DefaultSettings()
	if s.Assisted() {
		t.Error("the defaults count as assists")
	}
	s.Difficulty, s.Window, s.Invincible = "hard", 0.1, true
	setup, err := data.Load(s.Apply(data.Sources{}))
	if err != nil || setup.Tuning.Director.MaxAttackers != 3 || setup.Tuning.Assist != (data.Assist{Window: 0.1, Invincible: true}) {
		t.Error(err)
	}
}
