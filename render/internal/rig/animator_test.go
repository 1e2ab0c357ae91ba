package rig

import (
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/rehearse"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// doing adds something to a script.
type doing func(rehearse.Script) rehearse.Script

func (s fixture) doings() map[string]doing {
	all := map[string]doing{
		"stand":  func(r rehearse.Script) rehearse.Script { return r.Travel(geom.Vec{}, 40) },
		"run":    func(r rehearse.Script) rehearse.Script { return r.Travel(geom.V(135, 0), 40) },
		"strafe": func(r rehearse.Script) rehearse.Script { return r.Travel(geom.V(0, 35), 40) },
	}
	for _, name := range []string{"swords.light1", "staff.heavy", "thug.kick"} {
		all[name] = func(r rehearse.Script) rehearse.Script { return r.Move(s.tuning.Move(name)) }
	}
	for _, state := range everyState {
		all[string(state)] = func(r rehearse.Script) rehearse.Script { return r.State(state, geom.V(-30, 0), 70) }
	}
	return all
}

func TestNothingSnapsWhenOneThingCutsAnotherShort(t *testing.T) {
	s := newFixture(t)
	for first, begin := range s.doings() {
		whole := begin(s.start("hero"))
		cut := whole[:len(whole)/2]
		if last := cut.Last(); !last.Alive() {
			continue
		}
		for second, interrupt := range s.doings() {
			if second == string(frame.Entering) {
				continue // nothing comes before an entrance
			}
			figures := s.play(interrupt(cut)[:len(cut)+5])[len(cut)-1:]
			// However far the body has to go, it takes several ticks over it.
			far, step := 0.0, apart(&figures[0], &figures[1], wholeBody...)
			for i := range figures {
				far = max(far, apart(&figures[0], &figures[i], wholeBody...))
			}
			if step > 6 && step > 0.7*far {
				t.Errorf("%s into %s: goes %.1f of %.1f units in one tick", first, second, step, far)
			}
		}
	}
}

func TestAMoveIsSmoothOutsideItsSwing(t *testing.T) {
	s := newFixture(t)
	for _, name := range s.tuning.MoveNames() {
		script := s.owner(name).Move(s.tuning.Move(name)).Travel(geom.Vec{}, 15)
		figures := s.play(script)
		for i := 1; i < len(script); i++ {
			if step := apart(&figures[i-1], &figures[i], trunk...); step > 9 && script[i].Phase != frame.Swing {
				t.Errorf("%s jumps %.1f units at %s %.2f", name, step, script[i].Phase, script[i].Progress)
			}
		}
	}
}

// owner returns the start of a script for whoever has a move.
func (s fixture) owner(move string) rehearse.Script {
	name, _, _ := strings.Cut(move, ".")
	if s.tuning.Kind(name) != nil {
		return s.start(name)
	}
	script := s.start("hero")
	script[0].Weapon = name
	return script
}

func TestEveryMoveHasPosesOfItsOwnOrOfAMoveThatItExtends(t *testing.T) {
	s := newFixture(t)
	for _, name := range s.tuning.MoveNames() {
		if s.move(name, s.tuning).Clip == s.poses.Move(plainMoves[s.tuning.Move(name).Aim]) {
			t.Errorf("%s has no poses", name)
		}
	}
}

func TestEveryMoveAnticipatesStrikesAndSettles(t *testing.T) {
	s := newFixture(t)
	for _, name := range s.tuning.MoveNames() {
		start := s.owner(name)
		script := start.Move(s.tuning.Move(name))
		stance, coiled := s.last(start), s.last(script.Until(frame.Windup, 0.85))
		struck, settled := s.last(script.Until(frame.Swing, 1)), s.last(script)
		windup, swing, rest := apart(stance, coiled, wholeBody...), apart(coiled, struck, wholeBody...), apart(stance, settled, trunk...)
		if windup < 8 || swing < 8 || rest > 3 {
			t.Errorf("%s winds up by %.1f, swings by %.1f and ends %.1f from its stance", name, windup, swing, rest)
		}
	}
}

func TestEveryStateHasAPoseOfItsOwn(t *testing.T) {
	s := newFixture(t)
	for _, kind := range s.tuning.KindNames() {
		standing := s.play(s.start(kind).Travel(geom.Vec{}, 40))
		for _, state := range everyState {
			most := 0.0
			for i, figure := range s.play(s.start(kind).State(state, geom.Vec{}, 40)) {
				most = max(most, apart(&standing[i], &figure, wholeBody...))
			}
			if most < 4 {
				t.Errorf("a %s in the state %q is only %.1f units from standing", kind, state, most)
			}
		}
	}
}

func TestRetimingAMoveMovesItsPoseWithItsHitbox(t *testing.T) {
	s := newFixture(t)
	quick := *s.tuning.Move("thug.jab")
	slow := quick
	slow.Windup.Time, slow.Swing.Time = 3*quick.Windup.Time, 3*quick.Swing.Time
	for phase, progress := range map[frame.Phase]float64{frame.Windup: 0.5, frame.Swing: 0} {
		a := s.last(s.start("thug").Move(&quick).Until(phase, progress))
		b := s.last(s.start("thug").Move(&slow).Until(phase, progress))
		if gap := apart(a, b, skeleton.Hand, skeleton.Head); gap > 1 {
			t.Errorf("in its %s the slow jab is %.1f units from the quick one", phase, gap)
		}
	}
}

func TestTheBlowIsSeenToLandOnTheTickThatItsHitboxAppears(t *testing.T) {
	s := newFixture(t)
	script := s.start("hero").Move(s.tuning.Move("swords.light1")).Until(frame.Swing, 0)
	edges, n := s.last(script).Edges()
	if tip := edges[0].Tip.Ground(); n != 1 || tip.Len() < 30 || !tip.UnitOr(tip).Within(geom.V(1, 0), 25) {
		t.Errorf("%d edges, the first with its tip at %v", n, tip)
	}
}

func TestBlendInAndBlendOutSetHowSoonAMoveTakesOverAndLetsGo(t *testing.T) {
	lag := func(blend string) (in, out float64) {
		s := fixtureWith(t, map[string]string{"moves/kick.toml": "[move.thug.kick]\nblend_in = " + blend + "\nblend_out = " + blend})
		kick := s.tuning.Move("thug.kick")
		clean, floored := s.start("thug").Move(kick), s.start("thug").State(frame.Floored, geom.Vec{}, 60)[:30]
		in = apart(s.last(clean[:7]), s.last(floored.Move(kick)[:36]), trunk...)
		out = apart(s.last(s.start("thug")), s.last(clean.Until(frame.Swing, 1).Travel(geom.Vec{}, 6)), trunk...)
		return in, out
	}
	quickIn, quickOut := lag("0.05")
	slowIn, slowOut := lag("0.5")
	if quickIn > 2 || quickOut > 2 || slowIn < 8 || slowOut < 5 {
		t.Errorf("units still to go after 6 ticks: %.1f and %.1f at 0.05 s, %.1f and %.1f at 0.5 s", quickIn, quickOut, slowIn, slowOut)
	}
}

func TestAHeroWhoIsFreeChangesPoseOnTheNextTick(t *testing.T) {
	s := newFixture(t)
	script := s.start("hero")
	script[0].Player = 1
	figures := s.play(script.Move(s.tuning.Move("swords.light1")))
	if step := apart(&figures[0], &figures[1], skeleton.Hand); step < 1.5 {
		t.Errorf("the hands moved %.2f units", step)
	}
}

func TestAGuardIsHeldWhileTheLegsCircle(t *testing.T) {
	s := newFixture(t)
	figures := s.play(s.start("blocker").State(frame.Guarding, geom.V(0, 35), 120))[15:]
	for i := range figures {
		f := &figures[i]
		if hand := joint(f, skeleton.Hand, skeleton.Right); hand.Z < f.Chest().Z+4 || hand.X < 4 {
			t.Fatalf("on tick %d the guard has dropped to %v", i, hand)
		}
	}
	if w := watchFeet(figures); min(w.steps[0], w.steps[1]) < 2 {
		t.Errorf("the legs do not walk: %+v", w)
	}
}

func TestABodyReelsAndFallsTheWayItIsHit(t *testing.T) {
	s := newFixture(t)
	for bearing := 0.0; bearing < 360; bearing += 45 {
		push := geom.Heading(bearing)
		for state, progress := range map[frame.State]float64{frame.Staggered: 0.35, frame.Floored: 0.45, frame.Dead: 0.7} {
			f := s.last(s.start("thug").State(state, push, 60).Until("", progress))
			lean := f.Head().Ground().Sub(f.Ground())
			if lean.Dot(push) < 4 || state != frame.Staggered && f.Head().Z > 8 {
				t.Errorf("%s toward %v°: the head is at %v, %.1f up", state, bearing, lean, f.Head().Z)
			}
		}
	}
}

func TestABodyHitOnTheFloorDoesNotGetUpToFallAgain(t *testing.T) {
	s := newFixture(t)
	down := s.start("thug").State(frame.Floored, geom.V(-1, 0), 80).Until("", 0.45)
	for _, state := range []frame.State{frame.Dead, frame.Floored} {
		for _, f := range s.play(down.State(state, geom.V(1, 0), 80))[len(down):][:40] {
			if f.Head().Z > 10 {
				t.Fatalf("%s, its head rose to %.1f", state, f.Head().Z)
			}
		}
	}
}

func TestABlowOnArmourIsSeenToLand(t *testing.T) {
	s := newFixture(t)
	after := func(hp float64) *Figure {
		script := s.start("brute").With(func(f *frame.Fighter) { f.HP = 100 })
		return s.last(script.With(func(f *frame.Fighter) { f.HP = hp }).Travel(geom.Vec{}, 3))
	}
	if gap := apart(after(100), after(90), trunk...); gap < 2 {
		t.Errorf("the brute moved %.1f units", gap)
	}
}

func TestTheTopOfAFigureIsAboveItsHeadOnScreen(t *testing.T) {
	s, lens := newFixture(t), space.Lens{Scale: 1}
	for _, name := range s.tuning.MoveNames() {
		script := s.owner(name)
		script[0].Face = geom.V(0, -1) // a lunge away from the eye carries the head up the screen
		for _, f := range s.play(script.Move(s.tuning.Move(name))) {
			if gap := lens.Point(f.Head()).Y - lens.Point(f.Top()).Y; gap < 3 {
				t.Fatalf("in %s it is only %.1f above", name, gap)
			}
		}
	}
}

func TestTheScarfTrailsBehindARun(t *testing.T) {
	s := newFixture(t)
	for _, way := range []geom.Vec{{X: 1}, {Y: 1}, {X: -1}} {
		f := s.last(s.start("hero").Travel(way.Scale(135), 60))
		if tip := f.cloth.strands[0][knots-1].Ground().Sub(f.Ground()); tip.Dot(way) > -12 {
			t.Errorf("going %v, the scarf ends at %v", way, tip)
		}
	}
}

func TestAFigureBetweenTicksLiesBetweenThem(t *testing.T) {
	s := newFixture(t)
	var animator Animator
	for _, f := range s.start("hero").Travel(geom.V(120, 0), 10) {
		animator.Observe(s.Library, &f, s.tuning)
	}
	var xs []float64
	for _, alpha := range []float64{0, 0.5, 1} {
		figure := animator.Figure(alpha)
		xs = append(xs, figure.Ground().X)
	}
	if !slices.EqualFunc(xs, []float64{18, 19, 20}, func(a, b float64) bool { return space.V(a, 0, 0).Dist(space.V(b, 0, 0)) < 1e-6 }) {
		t.Errorf("x is %v", xs)
	}
}

func BenchmarkObserve(b *testing.B) {
	s := newFixture(b)
	script := s.start("thug").Travel(geom.V(0, 35), 60).Move(s.tuning.Move("thug.jab"))
	var animator Animator
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		animator.Observe(s.Library, &script[i%len(script)], s.tuning)
	}
}

