package render

import (
	"image"
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/hud"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// setScene frames the fight within bounds, and lays out the hint under it.
func (v *View) setScene(bounds image.Rectangle, alpha float64, o Options) (*scene.Scene, hud.Hint) {
	v.corner = vec(bounds.Min)
	screen, comfort, surface := vec(bounds.Size()), o.Comfort.Limited(), o.surface(bounds)
	covered := appendWithin(v.scene.Covered[:0], bounds, o.Covered...)
	hint := hud.NewHint(o.Hint, screen, surface, comfort.TextSize, covered)
	v.camera.SetPhone(surface.Touch && !o.Touch.Deck.Empty())
	window := paint.Box{Hi: screen}
	if !surface.UnderThumbs() { // which leave no height to give up to a card
		window = v.camera.Window(screen, covered)
	}
	v.viewport.update(screen, window, hint.Height(), float64(v.latest.Tick)+alpha)
	lens, window := v.viewport.fit(v.camera.Lens(alpha, comfort.Shake, v.viewport.window.Size()))

	covered = appendWithin(covered, bounds, o.notches(bounds)...)
	if surface.UnderThumbs() {
		lens = v.camera.Between(lens, alpha, surface.Thumbs[0].Hi.X, surface.Thumbs[1].Lo.X)
		covered = append(covered, surface.Thumbs[:]...)
	}
	taken := append(v.scene.Taken[:0], covered...)
	if o.Touch != nil && o.Touch.Stick.Held { // it moves, so cues make way for it and the HUD does not
		covered = appendWithin(covered, bounds, o.Touch.Stick.Bounds())
	}
	v.floor = v.roof.Floor(v.floor[:0], lens)
	v.scene = scene.Scene{
		Canvas: &v.canvas, Cast: &v.cast, Lens: lens, Floor: v.floor,
		Screen: screen, Window: window, Covered: covered, Taken: taken,
		Frame: &v.latest, Before: &v.before, Alpha: alpha, Tuning: v.tuning, RemoteCues: v.remoteCues, Links: o.Links,
		Prompts: o.Prompts, Partner: o.Partner, Signs: o.Signs, Route: o.Route, Comfort: comfort, Surface: surface,
	}
	v.cast.Pose(v.scene.Lens, alpha)
	return &v.scene, hint
}

// surface describes the part of the screen that a picture has.
func (o *Options) surface(bounds image.Rectangle) scene.Surface {
	s := scene.Surface{Density: o.Density, Touch: o.Touch != nil}
	if safe := o.Safe.Intersect(bounds); !safe.Empty() {
		s.Inset = paint.Box{Lo: vec(safe.Min.Sub(bounds.Min)), Hi: vec(bounds.Max.Sub(safe.Max))}
	}
	if s.Touch && !slices.ContainsFunc(o.Touch.Thumbs[:], func(r image.Rectangle) bool { return !r.Overlaps(bounds) }) {
		appendWithin(s.Thumbs[:0], bounds, o.Touch.Thumbs[:]...)
	}
	return s
}

// notches returns the strips of a picture that are not safe.
func (o *Options) notches(bounds image.Rectangle) []image.Rectangle {
	if o.Safe.Empty() || bounds.In(o.Safe) {
		return nil
	}
	left, top, right, bottom := bounds, bounds, bounds, bounds
	left.Max.X, top.Max.Y, right.Min.X, bottom.Min.Y = o.Safe.Min.X, o.Safe.Min.Y, o.Safe.Max.X, o.Safe.Max.Y
	return []image.Rectangle{left, top, right, bottom}
}

// appendWithin appends what shows of some rectangles in a picture, measured from its corner.
func appendWithin(boxes []paint.Box, bounds image.Rectangle, rects ...image.Rectangle) []paint.Box {
	for _, r := range rects {
		if r = r.Intersect(bounds).Sub(bounds.Min); !r.Empty() {
			boxes = append(boxes, paint.Box{Lo: vec(r.Min), Hi: vec(r.Max)})
		}
	}
	return boxes
}

func vec(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }
