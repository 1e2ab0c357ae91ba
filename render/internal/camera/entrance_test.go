package camera

import (
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/space"
)

func (s *shoot) sees(at geom.Vec, height float64) bool {
	return s.lens().Sees(s.lens().Point(space.Above(at, height)), 0)
}

func entering(off geom.Vec, progress float64) frame.Fighter {
	boss := enemy(2, "legion", start.Add(off))
	boss.State, boss.Progress, boss.Radius = frame.Entering, progress, 15
	return boss
}

func TestEntranceShowsTheBossAndNeverLosesTheHeroOrAnAttacker(t *testing.T) {
	const ticks = 150
	for off, near := range map[geom.Vec]bool{{Y: -120}: true, {Y: -330}: true, {X: 420, Y: 90}: true, {Y: -900}: false} {
		s := newShoot(t, entering(off, 0), enemy(3, "thug", start.Add(geom.V(-40, 70))))
		s.Cues = []frame.Cue{{By: 3, On: 1}}
		for tick := range ticks {
			s.Fighters[1].Progress = float64(tick) / ticks
			if s.run(1, 0); !s.sees(start, 0) || !s.sees(start, 45) || !s.sees(s.Fighters[2].Pos(), 0) {
				t.Fatalf("with the boss at %v, tick %d loses the hero or the attacker", off, tick)
			}
			if at := start.Add(off); tick == ticks/2 && (s.sees(at, 0) && s.sees(at, 80)) != near {
				t.Errorf("the boss at %v is at %v", off, s.lens().Ground(at))
			}
		}
	}
}

func TestSeekIntoAnEntranceCutsToTheSameShot(t *testing.T) {
	played, sought := newShoot(t, entering(geom.V(0, -330), 0)), newShoot(t, entering(geom.V(0, -330), 0.5))
	played.Fighters[1].Progress = 0.5
	if played.run(60, 0); played.lens().Centre.Dist(sought.lens().Centre) > 1 || !sought.sees(sought.Fighters[1].Pos(), 80) {
		t.Errorf("played, the lens is %v, and after a seek %v", played.lens(), sought.lens())
	}
}

func TestOnlookerIsNoThreat(t *testing.T) {
	onlooker := enemy(2, "thug", start.Add(geom.V(150, 0)))
	onlooker.State = frame.Watching
	if s := newShoot(t, onlooker); inCombat(&s.Frame, data.Default()) || s.ahead() != 0 {
		t.Errorf("the view leans by %.1f", s.ahead())
	}
}

func TestBossFallsSlowerAndCloserThanAThugUnlessOthersFightOn(t *testing.T) {
	finale := func(kind string, over frame.Outcome) (slow int, zoom float64) {
		fallen := enemy(2, kind, start.Add(geom.V(30, 0)))
		fallen.State = frame.Dead
		s := newShoot(t, fallen, enemy(3, "thug", start.Add(geom.V(-90, 0))))
		s.Events = []frame.Event{{Type: frame.Death, By: 1, On: 2, At: fallen.Pos()}}
		if s.Over = over; over != "" {
			s.Events = append(s.Events, frame.Event{Type: frame.Finish, Detail: string(over)})
		}
		for s.run(1, 0); s.Pace() < 1; s.run(1, 0) {
			slow, zoom = slow+1, max(zoom, s.now.zoom)
		}
		return slow, zoom
	}
	thugSlow, thugZoom := finale("thug", frame.Win)
	if slow, zoom := finale("legion", frame.Win); slow < 2*thugSlow || zoom <= thugZoom {
		t.Errorf("a boss gets %d ticks at %.2f, and a thug %d at %.2f", slow, zoom, thugSlow, thugZoom)
	}
	if slow, zoom := finale("legion", ""); slow == 0 || zoom > 1 {
		t.Errorf("in mid-fight a boss gets %d ticks at %.2f", slow, zoom)
	}
}

func TestCollapseKicksTheCameraThoughNobodyCausesIt(t *testing.T) {
	s := newShoot(t)
	s.Events = []frame.Event{{Type: frame.Collapse}}
	if s.run(1, 0); s.Rumble() < 1 {
		t.Errorf("the rumble is %v", s.Rumble())
	}
}
