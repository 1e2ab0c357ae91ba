package frame

import "outnumbered/combat/geom"

// Event is something that happened on a tick. Each type's comment says who By
// and On are, and which other fields it sets.
type Event struct {
	Type EventType `json:"type"`
	By   ID        `json:"by"`
	On   ID        `json:"on,omitzero"`
	At   geom.Vec  `json:"at,omitzero"`  // where it happened; always set
	Dir  geom.Vec  `json:"dir,omitzero"` // the way that a blow or dash went

	Move    string  `json:"move,omitzero"`
	Damage  float64 `json:"damage,omitzero"`
	Weight  float64 `json:"weight,omitzero"` // how heavy a blow feels, from 0 to 1
	Perfect bool    `json:"perfect,omitzero"`
	Answer  Answer  `json:"answer,omitzero"`
	Role    string  `json:"role,omitzero"`
	Points  int     `json:"points,omitzero"`
	Detail  string  `json:"detail,omitzero"`

	// An event of any type names the Effect that caused it, and the Zone whose
	// effect that was. By is 0 for a zone that the map placed. By and On may be props.
	Effect string   `json:"effect,omitzero"`
	Zone   int      `json:"zone,omitzero"`
	From   geom.Vec `json:"from,omitzero"` // where an effect reached On from
}

// EventType says what happened.
type EventType string

// Moves and blows.
const (
	Attack   EventType = "attack"   // By begins Move, at On if it has a target; Detail is "steered" if a player who is aiming changes target
	Swung    EventType = "swing"    // By's Move enters its swing, or a further hitbox of it does; Dir, Weight
	Warn     EventType = "cue"      // a cue appears for By's blow at On; Answer, Move
	Hit      EventType = "hit"      // By hurts On; Damage, Dir, Weight, and Move or else Detail: "crash", "ground", "status" or "effect"
	Block    EventType = "block"    // On's guard, shield or ward (Detail) stops By's Move; Dir
	Breach   EventType = "breach"   // By breaks On's guard, shield or ward (Detail)
	Crash    EventType = "crash"    // By is knocked into On, or into a wall; hits follow
	Break    EventType = "break"    // By breaks On's poise
	Takedown EventType = "takedown" // By takes On down, by a blow or else by Detail: "wall", "edge", "ground" or "partner", who threw On to By; Damage is the health By gained
	Death    EventType = "death"    // By kills On; Dir
	Fall     EventType = "fall"     // By knocks On off the roof; a death follows
	Shoot    EventType = "shoot"    // By looses an arrow; Dir
	Reflect  EventType = "reflect"  // By sends On's arrow back; Dir
	Shatter  EventType = "shatter"  // By's arrow breaks on a wall
	Grab     EventType = "grab"     // By catches On
	Escape   EventType = "escape"   // By gets free of On's grip
)

// A player's answers and resources.
const (
	Parry   EventType = "parry"   // By catches On's blow; Perfect, Dir; Detail is "cover" if it was meant for a partner
	Dodge   EventType = "dodge"   // By slips On's blow with an early parry, or one that caught another
	Miss    EventType = "miss"    // By's parry catches nothing
	Evade   EventType = "evade"   // By dashes along Dir, escaping On's blow if On is set; Perfect
	Switch  EventType = "switch"  // By takes the weapon Detail in hand
	Charged EventType = "charged" // By's charge is full
	Refuse  EventType = "refuse"  // By lacks Detail: "spirit", "stamina", "host" or "weapon"
	Possess EventType = "possess" // the hero By leaves At and enters On
	Release EventType = "release" // the hero By comes out of On
	Revive  EventType = "revive"  // By brings the fallen player On back; By is On for one who rises alone
	Score   EventType = "score"   // By earns Points for Detail, such as "switch strike"
)

// The crowd and the fight.
const (
	Role   EventType = "role"      // By takes Role against On
	Alert  EventType = "alert"     // By notices On
	Taunt  EventType = "taunt"     // By postures at On
	Leave  EventType = "leave"     // By gives up and goes, or is the hero of a player who leaves
	Summon EventType = "summon"    // By calls On into being
	Stage  EventType = "stage"     // the boss By begins the phase Detail
	Rouse  EventType = "rouse"     // By calls the onlooker On into the fight
	Haunt  EventType = "haunt"     // the ghost By leaves At and hides in On
	Expel  EventType = "expel"     // the ghost By comes out of On; Detail is "driven" unless it left of its own accord
	Enter  EventType = "enter"     // By arrives with a wave
	Wave   EventType = "wave"      // a wave begins; By is the first to arrive
	Goal   EventType = "objective" // Detail is "met" or "failed"; or "flees", as the hunted By runs; or "taken", for the ground At
	Finish EventType = "finish"    // the fight ends, for By, in the Outcome in Detail
)

// Effects.
const (
	Fire     EventType = "effect"   // By's Effect reaches On, or the ground At; From; Detail is what carries it, such as "status burning"
	Heal     EventType = "heal"     // By gives On health; Damage is how much
	Raise    EventType = "raise"    // By brings On back from the dead; Damage is its health
	Afflict  EventType = "status"   // By gives On the status Detail, or another stack of it
	Marked   EventType = "zone"     // By's Zone, of the kind Detail, is marked
	Erupt    EventType = "erupt"    // By's Zone, of the kind Detail, starts to act
	Collapse EventType = "collapse" // the floor under By's Zone, of the kind Detail, falls away
)

// EventTypes lists every type of event.
func EventTypes() []EventType {
	return []EventType{
		Attack, Swung, Warn, Hit, Block, Breach, Crash, Break, Takedown, Death, Fall,
		Shoot, Reflect, Shatter, Grab, Escape,
		Parry, Dodge, Miss, Evade, Switch, Charged, Refuse, Possess, Release, Revive, Score,
		Role, Alert, Taunt, Leave, Summon, Stage, Rouse, Haunt, Expel, Enter, Wave, Goal, Finish,
		Fire, Heal, Raise, Afflict, Marked, Erupt, Collapse,
	}
}
