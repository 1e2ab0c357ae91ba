package audio

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// audible is a peak that can be heard in a quiet room: -46 dB.
const audible = 0.005

func TestEveryTypeOfEventHasASound(t *testing.T) {
	for _, event := range frame.EventTypes() {
		e := frame.Event{Type: event}
		if event == frame.Warn {
			e.Answer = frame.AnswerParry
		}
		if peak := newStudio(t, "").record(12, e).peak(); peak < audible {
			t.Errorf("%s peaks at %v", event, peak)
		}
	}
}

func TestEveryMoveAndKindHasSoundsOfItsOwn(t *testing.T) {
	s := newStudio(t, "")
	for _, move := range s.tuning.MoveNames() {
		owner, name, _ := strings.Cut(move, ".")
		if s.bank.catalog.Moves[owner][name].Swing == "" {
			t.Errorf("%s has no swing in sounds/moves.toml", move)
		}
		if peak := newStudio(t, "").record(8, frame.Event{Type: frame.Swung, Move: move}).peak(); peak < 10*audible {
			t.Errorf("the swing of %s peaks at %v", move, peak)
		}
	}
	for _, kind := range s.tuning.KindNames() {
		if _, ok := s.bank.catalog.Kinds[kind]; !ok && s.tuning.Kind(kind).Extends == "" {
			t.Errorf("%s has no voice in sounds/crowd.toml", kind)
		}
	}
}

func TestNothingInTheBankGoesUnused(t *testing.T) {
	s := newStudio(t, "")
	used := map[string]bool{string(MenuMove): true, string(MenuChoose): true, string(MenuBack): true, string(hiss): true, string(entrance): true, string(defeat): true, string(cover): true}
	use := func(c soundSet) {
		for _, event := range setEvents() {
			used[c.sound(event)] = true
		}
	}
	for owner, moves := range s.bank.catalog.Moves {
		for name, c := range moves {
			use(c)
			if s.tuning.Move(owner+"."+name) == nil {
				t.Errorf("there is no move %s.%s", owner, name)
			}
		}
	}
	c, keys := &s.bank.catalog, slices.Collect(maps.Keys(s.tuning.Values()))
	for prefix, sets := range map[string]map[string]soundSet{"enemy": c.Kinds, "effect": c.Effects, "status": c.Statuses, "zone": c.Zones, "prop": c.Props, "family": c.Families} {
		for name, set := range sets {
			use(set)
			if !slices.ContainsFunc(keys, func(key string) bool { return strings.HasPrefix(key, prefix+"."+name+".") }) {
				t.Errorf("there is no %s.%s", prefix, name)
			}
		}
	}
	for _, song := range s.bank.catalog.Songs {
		for _, part := range song.Parts {
			used[part.Sound] = true
		}
	}
	for sound, name := range s.bank.names {
		if !used[name] && !slices.Contains(frame.EventTypes(), sound.event) {
			t.Errorf("nothing plays the sound %q", name)
		}
	}
}

func TestKindsAndMovesSoundLikeThoseTheyExtendAndUnknownOnesArePlain(t *testing.T) {
	tuning, err := data.Default().With("test", data.Values{
		"enemy.ogre.extends":      data.Typed("brute"),
		"move.ogre.stomp.extends": data.Typed("brute.slam"),
	})
	if err != nil {
		t.Fatal(err)
	}
	perform := func(kind, move string) take {
		s := newStudio(t, "")
		s.tuning, s.frame.Fighters[1].Kind = tuning, kind
		return s.record(10, frame.Event{Type: frame.Taunt, By: thug}, frame.Event{Type: frame.Swung, By: thug, Move: move})
	}
	brute, plain := perform("brute", "brute.slam"), perform("", "")
	if !slices.Equal(perform("ogre", "ogre.stomp"), brute) {
		t.Error("an ogre does not sound like the brute that it extends")
	}
	if !slices.Equal(perform("ghost", "ghost.boo"), plain) || plain.peak() < audible || slices.Equal(plain, brute) {
		t.Error("an unknown kind does not get the plain sounds")
	}
}

