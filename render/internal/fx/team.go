package fx

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// remote reports whether a player at another screen drives an actor, which may be nil.
// What happens to them shows in the world, and never across this screen.
func (e event) remote(a *scene.Actor) bool { return a != nil && e.cast.Own.Remote(a.Player) }

// light returns the colour of the player who causes an event.
func (e event) light() paint.Colour {
	if e.by == nil {
		return paint.Hero
	}
	return scene.PlayerColour(e.by.Player)
}

// spared returns the partner whom a covered blow was meant for, or nil.
func (e event) spared() *scene.Actor {
	if e.on == nil || e.on.Target == e.By {
		return nil
	}
	return e.cast.Actor(e.on.Target)
}

// throwersColour returns that of the other player in a team takedown, who is named only as they are paid.
func (e event) throwersColour() paint.Colour {
	for _, paid := range e.later {
		if a := e.cast.Actor(paid.By); paid.Type == frame.Score && paid.Detail == "partner takedown" && a != nil && a != e.by {
			return scene.PlayerColour(a.Player)
		}
	}
	return paint.White
}

// cover throws a guard round the partner whom a parry has spared.
func (x *Effects) cover(e event) {
	x.say(e.source().Ground(), "COVERED", e.light())
	spared := e.spared()
	if spared == nil {
		return
	}
	at := chest(e.cast, spared.ID, e.At)
	x.add(particle{form: wisp, life: 16, at: e.source(), travel: at.Sub(e.source()), size: 2.5, colour: e.light(), layer: behind})
	x.add(particle{form: barrier, life: 30, at: at, travel: space.Above(at.Ground().Toward(e.victim().Ground()), 0), size: 15, colour: e.light()})
	x.wave(at.Ground(), 30, e.light())
}

// teamTakedown is a cross with a stroke in each player's colour, and a wave from each.
func (x *Effects) teamTakedown(e event) {
	at, thrower := e.victim(), e.throwersColour()
	for i, colour := range [2]paint.Colour{thrower, e.light()} {
		x.add(particle{form: cut, born: 3 * i, life: 22, at: at, travel: space.V(54*float64(i)-27, 0, 27), size: 2.2, colour: colour})
		x.add(particle{form: wave, born: 6 * i, life: 26, at: space.Above(at.Ground(), 0), size: 84, colour: colour, layer: floor})
		x.shards(at, geom.Vec{}, 7, colour)
	}
	x.quake(at.Ground(), 52, e.light())
	x.pillar(at.Ground(), thrower)
	x.caption(e, "TEAM TAKEDOWN", paint.White)
}
