package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/render/internal/city"
	"outnumbered/render/internal/indicator"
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

	v.drawRoof(s)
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
	indicator.Pointers(s)
	s.Flush()

	indicator.Cues(s) // last, since nothing may be drawn over a cue
	s.Flush()
}

// drawRoof lights the floor under each player, who is then the first thing seen,
// and by each open sign.
func (v *View) drawRoof(s *scene.Scene) {
	v.lamps, v.doors = v.lamps[:0], v.doors[:0]
	reach := 1.0
	if s.Quality == Low {
		reach = 0.55
	}
	for _, sign := range s.Signs {
		if v.roof.IsEntrance(sign.At) {
			v.doors = append(v.doors, city.Door{At: sign.At, Locked: sign.Locked, Light: sign.Icon.Colour()})
		}
		if !sign.Locked {
			v.lamps = append(v.lamps, city.Lamp{At: sign.At, Radius: 100 * reach, Light: sign.Icon.Colour().Light(0.16)})
		}
	}
	for _, a := range s.Visible {
		if a.Player != 0 && a.Alive() {
			v.lamps = append(v.lamps, city.Lamp{At: a.At, Radius: 105 * reach, Light: a.Figure.Light().Light(0.12)})
		}
	}
	moment := city.Moment{Seconds: (s.Now() + 1) * space.Tick, Locked: s.Frame.Locked, Lamps: v.lamps, Doors: v.doors}
	v.roof.DrawCity(s.Canvas, s.Lens, moment)
	for a, p := range s.BackToFront() {
		if v.fallsBehind(a, p) {
			s.FlushShapes()
			drawBody(s, a, p)
		}
	}
	v.roof.Draw(s.Canvas, s.Lens, s.Floor, moment)
}

// drawSigns goes before the figures, so that a label never covers a fighter.
func (v *View) drawSigns(s *scene.Scene) {
	for i := range s.Signs {
		door := v.roof.IsEntrance(s.Signs[i].At)
		if !door {
			indicator.Place(s, &s.Signs[i])
		}
		indicator.Board(s, &s.Signs[i], door)
	}
}
