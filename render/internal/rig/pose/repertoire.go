package pose

import (
	"slices"
	"strings"
)

// Repertoire is the poses of one kind with one weapon in hand.
type Repertoire struct {
	Stance Pose
	// The clips that are laid under or over whatever else is played.
	Idle, Walk, Run, Flinch, Limp *Clip

	book   *Book
	owners []string // the most particular first
}

// Repertoire gathers the poses of some owners: a weapon, a kind, the kind that
// it extends and so on. The first to have a pose supplies it.
func (b *Book) Repertoire(owners []string) *Repertoire {
	r := &Repertoire{book: b, owners: append(slices.Clone(owners), plain)}
	for _, owner := range slices.Backward(r.owners) {
		stance := b.stances[owner]
		r.Stance = stance.over(r.Stance)
	}
	r.Idle, r.Walk, r.Run, r.Flinch, r.Limp = r.Clip("idle"), r.Clip("walk"), r.Clip("run"), r.Clip("flinch"), r.Clip("limp")
	return r
}

// Clip returns the clip of the given name, or nil if there is no such clip.
func (r *Repertoire) Clip(name string) *Clip {
	undirected, _, _ := strings.Cut(name, "_")
	for _, owner := range r.owners {
		for _, name := range [...]string{name, undirected} {
			if d, ok := r.book.clips[owned{owner, name}]; ok {
				return d.clip
			}
		}
	}
	return nil
}