func TestABodyLiesInSightUntilItIsRaisedAndThenGetsUpFromWhereItLay(t *testing.T) {
	s := newFixture(t)
	for _, push := range []geom.Vec{{X: 1}, {X: -1}} {
		script := s.start("thug").State(frame.Dead, push, 120).Until("", 0.5)
		for range 200 {
			script = script.With(func(f *frame.Fighter) { f.Raisable = true })
		}
		lain := len(script)
		rising := script.With(func(f *frame.Fighter) { f.Raisable, f.Raised = false, true })
		figures := s.play(rising.State(frame.Floored, geom.Vec{}, 40))
		brightest := -1.0
		for _, f := range figures[lain-100 : lain] {
			if brightest = max(brightest, f.bones.Dial[pose.Glow]); f.bones.Dial[pose.Fade] > 0 || f.Head().Z > 8 {
				t.Fatalf("as it waits, it has faded by %.2f and its head is %.1f up", f.bones.Dial[pose.Fade], f.Head().Z)
			}
		}
		for i := lain; i < len(figures); i++ {
			if step := figures[i].Head().Dist(figures[i-1].Head()); step > 6 {
				t.Errorf("its head jumps %.1f units, %d ticks after it is raised", step, i-lain)
			}
		}
		halfway, up := figures[lain+20], figures[len(figures)-1]
		if brightest < -0.2 || halfway.Head().Z < 15 || up.Head().Z < 28 || len(up.outfit.Parts) <= len(figures[0].outfit.Parts) {
			t.Errorf("its lamps reach %.1f, its head rises through %.1f to %.1f, and it has %d parts", brightest, halfway.Head().Z, up.Head().Z, len(up.outfit.Parts))
		}
	}
}

func TestAWindedHeroDroopsStandingOrRunningButStrikesAsEver(t *testing.T) {
	s := newFixture(t)
	for name, droops := range map[string]bool{"stand": true, "run": true, "staff.heavy": false} {
		head := func(winded bool) float64 {
			return s.last(s.doings()[name](s.start("hero").With(func(f *frame.Fighter) { f.Winded = winded }))).Head().Z
		}
		if drop := head(false) - head(true); drop > 3 != droops {
			t.Errorf("%s: the head drops by %.1f", name, drop)
		}
	}
}

func TestTheScatteredRunWithTheirHandsUpUntilTheStatusEnds(t *testing.T) {
	s := fixtureWith(t, map[string]string{"tuning/more.toml": "status.routed.extends = 'scattered'"})
	script := s.start("thug")
	for _, status := range []string{"burning", "scattered", "", "routed"} {
		script = script.With(func(f *frame.Fighter) { f.Statuses[0] = status }).Travel(geom.V(90, 0), 30)
		f := s.last(script)
		if up := joint(f, skeleton.Hand, skeleton.Left).Z > f.Head().Z; up != (status == "scattered" || status == "routed") {
			t.Errorf("with the status %q, its hands are up: %v", status, up)
		}
	}
}
