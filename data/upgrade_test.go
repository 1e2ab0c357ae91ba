package data_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"outnumbered/data"
)

func TestThereAreEnoughUpgradesAndEachFamilyCanBeTheFirstDoor(t *testing.T) {
	tuning, pairs, openers := data.Default(), 0, map[string]int{}
	for _, u := range tuning.Upgrades() {
		if len(u.Families) > 1 {
			pairs++
		} else if len(u.Needs) == 0 {
			openers[u.Families[0]]++
		}
		if u.Ranks < 2 {
			t.Errorf("%s does not stack", u.Name)
		}
	}
	if len(tuning.Upgrades()) < 42 || len(tuning.Families()) != 6 || pairs < 9 {
		t.Errorf("%d upgrades in %d families, of which %d need two", len(tuning.Upgrades()), len(tuning.Families()), pairs)
	}
	for _, f := range tuning.Families() {
		if openers[f.Name] < 3 {
			t.Errorf("only %d upgrades of %s need nothing", openers[f.Name], f.Name)
		}
	}
}

func TestACardIsOneShortLineThatChangesWithItsRank(t *testing.T) {
	tuning := data.Default()
	for _, u := range tuning.Upgrades() {
		var texts []string
		for rank := 1; rank <= u.Ranks; rank++ {
			text := tuning.UpgradeCard(u.Name, rank).Text
			if n := utf8.RuneCountInString(text); n == 0 || n > 92 || strings.Contains(text, "{") || slices.Contains(texts, text) {
				t.Errorf("%s at rank %d, in %d letters: %s", u.Name, rank, n, text)
			}
			texts = append(texts, text)
		}
	}
}

func TestNoCardOfAnUpgradeOrAFamilyHoldsAFigureOfItsOwn(t *testing.T) {
	files, err := filepath.Glob("upgrades/*.toml")
	if err != nil || len(files) == 0 {
		t.Fatal(files, err)
	}
	line, literal := regexp.MustCompile(`(?m)^text = .*`), regexp.MustCompile(`\d|\b(two|three|four|five|half|double)\b`)
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, card := range line.FindAll(text, -1) {
			if literal.Match(card) {
				t.Errorf("%s: %s", file, card)
			}
		}
	}
}

func TestARankMultipliesOnACardOnlyWhatItDoesInAFight(t *testing.T) {
	for text, want := range map[string]string{
		"{effect.fire_cinder.stacks} {effect.fire_burn.hurt} {status.ablaze.time}": "6 1 4", // it stacks, so the rank is in the stacks
		"{effect.fire_flames.stacks} {effect.fire_backdraft.cooldown}":             "4 4",
		"{status.hexed.taken} {effect.ghost_spent.hurt}":                           "1.96 60",
		"{effect.echo_reverb.share} {effect.storm_arc.count}":                      "200% 3",
	} {
		setup, err := data.Load(data.Sources{Dir: folderOf(t, "x.toml", fmt.Sprintf(`
			upgrade.u = { families = ["fire"], text = %q, effects = ["fire_cinder", "fire_backdraft", "ghost_evil_eye", "ghost_turncoat", "echo_reverb", "storm_arc"] }
			effect = { fire_cinder.stacks = 3, fire_burn.hurt = 1, fire_flames.stacks = 2, fire_backdraft.cooldown = 4, ghost_spent.hurt = 30, echo_reverb.share = 1, storm_arc.count = 3 }
			status = { ablaze.time = 4, hexed.taken = 1.4 }`, text))})
		if err != nil {
			t.Fatal(err)
		}
		if got := setup.Tuning.UpgradeCard("u", 2).Text; got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}

func TestLoadingRefusesHarmThatReachesAPlayerAfterADelay(t *testing.T) {
	const late = "enemy.thug.effects = ['a']\neffect.a = { on = 'hit', to = 'other', hurt = 1, delay = 1 }"
	if err := data.Check(fileOf(t, late), ""); !strings.Contains(fmt.Sprint(err), "in place of a delay") {
		t.Error(err)
	}
}
