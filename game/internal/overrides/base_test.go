package overrides

import (
	"testing"

	"outnumbered/data"
)

func TestWhateverLiesOverTheFilesCountsAsAChange(t *testing.T) {
	tattoos, err := data.Tattoos("")
	if err != nil {
		t.Fatal(err)
	}
	for name, src := range map[string]data.Sources{
		"nothing":    {},
		"a preset":   {Preset: "hard"},
		"a tattoo":   {Tattoos: []string{tattoos[0].Name}},
		"one's own":  {Worn: [][]string{nil, {tattoos[0].Name}}},
		"a setting":  {Settings: data.Values{"ring.slots": data.Number(3)}},
		"a set flag": {Set: []string{"ring.slots=3"}},
	} {
		s, err := Open(src)
		if err != nil {
			t.Fatal(err)
		}
		if changes := s.Changes(); (len(changes) == 0) != (name == "nothing") {
			t.Errorf("with %s, the changes are %v", name, changes)
		}
	}
}
