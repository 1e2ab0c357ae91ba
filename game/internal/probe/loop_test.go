package probe

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

func TestLoopPressesWhatItsTextSays(t *testing.T) {
	l := mustLoop("attack*2/3 evade+parry/2 stick:90")
	for tick, want := range []combat.Buttons{combat.Attack, combat.Attack, 0, answers, 0, combat.Attack} {
		if c := l.Command(&frame.Frame{Tick: tick}); c.Hold != want || c.Move != geom.V(0, 1) {
			t.Errorf("tick %d: %+v, want %v", tick, c, want)
		}
	}
	if c := mustLoop("evade/9 circle:40").Command(&frame.Frame{Tick: 60}); c.Move != geom.V(-1, 0) {
		t.Errorf("after a turn and a half, the stick is at %v", c.Move)
	}
}

func TestEveryLoopCanBeReadBackFromItsText(t *testing.T) {
	b := breeder{rand.New(rand.NewPCG(1, 2)), 38}
	loops := obviousLoops(b.charge)
	for range 500 {
		loops = append(loops, b.random(), b.mutate(loops[len(loops)-1]))
	}
	for _, l := range loops {
		if read, err := parseLoop(l.String()); err != nil || !reflect.DeepEqual(read, l) {
			t.Fatalf("%v is read as %v, %v", l, read, err)
		}
	}
}

func TestBadLoopIsRefused(t *testing.T) {
	for _, text := range []string{"", "stick:90", "evade", "evade/1", "jump/9", "attack*9/9", "attack*x/9", "evade/9 circle:0", "evade/9 wobble:3"} {
		if l, err := parseLoop(text); err == nil {
			t.Errorf("%q is read as %v", text, l)
		}
	}
}

func TestSearchBreedsBetterLoopsThanItBeganWith(t *testing.T) {
	s := yardSearch(t, yard, "enemy.thug.health=150 enemy.hero.health=30")
	s.options.Tries, s.limit = 120, shortestLimit
	var early, late float64
	known := map[string]bool{}
	for i, l := range s.tryLoops() {
		known[l.String()] = true
		if i < 30 {
			early += l.headway
		} else if i >= 90 {
			late += l.headway
		}
	}
	if len(known) != 120 || late <= early {
		t.Errorf("%d different loops; the first 30 get %.1f waves in all, and the last 30 get %.1f", len(known), early, late)
	}
}
