package audio

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// heavyWeight is the weight from which a blow gets the accent "heavy".
const heavyWeight = 0.6

// playerAccent is the place, among an event's sounds, of the one that says it happened to a player.
const playerAccent = 4

// soundsFor returns the sounds that play together for an event, some of which may
// be "", and their pitch: the main sound, and the accents that the bank has for it.
func (b *Bank) soundsFor(e *frame.Event, f *frame.Frame, tuning *data.Tuning) (names [5]string, pitch float64) {
	if shruggedOff(e, f) {
		return [5]string{b.named(e.Type, "plated")}, 0
	}
	for _, o := range ownersOf(e, f) {
		name, shift := b.catalog.own(o, e.Type, tuning)
		names[0], pitch = cmp.Or(names[0], name), pitch+shift
	}
	names[0] = cmp.Or(names[0], b.named(e.Type, variantOf(e, f, tuning)), b.named(e.Type, ""))

	add := func(i int, applies bool, accent string) {
		if applies {
			names[i] = b.named(e.Type, accent)
		}
	}
	detail := cmp.Or(string(e.Answer), e.Detail)
	on := f.Fighter(e.On)
	add(1, detail != "" && !ofAnEffect(e), detail)
	add(2, e.Perfect, "perfect")
	add(3, e.Weight >= heavyWeight, "heavy")
	add(playerAccent, on != nil && on.Player != 0 && e.Detail != "status", "player") // a burn would set it off again and again
	return names, pitch
}

// shruggedOff reports whether an event is a blow of the hero's own on plating.
func shruggedOff(e *frame.Event, f *frame.Frame) bool {
	if e.Type != frame.Hit || e.Detail != "" {
		return false
	}
	by, on := f.Fighter(e.By), f.Fighter(e.On)
	return by != nil && on != nil && on.Plated && by.Kind == data.HeroKind
}

// ofAnEffect reports whether an event is one that only an effect or a zone causes.
// Its detail is then a designer's name, or picks a variant.
func ofAnEffect(e *frame.Event) bool {
	switch e.Type {
	case frame.Fire, frame.Heal, frame.Afflict, frame.Marked, frame.Erupt:
		return true
	}
	return e.Type == frame.Hit && (e.Detail == "ground" || e.Detail == "status" || e.Detail == "effect")
}

// ownersOf returns whose sound an event has, in order of preference.
func ownersOf(e *frame.Event, f *frame.Frame) [2]owner {
	switch prop := propOf(e, f); {
	case prop != nil:
		return [2]owner{{props, prop.Kind}}
	case e.Type == frame.Afflict:
		return [2]owner{{statuses, e.Detail}}
	case e.Type == frame.Marked, e.Type == frame.Erupt, e.Type == frame.Collapse:
		return [2]owner{{zones, e.Detail}}
	case ofAnEffect(e):
		return [2]owner{{effects, e.Effect}}
	}
	// The voice is that of whoever dies, or else of whoever acts.
	body := f.Fighter(e.By)
	if e.Type == frame.Death {
		body = f.Fighter(e.On)
	}
	if body == nil {
		return [2]owner{{moves, e.Move}}
	}
	return [2]owner{{moves, e.Move}, {kinds, body.Kind}}
}

// propOf returns the prop that an event is the sound of, or nil.
func propOf(e *frame.Event, f *frame.Frame) *frame.Prop {
	switch {
	case e.Type == frame.Crash:
		return f.Prop(e.By)
	case slices.Contains(tableEvents[props], e.Type):
		return f.Prop(e.On)
	}
	return nil
}

// variantOf returns the word of the sound EVENT-VARIANT that plays in place of the
// event's plain one, or "".
func variantOf(e *frame.Event, f *frame.Frame, tuning *data.Tuning) string {
	switch {
	case propOf(e, f) != nil:
		return "prop"
	case e.Type == frame.Evade && f.Fighter(e.By) != nil && f.Fighter(e.By).Winded:
		return "winded"
	case e.Type == frame.Hit && ofAnEffect(e):
		return e.Detail
	case e.Type == frame.Erupt && harmless(tuning.Zone(e.Detail), tuning):
		return "harmless"
	case e.Type == frame.Erupt && e.By == 0:
		return "trap"
	case e.Type == frame.Fire && e.Zone == 0:
		return effectVariant(tuning.Effect(e.Effect))
	}
	return ""
}

// harmless is not the opposite of [frame.Zone.Harms], which is false too of a
// blast that hurts only enemies.
func harmless(zone *data.Zone, tuning *data.Tuning) bool {
	return zone != nil && !slices.ContainsFunc(zone.Effects, func(name string) bool { return violent(tuning.Effect(name)) })
}

func violent(effect *data.Effect) bool { return effect.Harms() || effect.Push != 0 }

func effectVariant(effect *data.Effect) string {
	switch {
	case effect == nil || !violent(effect):
		return ""
	case effect.Pick == data.PickChain:
		return "chain"
	case effect.Pick == "" && (effect.To == data.ToEnemies || effect.To == data.ToAll):
		return "burst"
	}
	return ""
}
