package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/render/internal/hud"
	"outnumbered/render/internal/scene"
)

// TouchControls is a stick and buttons on the screen, in its pixels: the Stick and
// the Buttons, the room that the two Thumbs take, the Deck that they stand on if
// that is under the picture, and their Opacity from 0 to 1.
type TouchControls = hud.TouchControls

// TouchButton is one of them. It has At, Radius and Held, the Action that it is
// for, named as in a save's bindings, and whether a lesson has Urged its use.
type TouchButton = hud.TouchButton

// DrawTouch draws the controls of some options over a whole screen, after [View.Draw].
func (v *View) DrawTouch(screen *ebiten.Image, o Options) {
	if o.Touch == nil || len(v.latest.Players) == 0 {
		return
	}
	v.canvas.Begin(screen)
	o.Touch.Draw(&scene.Scene{Canvas: &v.canvas, Cast: &v.cast, Frame: &v.latest, RemoteCues: v.remoteCues, Surface: scene.Surface{Density: o.Density}})
	v.canvas.Flush()
}
