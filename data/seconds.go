package data

import "math"

// TickRate is how many ticks the rules count in a second.
const TickRate = 60

// Seconds is a length of time as files give it.
type Seconds float64

// Ticks rounds s to the nearest whole tick.
func (s Seconds) Ticks() int { return int(math.Round(float64(s) * TickRate)) }
