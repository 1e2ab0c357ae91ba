package rig

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/rig/look"
)

// IsBoss reports whether a fighter is a boss. Of a kind that the tuning does not
// know, any with a stage is taken for one.
func IsBoss(f *frame.Fighter, tuning *data.Tuning) bool {
	if kind := tuning.Kind(f.Kind); kind != nil {
		return kind.Boss
	}
	return f.Stage > 0
}

func traitsOf(f *frame.Fighter, lineage []string, tuning *data.Tuning) look.Traits {
	traits := equipmentOf(tuning.Kind(f.Kind), tuning) | equipmentOf(tuning.Kind(f.Look), tuning)
	trait := func(t look.Traits, on bool) {
		if on {
			traits |= t
		}
	}
	hero := slices.Contains(lineage, "hero")
	trait(look.Boss, IsBoss(f, tuning))
	trait(look.Stage2, f.Stage >= 2)
	trait(look.Stage3, f.Stage >= 3)
	trait(look.Warded, f.Warded)
	trait(look.Summoned, f.Summoned && !f.Untied)
	trait(look.Raised, f.Raised)
	trait(look.Elite, f.Elite)
	trait(look.Ally, f.Friendly && f.Player == 0 && !hero)
	trait(look.Player2, f.Player == 2)
	trait(look.Player3, f.Player == 3)
	trait(look.Player4, f.Player >= 4)
	trait(look.Possessed, f.Player > 0 && !hero)
	trait(look.Winded, f.Winded)
	trait(look.Asleep, f.Asleep)
	return traits
}

// IsUnique reports whether a fighter is a hero or a boss, and so not one of a crowd.
func IsUnique(f *frame.Fighter, tuning *data.Tuning) bool {
	return IsBoss(f, tuning) || slices.Contains(lineageOf(f.Kind, tuning), "hero")
}

// individualOf returns which of its kind a fighter is. IDs count from 1.
func individualOf(f *frame.Fighter, tuning *data.Tuning) look.Individual {
	if IsUnique(f, tuning) {
		return 0
	}
	return look.Individual(max(f.ID-1, 0))
}

// equipmentOf returns the traits that come of a kind's moves, so that a bomber and
// a healer who both extend the archer can be told from it, and from each other.
func equipmentOf(kind *data.Kind, tuning *data.Tuning) (traits look.Traits) {
	if kind == nil {
		return 0
	}
	for _, moves := range [...][]string{kind.Attacks, kind.Shots, kind.Support} {
		for _, name := range moves {
			switch move := tuning.Move(name); {
			case move.Aim == data.AtGround:
				traits |= look.Lobs
			case move.Aim == data.AtAlly:
				traits |= look.Supports
			case move.Hook == data.Shot:
				traits |= look.Shoots
			}
		}
	}
	return traits
}

// sizeOf returns what to scale a look by for a kind that borrows it, so that the
// figure is as much larger or smaller as the body is.
func (l *Library) sizeOf(f *frame.Fighter, tuning *data.Tuning) float64 {
	const least, most = 0.6, 1.6
	kind := tuning.Kind(f.Kind)
	if kind == nil || tuning.Kind(f.Look) != nil {
		return 1
	}
	for owner := kind; owner != nil; owner = tuning.Kind(owner.Extends) {
		if l.looks.Has(owner.Name) {
			return min(max(kind.Radius/owner.Radius, least), most)
		}
	}
	return 1
}
