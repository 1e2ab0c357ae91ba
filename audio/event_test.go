package audio

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

const barrel frame.ID = 3

const someEffects = `
	effect.spark = { on = "hit", to = "enemies", pick = "chain", hurt = 5 }
	effect.bolt.extends = "spark"
	effect.shock = { to = "enemies", hurt = 5 }
	effect.mend = { to = "allies", heal = 5 }
	effect.scald.hurt = 5
	status.slow.time = 1
	status.stuck.extends = "slow"
	zone.flare.effects = ["scald"]
	zone.mine.extends = "flare"
	zone.spring.effects = ["mend"]
	prop.barrel.health = 10
	prop.keg.extends = "barrel"`

// withEffects gives the studio some effects, and a keg.
func (s *studio) withEffects(t testing.TB) *studio {
	t.Helper()
	setup, err := data.Default().Read("effects.toml", strings.NewReader(someEffects))
	if err != nil {
		t.Fatal(err)
	}
	s.tuning, s.frame.Props = setup.Tuning, []frame.Prop{{ID: barrel, Kind: "keg", X: -40}}
	return s
}

// names returns what the studio would play for an event.
func (s *studio) names(e frame.Event) string {
	names, _ := s.bank.soundsFor(&e, &s.frame, s.tuning)
	return strings.Join(slices.DeleteFunc(names[:], func(name string) bool { return name == "" }), " ")
}

func TestEffectsZonesAndPropsHavePlainSounds(t *testing.T) {
	tuning := newStudio(t, "").withEffects(t).tuning
	for want, e := range map[string]frame.Event{
		"effect":                {Type: frame.Fire, By: thug, On: thug, Effect: "mend"},
		"effect-chain":          {Type: frame.Fire, By: hero, On: thug, Effect: "bolt"},
		"effect-burst":          {Type: frame.Fire, By: barrel, On: thug, Effect: "shock"},
		"heal":                  {Type: frame.Heal, By: hero, On: hero, Effect: "mend"},
		"status":                {Type: frame.Afflict, By: hero, On: barrel, Detail: "slow"},
		"zone":                  {Type: frame.Marked, Detail: "flare", Zone: 1},
		"erupt":                 {Type: frame.Erupt, By: 99, Detail: "trap", Zone: 1},
		"erupt-trap":            {Type: frame.Erupt, Detail: "flare", Zone: 1},
		"erupt-harmless":        {Type: frame.Erupt, Detail: "spring", Zone: 1},
		"hit-ground hit-player": {Type: frame.Hit, On: hero, Detail: "ground", Zone: 1},
		"hit-status":            {Type: frame.Hit, By: hero, On: thug, Detail: "status"},
		"hit-effect":            {Type: frame.Hit, By: barrel, On: 99, Detail: "effect"},
		"hit-prop":              {Type: frame.Hit, By: hero, On: barrel, Move: "swords.light1"},
		"death-prop":            {Type: frame.Death, By: thug, On: barrel},
		"fall-prop":             {Type: frame.Fall, On: barrel},
		"hit":                   {Type: frame.Hit, By: barrel, On: thug, Detail: "crash"},
	} {
		s := newStudio(t, "")
		s.tuning, s.frame.Props = tuning, []frame.Prop{{ID: barrel, Kind: "keg"}}
		got, heard := s.names(e), s.record(12, e)
		if got != want || heard.peak() < 4*audible {
			t.Errorf("%+v plays %q at %.3f; want %q", e, got, heard.peak(), want)
		}
		if parry := newStudio(t, "").record(12, frame.Event{Type: frame.Parry}); heard.level() >= parry.level() {
			t.Errorf("%s is at %.1f dB, and a parry at %.1f dB", want, heard.level(), parry.level())
		}
	}
}

