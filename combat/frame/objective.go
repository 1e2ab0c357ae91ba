package frame

import "outnumbered/combat/geom"

// Objective is what a fight asks for besides a clear floor, and how that stands.
type Objective struct {
	Type   string `json:"type"`            // "hunt", "survive", "protect" or "capture"
	Result Result `json:"result,omitzero"` // empty until it is decided

	Target  ID       `json:"target,omitzero"`  // who is hunted, or to be protected
	Left    int      `json:"left,omitzero"`    // ticks until the hunted runs, or still to hold out
	Fleeing bool     `json:"fleeing,omitzero"` // the hunted is running for At
	At      geom.Vec `json:"at,omitzero"`      // that entrance, or the ground to take

	// Progress is the share of the time that has gone, of the health that the
	// protected has lost, or of this ground that is taken.
	Progress float64 `json:"progress,omitzero"`

	Radius    float64 `json:"radius,omitzero"`    // of the ground to take
	Held      bool    `json:"held,omitzero"`      // a player stands on it
	Contested bool    `json:"contested,omitzero"` // so does an enemy, which slows the taking
	Taken     int     `json:"taken,omitzero"`     // how many stretches of ground have been
	Goals     int     `json:"goals,omitzero"`     // how many there are to take
}

// Result is how an objective was decided.
type Result string

// The results.
const (
	Met    Result = "met"
	Failed Result = "failed"
)

// Open reports whether there is an objective that is not decided yet.
func (o *Objective) Open() bool { return o.Type != "" && o.Result == "" }
