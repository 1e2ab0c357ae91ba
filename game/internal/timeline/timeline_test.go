package timeline

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var endless = []string{"assist.invincible=true", "enemy.thug.health=5000"}

func newBrawl(set ...string) *Live {
	loaded := must(data.Load(data.Sources{Set: set}))
	return NewLive(fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 3})
}

// play has a novice go on for some ticks, and returns the hash of each by its tick.
func play(l *Live, ticks int) map[int]string {
	novice := must(bot.New("novice", 1, l.Scenario().Map, l.Tuning()))
	hashes := map[int]string{l.Frame().Tick: l.Hash()}
	for range ticks {
		l.Step(fight.Input{Commands: []combat.Command{novice.Command(l.Frame())}})
		hashes[l.Frame().Tick] = l.Hash()
	}
	return hashes
}

func with(l *Live, key, value string) *data.Tuning {
	return must(l.Tuning().With("test", data.Values{key: data.Typed(value)}))
}

func saved(l *Live) *bytes.Reader {
	var file bytes.Buffer
	if err := l.Save(&file); err != nil {
		panic(err)
	}
	return bytes.NewReader(file.Bytes())
}

func TestASeekFindsTheFightAsItWasWithFewSnapshots(t *testing.T) {
	l := newBrawl(endless...)
	hashes := play(l, 4000)
	for _, tick := range []int{0, 3999, 120, 119, 121, 3840, 1, 2500, 4000} {
		if l.Seek(tick); l.Frame().Tick != tick || l.Hash() != hashes[tick] {
			t.Errorf("a seek to %d gives tick %d with another hash", tick, l.Frame().Tick)
		}
	}
	if n := len(l.snapshots.kept); n > maxSnapshots {
		t.Errorf("%d snapshots are kept", n)
	}
}

func TestTakingTheControlsForgetsWhatCameAfter(t *testing.T) {
	l := newBrawl(endless...)
	play(l, 900)
	l.Seek(100)
	l.Step(fight.Input{Commands: []combat.Command{{Move: geom.V(1, 0)}}})
	if l.End() != 101 || l.Forward() || slices.ContainsFunc(l.Marks(), func(m Mark) bool { return m.Tick > 101 }) {
		t.Fatalf("the fight ends at %d, with the marks %v", l.End(), l.Marks())
	}
	hashes := play(l, 300)
	l.Seek(0)
	if l.Seek(250); l.Hash() != hashes[250] {
		t.Error("a seek finds the forgotten fight")
	}
}

func TestARerunKeepsThePressesAndReplacesLaterEdits(t *testing.T) {
	l := newBrawl(endless...)
	play(l, 200)
	l.Step(fight.Input{Tuning: with(l, "ring.slots", "4")})
	last := play(l, 199)[400]
	earlier := l.Fork()

	l.Seek(250)
	l.Rerun(l.Tuning())
	if l.Seek(400); l.Hash() != last {
		t.Error("a rerun with no change ends on another hash")
	}
	l.Seek(50)
	l.Rerun(with(l, "ring.radius", "90"))
	l.Seek(400)
	if ring := l.Tuning().Ring; l.Hash() == last || ring.Radius != 90 || ring.Slots == 4 || !slices.Equal(l.Commands(), earlier.Commands()) {
		t.Errorf("the rerun ends with the ring %+v and the commands %v", ring, l.Commands())
	}
	earlier.Seek(0)
	if earlier.Seek(400); earlier.(*Live).Hash() != last {
		t.Error("the rerun changed a fork made before it")
	}
	if result, err := replay.Verify(saved(l)); err != nil || result.Hash != l.Hash() {
		t.Errorf("the saved rerun gives %+v, %v", result, err)
	}
}

