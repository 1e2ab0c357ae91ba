// Package frame holds what can be seen of a fight on one tick, as plain data.
//
// Rendering, sound, bots and recordings read a [Frame] and never the world, so
// a recording plays without the rules and a bot knows no more than a player.
// The JSON names are those of a recording's tick lines.
package frame

import "outnumbered/combat/geom"

// ID names a fighter or a prop for as long as a fight lasts. IDs count from 1; 0 is nobody.
type ID int

// Outcome is how a fight ended. It is empty while the fight goes on.
type Outcome string

// The outcomes. Only whoever runs a fight can call it a Timeout.
const (
	Win     Outcome = "win"
	Loss    Outcome = "loss"
	Timeout Outcome = "timeout"
)

// Frame is one tick of a fight. Whoever fills it reuses its slices, so a reader
// that wants to keep one uses [Frame.CopyFrom].
type Frame struct {
	Tick     int       `json:"tick"`
	Fighters []Fighter `json:"fighters"` // in order of ID
	Cues     []Cue     `json:"cues"`     // earliest impact first
	Events   []Event   `json:"events"`   // what happened on this tick, in order
	Players  []Player  `json:"players,omitempty"`
	Shots    []Shot    `json:"shots,omitempty"`
	Zones    []Zone    `json:"zones,omitempty"` // in order of ID
	Props    []Prop    `json:"props,omitempty"` // in order of ID
	Rings    []Ring    `json:"rings,omitempty"`
	Slots    []Slot    `json:"slots,omitempty"`
	Hitboxes []Hitbox  `json:"hitboxes,omitempty"`

	Objective Objective `json:"objective,omitzero"` // zero for a floor that is only to be cleared

	Wave   int     `json:"wave,omitzero"`   // counts from 1; enemies placed on the map are a wave
	Waves  int     `json:"waves,omitzero"`  // how many there are in all; 0 if there is no end
	Locked bool    `json:"locked,omitzero"` // a boss, or a sealed room's fight, bars every entrance
	Over   Outcome `json:"over,omitzero"`
	Grade  *Grade  `json:"grade,omitzero"` // set once the fight is over, and never changed
}

// CopyFrom makes f a copy of src, reusing the memory that f has.
func (f *Frame) CopyFrom(src *Frame) {
	own := *f
	*f = *src
	f.Fighters = append(own.Fighters[:0], src.Fighters...)
	f.Cues = append(own.Cues[:0], src.Cues...)
	f.Events = append(own.Events[:0], src.Events...)
	f.Players = append(own.Players[:0], src.Players...)
	f.Shots = append(own.Shots[:0], src.Shots...)
	f.Zones = append(own.Zones[:0], src.Zones...)
	f.Props = append(own.Props[:0], src.Props...)
	f.Rings = append(own.Rings[:0], src.Rings...)
	f.Slots = append(own.Slots[:0], src.Slots...)
	f.Hitboxes = append(own.Hitboxes[:0], src.Hitboxes...)
}

// Fighter returns the fighter with the given ID, or nil if it cannot be seen.
func (f *Frame) Fighter(id ID) *Fighter {
	for i := range f.Fighters {
		if f.Fighters[i].ID == id {
			return &f.Fighters[i]
		}
	}
	return nil
}

// Answer is the button that a cue asks for.
type Answer string

// The answers. An evade also escapes a blow that could be parried.
const (
	AnswerParry Answer = "parry"
	AnswerEvade Answer = "evade"
)

// Cue warns a player of a blow. It goes once the blow lands, is answered or is
// cancelled.
type Cue struct {
	By       ID     `json:"by"` // may be dead or gone while its arrow still flies
	On       ID     `json:"on"`
	Answer   Answer `json:"answer"`
	Open     bool   `json:"open,omitzero"` // a press in reply to this frame would work
	ImpactIn int    `json:"impact_in"`     // ticks; at least 1
	Window   int    `json:"window"`        // the cue is open while ImpactIn is at most this
	Warning  int    `json:"warning"`       // ImpactIn on the cue's first tick
	Lost     int    `json:"lost,omitzero"` // ticks that the player's misses, or idle evades, have taken off Window

	// Cover holds the partners whose parry would catch this blow from where they stand.
	Cover PlayerSet `json:"cover,omitzero"`

	// Area is the ground that a blow which cannot be parried will hit. A rush
	// also hits all that lies between the attacker and Area.
	Area geom.Sector `json:"area,omitzero"`
	Rush bool        `json:"rush,omitzero"`
}

