package tutorial

import (
	"cmp"
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// shot is something to be knocked toward the middle of the roof: the first of its pieces.
// The enemies among them stand still.
type shot struct {
	pieces []piece
	hazard string // the zone that lies there, if any
	lands  func(*frame.Frame, frame.Event) bool
}

type piece struct {
	words string
	at    geom.Vec // from the middle
}

const (
	astray     = 3 * data.CellSize / 2 // from its place, a piece spoils the shot
	resetDelay = data.TickRate
)

// layout keeps a shot set up, and sets it up again once it has been made or spoilt.
type layout struct {
	places []geom.Vec // of the pieces; nil before the first time
	side   float64    // -1 if it is turned about
	made   bool
	spoilt int // ticks since then
}

func (l *layout) hits(f *frame.Frame, s *shot) int {
	if l.made || !slices.ContainsFunc(f.Events, func(e frame.Event) bool { return s.lands(f, e) }) {
		return 0
	}
	l.made = true
	return 1
}

func (l *layout) keep(f *frame.Frame, s *shot, middle geom.Vec) []fight.Action {
	if l.places != nil && (l.spoilt > 0 || l.made || !l.intact(f)) {
		l.spoilt++
	}
	if l.places != nil && l.spoilt < resetDelay {
		return nil
	}
	// It is laid out so that a blow from where the hero stands would go the wrong way.
	// After a miss it stays as it was, for a player who has already walked round.
	side := cmp.Or(l.side, 1)
	if hero := f.Fighter(f.Players[0].Body); (l.places == nil || l.made) && hero != nil {
		side = -math.Copysign(1, hero.Pos().Sub(middle).Dot(s.pieces[0].at))
	}
	*l = layout{side: side}
	actions := append(dismiss(f), fight.Action{Type: fight.Freeze})
	for _, p := range s.pieces {
		at := middle.Add(p.at.Scale(side))
		l.places, actions = append(l.places, at), append(actions, fight.Action{Type: fight.Spawn, Kind: p.words, At: at})
	}
	if s.hazard != "" && !slices.ContainsFunc(f.Zones, func(z frame.Zone) bool { return z.Kind == s.hazard }) {
		actions = append(actions, fight.Action{Type: fight.Spawn, Kind: data.Fixture{Zone: s.hazard}.String(), At: middle})
	}
	return actions
}

// intact reports whether every piece is there, and near a place of the layout's.
func (l *layout) intact(f *frame.Frame) bool {
	placed := 0
	count := func(at geom.Vec) {
		if slices.ContainsFunc(l.places, func(place geom.Vec) bool { return place.Dist(at) < astray }) {
			placed++
		}
	}
	for _, body := range f.Fighters {
		if undriven(body) {
			count(body.Pos())
		}
	}
	for _, prop := range f.Props {
		if prop.State.Alive() {
			count(prop.Pos())
		}
	}
	return placed >= len(l.places)
}
