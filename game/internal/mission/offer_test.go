package mission_test

import (
	"slices"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
)

func TestAFightOffersThreeOfItsDoorsFamilyThatThePlayerCanUse(t *testing.T) {
	c, taken := tuned(t), map[string]bool{}
	for seed := range uint64(100) {
		run := c.New(seed, 1)
		for room := run.Room(); len(room.Next) > 0; room = run.Room() {
			offer, held := run.Offer(c.Tuning, 1, nil), c.Tuning.Hold(run.Build(1))
			has := func(family string) bool {
				return slices.ContainsFunc(held, func(h data.Held) bool { return slices.Contains(h.Families, family) })
			}
			if !slices.Equal(offer, run.Offer(c.Tuning, 1, nil)) || room.Type != mission.Rest && len(offer) != 3 {
				t.Fatalf("seed %d: %+v offers %v", seed, room, offer)
			}
			for i, choice := range offer {
				u := c.Tuning.Upgrade(choice.Upgrade)
				if u == nil {
					continue
				}
				early := len(u.Families) > 1 && !(has(u.Families[0]) && has(u.Families[1]))
				foreign := room.Family != "" && !slices.Contains(u.Families, room.Family) && (i == 0 || !has(room.Family))
				if early || foreign && len(held) < 10 || choice.Rank > u.Ranks || slices.Index(offer, choice) != i {
					t.Fatalf("seed %d: %+v offers %v to %v", seed, room, offer, run.Build(1))
				}
			}
			choice := offer[(int(seed)+room.Depth)%len(offer)]
			run.Choose(1, choice)
			taken[choice.Upgrade] = true
			run.Path = append(run.Path, room.Next[int(seed)%len(room.Next)])
		}
	}
	for _, u := range c.Tuning.Upgrades() {
		if !taken[u.Name] {
			t.Errorf("%s is never offered", u.Name)
		}
	}
}

func TestARestOffersHealthOrAHigherRank(t *testing.T) {
	c := tuned(t, "upgrade.cinder.ranks=2", "mission.rest=0.5")
	run := at(c, ofType(mission.Rest))
	run.Builds, run.Carry, run.Due = [][]string{{"cinder"}}, []combat.Carry{{Health: 0.25}}, []int{1}
	offer := run.Offer(c.Tuning, 1, nil)
	if !slices.Equal(offer, []mission.Choice{{Health: 0.5}, {Upgrade: "cinder", Rank: 2}}) {
		t.Fatal(offer)
	}
	rested, honed := run.Clone(), run.Clone()
	rested.Choose(1, offer[0])
	honed.Choose(1, offer[1])
	if rested.Carry[0].Health != 0.75 || len(rested.Due) > 0 || honed.Carry[0].Health != 0.25 || levelOf(t, c, &honed, 1).Setup.Tuning.Build.Held()[0].Rank != 2 {
		t.Errorf("rested: %+v\nhoned: %+v", rested, honed)
	}
}

func TestARewardOffersUnownedTattoosAndThenUpgrades(t *testing.T) {
	c := tuned(t)
	run := at(c, ofType(mission.Reward))
	if offer := run.Offer(c.Tuning, 1, []string{"gale", "hawk", "monk", "tide"}); len(offer) != 3 || offer[2].Tattoo == "" {
		t.Error(offer)
	}
	if offer := run.Offer(c.Tuning, 1, nil); len(offer) != 3 || offer[2].Upgrade == "" {
		t.Error(offer)
	}
}

func TestEachPlayerHasTheirOwnOfferAndBuild(t *testing.T) {
	c := tuned(t)
	run := at(c, ofType(mission.Boss))
	if slices.Equal(run.Offer(c.Tuning, 1, nil), run.Offer(c.Tuning, 2, nil)) {
		t.Error("both are offered the same")
	}
	for player := 1; player <= 2; player++ {
		own := run.Clone()
		own.Choose(player, mission.Choice{Upgrade: "cinder", Rank: 1})
		tuning := levelOf(t, c, &own, 2).Setup.Tuning
		if len(tuning.Player(player).Build.Held()) != 1 || len(tuning.Player(3-player).Build.Held()) != 0 {
			t.Errorf("player %d chose, and they have %v and %v", player, tuning.Player(1).Build, tuning.Player(2).Build)
		}
	}
}

func TestAFailedObjectiveLosesTheUpgradeAndNotTheMission(t *testing.T) {
	for health, fails := range map[string]bool{"1": true, "100000": false} {
		c := tuned(t, "enemy.beacon.health="+health, "assist.invincible=true", "mission.waves=1")
		run := at(c, func(r mission.Room) bool { return r.Objective == data.Protect && r.Ambush == "" })
		level := levelOf(t, c, run, 1)
		f := fight.New(level.Setup)
		var seen frame.Frame
		for f.Frame(&seen); seen.Over == ""; f.Frame(&seen) {
			var in fight.Input
			if seen.Tick > 30*data.TickRate {
				for _, o := range seen.Fighters {
					if !o.Friendly {
						in.Actions = append(in.Actions, fight.Action{Type: fight.Remove, ID: o.ID})
					}
				}
			}
			f.Step(in)
		}
		if run.Settle(f); run.Over() || !run.Cleared || (len(run.Due) == 0) != fails {
			t.Errorf("with a beacon of %s health: %+v, and due %v", health, seen.Objective, run.Due)
		}
	}
}
