package frame

import "outnumbered/combat/geom"

// Fighter is a body as it looks on one tick. A hero who is inside a possessed
// body is not in the frame, and the dead leave it after a while.
type Fighter struct {
	ID     ID      `json:"id"`
	Kind   string  `json:"kind"`
	Player int     `json:"player,omitzero"` // who drives this body now, from 1
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Radius float64 `json:"radius"`
	HP     float64 `json:"hp"`
	MaxHP  float64 `json:"max_hp"`

	Face  geom.Vec `json:"face"`
	State State    `json:"state,omitzero"`
	// Progress runs from 0 to 1 through the Phase of a move, as its play rates
	// ease it, or through any other State that has a set length.
	Progress float64  `json:"progress,omitzero"`
	Push     geom.Vec `json:"push,omitzero"`   // direction of a dash, or of the blow being reeled from
	Frozen   bool     `json:"frozen,omitzero"` // in hitstop

	Action   string `json:"action,omitzero"` // the move under way, such as "swords.light1"
	Phase    Phase  `json:"phase,omitzero"`
	Approach bool   `json:"approach,omitzero"` // the move's variant that closes a distance
	Helps    ID     `json:"helps,omitzero"`    // the ally at whom the move is aimed
	Weapon   string `json:"weapon,omitzero"`   // in hand, for a kind that has weapons

	Friendly     bool    `json:"friendly,omitzero"` // on the players' team
	Elite        bool    `json:"elite,omitzero"`
	Summoned     bool    `json:"summoned,omitzero"`
	Untied       bool    `json:"untied,omitzero"`  // a summon that neither wards its summoner nor falls with it
	Unaware      bool    `json:"unaware,omitzero"` // has not noticed the players
	Invulnerable bool    `json:"invulnerable,omitzero"`
	Strain       float64 `json:"strain,omitzero"`   // share of poise lost; 1 while it is broken
	Stage        int     `json:"stage,omitzero"`    // a boss's phase, from 1
	Warded       bool    `json:"warded,omitzero"`   // a boss shielded by its summons
	Winded       bool    `json:"winded,omitzero"`   // a player whose mashed evades have lost their cover
	Raisable     bool    `json:"raisable,omitzero"` // dead, and lying in wait for one who can raise it
	Raised       bool    `json:"raised,omitzero"`   // it has been dead, and is worth no points
	Leader       ID      `json:"leader,omitzero"`   // who keeps up a status of its, as a captain does
	Asleep       bool    `json:"asleep,omitzero"`   // unaware, lying still and open to a takedown
	Plated       bool    `json:"plated,omitzero"`   // it shrugs off most of what the hero's own blows do
	Trait        string  `json:"trait,omitzero"`    // which of its statuses an elite has drawn
	Ghost        Ghost   `json:"ghost,omitzero"`    // who hides in it

	Look     string   `json:"look,omitzero"` // that its stage gives it, in place of its kind's
	Statuses Statuses `json:"statuses,omitzero"`

	Target ID     `json:"target,omitzero"`
	Token  bool   `json:"token,omitzero"`
	Slot   int    `json:"slot,omitzero"`
	Role   string `json:"role,omitzero"`
}

// Ghost is a fighter who haunts another's body, and is not in the frame meanwhile.
type Ghost struct {
	ID    ID      `json:"id"`
	Kind  string  `json:"kind"`
	HP    float64 `json:"hp"`
	MaxHP float64 `json:"max_hp"`
	Stage int     `json:"stage,omitzero"`
}

// Pos returns where the fighter stands.
func (f *Fighter) Pos() geom.Vec { return geom.V(f.X, f.Y) }

// Alive reports whether the fighter is still in the fight.
func (f *Fighter) Alive() bool { return f.State.Alive() }

// State is what a body is doing. It is in exactly one at a time.
type State string

// The states.
const (
	Free      State = ""         // standing or moving as it likes
	Entering  State = "enter"    // arriving with a wave, being summoned, or making a boss's entrance
	Attacking State = "attack"   // in a move: see Action and Phase
	Evading   State = "evade"    // dashing along Push
	Dodging   State = "dodge"    // slipping a blow, with no counter
	Missing   State = "sidestep" // the sidestep of a parry that caught nothing
	Guarding  State = "guard"    // holding a guard up
	Taunting  State = "taunt"    // posturing at its target
	Aiming    State = "aim"      // choosing a body to possess
	Staggered State = "stagger"  // reeling from a blow, a parry or a block
	Floored   State = "floored"  // knocked down; gets up by the end of it
	Dazed     State = "dazed"    // poise broken or just let go by a ghost
	Held      State = "held"     // in a grabber's grip
	Inside    State = "inside"   // a hero or a ghost in another body; never in a frame
	Watching  State = "watch"    // an onlooker: nothing can touch it, and it need not be beaten
	Falling   State = "fall"     // knocked off the roof
	Leaving   State = "leave"    // giving up a fight that it cannot reach
	Dead      State = "dead"
)

// Alive reports whether a body in this state is still in the fight.
func (s State) Alive() bool { return s != Dead && s != Falling && s != Leaving }

// Phase is a part of a move.
type Phase string

// The phases, in order. A charge holds the wind-up at a Progress of 1.
const (
	Windup   Phase = "windup"
	Swing    Phase = "swing"
	Recovery Phase = "recovery"
)
