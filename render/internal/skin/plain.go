package skin

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
)

// The colours of skins that no look gives one.
var (
	boon  = paint.Hex(0xffb8f0).Mix(paint.White, 0.2)
	chill = paint.Hex(0x74b0ff)
	drum  = paint.Hex(0x6f86ad)
	wood  = paint.Hex(0x9a8468)
)

// briefly is the longest that a zone can act and still be taken for one blow.
const briefly data.Seconds = 0.3

// Effect returns what the looks give an effect. The rest depends on what it does
// when it fires, which the caller sees in the frame.
func (s Set) Effect(name string) Skin {
	return inherited(s.library.effects, name, s.tuning.Effect, func(e *data.Effect) string { return e.Extends })
}

// Status returns the whole skin of a status.
func (s Set) Status(name string) Skin {
	own := inherited(s.library.statuses, name, s.tuning.Status, func(st *data.Status) string { return st.Extends })
	return own.Or(s.plainStatus(s.tuning.Status(name)))
}

func (s Set) plainStatus(st *data.Status) Skin {
	switch {
	case st == nil:
	case s.some(st.Effects, harmsBearer):
		return Skin{paint.Ember, Drops} // as true of poison or a wound as of fire
	case s.some(st.Effects, heals):
		return Skin{paint.Healing, Up}
	case st.Armour || st.Taken < 1:
		return Skin{paint.Steel, Bubble}
	case max(st.Damage, st.Speed, st.Tempo, st.Reach) > 1:
		return Skin{boon, Up}
	case min(st.Damage, st.Speed, st.Tempo, st.Reach) < 1 || st.Taken > 1:
		return Skin{chill, Down}
	}
	return Skin{paint.Steel, Orbit}
}

// Zone returns the whole skin of a zone.
func (s Set) Zone(z *frame.Zone) Skin {
	own := inherited(s.library.zones, z.Kind, s.tuning.Zone, func(z *data.Zone) string { return z.Extends })
	return own.Or(s.plainZone(z))
}

func (s Set) plainZone(z *frame.Zone) Skin {
	kind := s.tuning.Zone(z.Kind)
	var effects []string
	if kind != nil {
		effects = kind.Effects
	}
	colour := paint.Ember
	switch {
	case z.Harms:
	case s.some(effects, (*data.Effect).Harms):
		colour = paint.Hero // it hurts only the players' enemies
	case s.some(effects, heals):
		return Skin{paint.Healing, Glow}
	default:
		return Skin{chill, Glow}
	}
	switch trap := z.By == 0; {
	case trap && (kind == nil || kind.Rest > 0 || kind.Time == 0):
		return Skin{colour, Spikes}
	case kind != nil && kind.Time > briefly || trap:
		return Skin{colour, Flames}
	}
	return Skin{colour, Blast}
}

// Prop returns the whole skin of a prop.
func (s Set) Prop(name string) Skin {
	own := inherited(s.library.props, name, s.tuning.Prop, func(p *data.Prop) string { return p.Extends })
	if kind := s.tuning.Prop(name); kind != nil && len(kind.Effects) == 0 {
		return own.Or(Skin{wood, Crate})
	}
	return own.Or(Skin{drum, Barrel})
}

// Volatile reports whether a prop can do harm of its own, which its stripes say
// whatever its skin. Hurting only what it crashes into does not count.
func (s Set) Volatile(name string) bool {
	kind := s.tuning.Prop(name)
	return kind != nil && s.some(kind.Effects, func(e *data.Effect) bool {
		zone := s.tuning.Zone(e.Zone)
		return e.Harms() && (e.On != data.OnCrash || e.To != data.ToOther) || e.Shot != "" || zone != nil && s.some(zone.Effects, (*data.Effect).Harms)
	})
}

// some reports whether any of the named effects passes a test.
func (s Set) some(effects []string, test func(*data.Effect) bool) bool {
	return slices.ContainsFunc(effects, func(name string) bool { return test(s.tuning.Effect(name)) })
}

func heals(e *data.Effect) bool { return e.Heal > 0 }

func harmsBearer(e *data.Effect) bool { return e.Harms() && (e.To == "" || e.To == data.ToSelf) }
