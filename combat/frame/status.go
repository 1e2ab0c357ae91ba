package frame

import (
	"encoding/json"
	"slices"
)

// Statuses names the statuses on a body, oldest first, with "" after the last.
// It is an array so that a copy of a fighter shares nothing. In JSON it is a list.
type Statuses [8]string

// Names returns those that are there.
func (s *Statuses) Names() []string {
	if end := slices.Index(s[:], ""); end >= 0 {
		return s[:end]
	}
	return s[:]
}

// MarshalJSON writes the list of names.
func (s Statuses) MarshalJSON() ([]byte, error) { return json.Marshal(s.Names()) }
