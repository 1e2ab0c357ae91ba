package fight_test

import (
	"slices"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/fight"
)

// fire is a zone that hurts ten times a second, and never stops.
var fire = []string{"zone.fire.effects=burn", "zone.fire.time=1", "effect.burn.on=every", "effect.burn.every=0.1", "effect.burn.hurt=1"}

func withFire(t *testing.T, text string, sets ...string) *scene {
	t.Helper()
	return newFight(t, text, slices.Concat(fire, sets)...)
}

func (s *scene) lightFire(at geom.Vec) {
	s.act(fight.Action{Type: fight.Spawn, Kind: "zone fire", At: at})
}

func (s *scene) burnt(id frame.ID) (hits int) {
	for _, h := range s.caused(frame.Hit, "burn") {
		if h.On == id {
			hits++
		}
	}
	return hits
}

func TestGroundIsMarkedForASecondWhateverItsDataSays(t *testing.T) {
	s := withFire(t, room("P"), "zone.fire.warning=0")
	s.lightFire(s.body().Pos())
	marked := s.Tick()
	s.runUntil(2*second, event(frame.Hit, 0))
	if s.Tick()-marked != second {
		t.Errorf("it hurt after %d ticks", s.Tick()-marked)
	}
}

func TestNeitherParriesNorAttacksNorAnEvadesCoverHelpAPlayerWhoStays(t *testing.T) {
	for _, button := range []combat.Buttons{combat.Parry, combat.Attack, combat.Evade} {
		s := withFire(t, room("P"), "defence.evade_distance=0", "defence.evade_time=1", "defence.slip=0", "base.move.warp=0", "zone.fire.radius=90")
		s.lightFire(s.body().Pos())
		for range 8 {
			s.press(button)
			s.wait(9)
		}
		if s.burnt(hero) == 0 {
			t.Errorf("%v was a shelter", button)
		}
	}
}

func TestAChainPressedBeforeAMarkWasSeenDoesNotKeepAPlayerOnIt(t *testing.T) {
	s := withFire(t, room("P"), "base.move.warp=0", "zone.fire.radius=90", "defence.buffer=1")
	s.lightFire(s.body().Pos())
	for range 3 {
		s.press(combat.Attack)
		s.wait(5)
	}
	s.hold(combat.Command{Move: east}, 2*second)
	s.wantHitsTaken(0)
}

func TestTimeSpentHeldIsNotHeldAgainstAPlayer(t *testing.T) {
	s := withFire(t, room("P.g"), "enemy.grabber.attacks=grabber.grab", "move.grabber.crush.windup.time=2", "move.grabber.crush.knockback=0")
	s.runUntil(10*second, event(frame.Grab, first))
	s.lightFire(s.body().Pos())
	s.runUntil(5*second, free)
	s.freezeBrains().wait(18)
	s.hold(combat.Command{Move: west}, second)
	if s.burnt(hero) > 0 {
		t.Errorf("burnt:%s", s.recent())
	}
}

func TestAPlayerWhoWalksOffAtOnceIsSafeHoweverWideTheGround(t *testing.T) {
	s := withFire(t, room("P"), "zone.fire.radius=170")
	s.lightFire(s.body().Pos())
	s.wait(18)
	s.hold(combat.Command{Move: east}, 2*second)
	s.wantHitsTaken(0)
	s.hold(combat.Command{Move: west}, second)
	if s.burnt(hero) == 0 {
		t.Error("walking back onto it was safe too")
	}
}

func TestALongerWayOffWillDoAndShufflingWillNot(t *testing.T) {
	s := withFire(t, room("P"), "zone.fire.radius=120")
	s.lightFire(s.body().Pos().Add(east.Scale(90)))
	shuffler := s.fork()
	s.wait(18)
	s.hold(combat.Command{Move: geom.V(0.9, 0.4)}, 2*second)
	s.wantHitsTaken(0)

	for range 15 {
		shuffler.hold(combat.Command{Move: north}, 3)
		shuffler.hold(combat.Command{Move: north.Neg()}, 3)
	}
	shuffler.wantHitsTaken(1)
}

