package rig

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// place returns where one point of a part is in the world.
func place(part *look.Part, i int, bones *skeleton.Skeleton, clock float64) space.Vec {
	bone, local := part.On, part.Points[i]
	if i == len(part.Points)-1 {
		bone = part.To
	}
	var shed *look.Form
	for k := range part.Forms {
		switch form := &part.Forms[k]; {
		case form.Points == nil:
		case form.Dial == pose.Shed:
			shed = form
		default:
			local = local.Lerp(form.Points[i], space.Clamp(bones.Dial[form.Dial]))
		}
	}
	if degrees := part.Turn + part.Orbit*clock; degrees != 0 {
		if turn := geom.Heading(degrees); part.Wheel {
			round := geom.V(local.Y, local.Z).Rotate(turn)
			local.Y, local.Z = round.X, round.Y
		} else {
			local = local.Turn(turn)
		}
	}
	at := bones.Point(bone, part.Side, local)
	if shed != nil && bones.Dial[pose.Shed] > 0 {
		return thrown(at, shed.Points[i].Turn(geom.Heading(part.Turn)), part.Side, bones)
	}
	return at
}

// thrown returns a point of a part that is being shed, on its arc from the body to
// where it lands. That is measured from the ground, however high the body is.
func thrown(from, lands space.Vec, side skeleton.Side, bones *skeleton.Skeleton) space.Vec {
	const loft = 0.55 // the height of the arc, as a share of its length
	to, t := bones.Point(skeleton.Root, side, lands), space.Clamp(bones.Dial[pose.Shed])
	to.Z = lands.Z * bones.Scale
	return from.Lerp(to, t).Add(space.Up.Scale(4 * loft * t * (1 - t) * from.Dist(to)))
}
