package rig

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// Figure is a body at one instant. It is a plain value: keep one to draw it
// later as an after-image.
type Figure struct {
	outfit     *look.Outfit
	bones      skeleton.Skeleton
	cloth      cloth
	inks       []paint.Colour
	strikes    []pose.Joint
	clock, top float64
}

// Edge is the stretch of a weapon or limb that strikes.
type Edge struct{ Base, Tip space.Vec }

// Wear shows the parts that stand for tattoos, in the colours of their inks.
func (f *Figure) Wear(inks []paint.Colour) { f.inks = inks }

// Ground returns where the figure stands. Figures are drawn in order of its Y.
func (f *Figure) Ground() geom.Vec { return f.middle(skeleton.Root).Ground() }

// Chest returns the middle of the chest, where blows land.
func (f *Figure) Chest() space.Vec { return f.middle(skeleton.Chest) }

// Head returns the middle of the head.
func (f *Figure) Head() space.Vec { return f.middle(skeleton.Head) }

// Top returns a steady point over the figure, clear of its head and of raised
// hands, for cues and bars.
func (f *Figure) Top() space.Vec { return space.Above(f.Ground(), f.top) }

// Height returns how high the figure stands, with all that it holds.
func (f *Figure) Height() (height float64) {
	for i := range f.outfit.Parts {
		part := &f.outfit.Parts[i]
		height = max(height, place(part, len(part.Points)-1, &f.bones, f.clock).Z)
	}
	return height
}

// Girth returns about how far from its middle the body reaches, without its limbs.
func (f *Figure) Girth() float64 { return 10 * f.bones.Scale }

// Light returns the colour of the figure's lamps, for its trails and glow.
func (f *Figure) Light() paint.Colour { return f.outfit.Light }

// Armour returns the figure's main colour, for its debris.
func (f *Figure) Armour() paint.Colour { return f.outfit.Armour }

// Edges returns what the move under way strikes with: the first n of edges,
// in the same order throughout a move. Outside a move n is 0.
func (f *Figure) Edges() (edges [2]Edge, n int) {
	for i, limb := range f.strikes {
		edges[i] = f.edge(limb)
	}
	return edges, len(f.strikes)
}

// edge returns a shin, or the weapon in a hand, or with none the forearm.
func (f *Figure) edge(limb pose.Joint) Edge {
	if limb >= pose.LeftFoot {
		side := skeleton.Side(limb - pose.LeftFoot)
		return Edge{f.bones.Bone(skeleton.Knee, side).At, f.bones.Point(skeleton.Ankle, side, space.V(2, 0, -2))}
	}
	side := skeleton.Side(limb - pose.LeftHand)
	for i := range f.outfit.Parts {
		if part := &f.outfit.Parts[i]; part.Edge && part.Side == side {
			return Edge{place(part, 0, &f.bones, f.clock), place(part, len(part.Points)-1, &f.bones, f.clock)}
		}
	}
	return Edge{f.bones.Bone(skeleton.Elbow, side).At, f.bones.Point(skeleton.Wrist, side, space.V(3, 0, 0))}
}

func (f *Figure) middle(bone skeleton.Bone) space.Vec { return f.bones.Bone(bone, skeleton.Left).At }
