package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Fighter is a body: the hero, an enemy, an ally or a prop. Only whoever
// supplies its commands tells them apart.
type Fighter struct {
	// A search reads these of every body near, so they share a cache line.
	id     frame.ID
	kind   *data.Kind
	pos    geom.Vec
	state  frame.State
	player int  // who drives it now, from 1; 0 for a brain
	ally   bool // on the players' team by birth
	turned bool // and by a status

	prop    *data.Prop // nil for a fighter proper
	elite   bool
	trait   string       // the status that it drew as one
	tuning  *data.Tuning `hash:"-"` // the fight's, with any player's own values
	mods    modifiers
	command Command
	refusal Refusal

	face      geom.Vec
	stride    geom.Vec // its own step on this tick
	knock     knock
	squeezing bool
	entry     entry `hash:"-"`

	span        span
	frozenUntil int // the last tick of its hitstop
	safeUntil   int // the last tick on which nothing can hurt it
	evadedAt    int // the tick on which its last evade ended

	weapon int
	action action
	chain  chain
	struck []frame.ID // by the move under way, or by a prop in flight
	grip   frame.ID   // whom it holds

	health float64
	poise  poise
	boss   boss
	death  death
	bounty bounty

	statuses  []status // oldest first
	summoning summoning
	haunting  haunting
	depth     int    // how many effects led up to its summoning
	kicked    credit // whom a prop's effects count for
	thrown    thrown
	arrivedAt int

	aware  bool
	asleep bool
	posted bool
	target frame.ID
	role   string
	slot   int // of its target's ring, from 1
	token  token

	ring    ring // about this fighter
	hunters int
}

// ID returns the fighter's name in frames and commands.
func (f *Fighter) ID() frame.ID { return f.id }

// Kind returns what it is.
func (f *Fighter) Kind() *data.Kind { return f.kind }

// Pos returns where it stands.
func (f *Fighter) Pos() geom.Vec { return f.pos }

// Face returns the way it looks.
func (f *Fighter) Face() geom.Vec { return f.face }

// State returns what it is doing.
func (f *Fighter) State() frame.State { return f.state }

// Player returns who drives it now, from 1, or 0 if no player does.
func (f *Fighter) Player() int { return f.player }

// Present reports whether it is there to be fought: alive, not inside another, and not only watching.
func (f *Fighter) Present() bool {
	return f.state.Alive() && f.state != frame.Inside && f.state != frame.Watching
}

// Friendly reports whether it is on the players' team just now.
func (f *Fighter) Friendly() bool { return f.ally || f.turned || f.player != 0 }

// Foe reports whether it must be beaten for the fight to be won. A possessed
// body still must.
func (f *Fighter) Foe() bool {
	return f.state.Alive() && !f.ally && !f.kind.Dummy && f.state != frame.Watching
}

// Health returns the share of its health that is left.
func (f *Fighter) Health() float64 { return f.health / f.maxHealth() }

// Speed returns how fast it runs, in units a second.
func (f *Fighter) Speed() float64 { return float64(f.kind.Speed * f.mods.speed) }

// Gap returns the distance from its edge to another's.
func (f *Fighter) Gap(o *Fighter) float64 { return f.pos.Dist(o.pos) - f.kind.Radius - o.kind.Radius }

// Aware reports whether it has noticed that there is a fight.
func (f *Fighter) Aware() bool { return f.aware }

// Asleep reports whether it lies unaware.
func (f *Fighter) Asleep() bool { return f.asleep }

// Posted reports whether it keeps to the place where it was put.
func (f *Fighter) Posted() bool { return f.posted && f.Health() == 1 }

// Scattered reports whether a status has it run from the fight.
func (f *Fighter) Scattered() bool { return f.mods.flees }

// Target returns whom it is set on, or 0.
func (f *Fighter) Target() frame.ID { return f.target }

// Role returns its role against its target, or "".
func (f *Fighter) Role() string { return f.role }

// Drive gives a brain's command, which holds until the next one.
func (f *Fighter) Drive(c Command) {
	if f.player == 0 {
		f.command = c
	}
}

func (f *Fighter) maxHealth() float64 { return float64(f.kind.Health * f.mods.health) }

func (f *Fighter) opposes(o *Fighter) bool { return f.Friendly() != o.Friendly() }

func (f *Fighter) arm() *data.Weapon { return f.kind.Arms()[f.weapon] }

func (f *Fighter) reach(m *data.Move) float64 { return float64(m.Reach * f.mods.reach) }

// aim returns the direction that its command points in, or else its facing.
func (f *Fighter) aim() geom.Vec { return f.command.Aim.UnitOr(f.command.Move.UnitOr(f.face)) }

// steering reports whether its command points anywhere.
func (f *Fighter) steering() bool { return !f.command.Aim.IsZero() || !f.command.Move.IsZero() }

// toward returns the direction to another fighter, or its facing if there is none.
func (f *Fighter) toward(o *Fighter) geom.Vec {
	if o == nil {
		return f.face
	}
	return o.pos.Sub(f.pos).UnitOr(f.face)
}