func TestGroundWithNoWayOffItHurtsOnlyTheCrowd(t *testing.T) {
	s := withFire(t, "#####\n#P.t#\n#####", "zone.fire.radius=200", noTokens)
	s.lightFire(s.body().Pos())
	s.wait(3 * second)
	if s.burnt(hero) > 0 || s.burnt(first) == 0 {
		t.Errorf("%d and %d hits", s.burnt(hero), s.burnt(first))
	}
}

func TestNoCrowdKeepsAPlayerOnMarkedGround(t *testing.T) {
	s := withFire(t, "#########\n#Pd.....#\n#########", "zone.fire.radius=60")
	s.lightFire(s.body().Pos())
	s.wait(18)
	s.hold(combat.Command{Move: east}, 2*second)
	s.wantHitsTaken(0)
}

func TestALungeAndAKnockStopAtTheEdgeOfMarkedGround(t *testing.T) {
	s := withFire(t, room("P..t"), "zone.fire.radius=50", "effect.burn.hurt=0", "effect.burn.stun=0.02").freezeBrains()
	s.lightFire(s.fighter(first).Pos())
	s.wait(2 * second)
	from := s.body().Pos()
	s.strike(first, combat.Attack)
	if distance := s.body().Pos().Dist(s.frame.Zones[0].Pos()); s.body().Pos() == from || distance < 50 {
		t.Errorf("it lunged to %v from the middle", distance)
	}

	s = withFire(t, room("P..B"), "enemy.brute.attacks=brute.slam", "move.brute.slam.knockback=200")
	s.lightFire(s.body().Pos().Add(west.Scale(80)))
	s.runUntil(10*second, event(frame.Hit, first))
	s.runUntil(2*second, free)
	if x := s.body().X - s.frame.Zones[0].X; s.burnt(hero) > 0 || x > 70 {
		t.Errorf("it was thrown to %v from the middle", x)
	}
}

func TestTheCrowdStepsOffMarkedGroundAndGoesRoundIt(t *testing.T) {
	s := withFire(t, room("P......t"), invincible)
	s.lightFire(s.fighter(first).Pos())
	s.lightFire(s.fighter(first).Pos().Add(west.Scale(110)))
	s.runUntil(10*second, event(frame.Hit, first))
	if s.burnt(first) > 0 {
		t.Errorf("the thug was burnt %d times", s.burnt(first))
	}
}

func TestTheCrowdGoesRoundAFieldOfTraps(t *testing.T) {
	overSeeds(t, 5, func(seed uint64) {
		scenario := scenarioOf(t, room("t.........", "...^^.....", "t..^^....P", "...^^.....", "t........."))
		scenario.Legend = map[string]string{"t": "thug", "^": "zone fire"}
		s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, append([]string{invincible, "zone.fire.length=32"}, fire...)...), Seed: seed})
		s.wait(8 * second)
		if burnt := s.caused(frame.Hit, "burn"); len(burnt) > 0 || s.meters().HitsTaken == 0 {
			t.Errorf("seed %d: %d hits, and %+v", seed, s.meters().HitsTaken, burnt)
		}
	})
}

func TestAFireAcrossACorridorDoesNotStopTheFight(t *testing.T) {
	s := withFire(t, "############\n#P........t#\n############", invincible)
	s.lightFire(s.body().Pos().Add(east.Scale(160)))
	s.runUntil(15*second, event(frame.Hit, first))
}

func TestAnEditThatWidensATrapMarksItAgain(t *testing.T) {
	s := withFire(t, room("P"))
	s.lightFire(s.body().Pos().Add(east.Scale(60)))
	s.wait(2 * second)
	s.edit("zone.fire.radius", "100")
	s.wait(second - 2)
	s.wantHitsTaken(0)
	s.runUntil(second, event(frame.Hit, 0))
}

func TestAMineWaitsForATouchAndIsThenUsedUp(t *testing.T) {
	s := withFire(t, room("P"), "effect.burn.on=touch", "effect.burn.ends=true", "zone.fire.radius=20", "zone.fire.rest=60", "zone.fire.time=60")
	s.lightFire(s.body().Pos().Add(east.Scale(60)))
	s.wait(5 * second)
	s.holdUntil(combat.Command{Move: east}, second, event(frame.Hit, 0))
	if s.wait(2 * second); s.burnt(hero) != 1 || !s.frame.Zones[0].Resting() {
		t.Errorf("%d hits, and %+v", s.burnt(hero), s.frame.Zones)
	}
}

