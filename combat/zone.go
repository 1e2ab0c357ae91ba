package combat

import (
	"cmp"
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/ground"
)

// zone is a [data.Zone] on the ground. It rests until markAt, is marked until
// startAt, and acts up to endAt.
type zone struct {
	frame.Zone             // all but its times
	entry                  *data.Zone
	origin                 origin
	harmsCrowd, harmsOwner bool
	trap                   bool // the map placed it, so it starts over

	markAt, startAt, endAt int
}

const never = math.MaxInt32

func (w *World) newZone(entry *data.Zone, from origin, id int) zone {
	z := zone{entry: entry, origin: origin{
		carrier: carrier{"zone", entry.Name}, owner: from.owner, friendly: from.friendly, credit: from.credit,
		depth: from.depth, stacks: 1, zone: id, at: from.at, facing: from.facing,
	}}
	z.Zone = frame.Zone{ID: id, Kind: entry.Name, By: from.owner, X: from.at.X, Y: from.at.Y, Radius: entry.Radius, Drops: entry.Drops}
	if entry.Length > 0 {
		z.Box = frame.Box{Dir: from.facing.Rotate(geom.Heading(entry.Angle)), Length: entry.Length, Width: entry.Width}
		z.Radius = float64(geom.V(entry.Length, entry.Width).Len() / 2)
	}
	for _, name := range entry.Effects {
		if fired := (firing{effect: w.valuesOf(from.credit).Effect(name), origin: z.origin}); fired.effect.Harms() {
			z.Harms, z.harmsCrowd = z.Harms || fired.reaches(true), z.harmsCrowd || fired.reaches(false)
			z.harmsOwner = z.harmsOwner || fired.effect.To != data.ToEnemies
		} else if shoves(fired.effect) {
			z.harmsCrowd = z.harmsCrowd || fired.reaches(false)
		}
	}
	return z
}

func (w *World) zoneNumbered(id int) *zone {
	if i, ok := slices.BinarySearchFunc(w.zones, id, func(z zone, id int) int { return cmp.Compare(z.ID, id) }); ok {
		return &w.zones[i]
	}
	return nil
}

// placeTrap adds a zone of the map's.
func (w *World) placeTrap(entry *data.Zone, at geom.Vec) {
	w.zones = append(w.zones, w.newTrap(entry, at, w.serial()))
	w.setTrap(&w.zones[len(w.zones)-1], entry.Delay.Ticks())
}

// setTrap has a zone of the map's marked after a rest, unless it waits for a boss's stage.
func (w *World) setTrap(z *zone, rest int) {
	if z.entry.Stage > w.bossStage {
		z.markAt, z.startAt, z.endAt = never, never, never
		return
	}
	w.schedule(z, rest)
}

func (z *zone) dormant() bool { return z.markAt == never }

// wakeTraps sets those that have waited for a stage.
func (w *World) wakeTraps(stage int) {
	w.bossStage = max(w.bossStage, stage)
	for i := range w.zones {
		if z := &w.zones[i]; z.dormant() {
			w.setTrap(z, max(z.entry.Delay.Ticks(), 1))
		}
	}
}

func (w *World) newTrap(entry *data.Zone, at geom.Vec, id int) zone {
	z := w.newZone(entry, origin{friendly: true, at: at, facing: geom.V(1, 0)}, id)
	z.trap = true
	return z
}

// layZone adds the zone that an effect names.
func (w *World) layZone(fired *firing, at geom.Vec) {
	entry, laid := w.valuesOf(fired.credit).Zone(fired.effect.Zone), 0
	for i := range w.zones {
		if !w.zones[i].trap {
			laid++
		}
	}
	if entry == nil || laid >= w.tuning.Bounds.Zones {
		return
	}
	from, thrower := fired.origin, w.Fighter(fired.owner)
	from.at, from.facing, from.depth = at, at.Sub(fired.at).UnitOr(fired.facing), w.cause.depth
	own := thrower != nil && fired.zone == 0 && !fired.follows && (fired.effect.To == "" || fired.effect.To == data.ToSelf)
	if own && entry.Length > 0 { // a line of attack, which starts in front of its owner
		from.facing = at.Sub(thrower.pos).UnitOr(thrower.face)
		from.at = thrower.pos.Add(from.facing.Rotate(geom.Heading(entry.Angle)).Scale(thrower.kind.Radius + float64(entry.Length/2)))
	}
	z := w.newZone(entry, from, w.serial())
	if own && entry.Length == 0 && fired.aim == data.AtGround {
		z.From = thrower.pos
	}
	if fired.effect.To == "" {
		w.announceFiring(fired, 0, cmp.Or(z.From, at), at)
	}
	w.zones = append(w.zones, z)
	w.schedule(&w.zones[len(w.zones)-1], 0)
}

