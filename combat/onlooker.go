package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// rouse calls the nearest onlookers of f's side into the fight.
func (w *World) rouse(f *Fighter, e *data.Effect) {
	for range w.CrewOf(f, e.Rouse) {
		var nearest *Fighter
		for _, o := range w.fighters {
			if o.state == frame.Watching && !f.opposes(o) && (nearest == nil || f.Gap(o) < f.Gap(nearest)) {
				nearest = o
			}
		}
		if nearest == nil || w.over != "" {
			return
		}
		w.become(nearest, frame.Free, 0)
		if e.Tied {
			nearest.summoning = summoning{by: f.id, tied: true}
			f.summoning.alive++
		}
		w.Announce(frame.Event{Type: frame.Rouse, By: f.id, On: nearest.id, At: nearest.pos})
	}
}
