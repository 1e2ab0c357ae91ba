package timeline

import (
	"testing"

	"outnumbered/combat/frame"
)

// counted steps through the whole fight, and returns the tally of each tick.
func counted(fight Timeline) (byTick []Tally) {
	var sum Tally
	fight.Seek(0)
	for more := true; more; more = fight.Forward() {
		sum.BestCombo = max(sum.BestCombo, fight.Frame().Players[0].Combo)
		for _, e := range fight.Frame().Events {
			if e.Type == frame.Parry {
				sum.Parries++
			}
		}
		byTick = append(byTick, sum)
	}
	return byTick
}

func wantTallies(t *testing.T, name string, fight Timeline) {
	t.Helper()
	want := counted(fight.Fork())
	if last := want[fight.End()]; last.Parries == 0 || last.BestCombo == 0 {
		t.Fatalf("%s: the fight has only %+v", name, last)
	}
	for _, tick := range []int{fight.End(), 0, 700, 699, 150, 1100} {
		if fight.Seek(tick); fight.Tally() != want[tick] {
			t.Errorf("%s: at tick %d the tally is %+v, want %+v", name, tick, fight.Tally(), want[tick])
		}
	}
}

func TestTallyIsTheSameHoweverATickIsReached(t *testing.T) {
	l := newBrawl(endless...)
	play(l, 1500)
	earlier := l.Fork()
	wantTallies(t, "live", l)
	wantTallies(t, "watched", must(Watch(saved(l))))

	l.Seek(100)
	l.Rerun(with(l, "director.wait", "0"))
	wantTallies(t, "run again", l)

	l.Seek(200)
	play(l, 1300)
	wantTallies(t, "taken over", l)
	wantTallies(t, "forked before", earlier)
}
