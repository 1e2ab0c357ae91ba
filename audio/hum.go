package audio

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// hum is the sound of a zone for as long as it acts. Like the hiss, it is read from
// the zones on each tick, and only one plays. A zone has none unless it names one.
const hum frame.EventType = "hum"

// humRange is the units from a zone's edge at which it has faded out. It is short,
// so that ground which never stops is heard only by a player who is beside it.
const humRange = 70

// humFor returns the hum of the acting zone nearest a player, or a sound with no name.
func (l *listener) humFor(f *frame.Frame, tuning *data.Tuning, bank *Bank) sound {
	nearest := sound{event: hum, tick: f.Tick}
	for i := range f.Zones {
		z := &f.Zones[i]
		if z.StartsIn > 0 {
			continue
		}
		if gain := 1 - l.gapToPlayers(z, f)/humRange; gain > nearest.gain {
			if name, pitch := bank.catalog.own(owner{zones, z.Kind}, hum, tuning); name != "" {
				nearest.name, nearest.pitch, nearest.gain, nearest.pan = name, pitch, gain, l.panOf(z.Pos())
			}
		}
	}
	return nearest
}
