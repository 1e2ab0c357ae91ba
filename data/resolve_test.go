package data

import (
	"reflect"
	"testing"
)

func TestResolvingOverATuningGivesWhatResolvingFromNothingDoes(t *testing.T) {
	for _, sets := range [][]string{
		{"enemy.thug.health=9", "move.duelist.thrust.damage=1", "effect.canister_burst.hurt=0", "effect.canister_burst.floors=false", "effect.canister_burst.stun=0"},
		{"base.enemy.tempo=2", "base.move.aim=enemy", "weapon.swords.reset=1", "possession.magnet.reach=5", "build.upgrades=cinder", "upgrade.cinder.ranks=5"},
		{"enemy.stoker.extends=brute", "enemy.new.extends=stoker", "mission.heat=3", "heat.grudge.level=9"},
		{"player.2.enemy.hero.health=5", "player.2.move.swords.light1.damage=1", "player.1.effect.canister_burst.hurt=1"},
	} {
		over, _ := parseSets("a test", sets)
		quick, err := resolve(Default(), []layer{over})
		whole, _ := resolve(&Tuning{}, []layer{Default().Since(&Tuning{}).settings, over})
		if err != nil {
			t.Fatal(err)
		}
		for player := range 3 {
			a, b := *quick.Player(player), *whole.Player(player)
			a.entries, b.entries, a.players, b.players = nil, nil, [maxPlayers]*Tuning{}, [maxPlayers]*Tuning{}
			if !reflect.DeepEqual(a, b) {
				t.Errorf("%v differ for player %d: %v", sets, player, a.Diff(&b))
			}
		}
	}
}
