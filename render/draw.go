package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/render/internal/indicator"
	"outnumbered/render/internal/place"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// Draw fills an image, which may be a part of another, with the fight as it is
// the share alpha of the way from the tick before to the latest.
func (v *View) Draw(screen *ebiten.Image, alpha float64, o Options) {
	if screen.Bounds().Empty() {
		return
	}
	s, hint := v.setScene(screen.Bounds(), space.Clamp(alpha), o)
	v.canvas.Begin(screen)
	v.drawScene(s, o)
	hint.Draw(&v.canvas, s.Lens.Size.Y, v.viewport.goal) // opaque, over whatever has strayed into its band
	v.canvas.Flush()
}

func (v *View) drawScene(s *scene.Scene, o Options) {
	layout := v.hud.Arrange(s, o.Banner, o.HideHUD) // first, since labels keep out of it

	v.drawBackdrop(s)
	v.drawSigns(s)
	v.zones.DrawGround(s)
	v.effects.DrawExplosions(s)
	v.zones.DrawWarnings(s)
	v.effects.DrawGround(s)
	indicator.Ground(s)
	v.drawFigures(s, o)
	indicator.Tags(s)
	v.effects.DrawAir(s)
	v.zones.DrawAir(s)
	v.effects.DrawScreen(s)
	s.FlushShapes() // bodies follow, whose costlier shader a flash must not pay for
	v.revealPlayers(s)
	indicator.Air(s)
	v.drawLayers(s, o)
	s.Flush()

	v.hud.Draw(&layout)
	place.Pointers(s)
	s.Flush()

	indicator.Cues(s) // last, since nothing may be drawn over a cue
	s.Flush()
}

// drawSigns goes before the figures, so that a label never covers a fighter.
func (v *View) drawSigns(s *scene.Scene) {
	for i := range s.Signs {
		door := v.roof.IsEntrance(s.Signs[i].At)
		if !door {
			place.Furnish(s, &s.Signs[i])
		}
		place.Board(s, &s.Signs[i], door)
	}
}
