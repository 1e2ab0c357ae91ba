package render

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/rig/rehearse"
)

// Look is what a kind wears, as its own files and those of the kinds that it extends add up.
type Look struct {
	Build   map[string]float64
	Colours map[string]string
	Parts   []Part  // by name. Those of a trait or a weapon that the kind lacks are left out
	Size    float64 // multiplies the scale of a kind with no look of its own, by its radius
}

// Part is one shape of a [Look].
type Part struct {
	Name   string
	Keys   map[string]any // as in a file: points is a [][]float64, and radius a []float64
	Body   bool           // every look has a part of this name
	Wearer frame.ID       // a fighter who wears it, since headgear is not worn by all
}

// Look returns a kind's.
func (a *Art) Look(kind string, tuning *data.Tuning) Look {
	written, size := a.figures.Describe(&rehearse.Start(kind, tuning)[0], tuning)
	look := Look{Build: written.Build, Colours: written.Colours, Size: size}
	for _, p := range written.Parts {
		look.Parts = append(look.Parts, Part{p.Name, p.Keys, p.Body, frame.ID(p.Wearer) + 1})
	}
	return look
}

// LookNames returns the name of every look that a file gives, sorted.
func (a *Art) LookNames() []string { return a.figures.LookNames() }

// With returns the art with the looks of one more file laid over it, whose names
// are in lower case. It reads nothing else, and so is quick enough to follow a drag.
func (a *Art) With(name string, looks []byte) (*Art, error) {
	figures, err := a.figures.With(name, looks)
	if err != nil {
		return nil, err
	}
	return &Art{figures, a.roofs}, nil
}