func TestAFightStopsSoonAfterItIsOverAndIsSavedUpToItsEnd(t *testing.T) {
	l := newBrawl("enemy.hero.health=1")
	for l.Step(fight.Input{}) {
	}
	result := must(replay.Verify(saved(l)))
	if result.Outcome != frame.Loss || l.End() != result.Ticks+aftermath {
		t.Errorf("the fight stops at %d, and is saved as %+v", l.End(), result)
	}
	if marks := l.Marks(); len(marks) != 1 || marks[0].Type != frame.Hit || marks[0].Tick != result.Ticks {
		t.Errorf("the marks are %+v; want the one hit", marks)
	}
}

func TestAWatchedRecordingShowsTheSameFightAndCanBeRevived(t *testing.T) {
	l := newBrawl()
	hashes := play(l, 600)
	w := must(Watch(saved(l)))
	if w.End() != 600 || len(w.Marks()) != len(l.Marks()) || len(w.Marks()) == 0 {
		t.Fatalf("it ends at %d with %d marks; want 600 and %d", w.End(), len(w.Marks()), len(l.Marks()))
	}
	for _, fight := range []Timeline{l, w} {
		fight.Seek(300)
		fight.Forward()
	}
	if got, want := w.Frame().Fighters[0].Pos(), l.Frame().Fighters[0].Pos(); got.Dist(want) > 0.01 {
		t.Errorf("the hero is at %v; want %v", got, want)
	}
	if revived := must(w.Revive()); revived.Hash() != hashes[301] || revived.End() != 600 {
		t.Error("the revived fight is another")
	}
}

func TestASecondHasSixtyTicksTimesTheSpeedOnAnyScreen(t *testing.T) {
	for _, c := range []struct{ hertz, speed, pace, want float64 }{
		{60, 1, 1, 60}, {144, 1, 1, 60}, {18, 1, 1, 60}, {60, 1, 0.25, 15}, {60, 0.01, 1, 6}, {30, 99, 1, 240},
	} {
		var p Pacer
		p.SetSpeed(c.speed)
		ticks := 0
		for range int(c.hertz) {
			ticks += p.Due(time.Second/time.Duration(c.hertz), c.pace)
		}
		if got := float64(ticks) + p.Alpha(); math.Abs(got-c.want) > 0.01 {
			t.Errorf("%+v: %.2f ticks", c, got)
		}
	}
}

func TestAPausedFightMovesOnlyByTheStepsAskedFor(t *testing.T) {
	var p Pacer
	p.Step()
	if first, second := p.Due(time.Second, 1), p.Due(time.Second, 1); first != 1 || second != 0 || p.Alpha() != 1 {
		t.Errorf("%d and then %d ticks are due, at alpha %g", first, second, p.Alpha())
	}
}

func TestAStallDoesNotSkipACue(t *testing.T) {
	var p Pacer
	if due := p.Due(time.Minute, 1); due > 10 {
		t.Errorf("%d ticks are due", due)
	}
}

func TestScoutingFindsARerunsMarksWithoutMovingIt(t *testing.T) {
	l := newBrawl(endless...)
	play(l, 900)
	l.Seek(70)
	l.Rerun(with(l, "director.wait", "0"))
	plain := l.Fork().(*Live)
	plain.Seek(900)
	for range 30 {
		l.Scout(40)
		l.Forward()
	}
	if l.Frame().Tick != 100 || len(l.Marks()) == 0 || !slices.Equal(l.Marks(), plain.Marks()) {
		t.Errorf("at tick %d the marks are %v, not %v", l.Frame().Tick, l.Marks(), plain.Marks())
	}
	if l.Seek(900); l.Hash() != plain.Hash() {
		t.Error("the scouted fight ends on another hash")
	}
}

func TestOldEditsKeepOnlyWhatTheyChangedAndStillPlayTheSame(t *testing.T) {
	l := newBrawl(endless...)
	for i := range mostTunings + 10 {
		l.Step(fight.Input{Tuning: with(l, "enemy.thug.speed", strconv.Itoa(30+i))})
	}
	last := l.Hash()
	l.Seek(0)
	for l.Forward() {
	}
	if l.inputs.edits[0].tuning != nil || l.Hash() != last || must(replay.Verify(saved(l))).Hash != last {
		t.Error("the first edit still has its tuning, or the fight has changed")
	}
}
