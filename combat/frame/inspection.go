package frame

import "outnumbered/combat/geom"

// Inspection is what a designer may see of a tick and a player may not. It is
// never recorded and never given to a bot.
type Inspection struct {
	Minds []Mind
}

// Mind is the state of one enemy's brain.
type Mind struct {
	ID    ID
	State string   // such as "wait" or "await token"
	Why   string   // why it is not attacking, such as "2 of 2 tokens out"
	Timer int      // ticks left in State, or on the lease of a token just won
	Goal  geom.Vec // where it is heading
}
