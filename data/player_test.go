package data_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"outnumbered/data"
)

func TestALaterSharedValueEndsAPlayersOwn(t *testing.T) {
	worn := [][]string{{"mirror"}}
	if got := mustLoad(t, data.Sources{Worn: worn}).Tuning; got.Player(1).Defence.Perfect != 0.17 || got.Player(2).Defence.Perfect != 0.1 {
		t.Errorf("%v and %v", got.Player(1).Defence.Perfect, got.Player(2).Defence.Perfect)
	}
	got := mustLoad(t, data.Sources{Worn: worn, Set: []string{"player.2.defence.perfect=0.3", "defence.perfect=0.2"}}).Tuning
	if got.Player(1).Defence.Perfect != 0.2 || got.Player(2).Defence.Perfect != 0.3 {
		t.Errorf("%v and %v", got.Player(1).Defence.Perfect, got.Player(2).Defence.Perfect)
	}
}

func TestATattooAddsItsEffectsAndWhatIsAboutTheCrowdIsForAll(t *testing.T) {
	dir := folderOf(t,
		"tattoos/a.toml", "effects = ['a']\nring.slots = 3\nmove.thug.jab.damage = 1\n[effect.a]\non = 'parry'\nheal = 1",
		"tattoos/b.toml", "effects = ['b']\n[effect.b]\non = 'kill'\nheal = 1")
	got := mustLoad(t, data.Sources{Dir: dir, Tattoos: []string{"b"}, Worn: [][]string{nil, {"a", "b"}}}).Tuning
	if one, two := got.Player(1).Build.Effects, got.Player(2).Build.Effects; !slices.Equal(one, []string{"b"}) || !slices.Equal(two, []string{"b", "a"}) {
		t.Errorf("%v and %v", one, two)
	}
	if got.Ring.Slots != 3 || got.Move("thug.jab").Damage != 1 || got.Effect("a") == nil {
		t.Error("the crowd's values are not shared")
	}
}

func TestAKindThatExtendsTheHeroWearsNobodysTattoos(t *testing.T) {
	dir := folderOf(t, "shade.toml", "enemy.shade.extends = 'hero'")
	worn := mustLoad(t, data.Sources{Dir: dir, Worn: [][]string{{"leech"}}}).Tuning
	if again, err := data.Default().With("a recording", worn.Values()); err != nil || again.Kind("shade").Health != 100 || worn.Player(1).Kind("shade").Health != 100 {
		t.Error(err)
	}
}

func TestAKeyThatCannotBeOnePlayersIsRefused(t *testing.T) {
	for set, want := range map[string]string{
		"player.1.ring.slots=3":            "the same for everyone",
		"player.1.enemy.thug.health=3":     "the same for everyone",
		"player.5.defence.perfect=0.2":     "player.1 to player.4",
		"player.1.defence.perfekt=0.2":     `did you mean "player.1.defence.perfect"`,
		"player.1.move.swords.lite1.arc=9": `did you mean "swords.light1"`,
		"player.1.defence.counter=no.such": "unknown move",
	} {
		if _, err := data.Load(data.Sources{Set: []string{set}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", set, err)
		}
	}
}

// A recording holds Values and then each Diff, and a preset holds Changes.
func TestAnyChangeOfTattoosSurvivesBeingWrittenDown(t *testing.T) {
	var tunings []*data.Tuning
	for _, src := range []data.Sources{
		{},
		{Tattoos: []string{"mirror"}},
		{Worn: [][]string{{"mirror", "tide"}, {"leech"}}},
		{Worn: [][]string{{"leech"}, {"mirror"}}, Set: []string{"enemy.hero.health=9"}},
		{Set: []string{"player.1.move.hero.counter.arc=9", "move.hero.riposte.extends=hero.counter", "player.1.move.hero.riposte.arc=70"}},
		{Tattoos: []string{"mirror"}, Set: []string{"player.2.defence.perfect=0.1"}},
	} {
		tunings = append(tunings, mustLoad(t, src).Tuning)
	}
	lay := func(under *data.Tuning, edits data.Values, want *data.Tuning) *data.Tuning {
		t.Helper()
		got, err := under.With("test", edits)
		if err != nil || !maps.EqualFunc(got.Values(), want.Values(), data.Value.Equal) {
			t.Fatalf("%v: %v", err, got.Diff(want))
		}
		return got
	}
	for _, first := range tunings {
		replayed := lay(data.Default(), first.Values(), first)
		for _, second := range tunings {
			lay(lay(replayed, second.Diff(first), second), first.Diff(second), first)
			lay(first, second.Changes(first), second)
		}
	}
}
