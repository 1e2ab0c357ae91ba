package render

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/city"
	"outnumbered/render/internal/debug"
	"outnumbered/render/internal/hud"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/sign"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

// Draw fills an image, which may be a part of another, with the fight as it is
// the share alpha of the way from the tick before to the latest.
func (v *View) Draw(screen *ebiten.Image, alpha float64, o Options) {
	if screen.Bounds().Empty() {
		return
	}
	s := v.setStage(screen, space.Clamp(alpha), o.Prompts)

	v.drawRoof(s)
	sign.Ground(s)
	v.effects.DrawGround(s)
	v.drawFigures(s)
	v.effects.DrawAir(s)
	sign.Air(s)
	v.effects.DrawScreen(s)
	drawLayers(s, o)
	s.Flush()

	if !o.HideHUD {
		v.hud.Draw(s)
		s.Flush()
	}
	hud.Messages(s, o.Banner, o.Hint)
	s.Flush()

	sign.Cues(s) // last, since nothing may be drawn over a cue
	s.Flush()
}

func (v *View) setStage(screen *ebiten.Image, alpha float64, prompts Prompts) *stage.Stage {
	v.canvas.Begin(screen)
	v.corner = geom.V(float64(screen.Bounds().Min.X), float64(screen.Bounds().Min.Y))
	v.stage = stage.Stage{
		Canvas: &v.canvas, Cast: &v.cast, Lens: v.camera.Lens(alpha, v.canvas.Size()),
		Frame: &v.latest, Before: &v.before, Alpha: alpha, Prompts: prompts,
	}
	v.cast.Pose(v.stage.Lens, alpha)
	return &v.stage
}

// drawRoof lights the floor under each player, who is then the first thing seen.
func (v *View) drawRoof(s *stage.Stage) {
	v.lamps = v.lamps[:0]
	for _, a := range s.Visible {
		if a.Player != 0 && a.Alive() {
			v.lamps = append(v.lamps, city.Lamp{At: a.At, Radius: 105, Light: a.Figure.Light().Light(0.12)})
		}
	}
	moment := city.Moment{Seconds: (s.Now() + 1) * space.Tick, Locked: s.Frame.Locked, Lamps: v.lamps}
	v.roof.DrawCity(s.Canvas, s.Lens, moment)
	for _, a := range s.Visible {
		if v.fallsBehind(a) {
			a.Figure.Draw(s.Canvas, s.Lens, rig.Style{})
		}
	}
	v.roof.Draw(s.Canvas, s.Lens, moment)
}

func (v *View) fallsBehind(a *stage.Actor) bool { return !a.Alive() && v.roof.Behind(a.At) }

func (v *View) drawFigures(s *stage.Stage) {
	const flashTicks = 5
	for _, a := range s.Visible {
		a.Figure.DrawShadow(s.Canvas, s.Lens)
	}
	for _, a := range s.Visible {
		if v.fallsBehind(a) {
			continue
		}
		since := float64(a.SinceHit) + s.Alpha
		style := rig.Style{Flash: 0.9 * space.Ramp(flashTicks, 1.5, since), Rim: sign.Rim(s.Frame, a.ID)}
		if a.Frozen && since < 2*flashTicks { // the one struck shudders through hitstop
			style.Shift = geom.V(s.Px(1.3)*math.Cos(since*math.Pi), 0)
		}
		a.Figure.Draw(s.Canvas, s.Lens, style)
	}
}

func drawLayers(s *stage.Stage, o Options) {
	if o.Layers&Slots != 0 {
		debug.Slots(s)
	}
	if o.Layers&Hitboxes != 0 {
		debug.Hitboxes(s)
	}
	if o.Layers&Hurtboxes != 0 {
		debug.Hurtboxes(s)
	}
	if o.Layers&Tokens != 0 {
		debug.Tokens(s)
	}
	if o.Layers&Minds != 0 {
		debug.Minds(s, o.Inspection)
	}
}
