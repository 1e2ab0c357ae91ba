package camera

import (
	"math"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

func parse(t *testing.T, text string) *data.Map {
	t.Helper()
	m, err := data.ParseMap(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func enemy(id frame.ID, kind string, at geom.Vec) frame.Fighter {
	return frame.Fighter{ID: id, Kind: kind, X: at.X, Y: at.Y}
}

func TestBiggestThreat(t *testing.T) {
	arena := parse(t, `
		.........
		......#..
		.........`)
	player := geom.V(144, 48)
	near, far, hidden := geom.V(110, 48), geom.V(70, 48), geom.V(240, 48)
	attacking := enemy(3, "thug", far)
	attacking.State = frame.Attacking
	asleep := enemy(3, "brute", near)
	asleep.Unaware = true

	for name, c := range map[string]struct {
		rival frame.Fighter
		want  frame.ID
	}{
		"of two alike is the nearer":          {enemy(3, "thug", far), 2},
		"is a brute before a nearer thug":     {enemy(3, "brute", far), 3},
		"is an attacker before a nearer peer": {attacking, 3},
		"is never behind a wall":              {enemy(3, "legion", hidden), 2},
		"has noticed the player":              {asleep, 2},
		"may be of an unknown kind":           {enemy(3, "gremlin", geom.V(130, 48)), 3},
	} {
		t.Run(name, func(t *testing.T) {
			f := &frame.Frame{Fighters: []frame.Fighter{enemy(2, "thug", near), c.rival}}
			if got := biggestThreat(data.Default(), arena, f, player); got.ID != c.want {
				t.Errorf("got #%d, want #%d", got.ID, c.want)
			}
		})
	}
}

func TestHitPullsHarderTowardACloseAttacker(t *testing.T) {
	c := &data.Default().Camera
	near, far := hitPull(c, geom.Vec{}, geom.V(20, 0)), hitPull(c, geom.Vec{}, geom.V(300, 0))
	if !(near.X > far.X && far.X > 0) {
		t.Errorf("a near attacker pulls by %v and a far one by %v", near, far)
	}
}

func TestOnlyALungeIsLed(t *testing.T) {
	c := &data.Default().Camera
	body := frame.Fighter{State: frame.Attacking, Phase: frame.Windup, Face: geom.V(0, 1)}
	if lead := lungeLead(c, &body); !lead.IsZero() {
		t.Errorf("a standing blow is led by %v", lead)
	}
	body.Approach = true
	if lead := lungeLead(c, &body); lead != geom.V(0, c.LungeLead) {
		t.Errorf("a lunge is led by %v", lead)
	}
}

func TestViewEasesToAStopAtTheEdgeOfTheMap(t *testing.T) {
	const half, length, overhang = 260, 2000, 50
	last, lastStep := confine(1000, half, length, overhang), 1.0
	for wanted := 1001.0; wanted < 2500; wanted++ {
		got := confine(wanted, half, length, overhang)
		if got+half > length+overhang || math.Abs(got-last-lastStep) > 0.05 {
			t.Fatalf("wanting %v, the view went from %v to %v", wanted, last, got)
		}
		last, lastStep = got, got-last
	}
}

func TestMapSmallerThanTheScreenIsCentred(t *testing.T) {
	if got := confine(10, 260, 200, 50); got != 100 {
		t.Errorf("the view is at %v of 200", got)
	}
}