// Shot is an arrow in flight.
type Shot struct {
	ID       int      `json:"id"`
	By       ID       `json:"by"`
	At       geom.Vec `json:"at"`
	Dir      geom.Vec `json:"dir"`
	Friendly bool     `json:"friendly,omitzero"` // loosed or sent back by the players' team
	Answer   Answer   `json:"answer,omitzero"`   // what its cue asks for, or asked; none for a friendly arrow
}

// Ring is the circle of slots about a fighter who is being attacked.
type Ring struct {
	On     ID       `json:"on"`
	At     geom.Vec `json:"at"` // jumps when the ring is re-anchored
	Radius float64  `json:"radius"`
	Outer  float64  `json:"outer"`  // radius at which enemies with no slot wait
	Tokens int      `json:"tokens"` // how many there are, out or not
}

// Slot is one place on a ring. Slots that are not on offer are left out.
type Slot struct {
	On    ID       `json:"on"`
	Slot  int      `json:"slot"` // counts from 1
	At    geom.Vec `json:"at"`
	Owner ID       `json:"owner,omitzero"`
}

// Hitbox is the ground that a swing covers on this tick.
type Hitbox struct {
	By ID `json:"by"`
	geom.Sector
}

// Player is a player's meters. Shares run from 0 to 1.
type Player struct {
	Player int    `json:"player"`          // counts from 1
	Body   ID     `json:"body"`            // the hero, or the body possessed
	Mark   ID     `json:"mark,omitzero"`   // the enemy, or the prop, that an attack would go to
	Weapon string `json:"weapon,omitzero"` // the hero's, in hand
	Other  string `json:"other,omitzero"`  // the one that a switch would bring

	Health     float64 `json:"health,omitzero"`      // share of the hero's, while they are in another body
	Stamina    float64 `json:"stamina,omitzero"`     // share
	Spirit     float64 `json:"spirit,omitzero"`      // in bars, up to SpiritBars
	SpiritBars int     `json:"spirit_bars,omitzero"` // length of the meter
	Charge     float64 `json:"charge,omitzero"`      // share of a full charge
	Tired      bool    `json:"tired,omitzero"`       // too little stamina for a charged hit
	Ultimate   bool    `json:"ultimate,omitzero"`    // there is spirit for one

	// Cone is where a possession can reach while the player aims one, and Host
	// the body that letting go would take. FreeHost costs no spirit just now.
	Cone       geom.Sector `json:"cone,omitzero"`
	Host       ID          `json:"host,omitzero"`
	FreeHost   ID          `json:"free_host,omitzero"`
	CanPossess bool        `json:"can_possess,omitzero"` // there is spirit for it
	Possession float64     `json:"possession,omitzero"`  // share of its time left; 0 in the hero

	Revival float64 `json:"revival,omitzero"` // share of the time that this fallen player needs to rise

	Combo     int     `json:"combo,omitzero"`
	ComboLeft float64 `json:"combo_left,omitzero"` // share of the pause that would end it
	Score     int     `json:"score,omitzero"`
	HitsTaken int     `json:"hits_taken,omitzero"`
}

// Grade sums up a finished fight.
type Grade struct {
	Letter  string   `json:"letter"` // S, A, B, C or D
	Reasons []Reason `json:"reasons"`
}

// Reason is one line of a grade, such as "Defence", "1 hit taken", 30 of 40.
type Reason struct {
	Title  string `json:"title"`
	Detail string `json:"detail"`
	Points int    `json:"points"`
	Of     int    `json:"of"`
}