func TestABoxRunsFromItsOwnerAndItsAngleTurnsItsPush(t *testing.T) {
	s := withFire(t, room("P..B"), "zone.fire.length=200", "enemy.brute.attacks=brute.slam", "move.brute.slam.aim=ground", "move.brute.slam.effects=a", "effect.a.zone=fire")
	s.runUntil(10*second, event(frame.Marked, first))
	s.freezeBrains().wait(2 * second)
	if s.burnt(hero) == 0 || s.burnt(first) > 0 {
		t.Errorf("%d hits on the hero, and %d on the brute", s.burnt(hero), s.burnt(first))
	}

	s = withFire(t, room("P"), "zone.fire.length=60", "zone.fire.angle=90", "effect.burn.hurt=0", "effect.burn.push=20")
	from := s.body().Pos()
	s.lightFire(from)
	if s.wait(3 * second); s.body().Y < from.Y+30 || s.body().Pos().Sub(from).X > 0.1 {
		t.Errorf("blown from %v to %v", from, s.body().Pos())
	}
}

func TestAZoneForEnemiesSparesItsOwnerAndAPlayersSparesPlayers(t *testing.T) {
	s := withFire(t, room("P....tt"), "effect.burn.to=enemies", "build.effects=a", "effect.a.zone=fire", "enemy.thug.effects=b", "effect.b.zone=fire", "effect.b.on=hurt", "effect.b.cooldown=60").freezeBrains()
	s.wait(2 * second)
	s.wantHitsTaken(0)
	s.hold(combat.Command{Move: east}, 55)
	s.strike(first, combat.Attack)
	s.hold(combat.Command{Move: west}, 70)
	if own := slices.ContainsFunc(s.caused(frame.Hit, "burn"), func(h happening) bool { return h.By == h.On }); own || s.burnt(first+1) == 0 {
		t.Errorf("%s", s.recent())
	}
}

// The way off a blast leads over a fire, and the blast goes off at each moment of the crossing in turn.
func TestAPlayerOnTheirWayOutIsSafeWhenTheGroundBehindThemGoes(t *testing.T) {
	lit := withFire(t, room("P"), "effect.burn.on=touch", "zone.fire.length=20", "zone.fire.width=400", "zone.blast.radius=150", "zone.blast.effects=burn", "zone.blast.rest=60")
	lit.lightFire(lit.body().Pos().Add(east.Scale(105)))
	lit.wait(2 * second)
	for late := 10; late < 25; late++ {
		s := lit.fork()
		s.act(fight.Action{Type: fight.Spawn, Kind: "zone blast", At: s.body().Pos()})
		s.wait(late)
		s.hold(combat.Command{Move: east}, second+18-late) // until they have seen it go
		s.wantHitsTaken(0)
	}
}

func TestTheFirstStepOffANewMarkMayCrossOldGround(t *testing.T) {
	s := withFire(t, room("x...P"), "effect.burn.on=touch", "zone.fire.radius=20")
	s.lightFire(s.body().Pos().Add(east.Scale(21)))
	s.wait(2 * second)
	s.runUntil(10*second, event(frame.Marked, first))
	s.hold(combat.Command{Move: east}, second)
	s.wantHitsTaken(0)
}

// The way off a blast leads straight onto a fire, and a trap nearby is marked at each moment of the crossing in turn.
func TestAPlayerOnTheirWayOutIsSafeWhenOtherGroundIsMarkedAsTheyCross(t *testing.T) {
	lit := withFire(t, room("P"), "effect.burn.on=touch", "zone.fire.length=10", "zone.fire.width=400",
		"zone.blast.radius=20", "zone.blast.effects=burn", "zone.blast.rest=60", "zone.trap.radius=10", "zone.trap.effects=burn", "zone.trap.rest=0.5")
	lit.lightFire(lit.body().Pos().Add(east.Scale(25)))
	lit.act(fight.Action{Type: fight.Spawn, Kind: "zone trap", At: lit.body().Pos().Add(east.Scale(-60))})
	lit.wait(2 * second)
	for range 2 * second {
		lit.wait(1)
		s := lit.fork()
		s.act(fight.Action{Type: fight.Spawn, Kind: "zone blast", At: s.body().Pos()})
		s.hold(combat.Command{Move: east}, second)
		s.wantHitsTaken(0)
	}
}
