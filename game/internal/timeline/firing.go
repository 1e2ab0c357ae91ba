package timeline

import (
	"slices"
	"sort"

	"outnumbered/combat/frame"
)

// MostFirings bounds a fight's log of effects. Past it, the oldest quarter goes.
const MostFirings = 8000

// Firing is an effect as it reaches one body or place, and what came of that.
type Firing struct {
	Tick    int
	Effect  string
	Carrier string // such as "status burning"; empty for a further hitbox, or an arrow that lands
	By, On  Body
	Results []Result
}

// Body is a fighter or a prop. Kind is empty if it is not known.
type Body struct {
	ID   frame.ID
	Kind string
}

// Result is an event that an effect caused.
type Result struct {
	Type   frame.EventType
	On     Body
	Amount float64 // of health
	Name   string  // of the status, the zone or the move
}

var resultTypes = []frame.EventType{
	frame.Hit, frame.Block, frame.Break, frame.Death, frame.Heal, frame.Afflict,
	frame.Marked, frame.Summon, frame.Shoot, frame.Attack, frame.Swung, frame.Rouse, frame.Haunt,
}

// firings is the log of effects, from frames that it is shown in order. A tick's
// entries never change once it has been observed, so forks share them.
type firings []Firing

func (log *firings) observe(f *frame.Frame) {
	if len(*log) >= MostFirings {
		*log = slices.Clone((*log)[len(*log)-MostFirings*3/4:])
	}
	for _, e := range f.Events {
		switch {
		case e.Type == frame.Fire:
			log.add(f, e, e.Detail)
		case e.Effect != "" && slices.Contains(resultTypes, e.Type):
			result := Result{Type: e.Type, On: log.body(f, e.On), Amount: e.Damage, Name: e.Detail}
			if e.Move != "" {
				result.Name = e.Move
			}
			cause := log.causeOf(f, e)
			cause.Results = append(cause.Results, result)
		}
	}
}

func (log *firings) add(f *frame.Frame, e frame.Event, carrier string) *Firing {
	*log = append(*log, Firing{Tick: f.Tick, Effect: e.Effect, Carrier: carrier, By: log.body(f, e.By), On: log.body(f, e.On)})
	return &(*log)[len(*log)-1]
}

// causeOf returns the latest firing of an event's effect on this tick, or a new one.
// A further hitbox announces no firing, so its swing begins one.
func (log *firings) causeOf(f *frame.Frame, e frame.Event) *Firing {
	for i := len(*log) - 1; e.Type != frame.Swung && i >= 0 && (*log)[i].Tick == f.Tick; i-- {
		if (*log)[i].Effect == e.Effect {
			return &(*log)[i]
		}
	}
	return log.add(f, e, "")
}

// body looks in the log for one that has left the frame, as a zone's owner may have.
func (log firings) body(f *frame.Frame, id frame.ID) Body {
	if fighter := f.Fighter(id); fighter != nil {
		return Body{id, fighter.Kind}
	}
	if prop := f.Prop(id); prop != nil {
		return Body{id, prop.Kind}
	}
	for i := range f.Fighters {
		if ghost := f.Fighters[i].Ghost; id != 0 && ghost.ID == id {
			return Body{id, ghost.Kind}
		}
	}
	for i := len(log) - 1; i >= 0 && id != 0; i-- {
		if log[i].By.ID == id {
			return log[i].By
		}
	}
	return Body{ID: id}
}

// until returns those of a tick and of the ones before it, with no room to grow
// into what a fork may be reading.
func (log firings) until(tick int) firings {
	return slices.Clip(log[:sort.Search(len(log), func(i int) bool { return log[i].Tick > tick })])
}
