package rig

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/rig/look"
)

// Describe returns the look that a fighter wears, and what that is scaled by for being borrowed.
func (l *Library) Describe(f *frame.Fighter, tuning *data.Tuning) (written look.Written, size float64) {
	lineage := looksOf(f, tuning)
	return l.looks.Describe(lineage, weaponsOf(f, tuning), traitsOf(f, lineage, tuning)), l.sizeOf(f, tuning)
}

// LookNames returns the name of every look, sorted.
func (l *Library) LookNames() []string { return l.looks.Names() }

// With returns the library with one more file of looks laid over it.
func (l *Library) With(name string, text []byte) (*Library, error) {
	looks, err := l.looks.With(name, text)
	if err != nil {
		return nil, err
	}
	return &Library{looks, l.poses}, nil
}
