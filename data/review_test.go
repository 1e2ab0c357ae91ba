package data_test

import (
	"fmt"
	"strings"
	"testing"

	"outnumbered/data"
)

func warningsOf(t *testing.T, files ...string) string {
	t.Helper()
	checker := data.NewChecker("")
	if err := checker.Check(folderOf(t, files...)); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(checker.Warnings())
}

const thugHasA = "enemy.thug.effects = ['a']\n"

func TestCheckExplainsAnEffectThatCanNeverFire(t *testing.T) {
	for text, want := range map[string]string{
		"effect.a.heal = 1": "x.toml:1: effect.a: can never fire: no kind",
		"effect.a.heal = 1\nstatus.s = { time = 1, effects = ['a'] }":                                                                  "no kind, move",
		thugHasA + "effect.a = { heal = 1, chance = 0 }":                                                                               "its chance is 0",
		thugHasA + "effect.a = { heal = 1, on = 'hit', perfect = true }":                                                               "only a parry or an evade can be perfect",
		thugHasA + "effect.a = { heal = 1, on = 'end' }":                                                                               "only a status or a zone has an end",
		thugHasA + "effect.a = { heal = 1, on = 'death' }":                                                                             "dead by then",
		thugHasA + "effect.a = { heal = 1, within = 90 }":                                                                              "within and pick have no effect",
		thugHasA + "effect.a = { heal = 1, to = 'allies', count = 2 }":                                                                 "add a pick",
		thugHasA + "effect.a = { heal = 1, on = 'parry', with = ['heavy'] }":                                                           `nothing on "parry" is with "heavy"`,
		thugHasA + "effect.a = { heal = 1, only = 'burning' }":                                                                         "use has or while",
		thugHasA + "effect.a = { heal = 1, stacks = 2 }":                                                                               "gives no status",
		"build.effects = ['a']\neffect.a = { on = 'parry', to = 'other', share = 1 }":                                                  "no damage to take a share of",
		thugHasA + "effect.a.zone = 'z'\nzone.z.effects = ['b']\neffect.b = { hurt = 1, delay = 1 }":                                   "delay has no effect",
		thugHasA + "effect.a.on = 'hit'":                                                                                               "does nothing",
		"enemy.legion.effects = ['a']\neffect.a = { heal = 1, on = 'parry' }":                                                          "kind legion is a boss",
		"build.effects = ['a']\neffect.a = { heal = 1, on = 'every', to = 'other' }":                                                   "there is no other",
		"prop.p.effects = ['a']\neffect.a = { heal = 1, on = 'parry' }":                                                                `"parry" never happens to prop p`,
		"move.thug.jab.effects = ['a']\neffect.a.hitbox = 'thug.hook'":                                                                 "another blow on beat 1",
		thugHasA + "effect.a.status = 's'\nstatus.s = { time = 1, effects = ['b'] }\neffect.b = { on = 'every', every = 2, heal = 1 }": "status s is over after 1 s",
		thugHasA + "effect.a = { on = 'hit', hurt = 1 }":                                                                               `add to = "other"`,
		thugHasA + "effect.a = { every = 2, heal = 1 }":                                                                                `add on = "every"`,
		thugHasA + "effect.a = { below = 0.5, heal = 1 }":                                                                              `add on = "hurt"`,
		thugHasA + "effect.a = { beat = 2, heal = 1 }":                                                                                 "beat has no effect",
		thugHasA + "effect.a = { tied = true, heal = 1 }":                                                                              "tied has no effect",
		thugHasA + "effect.a = { ends = true }":                                                                                        "only a zone or a status",
		thugHasA + "effect.a = { on = 'touch', heal = 1 }":                                                                             "only a zone can be touched",
		thugHasA + "effect.a.zone = 'z'\nzone.z = { time = 9, effects = ['b'] }\neffect.b.hurt = 1":                                    `add on = "touch"`,
	} {
		if got := warningsOf(t, "x.toml", text); !strings.Contains(got, want) {
			t.Errorf("%s\ngives %s\nwant %s", text, got, want)
		}
	}
}

func TestCheckWarnsOfAMoveThatHasNeitherABlowNorAnEffect(t *testing.T) {
	const lob = "\n[move.a.lob]\ndamage = 0\nreach = 90\naim = 'ground'\n"
	if got := warningsOf(t, "x.toml", lob); !strings.Contains(got, `x.toml:5: move.a.lob: does nothing: with the aim "ground"`) {
		t.Error(got)
	}
	for _, rest := range []string{
		"next = ['thug.jab']",
		"[move.a.bomb]\nextends = 'a.lob'\nnext = ['thug.jab']",
		"effects = ['e']\n[effect.e]\ndash = 20\n[enemy.archer]\nshots = ['a.lob']",
	} {
		if got := warningsOf(t, "x.toml", lob+rest); got != "[]" {
			t.Errorf("%s\ngives %s", rest, got)
		}
	}
}

