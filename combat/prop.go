package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// Prop reports whether f is a prop: a body with no brain, which frames list apart.
func (f *Fighter) Prop() bool { return f.prop != nil }

// Place adds a prop or a zone, as a map does. It does nothing if the name is
// unknown or the world is full.
func (w *World) Place(fixture data.Fixture, at geom.Vec) {
	if z := w.tuning.Zone(fixture.Zone); z != nil && len(w.zones) < data.MaxFighters {
		w.placeTrap(z, at)
	}
	if p := w.tuning.Prop(fixture.Prop); p != nil {
		if f := w.addProp(p, at); f != nil {
			w.stock = append(w.stock, stocked{p.Name, at, f.id})
		}
	}
}

func (w *World) addProp(p *data.Prop, at geom.Vec) *Fighter {
	f := &Fighter{kind: p.Body(), prop: p, aware: true, pos: at, face: geom.V(0, 1)}
	if !w.add(f) {
		return nil
	}
	return f
}

// dropProps adds an effect's props, up to its cap on those of their kind.
func (w *World) dropProps(f *Fighter, p *data.Prop, e *data.Effect) {
	room := w.CrewOf(f, e.Cap)
	for _, o := range w.fighters {
		if o.Prop() && o.prop.Name == p.Name && o.Present() {
			room--
		}
	}
	batch := min(w.CrewOf(f, e.Count), room)
	for i := range batch {
		if dropped := w.addProp(p, w.fanOut(f, e, i, batch)); dropped != nil {
			dropped.depth = w.cause.depth
			w.become(dropped, frame.Entering, w.tuning.Body.Enter.Ticks())
		}
	}
}

// stocked is where a prop was placed, and which one has come from there last.
type stocked struct {
	prop string
	at   geom.Vec
	id   frame.ID
}

// restock drops in a new prop for each that is gone.
func (w *World) restock() {
	for i := range w.stock {
		s := &w.stock[i]
		if p := w.tuning.Prop(s.prop); p != nil && w.present(s.id) == nil {
			if f := w.addProp(p, s.at); f != nil {
				s.id = f.id
				w.become(f, frame.Entering, w.tuning.Body.Enter.Ticks())
			}
		}
	}
}

func (f *Fighter) bowling() bool {
	return f.Prop() && f.prop.Bowls > 0 && f.knock.step.Len() >= perTick(f.tuning.Payoff.CrashSpeed)
}

// kick sends a prop flying: where a player aims, or else away from the blow. A
// player's swing at somebody else only knocks it aside, so that it is not wasted.
func (w *World) kick(prop *Fighter, h hit) {
	switch by := w.present(h.by); {
	case by == nil || by.player == 0 || !h.move.Melee():
	case by.action.target != prop.id && by.action.target != 0:
		w.knockBack(prop, h, h.move.Knockback, true)
		return
	case by.steering():
		h.dir = by.aim()
		if o := w.aimedAt(by, prop.pos, prop.prop.Kick/prop.kind.Mass, func(*Fighter) bool { return true }); o != nil {
			h.dir = prop.toward(o)
		}
	}
	w.knockBack(prop, h, max(h.move.Knockback, prop.prop.Kick), true)
}

// stopShort cuts a prop's step where it meets an enemy, which it is fast enough to pass through.
func (w *World) stopShort(prop *Fighter, step geom.Vec) geom.Vec {
	length := step.Len()
	for _, o := range w.near(prop.pos, prop.kind.Radius+length) {
		ahead := o.pos.Sub(prop.pos).Dot(step) / step.Len()
		touch := prop.kind.Radius + o.kind.Radius
		if prop.mayCrashInto(o) && ahead > 0 && geom.DistToSegment(o.pos, prop.pos, prop.pos.Add(step)) < touch {
			length = min(length, max(ahead-o.kind.Radius, 0))
		}
	}
	return step.Limit(length)
}

func showProp(f *Fighter) frame.Prop {
	return frame.Prop{
		ID: f.id, Kind: f.kind.Name, X: f.pos.X, Y: f.pos.Y, Radius: f.kind.Radius, HP: f.health, MaxHP: f.maxHealth(),
		State: f.state, Progress: f.span.progress(), Flight: f.knock.step, Statuses: f.showStatuses(),
	}
}
