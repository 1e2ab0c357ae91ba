package audio

import (
	"slices"
	"strings"
	"testing"

	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

const someUpgrades = `
	family.soot = { extends = "fire", odds = 1 }
	family.frost.odds = 1
	upgrade.smut = { families = ["soot"], effects = ["smut"] }
	upgrade.rime = { families = ["frost"], effects = ["rime"] }
	upgrade.sleet = { families = ["storm", "frost"], effects = ["sleet"] }
	effect.smut = { on = "parry", to = "other", hurt = 1, status = "burning" }
	effect.rime = { on = "parry", to = "other", status = "chilled", then = ["nip"] }
	effect.sleet = { on = "parry", to = "other", hurt = 1, status = "chilled" }
	effect.nip = { to = "other", hurt = 1 }
	status.chilled.time = 1`

func harm(effect string) frame.Event {
	return frame.Event{Type: frame.Hit, By: hero, On: thug, Detail: "effect", Effect: effect}
}

// wholeBuild returns all that every effect of every upgrade could announce on one tick.
func wholeBuild(tuning *data.Tuning) (events []frame.Event) {
	for _, u := range tuning.Upgrades() {
		for _, name := range u.Effects {
			events = append(events, frame.Event{Type: frame.Fire, By: hero, On: thug, Effect: name})
			if e := tuning.Effect(name); e.Hurt > 0 || e.Share > 0 {
				events = append(events, harm(name))
			} else if e.Status != "" && !tuning.Status(e.Status).Turns {
				events = append(events, frame.Event{Type: frame.Afflict, By: hero, On: thug, Effect: name, Detail: e.Status})
			}
		}
	}
	return events
}

func TestADesignersUpgradeHasTheVoiceOfItsFamilyUnlessItHasItsOwn(t *testing.T) {
	setup, err := data.Default().Read("upgrades.toml", strings.NewReader(someUpgrades))
	if err != nil {
		t.Fatal(err)
	}
	bank := newStudio(t, "family.frost = { hit = 'zap', effect = 'drip' }").bank
	burn := harm("nip")
	burn.Detail = "status"
	for _, c := range []struct {
		want  string
		event frame.Event
	}{
		{bank.catalog.Families["fire"].Hit, harm("smut")},
		{"zap", harm("nip")},
		{"zap", harm("sleet")},
		{"drip", burn},
		{"status", frame.Event{Type: frame.Afflict, On: thug, Effect: "rime", Detail: "chilled"}},
		{"ignite", frame.Event{Type: frame.Afflict, On: thug, Effect: "smut", Detail: "burning"}},
	} {
		s := newStudio(t, "")
		s.SetBank(bank)
		s.tuning = setup.Tuning
		if got := s.begun(c.event); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%+v plays %q; want %q", c.event, got, c.want)
		}
	}
}

func TestEachFamilyHasAShortQuietVoiceOfItsOwn(t *testing.T) {
	s := newStudio(t, "")
	blow := newStudio(t, "").alone("cut").peak()
	var hits []string
	for _, family := range s.tuning.Families() {
		set := s.bank.catalog.Families[family.Name]
		hits = append(hits, set.Hit)
		for _, event := range buildEvents {
			recipe := s.bank.catalog.Sounds[set.sound(event)]
			clip := synth.NewClip(recipe)
			if peak := float64(slices.Max(clip.First(clip.Len()))); peak < 4*audible || peak > 0.8*blow || clip.Len() > synth.Samples(0.4) || recipe.Duck > 0 {
				t.Errorf("the %s of %s peaks at %.3f, lasts %d samples and ducks for %v s", event, family.Name, peak, clip.Len(), recipe.Duck)
			}
		}
	}
	checkDistinct(t, hits)
}

func TestAWholeBuildPlaysOneSoundAtATimeAndItsFamiliesTakeTurns(t *testing.T) {
	s := newStudio(t, "")
	events := wholeBuild(s.tuning)
	var heard []string
	for range 2 * second {
		heard = append(heard, s.begun(events...)...)
	}
	if len(heard) > 2*second/buildGap {
		t.Errorf("%d events a tick start %d sounds in two seconds", len(events), len(heard))
	}
	for _, family := range s.tuning.Families() {
		if !slices.Contains(heard, s.bank.catalog.Families[family.Name].Hit) {
			t.Errorf("%s is not among %q", family.Name, heard)
		}
	}
	if allocations := testing.AllocsPerRun(10, func() { s.tick(events...) }); allocations > 0 {
		t.Errorf("a tick allocates %v times", allocations)
	}
	s.frame.Tick = 0
	s.tick()
	if s.begun(events...) == nil {
		t.Error("it is silent after a rewind")
	}
}

func TestAWholeBuildDrownsNoCue(t *testing.T) {
	for answer, pitch := range cuePitch {
		s, alone := newStudio(t, mute), newStudio(t, "").record(9, cue(answer)).band(pitch).level()
		events, least := wholeBuild(s.tuning), alone+100
		for range 6 {
			var under take
			for tick := range 40 {
				if tick == 31 {
					under = s.record(1, append(slices.Clip(events), cue(answer))...)
				} else {
					under = append(under, s.record(1, events...)...)
				}
			}
			least = min(least, alone-under.band(pitch).level())
		}
		t.Logf("the %s cue is at least %.0f dB above the build", answer, least)
		if least < 6 {
			t.Error("it is drowned")
		}
	}
}