func TestSoundsComeFromWhereTheyHappen(t *testing.T) {
	lean := func(x float64) float64 {
		s := newStudio(t, "")
		s.frame.Fighters[0].X = 500
		heard := s.record(6, hit(0.5, x))
		return heard.level(1) - heard.level(0)
	}
	if left, middle, right := lean(430), lean(500), lean(570); left > -4 || math.Abs(middle) > 1 || right < 4 {
		t.Errorf("right over left is %.1f, %.1f and %.1f dB for hits to the left, at the hero and to the right", left, middle, right)
	}
	near, far := newStudio(t, "").record(6, hit(0.5, 150)), newStudio(t, "").record(6, hit(0.5, 900))
	if near.level() < far.level()+9 {
		t.Errorf("a near hit is at %.0f dB and a far one at %.0f dB", near.level(), far.level())
	}
}

// tone is TOML for a move "test.tone" whose hit is one plain note.
func tone(hz float64, keys string) string {
	return fmt.Sprintf("move.test.tone.hit = 'tone'\nsound.hit-heavy.gain = -100\n[sound.tone]\n%s\n"+
		"layer.only = { wave = 'sine', hz = %v, attack = 0.01, hold = 1, decay = 0.1 }", keys, hz)
}

func toneHit(weight, x float64) frame.Event {
	e := hit(weight, x)
	e.Move = "test.tone"
	return e
}

func TestHitsDeepenWithWeightAndClimbWithTheCombo(t *testing.T) {
	strike := func(weight float64, combo int) take {
		s := newStudio(t, tone(1000, "gain = -12\nheft = 6\nclimb = 0.5"))
		s.frame.Players[0].Combo = combo
		return s.record(12, toneHit(weight, 0))
	}
	light, heavy := strike(0, 0), strike(1, 0)
	if ratio, louder := light.pitch()/heavy.pitch(), heavy.level()-light.level(); math.Abs(ratio-math.Sqrt2) > 0.03 || math.Abs(louder-6) > 0.5 {
		t.Errorf("with a heft of 6 the lightest hit is %.2f times as high and %.1f dB softer", ratio, louder)
	}
	if ratio := strike(0, 500).pitch() / light.pitch(); math.Abs(ratio-math.Sqrt2) > 0.03 {
		t.Errorf("a long combo raises the pitch %.2f times, and should stop at six semitones", ratio)
	}
}

func TestNoTwoHitsAreAlikeYetAFightAlwaysSoundsTheSame(t *testing.T) {
	s, again := newStudio(t, ""), newStudio(t, "")
	first := s.record(3*second, hit(0.3, 0))
	if !slices.Equal(first, again.record(3*second, hit(0.3, 0))) {
		t.Error("two mixers made different sound of the same frames")
	}
	next := s.record(6, hit(0.3, 0))
	for i := range next {
		next[i][0] -= first[i][0]
	}
	if next.level(0) < first.ticks(0, 6).level(0)-20 {
		t.Error("the second hit is a copy of the first")
	}
}

func TestAParryIsTheLoudestAndBrightestMoment(t *testing.T) {
	parry := newStudio(t, "").record(12, frame.Event{Type: frame.Parry})
	rivals := append(thirtyHits(), cue(frame.AnswerParry), cue(frame.AnswerEvade))
	for _, event := range frame.EventTypes() {
		rivals = append(rivals, frame.Event{Type: event, By: thug, On: hero, Weight: 1})
	}
	for _, e := range rivals {
		rival := newStudio(t, "").record(12, e)
		if e.Type != frame.Parry && rival.level() >= parry.level() {
			t.Errorf("%s %s is at %.1f dB, and a parry at %.1f dB", e.Type, e.Move, rival.level(), parry.level())
		}
		if e.Type == frame.Hit && rival.band(6000).level() >= parry.band(6000).level() {
			t.Errorf("a hit of %s has more treble than a parry", e.Move)
		}
	}
}

func TestAMoveThatIsNoAttackSoundsOnceAsItWindsUp(t *testing.T) {
	s := newStudio(t, "")
	var heard []string
	for _, step := range []struct {
		move  string
		phase frame.Phase
	}{{"medic.raise", frame.Windup}, {"medic.raise", frame.Recovery}, {"captain.cut", frame.Windup}, {"captain.rally", frame.Windup}} {
		s.frame.Fighters[1].Action, s.frame.Fighters[1].Phase = step.move, step.phase
		s.tick()
		s.tick()
	}
	for _, sound := range s.listener.pending {
		heard = append(heard, sound.name)
	}
	if !slices.Equal(heard, []string{"monitor", "roll"}) {
		t.Errorf("it plays %q", heard)
	}
}
