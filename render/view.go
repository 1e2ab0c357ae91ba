// Package render turns the frames of a fight into pictures.
//
//	art, err := render.LoadArt("")
//	view := render.NewView(art, arena, "neon")
//
//	view.Observe(f, tuning)                    // once a tick
//	view.Draw(screen, alpha, render.Options{}) // once a draw
//
// A view reads only frames, so it shows a recording as it shows live play, and
// nothing that it does can change a fight.
package render

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/own"
	"outnumbered/render/internal/camera"
	"outnumbered/render/internal/city"
	"outnumbered/render/internal/debug"
	"outnumbered/render/internal/fx"
	"outnumbered/render/internal/hud"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/zone"
)

// View is one picture of one map, and its memory of the last few moments.
type View struct {
	art      *Art
	arena    *data.Map
	district string
	roof     *city.Roof // as it stands in the latest frame
	site     site
	camera   *camera.Camera
	own      own.Players

	before, latest frame.Frame
	remoteCues     []frame.Cue // taken out of latest
	tuning         *data.Tuning
	begun          bool // a frame has been observed
	cast, ghosts   scene.Cast
	zones          zone.Zones
	effects        fx.Effects
	hud            hud.HUD
	viewport       viewport

	canvas paint.Canvas
	scene  scene.Scene // of the last draw
	corner geom.Vec    // of the image last drawn on

	// Scratch for a draw.
	lamps     []city.Lamp
	labels    debug.Labels
	doors     []city.Door
	floor     []paint.Box
	halfFloor []paint.Box
}

// NewView returns a view of a map. A district that is not one of [data.Districts]
// gets the first of them.
func NewView(art *Art, arena *data.Map, district string) *View {
	v := &View{arena: arena, district: district, camera: camera.New(arena)}
	v.SetArt(art)
	v.scene.Lens = space.Lens{Scale: 1}
	return v
}

// SetArt changes the art from the next tick on.
func (v *View) SetArt(art *Art) {
	if art != v.art {
		v.art = art
		v.dressRoof()
	}
}

// SetOwn names the players at this screen, in the order of their devices. The camera,
// the HUD and the prompts are theirs, and everyone else is shown as a partner. With
// none, the screen is everyone's. If the fight has none of them, it only watches.
func (v *View) SetOwn(players ...int) {
	v.own = own.Only(players...)
	v.camera.SetOwn(v.own)
}

// Correct says that a rollback has moved a fighter, before the frame that shows it
// there is observed. The picture eases it over, in place of a jump.
func (v *View) Correct(id frame.ID, by geom.Vec) { v.cast.Corrections.Add(id, by) }

// Observe takes in a tick, and keeps no reference to the frame. A tick that does
// not follow the last one is a seek: the view cuts to it, and replays none of
// its events.
func (v *View) Observe(f *frame.Frame, t *data.Tuning) {
	seek := !v.begun || f.Tick != v.latest.Tick+1
	v.begun, v.tuning = true, t
	v.before, v.latest = v.latest, v.before
	v.latest.CopyFrom(f)
	v.setAsideRemoteCues()
	if seek {
		if f.Tick > 0 {
			v.latest.Events = v.latest.Events[:0]
		}
		v.before.CopyFrom(f)
		v.cast, v.ghosts, v.effects, v.hud = scene.Cast{}, scene.Cast{}, fx.Effects{}, hud.HUD{}
		v.viewport, v.zones = viewport{}, zone.Zones{}
		v.camera.Cut(&v.latest, t)
	} else {
		v.cast.Corrections.Apply(&v.latest)
		v.camera.Follow(&v.latest, t)
	}
	v.followRoof(seek)
	v.cast.Own = v.own
	v.cast.Observe(&v.latest, v.art.figures, t)
	v.zones.Observe(&v.latest, v.cast.Skins)
	v.effects.Observe(&v.latest, &v.cast, t)
	v.hud.Observe(&v.latest, t)
}

// setAsideRemoteCues leaves only this screen's cues in the latest frame, so that
// nothing which heeds a cue can take a partner's for one of them.
func (v *View) setAsideRemoteCues() {
	all := v.latest.Cues
	v.latest.Cues, v.remoteCues = all[:0], v.remoteCues[:0]
	for _, c := range all {
		if v.own.Warned(&v.latest, c.On) {
			v.latest.Cues = append(v.latest.Cues, c)
		} else {
			v.remoteCues = append(v.remoteCues, c)
		}
	}
}

// ToWorld returns the ground that the last draw put at a pixel. Pixels are in
// the coordinates of the image drawn on, which for a sub-image are its parent's.
func (v *View) ToWorld(pixel geom.Vec) geom.Vec { return v.scene.Lens.ToWorld(pixel.Sub(v.corner)) }

// ToScreen is the inverse of [View.ToWorld].
func (v *View) ToScreen(ground geom.Vec) geom.Vec { return v.scene.Lens.Ground(ground).Add(v.corner) }

// Pace returns how fast the loop should step, 1 being full speed. It drops for
// the last blow of a fight, and while a lone player aims a possession.
func (v *View) Pace() float64 { return v.camera.Pace() }

// Rumble returns how hard a pad should shake for the latest tick, from 0 to 1.
func (v *View) Rumble() float64 { return v.camera.Rumble() }
