package frame

import "outnumbered/combat/geom"

// Zone is ground that is marked, and then acts on each body whose centre is on it.
type Zone struct {
	ID     int     `json:"id"`
	Kind   string  `json:"kind"`
	By     ID      `json:"by,omitzero"` // 0 if the map placed it; may be dead or gone
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Radius float64 `json:"radius"`          // encloses it, whatever its shape
	Box    Box     `json:"box,omitzero"`    // its shape, unless it is a circle
	Harms  bool    `json:"harms"`           // it would hurt a player
	Drops  bool    `json:"drops,omitzero"`  // the floor under it is to fall away
	Fallen bool    `json:"fallen,omitzero"` // it has: each cell of floor whose centre is under it is now a drop

	StartsIn int `json:"starts_in,omitzero"` // ticks; 0 while it acts
	Warning  int `json:"warning,omitzero"`   // StartsIn on the first tick of its mark
	EndsIn   int `json:"ends_in,omitzero"`   // ticks, while it acts; 0 if it never stops

	From geom.Vec `json:"from,omitzero"` // where it was lobbed from, by a move aimed at the ground
}

// Pos returns its centre.
func (z *Zone) Pos() geom.Vec { return geom.V(z.X, z.Y) }

// Resting reports whether it is a trap that has not been marked again yet.
func (z *Zone) Resting() bool { return z.StartsIn > z.Warning }

// Box is a rectangle about a zone's centre.
type Box struct {
	Dir    geom.Vec `json:"dir"` // unit vector along its length
	Length float64  `json:"length"`
	Width  float64  `json:"width"`
}

// Prop is a body with no brain. A broken one leaves the frame after a while.
type Prop struct {
	ID     ID      `json:"id"`
	Kind   string  `json:"kind"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Radius float64 `json:"radius"`
	HP     float64 `json:"hp"`
	MaxHP  float64 `json:"max_hp"`

	State    State    `json:"state,omitzero"`    // Free, or else Dead, Falling or Leaving
	Progress float64  `json:"progress,omitzero"` // through one of those three
	Flight   geom.Vec `json:"flight,omitzero"`   // how far a knock carries it on the next tick
	Statuses Statuses `json:"statuses,omitzero"`
}

// Pos returns where it stands.
func (p *Prop) Pos() geom.Vec { return geom.V(p.X, p.Y) }

// Prop returns the prop with the given ID, or nil.
func (f *Frame) Prop(id ID) *Prop {
	for i := range f.Props {
		if f.Props[i].ID == id {
			return &f.Props[i]
		}
	}
	return nil
}
