package data_test

import (
	"strings"
	"testing"

	"outnumbered/data"
)

func TestAFileThatWasPastedOrSavedWronglyIsToldHowToMendIt(t *testing.T) {
	for text, want := range map[string]string{
		"ring.slots = 3\rring.radius = 50\r": "line ends",
		"```toml\nring.slots = 3\n```":       "backtick",
		"# caf\xe9\nring.slots = 3":          "not in UTF-8",
		`ring.slots = "3"`:                   "leave out the quotes",
		`assist.invincible = "true"`:         "leave out the quotes",
	} {
		if err := data.Check(fileOf(t, text), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", text, err, want)
		}
	}
}