func TestAWindedEvadeACratesCrashAndEachFeatHaveTheirOwnSounds(t *testing.T) {
	s := newStudio(t, "")
	s.frame.Fighters[0].Winded, s.frame.Props = true, []frame.Prop{{ID: barrel, Kind: "crate"}}
	for want, e := range map[string]frame.Event{
		"evade-winded":           {Type: frame.Evade, By: hero},
		"evade":                  {Type: frame.Evade, By: thug},
		"skittles":               {Type: frame.Crash, By: barrel, On: thug},
		"crash":                  {Type: frame.Crash, By: thug, On: barrel},
		"takedown takedown-wall": {Type: frame.Takedown, By: hero, On: thug, Detail: "wall"},
		"score score-speed":      {Type: frame.Score, By: hero, Detail: "speed"},
	} {
		if got := s.names(e); got != want {
			t.Errorf("%+v plays %q; want %q", e, got, want)
		}
	}
}

func TestEffectsStatusesZonesAndPropsTakeTheirOwnSoundsAndThenThoseTheyExtend(t *testing.T) {
	s := newStudio(t, `
		effect.spark = { effect = "chirp", hit = "drum", heal = "snort" }
		effect.Bolt.hit = "wreck"
		status.slow.status = "chorus"
		zone.flare = { zone = "knuckles", erupt = "collapse" }
		prop.barrel = { hit = "gong", death = "breach", fall = "leave" }`).withEffects(t)
	for want, e := range map[string]frame.Event{
		"chirp":    {Type: frame.Fire, Effect: "bolt"},
		"drum":     {Type: frame.Hit, Effect: "spark", Detail: "effect"},
		"wreck":    {Type: frame.Hit, Effect: "bolt", Detail: "ground"},
		"snort":    {Type: frame.Heal, Effect: "bolt"},
		"chorus":   {Type: frame.Afflict, Effect: "bolt", Detail: "stuck"},
		"knuckles": {Type: frame.Marked, Detail: "mine"},
		"collapse": {Type: frame.Erupt, Detail: "mine"},
		"gong":     {Type: frame.Hit, On: barrel, Effect: "bolt", Detail: "effect"},
		"breach":   {Type: frame.Death, On: barrel},
		"leave":    {Type: frame.Fall, On: barrel},
	} {
		if got := s.names(e); got != want {
			t.Errorf("%+v plays %q; want %q", e, got, want)
		}
	}
}

func TestAZonesPitchShiftsItsPlainHiss(t *testing.T) {
	zone := mark(0)
	zone.Kind = "mine"
	plain, low := newStudio(t, "").countDown(20, zone), newStudio(t, "zone.flare.pitch = -12").withEffects(t).countDown(20, zone)
	if ratio := low.pitch() / plain.pitch(); ratio < 0.45 || ratio > 0.6 {
		t.Errorf("an octave down, it is %.2f times as high", ratio)
	}
}

