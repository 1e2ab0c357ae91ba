package fx

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

const (
	afterImageLife  = 16 // ticks
	mostAfterImages = 12 // each costs as much to draw as a fighter

	// In units a tick.
	runSpeed  = 1.9
	dashSpeed = 3.4
)

// afterImageBlue is what an after-image cools to.
var afterImageBlue = paint.Hex(0x3558c8)

// afterImage is a figure left behind by a dash.
type afterImage struct {
	figure rig.Figure
	born   int
	colour paint.Colour
}

// wake leaves dust behind a body that moves fast, and after-images behind a
// player who dashes.
func (x *Effects) wake(a *scene.Actor, step geom.Vec) {
	speed, beat := step.Len(), x.tick+int(a.ID)
	if speed < runSpeed || a.State == frame.Falling {
		return
	}
	if speed > dashSpeed && beat%3 == 0 || a.Player != 0 && beat%11 == 0 {
		x.dust(a.From, step.Neg(), 1, 7)
	}
	slipping := a.State == frame.Evading || a.State == frame.Dodging
	if a.Player == 0 || a.Winded || !slipping && (a.State != frame.Attacking || speed < dashSpeed) {
		return
	}
	colour := scene.PlayerColour(a.Player)
	if isUltimate(a.Action) {
		colour = paint.Spirit
		middle := space.Above(a.From.Lerp(a.Pos(), 0.5), 20)
		x.add(particle{form: cut, life: 20, at: middle, travel: space.Above(step.Scale(2.6), 0), size: 1.3, colour: colour, layer: behind})
	}
	if beat%3 == 0 && len(x.afterImages) < mostAfterImages {
		x.afterImages = append(x.afterImages, afterImage{a.Animator.Figure(0), x.tick, colour})
	}
}

// propWake leaves a streak and dust behind a prop in flight, and raises dust as one lands.
func (x *Effects) propWake(p *scene.Prop) {
	if p.Landed() {
		x.dust(p.Pos(), geom.Vec{}, 7, 22)
		x.wave(p.Pos(), 24, paint.Steel)
	}
	from, to := p.Path()
	if step := to.Sub(from); p.State == frame.Free && step.Ground().Len() > runSpeed {
		x.add(particle{form: streak, born: 1, life: 12, at: from, travel: step, size: 0.7 * p.Radius, colour: p.Colour.Mix(paint.White, 0.4), layer: behind})
		if x.tick%2 == 0 {
			x.dust(from.Ground(), p.Flight.Neg(), 1, 9)
		}
	}
}

func (x *Effects) drawAfterImages(s *scene.Scene) {
	if s.Quality == scene.Low {
		return
	}
	for i := range x.afterImages {
		g := &x.afterImages[i]
		left := 1 - space.Clamp(s.Since(g.born)/afterImageLife)
		g.figure.Draw(s.Canvas, s.Lens, rig.Style{Silhouette: g.colour.Mix(afterImageBlue, 1-0.6*left*left), Fade: 1 - 0.3*left})
	}
}

// gather draws light in toward a player who holds a charge.
func (x *Effects) gather(p *frame.Player, cast *scene.Cast) {
	body := cast.Actor(p.Body)
	if body == nil || p.Charge <= 0 || p.Tired {
		return
	}
	away := space.Above(x.scatter(geom.Vec{}, 0).Scale(26), x.between(-16, 14))
	x.add(particle{form: fleck, life: 14, at: chest(cast, body.ID, body.Pos()).Add(away), travel: away.Scale(-1), size: 0.6 + 0.7*space.Clamp(p.Charge), colour: scene.PlayerColour(p.Player)})
}
