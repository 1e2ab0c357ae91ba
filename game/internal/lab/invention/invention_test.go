package invention

import (
	"slices"
	"strings"
	"testing"

	"outnumbered/data"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func made(s *overrides.Stack, table, parent, name string) Entry {
	return must(Rename(s, must(Derive(s, Entry{table, parent})), name))
}

const room = `name = "ogre" # an ogre
map = """
#P.ogre.S#
"""
[legend]
o = "elite ogre"
g = 'zone ogre'
r = "ogress"
e = "OGRE"
[[wave]]
enemies = { ogre = 2, "sleeping ogre" = 1 }
[[wave]]
[wave.enemies]
ogre = 1
[set]
enemy.ogre.health = 9
"enemy.ogre.speed" = 9
effect.x.summon = ["thug", "ogre"]
zone.ogre.radius = 9
[set.enemy.ogre]
mass = 2
`

func TestRenamingMendsEveryEditRoomAndLookAndUndoesAsOne(t *testing.T) {
	s := must(overrides.Open(data.Sources{}))
	ogre := made(s, Kinds, "thug", "ogre")
	made(s, Kinds, "ogre", "ogress")
	must(Copy(s, Trail{{Entry: ogre}}.To("attacks", Entry{Moves, "thug.jab"})))
	files := pack.Files{"scenarios/pit.toml": []byte(room), "looks/ogre.toml": []byte("[look.ogre.colours]\narmour = \"#102030\"\n[zone.ogre]\n")}
	if err := s.Apply(overrides.Change{Files: files, Values: data.Values{
		"effect.heat_seconds.summon": data.Typed("ogre,thug,ogre"), "stage.enraged.look": data.Text("ogre"), "upgrade.cinder.text": data.Text("Has {enemy.ogre.health}."),
	}}); err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(Users(s, ogre), ", "); got != "effect heat_seconds, kind ogress, stage enraged, upgrade cinder, room pit" || Remove(s, ogre) == nil {
		t.Errorf("its users are %s", got)
	}
	before := string(s.Changes().TOML())
	must(Rename(s, ogre, "Géant"))

	if after := string(s.Changes().TOML()); strings.Contains(strings.ReplaceAll(after, "ogress", ""), "ogre") || strings.Count(after, "\n") != strings.Count(before, "\n") {
		t.Errorf("the edits are:\n%s", after)
	}
	want := strings.NewReplacer(`elite ogre`, `elite géant`, `"OGRE"`, `"géant"`, `ogre = `, `"géant" = `, `sleeping ogre`, `sleeping géant`,
		`"enemy.ogre.`, `"enemy.géant.`, `enemy.ogre`, `enemy."géant"`, `, "ogre"]`, `, "géant"]`).Replace(room)
	if got := string(s.Files()["scenarios/pit.toml"]); got != want {
		t.Errorf("the room is:\n%s", got)
	}
	if got := string(s.Files()["looks/géant.toml"]); got != "[look.\"géant\".colours]\narmour = \"#102030\"\n[zone.ogre]\n" || len(s.Files()) != 2 {
		t.Errorf("the files are %s", s.Files())
	}
	if s.Undo(); string(s.Changes().TOML()) != before || string(s.Files()["scenarios/pit.toml"]) != room {
		t.Error("one undo does not bring the name back")
	}
}

func TestACopyDeepInAStringCopiesTheWayToIt(t *testing.T) {
	s := must(overrides.Open(data.Sources{}))
	ogre, link := made(s, Kinds, "thug", "ogre"), data.Default().Move("thug.jab").Next[0]
	trail := must(Copy(s, Trail{{Entry: ogre}}.To("attacks", Entry{Moves, "thug.jab"}).To("next", Entry{Moves, link})))
	now := s.Tuning()
	if last := now.Move(trail.Last().Name); !slices.Contains(now.Kind("ogre").Attacks, "ogre.jab") || now.Move("ogre.jab").Next[0] != last.Name || last.Extends != link || now.Move("thug.jab").Next[0] != link {
		t.Errorf("the edits are:\n%s", s.Changes().TOML())
	}
	if names := Names(s, Moves); !strings.HasPrefix(names[0], "ogre.") || !strings.HasPrefix(names[1], "ogre.") {
		t.Errorf("the moves begin %v", names[:3])
	}
}

func TestAnUpgradesCardTellsOfItsOwnCopyOfAnEffect(t *testing.T) {
	s := must(overrides.Open(data.Sources{}))
	mine := made(s, Upgrades, "cinder", "mine")
	trail := must(Copy(s, Trail{{Entry: mine}}.To("effects", Entry{Effects, "fire_cinder"})))
	if s.Set(trail.Last().Key("stacks"), data.Number(9)); !strings.Contains(s.Tuning().Card(mine.String()).Text, "9") {
		t.Errorf("the card reads %q", s.Tuning().Card(mine.String()).Text)
	}
}

func TestOnlyTheLabsOwnAreRenamedOrRemoved(t *testing.T) {
	s, stoker := must(overrides.Open(data.Sources{})), Entry{Kinds, "stoker"}
	s.Set(stoker.Key("extends"), data.Text("brute"))
	if _, err := Rename(s, stoker, "nurse"); err == nil || Remove(s, stoker) == nil {
		t.Error("a built-in kind was taken for the lab's")
	}
}

func TestEveryKindZoneAndPropHasATrial(t *testing.T) {
	tuning := data.Default()
	for _, table := range []string{Kinds, "zone", "prop"} {
		for _, name := range tuning.Entries(table) {
			if trial := must(Trial(tuning, Entry{table, name})); trial.Validate(tuning) != nil || !Places(trial, Entry{table, name}) {
				t.Errorf("the trial of %s places %v: %v", name, trial.Legend, trial.Validate(tuning))
			}
		}
	}
}
