package rig

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/motion"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// Animator follows one fighter. The zero value is ready to use, and starts in
// whatever pose it first observes, so after a seek start from a new one.
type Animator struct {
	costume costume
	lineage []string
	tuning  *data.Tuning
	outfit  *look.Outfit
	owners  []string // of its poses
	poses   *pose.Set
	rooted  bool

	body     motion.Body
	from, to instant
}

// rooted is what every rooted kind inherits its art from, last of all.
const rooted = "rooted"

// costume is what an outfit and a set of poses are made from.
type costume struct {
	library            *Library
	kind, look, weapon string
	traits             look.Traits
	size               float64
	statuses           frame.Statuses
}

// instant is a figure on one tick.
type instant struct {
	skeleton.Placement
	cloth      cloth
	clock, top float64
}

// Observe advances by one tick. The library and tuning may differ from the last.
func (a *Animator) Observe(library *Library, f *frame.Fighter, tuning *data.Tuning) {
	redressed := a.dress(library, f, tuning)
	posed := withFurtherBlow(*f, tuning)
	if a.rooted && !f.Alive() {
		posed.Push = geom.Vec{} // it cannot turn to lie along the blow
	}
	a.body.Advance(&posed, a.poses, a.outfit.Scale, library.move(posed.Action, tuning))

	a.from = a.to
	a.to.Placement, a.to.clock = a.body.Placement, a.body.Clock
	a.to.Pose.Dial[pose.Fade] = max(a.to.Pose.Dial[pose.Fade], gone(f))
	bones := skeleton.Solve(&a.to.Placement, a.outfit.Build)
	a.to.top = headroom(a.outfit, &bones, a.to.clock, a.to.top)
	a.to.cloth.advance(a.outfit, &bones, a.to.clock, a.body.Jumped || redressed)
	if redressed {
		a.from.cloth = a.to.cloth
	}
	if a.body.Jumped {
		a.from = a.to
	}
}

// dress keeps the outfit and poses up to date, and reports whether the cloth
// has changed with them.
func (a *Animator) dress(library *Library, f *frame.Fighter, tuning *data.Tuning) bool {
	lineage := a.lineage
	if tuning != a.tuning || f.Kind != a.costume.kind || f.Look != a.costume.look {
		kind := tuning.Kind(f.Kind)
		lineage, a.rooted = looksOf(f, tuning), kind != nil && kind.Rooted
		if a.rooted {
			lineage = append(lineage, rooted)
		}
	}
	was, now := a.costume, costume{library, f.Kind, f.Look, f.Weapon, traitsOf(f, lineage, tuning), library.sizeOf(f, tuning), f.Statuses}
	reborn := now.library != was.library || !slices.Equal(lineage, a.lineage)
	a.costume, a.lineage, a.tuning = now, lineage, tuning
	if !reborn && now == was {
		return false
	}
	old, weapons := a.outfit, weaponsOf(f, tuning)
	if owners := slices.Concat(library.posedStatuses(f, tuning), weapons, lineage); reborn || !slices.Equal(owners, a.owners) {
		a.owners, a.poses = owners, library.poses.Set(owners)
	}
	// Statuses come and go all through a fight, and change only poses.
	was.statuses = now.statuses
	if !reborn && now == was {
		return false
	}
	a.outfit = library.looks.Dress(lineage, weapons, now.traits, individualOf(f, tuning))
	a.outfit.Scale *= now.size
	return reborn || strands(old) != strands(a.outfit)
}

// gone returns how far a fallen fighter has faded.
func gone(f *frame.Fighter) float64 {
	switch {
	case f.State == frame.Dead && f.Player == 0: // a player's body stays in the frame
		return space.Ramp(0.8, 1, f.Progress)
	case f.State == frame.Falling: // off the far edge, the roof itself hides the fall
		return space.Ramp(0.3, 0.55, f.Progress) * space.Ramp(0, -0.4, f.Push.Y)
	}
	return 0
}

// headroom returns the height over a body's feet that clears its hands, its head
// and what is worn there, and a machine's drums, as they appear on screen. It rises
// at once and sinks slowly, so that what hangs there does not bob with every step.
func headroom(outfit *look.Outfit, bones *skeleton.Skeleton, clock, last float64) float64 {
	feet, top := bones.Bone(skeleton.Root, skeleton.Left).At, 0.0
	pass := func(at space.Vec, radius float64) {
		top = max(top, at.Z+(feet.Y-at.Y)*space.Squash/space.Rise+(radius+1)*bones.Scale)
	}
	for _, side := range skeleton.Sides {
		pass(bones.Bone(skeleton.Hand, side).At, 2)
	}
	for i := range outfit.Parts {
		part := &outfit.Parts[i]
		if (part.On == skeleton.Head || part.Shape == look.Drum) && part.Finish == look.Solid || part.On == skeleton.Aura && part.Finish == look.Blade {
			tip := len(part.Points) - 1
			pass(place(part, tip, bones, clock), part.Radius(1, &bones.Dial))
		}
	}
	return max(top, space.Lerp(last, top, 0.05))
}

// Figure returns the body the share alpha of the way from the tick before to
// the last one observed. Limbs move in arcs between the two, so sampling
// several alphas gives a round trail.
func (a *Animator) Figure(alpha float64) Figure {
	if a.outfit == nil {
		return Figure{outfit: &look.Outfit{}}
	}
	placed := a.from.Lerp(&a.to.Placement, alpha)
	return Figure{
		outfit:  a.outfit,
		bones:   skeleton.Solve(&placed, a.outfit.Build),
		cloth:   a.from.cloth.lerp(&a.to.cloth, alpha),
		strikes: a.body.Strikes(),
		clock:   space.Lerp(a.from.clock, a.to.clock, alpha),
		top:     space.Lerp(a.from.top, a.to.top, alpha),
	}
}
