package fight_test

import (
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

const staffInHand = "enemy.hero.weapons=staff"

// passTo has the first player send enemies east with a charged staff, and the second stand somewhere.
func passTo(t *testing.T, catcher geom.Vec, kinds []string, sets ...string) *scene {
	t.Helper()
	s := pair(t, catcher, append(sets, staffInHand)...).freezeBrains()
	for i, kind := range kinds {
		s.spawn(kind, geom.V(40, float64(22*i)))
	}
	s.charge(foe)
	s.wait(second / 2)
	return s
}

func TestAnEnemyThrownToAPartnerIsTakenDownAndBothArePaid(t *testing.T) {
	// 27 units is how far the catcher can walk in 0.2 s of lag.
	for _, at := range []geom.Vec{{X: 80}, {X: 170}, {X: 130, Y: 27}, {X: 130, Y: -27}} {
		s := passTo(t, at, []string{"thug"})
		s.want(frame.Takedown, partner, 1)
		if h := s.events(frame.Takedown, partner)[0]; h.Detail != "partner" || s.fighter(foe).Alive() {
			t.Errorf("at %v: %+v", at, h)
		}
		for _, p := range s.frame.Players {
			if p.Score < int(s.Tuning().Team.CatchPoints) || p.HitsTaken > 0 {
				t.Errorf("at %v: %+v", at, p)
			}
		}
	}
}

func TestACatcherKeepsTheirPlaceAndTheirControl(t *testing.T) {
	s := pair(t, east.Scale(110), staffInHand).freezeBrains()
	s.spawn("thug", east.Scale(40))
	stood := s.fighter(partner).Pos()
	s.holdUntil(s.at(foe, combat.Attack), 2*second, event(frame.Charged, 0))
	for range second {
		s.wait(1)
		if f := s.fighter(partner); f.Pos() != stood || f.State != frame.Free || f.Frozen {
			t.Fatalf("tick %d: %+v", s.Tick(), f)
		}
	}
	s.want(frame.Takedown, partner, 1)
}

func TestWhatIsNotCaught(t *testing.T) {
	thug, near := []string{"thug"}, east.Scale(90)
	for name, s := range map[string]*scene{
		"thrown short":     passTo(t, east.Scale(230), thug),
		"thrown away":      passTo(t, geom.V(25, -30), thug),
		"too heavy to fly": passTo(t, near, []string{"brute"}),
		"a boss":           passTo(t, near, []string{"bomber"}, "enemy.bomber.boss=true"),
		"never broken":     passTo(t, near, thug, "enemy.thug.poise=0"),
		"turned off":       passTo(t, near, thug, "team.catch=0"),
	} {
		if len(s.events(frame.Hit, hero)) == 0 || len(s.events(frame.Takedown, 0)) > 0 {
			t.Errorf("%s: %s", name, s.recent())
		}
	}
}

func TestOneSweepPassesOnlyOneEnemy(t *testing.T) {
	thugs, at := []string{"thug", "thug"}, geom.V(110, 25)
	passTo(t, at, thugs).want(frame.Takedown, partner, 1)
	passTo(t, at, thugs, "team.catch_rest=0").want(frame.Takedown, partner, 2)
}

func TestABodyThatIsMendedCannotBePassedForEver(t *testing.T) {
	s := pair(t, east.Scale(100), staffInHand, "enemy.thug.health=100", "team.catch_damage=30", "charge.cost=0",
		"effect.regrow.on=hurt", "effect.regrow.to=self", "effect.regrow.heal=100", "enemy.thug.effects=regrow").freezeBrains()
	s.spawn("thug", east.Scale(40))
	s.charge(foe)
	s.wait(2 * second)
	paid := s.frame.Players[1].Score
	s.edit("team.catch_damage", "10") // less than it has been mended by
	s.charge(foe)
	s.wait(second)
	if s.want(frame.Takedown, partner, 2); s.frame.Players[1].Score != paid {
		t.Errorf("the catcher's %d points have become %d", paid, s.frame.Players[1].Score)
	}
}
