package vet

import (
	"strings"
	"testing"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/pack"
)

func TestAFaultAnywhereInAFolderStopsItsPack(t *testing.T) {
	for cause, files := range map[string]pack.Files{
		"a.toml:1: ring.slots":      {"a.toml": []byte("ring.slots = 0")},
		"pit.toml:1: map":           {"scenarios/pit.toml": []byte(`map = "..."`)},
		"a.toml:1: look.thug.build": {"looks/a.toml": []byte("look.thug.build = 99")},
		"a.toml:1":                  {"sounds/a.toml": []byte("=")},
		`unknown scenario "/x"`:     {"a.toml": []byte(`mission.ambush = "/x"`)},
		"no .toml file":             {},
	} {
		if zipped, _, err := Pack(files.Folder("mine")); zipped != nil || err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q; got %v", cause, err)
		}
	}
}

// FuzzPack plays whatever passes. It varies the text, which a changed zip's checksum would only refuse.
func FuzzPack(f *testing.F) {
	f.Add("[enemy.ogre]\nextends = \"thug\"\nhealth = 90\n", "map = \"P.oS\"\n[legend]\no = \"elite ogre\"\n[[wave]]\nenemies = { ogre = 2 }", "[look.ogre.colours]\narmour = \"#336699\"")
	f.Fuzz(func(t *testing.T, tuning, room, look string) {
		files := pack.Files{"a.toml": []byte(tuning), "scenarios/pit.toml": []byte(room), "looks/a.toml": []byte(look)}
		zipped, _, err := Pack(files.Folder("mine"))
		if err != nil {
			return
		}
		folder, _ := pack.Read("mine.zip", zipped)
		src := folder.Sources()
		src.Scenario = "pit"
		setup, err := data.Load(src)
		if err != nil {
			t.Fatal(err)
		}
		played := fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning})
		for range 2 * data.TickRate {
			played.Step(fight.Input{})
		}
	})
}
