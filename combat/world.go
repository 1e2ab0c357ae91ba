// Package combat is the rules of a crowd brawl: fighters and their moves, hits,
// defence, possession, the ring of slots, tokens, the calendar of impacts, effects
// and marked ground.
//
//	w := combat.NewWorld(arena.New(scenario.Map), tuning, seed)
//	w.Join(start)
//	thug := w.Spawn(combat.Spawn{Recruit: data.Recruit{Kind: "thug"}, At: spot})
//	for {
//		w.Step(playerCommands)
//		thug.Drive(whatItsBrainWants) // obeyed on the next step
//		w.Show(&frame)
//	}
//
// It decides nothing for anyone: players and brains both send a [Command].
// The same commands give the same world, bit for bit, on every platform, which
// is why each product that meets a sum is wrapped in float64().
package combat

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// World is the state of the rules. Fields tagged hash:"-" follow from the rest,
// or from the fight's inputs.
type World struct {
	tuning  *data.Tuning `hash:"-"`
	arenas  arenas       `hash:"-"`
	arena   *arena.Arena `hash:"-"` // whichever of the two is in force
	index   index        `hash:"-"`
	scratch scratch      `hash:"-"`
	spare   []*Fighter   `hash:"-"`

	tick         int
	dice         rand.PCG
	fighters     []*Fighter // in order of ID
	players      []player
	blows        []blow // the calendar, in order of impact
	shots        []shot
	zones        []zone // in order of ID
	stock        []stocked
	events       []frame.Event
	furtherBoxes []frame.Hitbox // of this tick

	queue    []firing
	counters []counter // sorted
	cause    cause
	spent    int // of bounds.firings, on this tick

	lastID      frame.ID
	lastSerial  int // numbers moves, shots and zones
	extraTokens int // from an enraged boss, or a rallied crowd
	bossStage   int // the latest that any boss has begun
	sealed      bool
	locked      bool // the entrances are barred
	wave        wave
	beaten      float64
	over        frame.Outcome
	grade       *frame.Grade
}

// scratch is memory that the rules reuse. Nothing in it changes a result.
type scratch struct {
	near, audience []*Fighter
	dangers        []frame.Zone
	blows          []blow
	labels         map[carrier]string
}

// NewWorld returns an empty world at tick 0.
func NewWorld(a *arena.Arena, t *data.Tuning, seed uint64) *World {
	return &World{arenas: arenasOf(a), arena: a, tuning: t, dice: *rand.NewPCG(seed, seed)}
}

// Step advances the world by one tick. commands holds each player's, in order;
// a player without one holds nothing. Answers come before blows, so a parry on
// the tick of impact is in time.
func (w *World) Step(commands []Command) {
	w.tick++
	w.events, w.furtherBoxes = w.events[:0], w.furtherBoxes[:0]
	w.readInput(commands)
	w.advanceStates()
	w.obey()
	w.moveBodies()
	w.flyShots()
	w.landBlows()
	w.advanceStages()
	w.collapseFloors()
	w.advanceZones()
	w.judgeFooting()
	w.runEffects()
	w.updateHaunts()
	w.closeBlows()
	w.updateBosses()
	w.updateLock()
	w.updatePlayers()
	w.updateWave()
	w.expireTokens()
	w.anchorRings()
	w.removeDead()
}

// Tick returns how many steps have been taken.
func (w *World) Tick() int { return w.tick }

// Tuning returns the values in force.
func (w *World) Tuning() *data.Tuning { return w.tuning }

// Arena returns the ground as it is now: another, while its entrances are barred.
func (w *World) Arena() *arena.Arena { return w.arena }

// Events returns what has happened on this tick so far.
func (w *World) Events() []frame.Event { return w.events }

// Announce adds an event to this tick's, and queues the effects that it triggers.
func (w *World) Announce(e frame.Event) {
	e.Effect, e.Zone = cmp.Or(e.Effect, w.cause.effect), cmp.Or(e.Zone, w.cause.zone)
	w.events = append(w.events, e)
	w.trigger(&e)
}

// Roll returns a number from 0 up to 1 from the fight's one generator.
func (w *World) Roll() float64 { return float64(float64(w.dice.Uint64()>>11) / (1 << 53)) }

// Fighters returns every fighter in order of ID, props and the fallen included.
func (w *World) Fighters() []*Fighter { return w.fighters }

// Fighter returns the fighter with the given ID, or nil.
func (w *World) Fighter(id frame.ID) *Fighter {
	if id < 1 || id > w.lastID {
		return nil
	}
	// IDs are given in turn, so only the fallen can have moved one from its place.
	among := w.fighters[max(len(w.fighters)-1-int(w.lastID-id), 0):min(int(id), len(w.fighters))]
	i, ok := slices.BinarySearchFunc(among, id, func(f *Fighter, id frame.ID) int { return cmp.Compare(f.id, id) })
	if !ok {
		return nil
	}
	return among[i]
}

// present returns the fighter with the given ID if it is there to be fought.
func (w *World) present(id frame.ID) *Fighter {
	if f := w.Fighter(id); f != nil && f.Present() {
		return f
	}
	return nil
}

// Spawn describes a fighter to add.
type Spawn struct {
	data.Recruit
	At       geom.Vec // moved if the body does not fit there
	Face     geom.Vec // zero for down the screen
	Target   frame.ID // its initial target, if any
	Entering bool     // it takes a moment to arrive
}

// Spawn adds a fighter for a brain to drive. It returns nil if the kind is
// unknown or the world is full.
func (w *World) Spawn(s Spawn) *Fighter {
	kind := w.tuning.Kind(s.Kind)
	if kind == nil {
		return nil
	}
	f := &Fighter{kind: kind, elite: s.Elite, ally: s.Ally, aware: !s.Patrolling && !s.Sleeping, asleep: s.Sleeping, posted: s.Posted && len(kind.Shots) > 0, pos: s.At, face: s.Face.UnitOr(geom.V(0, 1))}
	if !w.add(f) {
		return nil
	}
	w.SetTarget(f, s.Target)
	if s.Watching {
		w.become(f, frame.Watching, 0)
	} else if s.Entering {
		w.become(f, frame.Entering, max(w.tuning.Body.Enter, kind.Entrance).Ticks())
	}
	if traits := w.tuning.Traits.Statuses; s.Elite && len(traits) > 0 {
		f.trait = traits[int(w.Roll()*float64(len(traits)))]
		w.giveStatus(f, w.tuning.Status(f.trait), creditTo(f.id, 0), 0)
	}
	if kind.Boss {
		w.updateLock()
	}
	return f
}

// add gives a new body its ID and a place where it fits, unless the world is full.
func (w *World) add(f *Fighter) bool {
	if len(w.fighters) >= data.MaxFighters {
		return false
	}
	w.lastID++
	f.id, f.pos = w.lastID, w.arena.Settle(f.pos, f.kind.Radius)
	w.refit(f)
	w.fighters = append(w.fighters, f)
	w.index.update(f)
	return true
}

// Retune puts new values in force. Moves under way and booked blows keep theirs.
func (w *World) Retune(t *data.Tuning) {
	w.tuning = t
	for _, f := range w.fighters {
		w.retuneStatuses(f)
		w.refit(f)
	}
	w.retuneTraps()
	w.settleBodies()
}

func (w *World) serial() int {
	w.lastSerial++
	return w.lastSerial
}

// perTick converts a rate a second.
func perTick(rate float64) float64 { return rate / data.TickRate }
