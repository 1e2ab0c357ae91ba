package fight

import (
	"math"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/waves"
)

// schedule brings the enemies in. Those placed on the map are the first wave.
type schedule struct {
	coming       []data.Wave `hash:"-"`
	endless      bool
	begun, total int // total is 0 if there is no end
	clearFor     int // ticks since the floor was clear
}

func placeFirstWave(w *combat.World, s *data.Scenario) schedule {
	hero := w.Fighters()[0].Pos()
	placed := s.Placed()
	for i, p := range grow(w, placed, func(p data.Placement) data.Recruit { return p.Recruit }) {
		at := arena.Cell{X: p.X, Y: p.Y}.Centre()
		if i >= len(placed) {
			at = beside(w, at, i)
		}
		spawn := combat.Spawn{Recruit: p.Recruit, At: at}
		if kind := w.Tuning().Kind(p.Kind); kind != nil {
			spawn.Entering = kind.Entrance > 0
		}
		if !p.Patrolling && !p.Sleeping {
			spawn.Face = at.Toward(hero)
		}
		w.Spawn(spawn)
	}
	for _, p := range s.Fixtures() {
		w.Place(p.Fixture, arena.Cell{X: p.X, Y: p.Y}.Centre())
	}
	ws := schedule{coming: s.Waves, endless: s.Endless}
	if floorClear(w) {
		ws.clearFor = w.Tuning().Director.Lull.Ticks() // nothing to catch a breath from
	} else {
		ws.begun = 1
	}
	if !s.Endless {
		ws.total = ws.begun + len(s.Waves)
	}
	return ws
}

func floorClear(w *combat.World) bool {
	return !slices.ContainsFunc(w.Fighters(), (*combat.Fighter).Foe)
}

// beaten is never true of a scenario that has nobody to beat.
func (ws *schedule) beaten(w *combat.World) bool {
	return ws.total > 0 && len(ws.coming) == 0 && floorClear(w)
}

// callOff makes the wave on the floor the last.
func (ws *schedule) callOff() {
	ws.begun = max(ws.begun, 1)
	ws.coming, ws.endless, ws.total = nil, false, ws.begun
}

// thinned reports whether few enough are left for a wave that does not wait for a clear floor.
func thinned(w *combat.World) bool {
	left := int(float64(w.Tuning().Objectives.Overlap) * crowdGrowth(w))
	for _, f := range w.Fighters() {
		if f.Foe() && !f.Aware() {
			return false
		}
		if f.Foe() {
			left--
		}
	}
	return left >= 0
}

func (ws *schedule) advance(w *combat.World, overlap bool) {
	if (len(ws.coming) == 0 && !ws.endless) || !(floorClear(w) || overlap && thinned(w)) {
		return
	}
	if len(ws.coming) == 0 {
		m := w.Tuning().Mission
		progress := float64(ws.begun) / float64(m.Endless)
		ws.coming = []data.Wave{waves.Draw(w.Tuning(), progress, m.EliteShare*(progress-1), w.Roll)}
	}
	recruits := grow(w, ws.coming[0].Recruits(), func(r data.Recruit) data.Recruit { return r })
	ws.clearFor++
	if ws.clearFor <= w.Tuning().Director.Lull.Ticks() || !roomFor(w, len(recruits)) {
		return
	}
	ws.coming, ws.begun, ws.clearFor = ws.coming[1:], ws.begun+1, 0

	hero, spots := w.Fighters()[0].Pos(), entryPoints(w, recruits)
	for i, recruit := range recruits {
		at := spots[i]
		f := w.Spawn(combat.Spawn{Recruit: recruit, At: at, Face: at.Toward(hero), Entering: true})
		if f == nil {
			continue
		}
		if i == 0 {
			w.Announce(frame.Event{Type: frame.Wave, By: f.ID(), At: f.Pos()})
		}
		w.Announce(frame.Event{Type: frame.Enter, By: f.ID(), At: f.Pos()})
	}
}

// entryPoints returns where each recruit comes in. Those who support the rest
// take the places that are farthest from the players.
func entryPoints(w *combat.World, recruits []data.Recruit) []geom.Vec {
	approaches, spots := w.Arena().Approaches(), make([]geom.Vec, len(recruits))
	for i := range spots {
		spots[i] = approaches[i%len(approaches)]
	}
	bodies := w.Bodies()
	room := func(at geom.Vec) float64 {
		least := math.Inf(1)
		for _, f := range bodies {
			if f != nil {
				least = min(least, at.Dist(f.Pos()))
			}
		}
		return least
	}
	supports := func(i int) bool {
		kind := w.Tuning().Kind(recruits[i].Kind)
		return kind != nil && len(kind.Support) > 0
	}
	for i := range spots {
		if !supports(i) {
			continue
		}
		for j := range spots {
			if (j > i || !supports(j)) && room(spots[j]) > room(spots[i]) {
				spots[i], spots[j] = spots[j], spots[i]
			}
		}
	}
	return spots
}

// roomFor holds a huge wave back until the fallen, who count too, have gone.
func roomFor(w *combat.World, n int) bool {
	return len(w.Fighters())+n <= data.MaxFighters || !slices.ContainsFunc(w.Fighters(), func(f *combat.Fighter) bool {
		return !f.State().Alive() && f.Player() == 0
	})
}
