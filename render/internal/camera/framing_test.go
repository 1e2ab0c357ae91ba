package camera

import (
	"math"
	"math/rand/v2"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/space"
)

// framed returns a tuning in which the archer has a framing, and the thug none.
func framed(t *testing.T, f data.Framing) *data.Tuning {
	t.Helper()
	tuning, err := data.Default().With("test", data.Values{
		"enemy.archer.framing.zoom":   data.Number(f.Zoom),
		"enemy.archer.framing.height": data.Number(f.Height),
		"enemy.archer.framing.lead":   data.Number(f.Lead),
	})
	if err != nil {
		t.Fatal(err)
	}
	return tuning
}

func TestPossessionBlendsToTheBodysFramingAndBack(t *testing.T) {
	tuning, s := framed(t, data.Framing{Zoom: 0.8, Height: 18, Lead: 40}), newShoot(t)
	s.Fighters[0].Face = geom.V(1, 0)
	usual := s.lens()
	become := func(id frame.ID, kind string) space.Lens {
		s.Fighters[0].ID, s.Fighters[0].Kind = id, kind
		for range 240 {
			before := s.lens()
			s.Follow(&s.Frame, tuning)
			if now := s.lens(); now.Centre.Dist(before.Centre) > 3 || math.Abs(now.Scale/before.Scale-1) > 0.015 {
				t.Fatalf("in a %s, the view jumped from %+v to %+v", kind, before, now)
			}
		}
		return s.lens()
	}
	if got := become(2, "archer"); math.Abs(got.Scale/usual.Scale-0.8) > 0.001 || got.Centre.Dist(usual.Centre.Add(geom.V(40, -18/space.Squash))) > 0.1 {
		t.Errorf("in an archer the view is %+v, and in the hero %+v", got, usual)
	}
	settled := s.lens()
	s.Cut(&s.Frame, tuning)
	if got := s.lens(); got.Centre.Dist(settled.Centre) > 0.1 {
		t.Errorf("a seek puts the view at %v, not %v", got.Centre, settled.Centre)
	}
	if got := become(1, "hero"); math.Abs(got.Scale/usual.Scale-1) > 0.001 || got.Centre.Dist(usual.Centre) > 0.1 {
		t.Errorf("back in the hero the view is %+v, not %+v", got, usual)
	}
}

func TestCloseFramingZoomsInUntilAnEnemyNeedsTheRoom(t *testing.T) {
	zoom := func(enemyAt geom.Vec) float64 {
		s := newShoot(t, enemy(2, "thug", start.Add(enemyAt)))
		usual := s.lens().Scale
		s.Fighters[0].Kind = "archer"
		s.Cut(&s.Frame, framed(t, data.Framing{Zoom: 1.3}))
		return s.lens().Scale / usual
	}
	if near, far := zoom(geom.V(60, 0)), zoom(geom.V(290, 0)); math.Abs(near-1.3) > 0.001 || far != 1 {
		t.Errorf("the zoom is %v with an enemy near, and %v with one far", near, far)
	}
}

func TestTwoPlayersGetTheWiderZoomAndTheMeanOfTheRest(t *testing.T) {
	f := frame.Frame{Fighters: []frame.Fighter{{Kind: "hero", Player: 1}, {Kind: "archer", Player: 2, Face: geom.V(0, 1)}, {Kind: "brute"}}}
	for own, want := range map[data.Framing]framing{
		{Zoom: 0.8, Lead: 40}:   {zoom: 0.8, lead: geom.V(0, 20)},
		{Zoom: 1.5, Height: 36}: {zoom: 1, lift: 18 / space.Squash},
	} {
		if got := new(Camera).framingOf(&f, framed(t, own)); got != want {
			t.Errorf("the hero's and %+v mix to %+v, want %+v", own, got, want)
		}
	}
}

func TestNoFramingLosesSightOfTheRingOrOfAnAttacker(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	between := func(lo, hi float64) float64 { return lo + (hi-lo)*dice.Float64() }
	for range 24 {
		own := data.Framing{Zoom: between(0.5, 2), Height: between(-60, 60), Lead: between(0, 150)}
		tuning, plainTuning := framed(t, own), framed(t, data.Framing{Zoom: 1})
		s := newShoot(t, enemy(2, "thug", start))
		plain := New(s.arena)
		body, attacker := &s.Fighters[0], &s.Fighters[1]
		body.Kind, body.X, body.Y = "archer", between(20, 960), between(20, 1900)
		s.Rings = []frame.Ring{{On: 1, Radius: between(40, 200)}}
		s.Cut(&s.Frame, tuning)
		plain.Cut(&s.Frame, plainTuning)
		for tick := range 400 {
			if tick%40 == 0 { // an attacker turns up anywhere, with its cue at once
				body.Face = geom.Heading(between(0, 360))
				attacker.X, attacker.Y = max(body.X+between(-320, 320), 10), min(max(body.Y+between(-260, 260), 10), 1910)
				s.Cues = []frame.Cue{{By: 2, On: 1}}[:dice.IntN(2)]
			}
			body.X, body.Y = max(body.X+2*body.Face.X, 10), min(max(body.Y+2*body.Face.Y, 10), 1910)
			s.Follow(&s.Frame, tuning)
			plain.Follow(&s.Frame, plainTuning)
			var points []space.Vec
			for degrees := 0.0; degrees < 360; degrees += 90 {
				if at := body.Pos().Add(geom.Heading(degrees).Scale(s.Rings[0].Radius)); at.X > 0 && at.Y > 0 && at.Y < 1920 {
					points = append(points, space.Above(at, 0))
				}
			}
			if len(s.Cues) > 0 {
				points = append(points, space.Above(attacker.Pos(), 0), space.Above(attacker.Pos(), 40))
			}
			for _, screen := range screens {
				with, without := s.Lens(1, 1, screen), plain.Lens(1, 1, screen)
				for _, p := range points {
					if without.Sees(without.Point(p), 0) && !with.Sees(with.Point(p), 0.01) {
						t.Fatalf("on %v, %+v puts %v at %v, with the player at %v", screen, own, p, with.Point(p), body.Pos())
					}
				}
			}
		}
	}
}
