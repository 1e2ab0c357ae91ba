package data_test

import (
	"testing"

	"outnumbered/data"
)

func TestDoubleBracketsRoundAKindAreTakenForSingleOnes(t *testing.T) {
	setup, err := data.Load(data.Sources{Dir: folderOf(t, "mine.toml", "[[enemy.thug]]\nhealth = 77")})
	if err != nil || setup.Tuning.Kind("thug").Health != 77 {
		t.Errorf("the thug's health was not set: %v", err)
	}
}
