package fx

import (
	"reflect"
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
)

// of returns the particles of one form.
func (d *duel) of(f form) (found []particle) {
	for _, p := range d.particles {
		if reflect.ValueOf(p.form).Pointer() == reflect.ValueOf(f).Pointer() {
			found = append(found, p)
		}
	}
	return found
}

func (d *duel) words() (words []string) {
	for _, p := range d.of(word) {
		words = append(words, p.text)
	}
	return words
}

// newTrio adds a second thug, 3.
func newTrio(t *testing.T) *duel {
	d := newDuel(t)
	d.frame.Fighters = append(d.frame.Fighters, frame.Fighter{ID: 3, Kind: "thug", X: 90, Y: 50})
	return d
}

func TestHealerDrawsOneBeamToItsAllyHoweverOftenItHeals(t *testing.T) {
	d := newTrio(t)
	for range 3 {
		d.step(frame.Event{Type: frame.Fire, By: 2, On: 3, Effect: "mend", From: geom.V(30, 0)}, frame.Event{Type: frame.Heal, By: 2, On: 3, Effect: "mend", Damage: 14})
	}
	if beams := d.of(beam); len(beams) != 1 || beams[0].by != 2 || beams[0].on != 3 || beams[0].colour != paint.Healing {
		t.Errorf("the beams are %+v", beams)
	}
	if words := d.words(); !slices.Equal(words, []string{"+14"}) {
		t.Errorf("the words are %q", words)
	}
}

func TestChainedHarmDrawsABoltFromTheLinkBefore(t *testing.T) {
	d := newTrio(t)
	d.step(frame.Event{Type: frame.Fire, By: 1, On: 3, Effect: "arc", From: geom.V(30, 0)}, frame.Event{Type: frame.Hit, By: 1, On: 3, Effect: "arc", Detail: "effect"})
	bolts := d.of(bolt)
	if len(bolts) != 1 || bolts[0].by != 0 || bolts[0].at.Add(bolts[0].travel).Ground().Dist(geom.V(30, 0)) > 0.01 {
		t.Errorf("the bolts are %+v", bolts)
	}
	if len(d.of(cut)) > 0 {
		t.Error("a sword cuts a body that only lightning reached")
	}
}

func TestHarmFromTheGroundDrawsNoLine(t *testing.T) {
	d := newTrio(t)
	d.step(frame.Event{Type: frame.Fire, By: 3, On: 1, Effect: "boom", Zone: 4, From: geom.V(20, 20)}, frame.Event{Type: frame.Hit, By: 3, On: 1, Effect: "boom", Zone: 4})
	if lines := slices.Concat(d.of(bolt), d.of(beam)); len(lines) > 0 {
		t.Errorf("the lines are %+v", lines)
	}
}

func TestPerfectParryThatHealsSaysBoth(t *testing.T) {
	d := newDuel(t)
	d.step(frame.Event{Type: frame.Parry, By: 1, On: 2, Perfect: true}, frame.Event{Type: frame.Heal, By: 1, On: 1, Damage: 8})
	if words := d.words(); !slices.Equal(words, []string{"PERFECT", "+8"}) {
		t.Errorf("the words are %q", words)
	}
}

func TestStatusIsNamedAsItTakesHoldAndNotWhenRenewed(t *testing.T) {
	d, given := newDuel(t), frame.Event{Type: frame.Afflict, By: 1, On: 2, Detail: "second_wind"}
	d.step()
	d.frame.Fighters[1].Statuses[0] = given.Detail
	d.step(given)
	if words := d.words(); !slices.Equal(words, []string{"SECOND WIND"}) {
		t.Errorf("the words are %q", words)
	}
	for range 90 {
		d.step(given)
	}
	if words := d.words(); len(words) > 0 {
		t.Errorf("later the words are %q", words)
	}
}

func TestABuildsStatusesATraitAndAHauntAreNotNamed(t *testing.T) {
	built, err := data.Default().With("test", data.Values{"build.upgrades": data.Typed("cinder")})
	if err != nil {
		t.Fatal(err)
	}
	for status, by := range map[string]frame.ID{"ablaze": 1, "volatile": 2, "haunted": 2} {
		d := newDuel(t)
		d.step()
		d.frame.Tick++
		d.frame.Fighters[1].Statuses[0], d.frame.Fighters[1].Trait = status, "volatile"
		d.frame.Events = []frame.Event{{Type: frame.Afflict, By: by, On: 2, Detail: status}}
		d.cast.Observe(&d.frame, d.library, built)
		if d.Observe(&d.frame, &d.cast, built); len(d.words()) > 0 {
			t.Errorf("%s says %q", status, d.words())
		}
	}
}

func TestFurtherHitboxDrawsAnArcOfItsOwn(t *testing.T) {
	d := newDuel(t)
	d.step(frame.Event{Type: frame.Swung, By: 2, Move: "thug.jab"}, frame.Event{Type: frame.Swung, By: 2, Move: "thug.jab", Effect: "again"})
	if arcs := d.of(slash); len(arcs) != 1 {
		t.Errorf("the arcs are %+v", arcs)
	}
}

func TestHundredsOfTrapsLeaveRoomForOtherParticles(t *testing.T) {
	d := newDuel(t)
	var events []frame.Event
	for id := 1; id <= 300; id++ {
		d.frame.Zones = append(d.frame.Zones, frame.Zone{ID: id, Kind: "trap", Radius: 20, Harms: true})
		events = append(events, frame.Event{Type: frame.Marked, Zone: id}, frame.Event{Type: frame.Erupt, Zone: id})
	}
	d.step(events...)
	if len(d.particles) > 0 {
		t.Errorf("they make %d particles", len(d.particles))
	}
}

func TestEventOfNobodyAPropOrOneWhoHasGoneShowsWhereItHappened(t *testing.T) {
	const nobody, fighter, prop, gone = 0, 2, 5, 77
	at, d := geom.V(900, 700), newDuel(t)
	d.frame.Fighters = []frame.Fighter{{ID: fighter, Kind: "thug", X: 930, Y: 700}}
	d.frame.Props = []frame.Prop{{ID: prop, Kind: "keg", X: 900, Y: 730, Radius: 9}}
	for _, kind := range frame.EventTypes() {
		for _, by := range []frame.ID{nobody, fighter, prop, gone} {
			for _, on := range []frame.ID{nobody, fighter, prop, gone} {
				d.particles = nil
				d.step(frame.Event{Type: kind, By: by, On: on, At: at, Weight: 1, Damage: 5, Effect: "lost", Zone: int(by)})
				for _, p := range d.particles {
					if !(p.at.Ground().Dist(at) < 60 && p.travel.Len() < 130) {
						t.Fatalf("%s by %d on %d makes %+v", kind, by, on, p)
					}
				}
			}
		}
	}
}
