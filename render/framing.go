package render

import (
	"image"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/hud"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// setScene frames the fight within bounds, and lays out the hint under it.
func (v *View) setScene(bounds image.Rectangle, alpha float64, o Options) (*scene.Scene, hud.Hint) {
	v.corner = vec(bounds.Min)
	screen, comfort, covered := vec(bounds.Size()), o.Comfort.Limited(), v.scene.Covered[:0]
	for _, r := range o.Covered {
		r = r.Intersect(bounds)
		if !r.Empty() {
			covered = append(covered, paint.Box{Lo: vec(r.Min).Sub(v.corner), Hi: vec(r.Max).Sub(v.corner)})
		}
	}
	hint := hud.NewHint(o.Hint, screen, comfort.TextSize, covered)
	v.viewport.update(screen, v.camera.Window(screen, covered), hint.Height(), float64(v.latest.Tick)+alpha)
	lens, window := v.viewport.fit(v.camera.Lens(alpha, comfort.Shake, v.viewport.window.Size()))
	v.floor = v.roof.Floor(v.floor[:0], lens)
	v.scene = scene.Scene{
		Canvas: &v.canvas, Cast: &v.cast, Lens: lens, Floor: v.floor,
		Screen: screen, Window: window, Covered: covered, Taken: append(v.scene.Taken[:0], covered...),
		Frame: &v.latest, Before: &v.before, Alpha: alpha, Tuning: v.tuning,
		Prompts: o.Prompts, Partner: o.Partner, Signs: o.Signs, Route: o.Route, Comfort: comfort,
	}
	v.cast.Pose(v.scene.Lens, alpha)
	return &v.scene, hint
}

func vec(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }
