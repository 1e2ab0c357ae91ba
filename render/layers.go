package render

import (
	"cmp"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/debug"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
)

// Layers is a set of debugging overlays.
type Layers uint16

// The layers. Those from Paths to Buffer need [Options.Inspection].
const (
	Hitboxes  Layers = 1 << iota // the ground that each swing and zone covers
	Hurtboxes                    // each body's circle and facing
	Slots                        // rings where they are anchored, and who owns each slot
	Tokens                       // who holds one, and how many are out
	Minds                        // each enemy's state, role and reason for waiting; statuses, stages, zones and props
	Threats                      // each enemy's claim on the camera
	Ghost                        // the fight given to [View.ObserveGhost], wherever it differs
	Paths                        // the way that each enemy is taking
	Scores                       // each enemy's score as the first player's target
	Cones                        // where a possession would reach
	Buffer                       // the presses that are waiting

	AllLayers = Buffer<<1 - 1
)

// ObserveGhost takes in the same tick of another outcome, after [View.Observe].
// With nil there is none.
func (v *View) ObserveGhost(f *frame.Frame) {
	if f == nil {
		v.ghosts = scene.Cast{}
	} else {
		v.ghosts.Observe(f, v.art.figures, v.tuning)
	}
}

func (v *View) drawLayers(s *scene.Scene, o Options) {
	on := func(layer Layers) bool { return o.Layers&layer != 0 }
	inspection := cmp.Or(o.Inspection, &frame.Inspection{})
	v.labels.Begin(s)
	if on(Ghost) {
		v.drawGhosts(s)
	}
	if on(Cones) {
		debug.Cones(s, inspection.Cones)
	}
	if on(Paths) {
		debug.Paths(s, inspection.Minds)
	}
	if on(Slots) {
		debug.Slots(s)
		s.Flush() // its numbers go under the labels
	}
	if on(Hitboxes) {
		debug.Hitboxes(s)
	}
	if on(Hurtboxes) {
		debug.Hurtboxes(s)
	}
	if on(Tokens) {
		debug.Tokens(s, &v.labels)
	}
	if on(Minds) {
		debug.Minds(s, &v.labels, o.Inspection)
		s.Flush()
	}
	if on(Scores) {
		debug.Scores(s, inspection.Prospects)
	}
	if on(Threats) {
		debug.Threats(s, v.camera.Threats(s.Frame, s.Tuning))
	}
	if on(Buffer) {
		debug.Buffer(s, inspection.Presses)
	}
}

func (v *View) drawGhosts(s *scene.Scene) {
	v.ghosts.Pose(s.Lens, s.Alpha)
	for _, ghost := range v.ghosts.Visible {
		if differs(ghost, s.Actor(ghost.ID)) {
			ghost.Figure.Draw(s.Canvas, s.Lens, rig.Style{Silhouette: paint.Spirit, Fade: 0.7, Sketch: true})
		}
	}
}

// differs reports whether a ghost has anything to show that its fighter does not.
func differs(ghost, body *scene.Actor) bool {
	const apart = 4
	return body == nil || ghost.State != body.State || ghost.Action != body.Action || ghost.Pos().Dist(body.Pos()) > apart
}
