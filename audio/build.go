package audio

import (
	"cmp"
	"slices"

	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// upgrade is the event of any sound of an upgrade's, once it is chosen to play.
const upgrade frame.EventType = "upgrade"

const (
	buildGap = 8    // ticks between two sounds of upgrades, unless the second matters more
	buildLag = 0.09 // seconds: the parry or the blow that set one off would hide its start
)

// buildEvents are what a family has sounds for, from the least that matters to the most.
var buildEvents = []frame.EventType{frame.Fire, frame.Afflict, frame.Erupt, frame.Hit}

// build gives upgrades one voice among them. A parry may set off a dozen effects,
// each of which reaches, hurts and afflicts several bodies.
type build struct {
	tuning *data.Tuning
	bank   *Bank
	voices map[owner]voice // of each effect, status and zone that the tuning's upgrades use

	next, last buildSound
}

// voice is a family's sound for each of buildEvents, or "" for the plain one.
type voice struct {
	names []string
	pitch float64
}

// follow works the voices out again if the files have changed.
func (b *build) follow(tuning *data.Tuning, bank *Bank) {
	if b.tuning == tuning && b.bank == bank {
		return
	}
	b.tuning, b.bank, b.voices = tuning, bank, map[owner]voice{}
	byFamily := map[string]voice{}
	for o, family := range familiesOf(tuning) {
		v, known := byFamily[family]
		if !known {
			v.names = make([]string, len(buildEvents))
			for i, event := range buildEvents {
				v.names[i], v.pitch = bank.catalog.own(owner{families, family}, event, tuning)
			}
		}
		byFamily[family], b.voices[o] = v, v
	}
}

type buildSound struct {
	sound
	rank int // its event's place in buildEvents
}

// familiesOf finds the family of all that upgrades use. An upgrade of several families
// has the voice of the one whose status it gives, or else of its first.
func familiesOf(t *data.Tuning) map[owner]string {
	found := map[owner]string{}
	var claim func(names []string, family string)
	claim = func(names []string, family string) {
		for _, name := range names {
			e := t.Effect(name)
			if e == nil || found[owner{effects, name}] != "" {
				continue
			}
			found[owner{effects, name}] = family
			claim(e.Then, family)
			if s, o := t.Status(e.Status), (owner{statuses, e.Status}); s != nil && found[o] == "" {
				found[o] = family
				claim(s.Effects, family)
			}
			if z, o := t.Zone(e.Zone), (owner{zones, e.Zone}); z != nil && found[o] == "" {
				found[o] = family
				claim(z.Effects, family)
			}
		}
	}
	upgrades := slices.Clone(t.Upgrades())
	slices.SortStableFunc(upgrades, func(a, b *data.Upgrade) int { return len(a.Families) - len(b.Families) })
	for _, u := range upgrades {
		if len(u.Families) == 0 {
			continue
		}
		family := u.Families[0]
		for _, name := range u.Effects {
			if e := t.Effect(name); e != nil && slices.Contains(u.Families, found[owner{statuses, e.Status}]) {
				family = found[owner{statuses, e.Status}]
			}
		}
		claim(u.Effects, family)
	}
	return found
}

// offerToBuild takes an event of an upgrade's that has no sound of its own, and
// reports whether it did. Of all those on a tick, [listener.hearBuild] plays one.
func (l *listener) offerToBuild(e *frame.Event, plain string, f *frame.Frame, tuning *data.Tuning, bank *Bank) bool {
	if !ofAnEffect(e) || e.Type == frame.Heal {
		return false
	}
	b := &l.build
	b.follow(tuning, bank)
	o := ownersOf(e, f)[0]
	v, ofAnUpgrade := b.voices[o]
	if own, _ := bank.catalog.own(o, e.Type, tuning); own != "" || !ofAnUpgrade {
		return false
	}
	event := e.Type
	if event == frame.Marked || event == frame.Hit && e.Detail == "status" { // a burn goes on and on
		event = frame.Fire
	}
	rank := slices.Index(buildEvents, event)
	name := cmp.Or(v.names[rank], plain)
	recipe := bank.catalog.Sounds[name]
	s := buildSound{l.place(e, name, recipe, v.pitch, 0), rank}
	if l.throttle.allows(s.sound, recipe.Gap) && (b.next.name == "" || l.ahead(s, b.next)) {
		b.next = s
	}
	return true
}

// ahead reports whether a should play rather than b. Families that fire together take turns.
func (l *listener) ahead(a, b buildSound) bool {
	return cmp.Or(a.rank-b.rank, l.throttle[b.name].tick-l.throttle[a.name].tick, cmp.Compare(a.gain, b.gain)) > 0
}

func (l *listener) hearBuild() {
	b := &l.build
	s := b.next
	b.next = buildSound{}
	if s.name == "" || b.last.name != "" && s.tick < b.last.tick+buildGap && s.rank <= b.last.rank {
		return
	}
	s.event, s.wait = upgrade, synth.Samples(buildLag)
	b.last = s
	l.throttle.note(s.sound)
	l.pending = append(l.pending, s.sound)
}
