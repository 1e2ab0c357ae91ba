package pose

import (
	"slices"
	"strings"
)

// Set is the poses of one kind with one weapon in hand.
type Set struct {
	Stance Pose
	// The clips that are laid under or over whatever else is played.
	Idle, Walk, Run, Flinch, Limp, Winded, Raisable, Plated *Clip

	library *Library
	owners  []string // the most particular first
}

// Set gathers the poses of some owners: a status, a weapon, a kind, the kind that
// it extends and so on. The first to have a pose supplies it.
func (l *Library) Set(owners []string) *Set {
	s := &Set{library: l, owners: append(slices.Clone(owners), plain)}
	for _, owner := range slices.Backward(s.owners) {
		stance := l.stances[owner]
		s.Stance = stance.over(s.Stance)
	}
	s.Idle, s.Walk, s.Run, s.Flinch, s.Limp = s.Clip("idle"), s.Clip("walk"), s.Clip("run"), s.Clip("flinch"), s.Clip("limp")
	s.Winded, s.Raisable, s.Plated = s.Clip("winded"), s.Clip("raisable"), s.Clip("plated")
	return s
}

// Clip returns the clip of the given name, or nil if there is no such clip.
func (s *Set) Clip(name string) *Clip {
	undirected, _, _ := strings.Cut(name, "_")
	for _, owner := range s.owners {
		for _, name := range [...]string{name, undirected} {
			if d, ok := s.library.clips[owned{owner, name}]; ok {
				return d.clip
			}
		}
	}
	return nil
}
