package combat

import (
	"slices"

	"outnumbered/data"
)

// manners is the set of [data.Manner] in which a trigger has come about.
type manners int

var allManners = [...]data.Manner{
	data.WithLight, data.WithHeavy, data.WithCounter, data.WithTakedown, data.WithSwitch, data.WithCharge,
	data.WithPause, data.WithDash, data.WithUltimate, data.WithCrash, data.WithAnswer, data.WithHost,
}

func (set manners) anyOf(wanted []data.Manner) bool {
	return slices.ContainsFunc(wanted, func(m data.Manner) bool { return set&(1<<slices.Index(allManners[:], m)) != 0 })
}

// mannersOf is asked as a trigger happens, since f may be in another move by the time that its effects fire.
func (w *World) mannersOf(f *Fighter, o occasion) (set manners) {
	for i, m := range allManners {
		if f != nil && m.Fits(o.on) && w.inManner(f, o, m) {
			set |= 1 << i
		}
	}
	return set
}

func (w *World) inManner(f *Fighter, o occasion, manner data.Manner) bool {
	m, technique := f.action.move, f.action.technique
	if o.crashed {
		m, technique = nil, 0
	} else if o.move != nil && (m == nil || o.move.Name != m.Name) { // an arrow, or a further hitbox
		m, technique = o.move, 0
	}
	counter := m != nil && (m.Name == f.tuning.Defence.Counter || m.Name == f.tuning.Defence.Riposte)
	switch manner {
	case data.WithLight:
		return m != nil && !m.Heavy && !counter
	case data.WithHeavy:
		return m != nil && m.Heavy && !counter
	case data.WithCounter:
		return counter
	case data.WithTakedown:
		return m != nil && m.Name == f.tuning.Payoff.Takedown
	case data.WithSwitch:
		return technique == switchStrike
	case data.WithCharge:
		return technique == chargedHit
	case data.WithPause:
		return technique == pauseBranch
	case data.WithDash:
		return technique == evadeAttack
	case data.WithUltimate:
		return technique == ultimateMove
	case data.WithCrash:
		return o.crashed
	case data.WithAnswer:
		return o.other != 0
	case data.WithHost:
		p := w.playerOf(f)
		return p != nil && p.possessing() && !o.crashed
	}
	return false
}
