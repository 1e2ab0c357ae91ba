// Package zone draws ground that is marked, and then acts.
//
//	zones.Observe(f, skins) // once a tick
//	zones.DrawGround(s)     // under the cues and the figures
//	zones.DrawWarnings(s)   // likewise, but over any explosion
//	zones.DrawAir(s)        // over the figures
//
// A zone is drawn in two parts. Its skin says what it is, such as spikes or
// flames. Its warning says that it hurts, and is the same for every skin. The
// zero [Zones] is empty; start from one after a seek.
package zone

import (
	"outnumbered/combat/frame"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

// In ticks.
const (
	riseTicks = 3  // for flames or spikes to come up
	holdTicks = 8  // the least that they stay, since a zone may act for one tick
	fadeTicks = 14 // for them to go
)

// crowd is how many zones make each of them plainer. Those off the screen count,
// or the rest would change as the camera moves.
const crowd = 100

// Zones is the zones of the latest frame, and those that are fading after it.
type Zones struct {
	all, before []zone // in order of ID

	// Of the draw under way.
	visible []*zone
	sparse  bool
}

// zone is a zone with what its picture must remember from tick to tick.
type zone struct {
	frame.Zone
	skin.Skin
	shape        shape
	acted        bool
	began, ended int     // the first and last ticks on which it lately acted
	gone         bool    // from the frame
	clear        bool    // of walls and drops, in the draw under way
	turned, spin float64 // of a fan's rotors: radians, and radians a tick
}

func (z *zone) warns() bool  { return z.Harms || z.Drops }
func (z *zone) acting() bool { return !z.gone && z.StartsIn == 0 }
func (z *zone) marked() bool { return !z.gone && z.StartsIn > 0 && !z.Resting() }

// fadesAt returns the tick on which what it last did starts to fade.
func (z *zone) fadesAt() int { return max(z.ended+1, z.began+holdTicks) }

// progress runs from 0 as the zone is marked to 1 as it acts.
func (z *zone) progress(s *scene.Scene) float64 {
	return 1 - space.Clamp((float64(z.StartsIn)-s.Alpha)/float64(max(z.Warning, 1)))
}

// power returns how fully the zone's action shows, from 0 to 1.
func (z *zone) power(s *scene.Scene) float64 {
	if !z.acted {
		return 0
	}
	return min(space.Out(s.Since(z.began)/riseTicks), space.Ramp(fadeTicks, 0, s.Since(z.fadesAt())))
}

// Observe takes in a tick.
func (zs *Zones) Observe(f *frame.Frame, skins skin.Set) {
	fresh := zs.before == nil && zs.all == nil
	zs.before, zs.all = zs.all, zs.before[:0]
	before := zs.before
	for i := range f.Zones {
		now := &f.Zones[i]
		for ; len(before) > 0 && before[0].ID < now.ID; before = before[1:] {
			zs.linger(before[0], f.Tick)
		}
		var z zone
		if len(before) > 0 && before[0].ID == now.ID {
			z, before = before[0], before[1:]
		}
		if now.Fallen { // the roof shows the hole
			continue
		}
		if now.StartsIn == 0 {
			z.act(f.Tick, fresh)
		}
		z.Zone, z.Skin, z.shape, z.gone = *now, skins.Zone(now), shapeOf(now), false
		z.turn()
		zs.all = append(zs.all, z)
	}
	for _, z := range before {
		zs.linger(z, f.Tick)
	}
}

// act notes a tick on which the zone acts. One that is first seen acting, as
// after a seek, is taken to have begun long ago.
func (z *zone) act(tick int, longAgo bool) {
	switch {
	case longAgo:
		z.began = tick - holdTicks - fadeTicks
	case !z.acted || tick > z.fadesAt()+fadeTicks: // any sooner, and it would strobe
		z.began = tick
	}
	z.acted, z.ended = true, tick
}

// linger keeps a zone that has left the frame until its action has faded.
func (zs *Zones) linger(z zone, tick int) {
	if z.acted && tick <= z.fadesAt()+fadeTicks {
		z.gone = true
		zs.all = append(zs.all, z)
	}
}

// DrawGround draws what lies flat of each zone on the screen.
func (zs *Zones) DrawGround(s *scene.Scene) {
	const tallest = 60 // units: a jet of steam
	zs.visible = zs.visible[:0]
	for i := range zs.all {
		if z := &zs.all[i]; s.Lens.Sees(s.Lens.Ground(z.Pos()), z.Radius+tallest) {
			z.clear = z.shape.clear(s)
			zs.visible = append(zs.visible, z)
		}
	}
	zs.sparse = len(zs.all) > crowd || s.Quality == scene.Low
	zs.onFloor(s, func(z *zone) { z.drawFloor(s, zs.sparse) })
}

// DrawWarnings hatches ground that hurts, raises its flames or spikes, marks
// ground that is about to hurt, and last stands the fittings on it. Call it after [Zones.DrawGround].
func (zs *Zones) DrawWarnings(s *scene.Scene) {
	zs.onFloor(s, func(z *zone) {
		if z.warns() && z.acting() {
			z.drawDanger(s, zs.sparse)
		}
	})
	for _, z := range zs.visible {
		z.drawAction(s, zs.sparse)
	}
	zs.onFloor(s, func(z *zone) {
		if z.warns() && z.marked() {
			z.drawMark(s, zs.sparse)
		}
		if z.Drops && !z.gone && !z.Resting() {
			z.drawCracks(s, zs.sparse)
		}
	})
	for _, z := range zs.visible {
		if fitting, ok := z.fitting(); ok {
			fitting.standing(z.piece(s, zs.sparse))
		} else if z.isCharge() {
			z.drawCharge(s)
		}
	}
}

// onFloor draws something of each zone on the screen, cut to the open ground.
// Cutting costs more than drawing, and most of a map's traps need none.
func (zs *Zones) onFloor(s *scene.Scene, draw func(*zone)) {
	for _, z := range zs.visible {
		if z.clear {
			draw(z)
		} else {
			s.Within(s.Floor, func() { draw(z) })
		}
	}
}

// DrawAir draws the missile of each zone that is being lobbed.
func (zs *Zones) DrawAir(s *scene.Scene) {
	for i := range zs.all {
		if z := &zs.all[i]; z.marked() && !z.From.IsZero() {
			z.drawMissile(s)
		}
	}
}
