package why

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/timeline"
)

type player func(*frame.Frame) combat.Command

func idle(*frame.Frame) combat.Command { return combat.Command{} }

// between holds a command from one tick up to another.
func between(from, to int, c combat.Command) player {
	return func(f *frame.Frame) combat.Command {
		if f.Tick >= from && f.Tick < to {
			return c
		}
		return combat.Command{}
	}
}

// room returns a fight on a map whose middle row is given, with the lab's cast.
func room(row string, set ...string) *timeline.Live {
	tuning := must(data.Load(data.Sources{Dir: "../testdata/effects", Set: set})).Tuning
	wall, floor := strings.Repeat("#", len(row)+2)+"\n", strings.Repeat("#"+strings.Repeat(".", len(row))+"#\n", 4)
	legend := `legend = { b = "bomber", t = "torch", d = "dancer", s = "zone spikes", l = "zone lava" }`
	setup := must(tuning.Read("room", strings.NewReader("map = '''\n"+wall+floor+"#"+row+"#\n"+floor+wall+"'''\n"+legend)))
	return timeline.NewLive(fight.Setup{Scenario: setup.Scenario, Tuning: tuning, Seed: 1})
}

// firstHitBy plays on to an effect's first hit on the player. Its account must be
// the same from the fight and from a recording of it.
func firstHitBy(t *testing.T, effect string, l *timeline.Live, hero player) Account {
	t.Helper()
	find := func(record timeline.Timeline) int {
		return slices.IndexFunc(record.Marks(), func(m timeline.Mark) bool { return m.Type == frame.Hit && m.Effect == effect })
	}
	for find(l) < 0 || l.End() < l.Marks()[find(l)].Tick+Grace {
		if !l.Step(fight.Input{Commands: []combat.Command{hero(l.Frame())}}) || l.End() > 1500 {
			t.Fatalf("%s never hit; the marks are %+v", effect, l.Marks())
		}
	}
	var file bytes.Buffer
	if err := l.Save(&file); err != nil {
		t.Fatal(err)
	}
	watched := must(timeline.Watch(bytes.NewReader(file.Bytes())))
	live, recorded := Explain(l, l.Marks()[find(l)]), Explain(watched, watched.Marks()[find(watched)])
	if live.Sentence != recorded.Sentence {
		t.Errorf("the fight says %q, and its recording %q", live.Sentence, recorded.Sentence)
	}
	return live
}

func wantMatch(t *testing.T, got, want string) {
	t.Helper()
	if !regexp.MustCompile("^" + want + "$").MatchString(got) {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestAGroundHitSaysWhatThePlayerDidInPlaceOfLeaving(t *testing.T) {
	const mark = "ground that was marked for 90 ticks"
	east := geom.V(1, 0)
	for want, hero := range map[string]player{
		"stood on " + mark: idle,
		"kept attacking on " + mark: func(f *frame.Frame) combat.Command {
			return combat.Command{Aim: east, Hold: combat.Attack * combat.Buttons(f.Tick/6%2)}
		},
		"parried on " + mark + "; only stepping off helps":        between(80, 82, combat.Command{Hold: combat.Parry}),
		"evaded, but stayed on " + mark:                           between(80, 82, combat.Command{Hold: combat.Evade, Move: east}),
		"started walking only 9 ticks before the hit, on " + mark: between(80, 99, combat.Command{Move: east}),
		"walked, but stayed on " + mark: func(f *frame.Frame) combat.Command {
			return combat.Command{Move: east.Scale(float64(1 - 2*(f.Tick/10%2)))}
		},
	} {
		t.Run(want, func(t *testing.T) {
			a := firstHitBy(t, "spikes", room(".....Ps......", "zone.spikes.length=300", "zone.spikes.width=130"), hero)
			wantMatch(t, a.Cause, want)
			wantMatch(t, a.Blow, "the map's zone spikes")
		})
	}
}

func TestAPlayerWhoWalksOntoAMarkIsToldSo(t *testing.T) {
	walk := combat.Command{Move: geom.V(1, 0)}
	a := firstHitBy(t, "spikes", room("..P..s...", "zone.spikes.warning=3"), between(60, 95, walk))
	wantMatch(t, a.Sentence, `The spikes hit you: walked onto ground that was marked for 3.00 s, 1\.\d\d s before the hit\.`)
	a = firstHitBy(t, "scorch", room("..P..l..."), between(100, 135, walk))
	wantMatch(t, a.Cause, `walked onto ground that was already acting, \d+ ticks? before the hit`)
}

func TestABombNamesItsThrowerAndTheKeysOfTheGround(t *testing.T) {
	a := firstHitBy(t, "blast", room("..P...b..", "enemy.bomber.attacks="), idle)
	wantMatch(t, a.Sentence, `A bomber's blast hit you: stood on ground that was marked for 1\.\d\d s\.`)
	wantMatch(t, strings.Join(a.Keys, " "), "zone.blast. ground. fairness. effect.blast. effect.lob.")
}

func TestAStatussHarmIsTracedToTheBlowThatGaveIt(t *testing.T) {
	a := firstHitBy(t, "burn", room("..P...t.."), idle)
	wantMatch(t, a.Sentence, `Burning hit you: it came from a torch's jab 1.00 s earlier; no press; the cue showed for 0\.\d\d s\.`)
	wantMatch(t, strings.Join(a.Keys, " "), "status.burning. effect.burn. effect.ignite. defence.parry_window .* move.torch.jab.windup.time .*")
}

func TestAFurtherHitboxIsToldFromTheBlowBeforeIt(t *testing.T) {
	evaded := false
	evadeOnce := func(f *frame.Frame) combat.Command {
		if !evaded && len(f.Cues) > 0 && f.Cues[0].Open {
			evaded = true
			return combat.Command{Hold: combat.Evade}
		}
		return combat.Command{}
	}
	a := firstHitBy(t, "backhand", room("..P...d..", "defence.perfect=0", "move.dancer.backhand.reach=200"), evadeOnce)
	wantMatch(t, a.Blow, `#2 dancer.backhand \(effect backhand\)`)
	wantMatch(t, a.Cause, "a further blow of one move needs its own answer; the evade answered the blow before it")
}