func TestASoundThatItsOwnerNeverMakesIsRefused(t *testing.T) {
	for text, problem := range map[string]string{
		"[zone.flare]\ntaunt = 'snort'": `no zone makes this sound; it can have a pitch, and sounds for ["zone" "hiss" "erupt" "hum" "collapse"]`,
		"[kind.thug]\nsong = 'rivl'":    `"rival"`,
		"[zone.flare]\nsong = 'rival'":  "only a kind",
		"[kind.thug]\nhiss = 'snort'":   "no kind makes this sound",
		"[prop.keg]\ndeath = 'wrek'":    `did you mean "wreck"?`,
		"[status.slow]\npitch = 30":     "from -24 to 24",
		"[effect.mend]\nheel = 'snort'": `did you mean "heal"?`,
	} {
		_, err := LoadBank(folderWith(t, "mine.toml", text))
		if got, ok := errors.AsType[*data.Error](err); !ok || got.Line != 2 || !strings.Contains(got.Problem, problem) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestEveryEventSoundsWhoeverItIsAbout(t *testing.T) {
	s := newStudio(t, "").withEffects(t)
	const gone = 99
	for _, event := range frame.EventTypes() {
		for _, by := range []frame.ID{0, barrel, gone} {
			for _, on := range []frame.ID{0, barrel, gone} {
				e := frame.Event{Type: event, By: by, On: on, Effect: "unknown", Zone: gone}
				if event == frame.Warn {
					e.Answer = frame.AnswerEvade
				}
				if s.names(e) == "" {
					t.Errorf("%s by %d on %d is silent", event, by, on)
				}
				s.tick(e)
			}
		}
	}
	if peak := s.record(10).peak(); !(peak > audible && peak < 1) {
		t.Errorf("the last of them peak at %v", peak)
	}
}

// trapField plays two seconds of traps about the hero, each of which is marked and
// then hurts a thug once a second, some ticks after the one before.
func (s *studio) trapField(traps, stagger int, last ...frame.Event) take {
	var heard take
	for tick := range 2 * second {
		var events []frame.Event
		s.frame.Zones = s.frame.Zones[:0]
		for i := range traps {
			zone := mark(0)
			zone.X, zone.Y, zone.StartsIn = float64(i%7*20), float64(i/7*20), (2*second-tick+i*stagger)%second
			s.frame.Zones = append(s.frame.Zones, zone)
			if zone.StartsIn == 0 {
				for _, e := range []frame.Event{{Type: frame.Erupt, Detail: "flare"}, {Type: frame.Fire}, {Type: frame.Hit, Detail: "ground"}, {Type: frame.Marked}} {
					e.On, e.At, e.Zone = thug, geom.V(zone.X, zone.Y), i+1
					events = append(events, e)
				}
			}
		}
		if tick == 2*second-9 {
			events = append(events, last...)
		}
		heard = append(heard, s.record(1, events...)...)
	}
	return heard
}

func TestFiftyTrapsAreLittleLouderThanOneAndDrownNoCue(t *testing.T) {
	one := newStudio(t, "").trapField(1, 0)
	for _, stagger := range []int{0, 1} {
		fifty := newStudio(t, "").trapField(50, stagger)
		louder := fifty.level() - one.level()
		t.Logf("fifty traps, %d ticks apart, are %.1f dB louder than one", stagger, louder)
		if louder > 6 || fifty.peak() > 1.5*one.peak() {
			t.Errorf("they peak at %.2f, and one at %.2f", fifty.peak(), one.peak())
		}
		for answer, pitch := range cuePitch {
			under := newStudio(t, mute).trapField(50, stagger, cue(answer)).ticks(2*second-9, 2*second)
			margin := newStudio(t, "").record(9, cue(answer)).band(pitch).level() - under.band(pitch).level()
			t.Logf("the %s cue is %.1f dB above them about its own pitch", answer, margin)
			if margin < 10 {
				t.Error("it is drowned")
			}
		}
	}
}

func TestAFarBlastDoesNotSilenceANearOne(t *testing.T) {
	s := newStudio(t, "")
	far := s.record(3, frame.Event{Type: frame.Erupt, By: thug, At: geom.V(0, 400)})
	if near := s.record(3, frame.Event{Type: frame.Erupt, By: thug}); near.level() < far.level()+9 {
		t.Errorf("the far one is at %.0f dB, and the near one at %.0f dB", far.level(), near.level())
	}
}

func TestTrapsDoNotHeatTheMusic(t *testing.T) {
	calm, trapped := newStudio(t, ""), newStudio(t, "")
	trapped.trapField(50, 1)
	if got, want := trapped.listener.intensity.heat, calm.listener.intensity.heat; got != want {
		t.Errorf("the heat is %.2f, and %.2f with no traps", got, want)
	}
}

func TestASteadyTickOfEffectsAllocatesNothing(t *testing.T) {
	s := newStudio(t, "").withEffects(t)
	s.frame.Zones = []frame.Zone{mark(0)}
	events := []frame.Event{{Type: frame.Erupt, Detail: "mine"}, {Type: frame.Fire, Effect: "bolt"}, {Type: frame.Hit, On: barrel}}
	sound := make([]byte, TickBytes)
	tick := func() {
		s.tick(events...)
		s.Read(sound)
	}
	if allocations := testing.AllocsPerRun(20, tick); allocations > 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
}
