package audio

import (
	"cmp"
	"math"

	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/internal/ground"
)

// hiss is the warning of marked ground. No frame has it as an event: it is read
// from the zones on each tick, so it follows a player who walks on or off, fits a
// warning of any length, and ends with its zone.
const hiss frame.EventType = "hiss"

const (
	hissRange = 100 // units from a mark's edge at which it has faded out
	hissRise  = 12  // semitones, from the marking until the zone acts
	hissSwell = 8   // decibels, over the same time
)

// hissFor returns the hiss of the harmful mark nearest a player, or a sound with
// no name. There is only ever one, so that a field of traps is no louder than a trap.
func (l *listener) hissFor(f *frame.Frame, tuning *data.Tuning, bank *Bank) sound {
	var nearest *frame.Zone
	least := float64(hissRange)
	for i := range f.Zones {
		z := &f.Zones[i]
		if !z.Harms || z.StartsIn <= 0 || z.Resting() {
			continue
		}
		if gap := l.gapToPlayers(z, f); gap < least || gap == least && nearest != nil && z.StartsIn < nearest.StartsIn {
			nearest, least = z, gap
		}
	}
	if nearest == nil {
		return sound{event: hiss, tick: f.Tick}
	}
	name, pitch := bank.catalog.own(owner{zones, nearest.Kind}, hiss, tuning)
	progress := 1 - float64(nearest.StartsIn)/float64(nearest.Warning)
	return sound{
		name:  cmp.Or(name, string(hiss)),
		event: hiss,
		tick:  f.Tick,
		pitch: pitch + hissRise*progress,
		gain:  synth.Amplitude(hissSwell*(progress-1)) * (1 - least/hissRange),
		pan:   l.panOf(nearest.Pos()),
	}
}

// gapToPlayers returns how far the nearest living player at this screen is from a zone: 0 on it.
func (l *listener) gapToPlayers(z *frame.Zone, f *frame.Frame) float64 {
	least := math.Inf(1)
	for _, p := range f.Players {
		if body := f.Fighter(p.Body); body != nil && body.Alive() && !l.own.Remote(p.Player) {
			clearance, _ := ground.Clearance(z, body.Pos())
			least = min(least, max(clearance, 0))
		}
	}
	return least
}
