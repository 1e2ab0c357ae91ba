package camera

import (
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/space"
)

var (
	start   = geom.V(960, 960)
	screens = []geom.Vec{{X: 800, Y: 600}, {X: 1280, Y: 720}, {X: 3440, Y: 1440}}
)

// shoot is a camera over a hero in the middle of a large, open roof.
type shoot struct {
	*Camera
	frame.Frame
}

func newShoot(t *testing.T, others ...frame.Fighter) *shoot {
	t.Helper()
	hero := enemy(1, "hero", start)
	hero.Player = 1
	s := &shoot{Camera: New(parse(t, strings.Repeat(strings.Repeat(".", 60)+"\n", 60)))}
	s.Fighters = append([]frame.Fighter{hero}, others...)
	s.Players = []frame.Player{{Player: 1, Body: 1}}
	s.Cut(&s.Frame, data.Default())
	return s
}

// run plays some ticks in which the hero walks east at a speed, in units a tick.
func (s *shoot) run(ticks int, speed float64) {
	for range ticks {
		s.Fighters[0].X += speed
		s.Follow(&s.Frame, data.Default())
		s.Events = nil
	}
}

func (s *shoot) lens() space.Lens { return s.Lens(1, 1, screens[1]) }

// ahead returns how far east of the hero the view is centred.
func (s *shoot) ahead() float64 { return s.lens().Centre.X - s.Fighters[0].X }

func TestExploringLooksAheadOfThePlayer(t *testing.T) {
	s := newShoot(t)
	if s.run(120, 2.25); s.ahead() < 20 {
		t.Errorf("the view is %.1f ahead", s.ahead())
	}
}

func TestViewLeansTowardAThreatOnlyWhileThePlayerIsStill(t *testing.T) {
	s := newShoot(t, enemy(2, "thug", start.Add(geom.V(150, 0))))
	if s.run(120, 0); s.ahead() < 20 {
		t.Errorf("standing, the view leans by %.1f", s.ahead())
	}
	if s.run(120, 0.2); s.ahead() > 1 {
		t.Errorf("walking, the view leans by %.1f", s.ahead())
	}
}

func TestHitOnThePlayerPullsTheViewAndLetsGo(t *testing.T) {
	s := newShoot(t, enemy(2, "thug", start.Add(geom.V(-30, 0))))
	rest := s.ahead()
	s.Events = []frame.Event{{Type: frame.Hit, By: 2, On: 1}}
	if s.run(1, 0); s.Rumble() == 0 {
		t.Error("the pad does not rumble")
	}
	if s.run(20, 0); s.ahead() > rest-10 {
		t.Errorf("the view went from %.1f to %.1f", rest, s.ahead())
	}
	if s.run(180, 0); s.ahead() < rest-1 || s.Rumble() != 0 {
		t.Errorf("the view stayed at %.1f with a rumble of %v", s.ahead(), s.Rumble())
	}
}

func TestAimingSlidesTheViewAndSlowsOnlyASoloGame(t *testing.T) {
	s := newShoot(t)
	s.Players[0].Cone = geom.Sector{Dir: geom.V(1, 0), Radius: 150}
	if s.run(90, 0); s.ahead() < 40 || s.Pace() >= 1 {
		t.Errorf("alone, the view slides by %.1f at a pace of %v", s.ahead(), s.Pace())
	}
	s.Players = append(s.Players, frame.Player{Player: 2})
	if s.run(1, 0); s.Pace() != 1 {
		t.Errorf("with two players the pace is %v", s.Pace())
	}
}

func TestViewGlidesToANewBody(t *testing.T) {
	s := newShoot(t, enemy(2, "thug", start.Add(geom.V(160, 0))))
	s.Fighters = s.Fighters[1:]
	s.Fighters[0].Player = 1
	for range 120 {
		before := s.lens().Centre
		if s.run(1, 0); s.lens().Centre.Dist(before) > 10 {
			t.Fatalf("the view jumped from %v to %v", before, s.lens().Centre)
		}
	}
	if s.ahead() < -1 {
		t.Errorf("the view stopped %.1f short", -s.ahead())
	}
}

func TestWideRingStaysInViewOnEveryScreenWhateverPulls(t *testing.T) {
	const radius = 200
	s := newShoot(t, enemy(2, "brute", start.Add(geom.V(250, 0))))
	s.Rings = []frame.Ring{{On: 1, Radius: radius}}
	s.Players[0].Cone = geom.Sector{Dir: geom.V(1, 0), Radius: 150}
	s.run(240, 0)
	for _, screen := range screens {
		lens := s.Lens(1, 1, screen)
		for degrees := 0.0; degrees < 360; degrees += 90 {
			if at := lens.Ground(start.Add(geom.Heading(degrees).Scale(radius))); !lens.Sees(at, 0) {
				t.Errorf("on %v, the ring at %v° is at %v", screen, degrees, at)
			}
		}
	}
}

func TestTwoPlayersAreBothFramed(t *testing.T) {
	second := enemy(2, "hero", start.Add(geom.V(600, 400)))
	second.Player = 2
	s := newShoot(t, second)
	for _, screen := range screens {
		lens := s.Lens(1, 1, screen)
		for _, b := range s.Fighters {
			if !lens.Sees(lens.Ground(b.Pos()), -10) {
				t.Errorf("on %v, player %d is at %v", screen, b.Player, lens.Ground(b.Pos()))
			}
		}
	}
}

func TestLastBlowGetsSlowMotionAndAZoomThatBothEnd(t *testing.T) {
	s := newShoot(t, enemy(2, "thug", start.Add(geom.V(30, 0))))
	usual := s.lens().Scale
	s.Over = frame.Win
	s.Events = []frame.Event{{Type: frame.Death, By: 1, On: 2, At: s.Fighters[1].Pos()}, {Type: frame.Finish, By: 1, Detail: "win"}}
	if s.run(10, 0); s.Pace() > 0.5 || s.lens().Scale < 1.2*usual {
		t.Errorf("the pace is %v and the zoom %.2f", s.Pace(), s.lens().Scale/usual)
	}
	if s.run(180, 0); s.Pace() != 1 || s.lens().Scale > 1.01*usual {
		t.Errorf("afterwards the pace is %v and the zoom %.2f", s.Pace(), s.lens().Scale/usual)
	}
}