func TestCheckExplainsAnEffectThatFeedsItself(t *testing.T) {
	for text, want := range map[string]string{
		thugHasA + "effect.a.then = ['b']\neffect.b.then = ['a']":                                        "a → b → a. The chain is cut after bounds.depth effects, which is 8",
		thugHasA + "effect.a = { on = 'death', summon = ['thug'] }":                                      "a → kind thug → a",
		thugHasA + "effect.a = { on = 'hurt', hurt = 1 }":                                                `a → on "hurt" → a`,
		thugHasA + "effect.a.zone = 'z'\nzone.z.effects = ['a']":                                         "a → zone z → a",
		"build.effects = ['a']\neffect.a = { on = 'hit', shot = 'archer.shot' }":                         `a → on "hit" → a`,
		thugHasA + "effect.a = { on = 'every', status = 's' }\nstatus.s = { time = 2, effects = ['a'] }": "a → status s → a",
	} {
		if got := warningsOf(t, "x.toml", text); !strings.Contains(got, "feeds itself: "+want) {
			t.Errorf("%s\ngives %s\nwant %s", text, got, want)
		}
	}
}

func TestCheckWarnsOfTwoTattoosThatDefineOneEffect(t *testing.T) {
	const text = "effects = ['proc']\neffect.proc = { on = 'kill', heal = 1 }"
	if got := warningsOf(t, "tattoos/a.toml", text, "tattoos/b.toml", text); !strings.Contains(got, "b.toml:2: effect.proc: is also defined in") {
		t.Error(got)
	}
}

func TestAGuessAtAKeyOfAnEffectIsPutRight(t *testing.T) {
	for text, want := range map[string]string{
		"effect.e.damage = 1": `did you mean "hurt"?`, "effect.e.wihtin = 1": `did you mean "within"?`, "zone.z.duration = 1": `did you mean "time"?`,
		"zone.z.damage = 1": "by an effect", "status.s.colour = 'red'": "under looks/", "effects.e.heal = 1": "[effect.e]",
		"enemy.thug.effects = [{ heal = 1 }]": "a list of names", "effect.e.on = 'died'": "hurt, death", "status.s.speed = 2": "a new status needs time",
	} {
		if err := data.Check(fileOf(t, text), ""); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAnEffectThatOnlyOneFileUsesIsInUse(t *testing.T) {
	got := warningsOf(t,
		"x.toml", "effect.a = { on = 'kill', heal = 1 }\neffect.b.hurt = 1\nzone.z.effects = ['b']\neffect.parent.on = 'hit'\neffect.c = { extends = 'parent', heal = 1 }",
		"tattoos/t.toml", "effects = ['a']", "presets/p.toml", "enemy.thug.effects = ['c']",
		"scenarios/s.toml", "map = 'Pz'\nlegend.z = 'zone z'")
	if got != "[]" {
		t.Error(got)
	}
}

func TestAnEffectThatWouldHurtAPlayerUnannouncedIsRefused(t *testing.T) {
	const burning = "\nstatus.s = { time = 2, effects = ['b'] }\neffect.b = { on = 'every', hurt = 1 }"
	for text, refused := range map[string]bool{
		thugHasA + "effect.a = { on = 'death', to = 'enemies', hurt = 9 }":                                          true,
		thugHasA + "effect.a = { on = 'hurt', to = 'other', stun = 1 }":                                             true,
		thugHasA + "effect.a = { on = 'every', to = 'all', status = 's' }" + burning:                                true,
		thugHasA + "effect.a = { to = 'enemies', then = ['b'] }\neffect.b = { to = 'other', floors = true }":        true,
		thugHasA + "effect.a = { on = 'hurt', hitbox = 'thug.jab' }":                                                true,
		"move.thug.jab = { aim = 'ground', effects = ['a'] }\neffect.a.hurt = 9":                                    true,
		"zone.z.effects = ['a']\neffect.a = { push = 1, then = ['b'] }\neffect.b = { to = 'all', hurt = 5 }":        true,
		"build.effects = ['a']\neffect.a = { on = 'attack', hurt = 1 }":                                             true,
		"prop.p.effects = ['a']\neffect.a = { on = 'death', to = 'all', hurt = 9 }":                                 true,
		thugHasA + "effect.a = { on = 'hit', to = 'other', status = 's' }" + burning:                                false,
		thugHasA + "effect.a = { on = 'death', to = 'allies', hurt = 9 }":                                           false,
		thugHasA + "effect.a = { on = 'hurt', to = 'other', shot = 'archer.shot', push = 30 }":                      false,
		thugHasA + "effect.a.zone = 'z'\nzone.z.effects = ['c']\neffect.c.status = 's'" + burning:                   false,
		"build.effects = ['a']\neffect.a = { on = 'parry', to = 'other', status = 's' }" + burning:                  false,
		"move.swords.light1.effects = ['a']\neffect.a = { to = 'enemies', hurt = 1 }\nenemy.shade.extends = 'hero'": false,
	} {
		file := fileOf(t, text)
		_, err := data.Load(data.Sources{Preset: file})
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "a player with no") {
			t.Errorf("%s\ngives %v", text, err)
		}
		if checked := data.Check(file, ""); fmt.Sprint(checked) != fmt.Sprint(err) {
			t.Errorf("%s\nCheck gives %v", text, checked)
		}
	}
}

func TestALegendNamesPropsAndZonesByTheirSort(t *testing.T) {
	for words, want := range map[string]string{
		"prop barrel": "", " Zone  Fire ": "", "barrel": `as "prop barrel"`, "fire": `as "zone fire"`, "prop barel": `did you mean "barrel"`,
	} {
		_, err := data.Load(data.Sources{Scenario: fileOf(t, "map = 'Po'\nlegend.o = '"+words+"'\n[set]\nprop.barrel.mass = 2\nzone.fire.effects = []")})
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", words, err)
		}
	}
}
