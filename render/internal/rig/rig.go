// Package rig turns fighters into animated figures.
//
//	library, err := rig.Load("")
//	var animator rig.Animator // one for each fighter
//
//	animator.Observe(library, fighter, tuning) // once a tick
//
//	figure := animator.Figure(alpha) // once a draw
//	figure.DrawShadow(canvas, lens)
//	figure.Draw(canvas, lens, rig.Style{})
//
// A figure shows all that a [frame.Fighter] says of itself: its move or state,
// its weapon, and whether it is an elite, an ally, a summon or possessed. It
// also fades by itself as it enters, falls, leaves or lies dead. What comes of
// events and cues (a flash, a rim, a trail) is the caller's to add.
package rig

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/motion"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/skin"
)

// Library is every look and pose. It never changes once loaded.
type Library struct {
	looks *look.Library
	poses *pose.Library
}

// Load reads the built-in looks and poses, and over them those of a data folder.
func Load(from data.Folder) (*Library, error) {
	looks, err := look.Load(from)
	if err != nil {
		return nil, err
	}
	poses, err := pose.Load(from)
	if err != nil {
		return nil, err
	}
	return &Library{looks, poses}, nil
}

// Skins returns those of a tuning's effects, statuses, zones and props.
func (l *Library) Skins(tuning *data.Tuning) skin.Set { return l.looks.Skins.With(tuning) }

// move returns how a move is played. One that the tuning does not know, as in an
// old recording, blends like most others. A move inherits poses only from those
// that are aimed as it is, so that a heal which extends a jab does not punch.
func (l *Library) move(name string, tuning *data.Tuning) motion.Move {
	known := tuning.Move(name)
	if known == nil {
		return motion.Move{Clip: l.poses.Move(name), In: 0.08, Out: 0.14}
	}
	lineage := make([]string, 0, 4)
	for m := known; m != nil && m.Aim == known.Aim; m = tuning.Move(m.Extends) {
		lineage = append(lineage, m.Name)
	}
	lineage = append(lineage, plainMoves[known.Aim])
	return motion.Move{Clip: l.poses.Move(lineage...), In: float64(known.BlendIn), Out: float64(known.BlendOut)}
}

// plainMoves names the poses of a move that has none, by what it is aimed at.
var plainMoves = map[data.Aim]string{data.AtEnemy: "plain", data.AtGround: "plain.ground", data.AtAlly: "plain.ally", data.AtSelf: "plain.self"}

// looksOf returns the looks that a fighter wears, the most particular first. A
// stage's look takes the place of the kind's if it is another kind's, and is
// otherwise laid over it.
func looksOf(f *frame.Fighter, tuning *data.Tuning) []string {
	switch {
	case f.Look == "":
		return lineageOf(f.Kind, tuning)
	case tuning.Kind(f.Look) != nil:
		return lineageOf(f.Look, tuning)
	}
	return append([]string{f.Look}, lineageOf(f.Kind, tuning)...)
}

// lineageOf returns a kind, the kind that it extends, and so on.
func lineageOf(kind string, tuning *data.Tuning) []string {
	lineage := []string{kind}
	for k := tuning.Kind(kind); k != nil && k.Extends != ""; k = tuning.Kind(k.Extends) {
		lineage = append(lineage, k.Extends)
	}
	return lineage
}

// posedStatuses returns the owners of poses among a fighter's statuses and what
// they extend, the newest first.
func (l *Library) posedStatuses(f *frame.Fighter, tuning *data.Tuning) (owners []string) {
	for _, name := range slices.Backward(f.Statuses.Names()) {
		for status := tuning.Status(name); status != nil; status = tuning.Status(status.Extends) {
			if owner := "status." + status.Name; l.poses.Has(owner) {
				owners = append(owners, owner)
			}
		}
	}
	return owners
}

// weaponsOf returns the weapon in a fighter's hand, if any, and the one that it extends.
func weaponsOf(f *frame.Fighter, tuning *data.Tuning) []string {
	if f.Weapon == "" {
		return nil
	}
	if kind := tuning.Kind(f.Kind); kind != nil {
		for _, weapon := range kind.Arms() {
			if weapon.Name == f.Weapon && weapon.Extends != "" {
				return []string{f.Weapon, weapon.Extends}
			}
		}
	}
	return []string{f.Weapon}
}
