package data_test

import (
	"strings"
	"testing"

	"outnumbered/data"
)

func TestANameThatCouldNotBeReferredToGetsTheRule(t *testing.T) {
	const ogre = "\nextends = 'thug'"
	for text, want := range map[string]string{
		`[enemy."big thug"]` + ogre:           `"big thug" cannot be the name of a kind, which is one word of letters, digits, _ and -, with no spaces or dots; try "big_thug"`,
		`[enemy.big thug]` + ogre:             `:1: "big thug" cannot be the name of a kind`,
		`enemy.big thug.extends = "thug"`:     `"big thug" cannot be the name of a kind`,
		`[enemy."big.thug"]` + ogre:           `"big.thug" cannot be the name of a kind`,
		`[enemy."a,b"]` + ogre:                `try "a_b"`,
		`[enemy.o'neil]` + ogre:               `try "o_neil"`,
		`[enemy.""]` + ogre:                   `"" cannot be the name of a kind`,
		`[enemy.géant]` + ogre:                `needs quotes, as in "géant"`,
		"[enemy]\nbig thug.health = 3":        `:2: "big thug" has a space`,
		"[move.jab]\nwindup.time = 1":         `"jab" cannot be the name of a move, which is two words`,
		"[move.thug.big jab]\nreach = 1":      `try "thug.big_jab"`,
		`weapon."long sword".reset = 1`:       `cannot be the name of a weapon`,
		"move.thug.jab.aproach.reach = 1":     `did you mean "move.thug.jab.approach.reach"?`,
		"enemy.thug.attacks = [thug jab]":     "expected",
		"map = 'Pt'\nlegend.t = 'big thug'":   "name has no spaces",
		"map = 'Pt'\nlegend.t = 'big ogre'":   `a kind's name has no spaces: unknown kind "big ogre"`,
		"map = 'Pt'\nlegend.t = 'thug elite'": `the kind comes last, as in "elite thug"`,

		"map = 'Pt'\nlegend.t = 'elite big thug'\nset.enemy.big_thug.extends = 'thug'": `did you mean "big_thug"?`,
		"map = 'PS'\n[[wave]]\nenemies = { thug = 1, elite thug = 2 }":                 `take quotes, as in "elite thug"`,
	} {
		if err := data.Check(fileOf(t, text), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestAnyNameThatLoadsCanBeUsedInALegendAWaveAndAKey(t *testing.T) {
	for _, name := range []string{"big_thug", "Big-Thug", "Géant", "鬼", "9", "elite", "base", "enemies"} {
		file := fileOf(t, strings.ReplaceAll(`
			map = "PSt"
			legend.t = "elite NAME"
			wave = [{ enemies = { "ally NAME" = 1 } }]
			set.enemy."NAME".extends = "thug"`, "NAME", name))
		setup := mustLoad(t, data.Sources{Scenario: file, Set: []string{"enemy." + name + ".health=7"}})
		placed, sent := setup.Scenario.Placed()[0], setup.Scenario.Waves[0].Recruits()[0]
		if !placed.Elite || !sent.Ally || setup.Tuning.Kind(placed.Kind).Health != 7 || sent.Kind != placed.Kind {
			t.Errorf("%s: %+v and %+v", name, placed, sent)
		}
	}
}