// schedule has a zone marked after a rest.
func (w *World) schedule(z *zone, rest int) {
	z.markAt, z.Warning = w.tick+rest, max(z.entry.Warning.Ticks(), 1)
	if z.Harms {
		z.Warning = max(z.Warning, w.tuning.Ground.Warning.Ticks()) + w.lag()
	}
	if z.Harms && !z.trap {
		z.Warning = max(z.Warning, w.timeToLeave(z))
	}
	z.startAt = z.markAt + z.Warning
	z.endAt = z.startAt + z.entry.Time.Ticks()
	if z.trap && z.entry.Rest == 0 && z.endAt > z.startAt {
		z.endAt = never
	}
	if rest == 0 {
		w.markZone(z)
	}
}

func (w *World) markZone(z *zone) {
	w.Announce(frame.Event{Type: frame.Marked, By: z.By, At: z.Pos(), Zone: z.ID, Detail: z.Kind})
	if z.Harms {
		w.warnPlayers(z)
	}
}

// advanceZones marks zones, sets them off, and clears away those that are spent.
func (w *World) advanceZones() {
	w.zones = slices.DeleteFunc(w.zones, func(z zone) bool { return !z.trap && w.tick > z.endAt })
	for i := range w.zones {
		switch z := &w.zones[i]; {
		case z.Fallen:
		case w.tick > z.endAt:
			w.schedule(z, z.entry.Rest.Ticks())
		case w.tick == z.markAt:
			w.markZone(z)
		case w.tick >= z.startAt:
			w.pulse(z)
		}
	}
}

// pulse queues an acting zone's effects. One that never stops starts anew each
// time that it would have.
func (w *World) pulse(z *zone) {
	raise := func(on data.Trigger) { w.queueAll(z.entry.Effects, z.origin, occasion{on: on}, z.startAt) }
	if w.tick == z.startAt {
		w.Announce(frame.Event{Type: frame.Erupt, By: z.By, At: z.Pos(), Zone: z.ID, Detail: z.Kind})
	}
	if w.tick == z.startAt || (z.endAt == never && (w.tick-z.startAt)%z.entry.Time.Ticks() == 0) {
		raise(data.OnStart)
	}
	raise(data.OnEvery)
	raise(data.OnTouch)
	if w.tick == z.endAt {
		raise(data.OnEnd)
	}
}

// touched reports whether a zone's effect has somebody on it to act on.
func (w *World) touched(fired *firing, owner *Fighter) bool {
	return slices.ContainsFunc(w.audience(fired, owner), func(f *Fighter) bool {
		p := w.playerOf(f)
		return p == nil || !fired.effect.Harms() || w.caughtOn(p, f, fired.zone)
	})
}

// retuneTraps starts over each zone of the map's whose shape or times an edit has
// changed, so that none hurts unannounced. Zones that effects laid keep their values.
func (w *World) retuneTraps() {
	w.zones = slices.DeleteFunc(w.zones, func(z zone) bool { return z.trap && !z.Fallen && w.tuning.Zone(z.Kind) == nil })
	for i := range w.zones {
		z := &w.zones[i]
		if !z.trap || z.Fallen {
			continue
		}
		now := w.newTrap(w.tuning.Zone(z.Kind), z.Pos(), z.ID)
		a, b := now.entry, z.entry
		if now.Radius == z.Radius && now.Box == z.Box && now.Harms == z.Harms && a.Warning == b.Warning && a.Time == b.Time && a.Rest == b.Rest &&
			a.Stage == b.Stage && a.Drops == b.Drops {
			z.entry, z.harmsCrowd = now.entry, now.harmsCrowd
			continue
		}
		*z = now
		w.setTrap(z, 1)
	}
}

// threatens reports whether a zone is marked or acts, and would hurt a team.
func (w *World) threatens(z *zone, friendly bool) bool {
	return w.tick >= z.markAt && ((friendly && z.Harms) || (!friendly && z.harmsCrowd))
}

// Dangers fills found with the marked and acting zones within a distance of f
// that would hurt it, and returns it.
func (w *World) Dangers(found []frame.Zone, f *Fighter, distance float64) []frame.Zone {
	found = found[:0]
	for i := range w.zones {
		if z := &w.zones[i]; w.threatens(z, f.Friendly()) && (z.harmsOwner || z.By != f.id) && ground.Within(&z.Zone, f.pos, distance) {
			found = append(found, w.showZone(z))
		}
	}
	return found
}

func (w *World) showZone(z *zone) frame.Zone {
	shown := z.Zone
	shown.StartsIn = max(z.startAt-w.tick, 0)
	if shown.StartsIn == 0 && z.endAt != never {
		shown.EndsIn = z.endAt - w.tick + 1
	}
	return shown
}
