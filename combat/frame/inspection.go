package frame

import "outnumbered/combat/geom"

// Inspection is what a designer may see of a tick and a player may not. It is
// never recorded and never given to a bot.
type Inspection struct {
	Minds     []Mind
	Calendar  []Booking // earliest impact first
	Presses   []Press
	Prospects []Prospect
	Statuses  []Status
	Footings  []Footing
	Cones     []geom.Sector // where each player's possession would reach
}

// Status is one status on a fighter or a prop.
type Status struct {
	By, On ID
	Name   string
	Stacks int
	Left   int // ticks; 0 if it lasts until it is cleared
}

// Footing is how a player stands with a zone that harms, and that they are on.
type Footing struct {
	On     ID
	Zone   int
	Leeway int // ticks for which they may still put off leaving; at 0 it can hurt them
}

// Mind is the state of one enemy's brain.
type Mind struct {
	ID    ID
	State string   // such as "wait" or "await token"
	Why   string   // why it is not attacking, such as "2 of 2 tokens out"
	Timer int      // ticks left in State, or on the lease of a token just won
	Lease int      // ticks in which it must begin its swing, or 0
	Goal  geom.Vec // where it is heading

	Path    []geom.Vec // the way to Goal, from where it stands
	Fitness []Fitness  // for each role that it could be dealt
}

// Fitness is how well an enemy suits a role just now.
type Fitness struct {
	Role  string
	Score float64
}

// Booking is a blow on a target's calendar.
type Booking struct {
	By, On   ID
	Move     string
	Answer   Answer
	ImpactIn int  // ticks; negative while a past impact still keeps others away
	Window   int  // ticks
	Live     bool // it has not landed, been answered or been cancelled
}

// Press is a button that waits in a player's input buffer.
type Press struct {
	By     ID
	Button string
	Age    int // ticks since it was made
	Life   int // ticks for which it is still kept, once it starts to run out
}

// Prospect is an enemy's score as the target of a player's attack. Of those that
// the attack can get at, the lowest is marked.
type Prospect struct {
	By, On ID
	Score  float64
}
