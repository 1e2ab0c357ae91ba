package hud

import (
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// placeNameCard puts the card of a boss who arrives beside the fight, or on an
// upright screen over it: the camera has the boss and the players in the middle.
func (p page) placeNameCard(bar *bossBar) (card panel) {
	bounds, title := p.bounds(), strings.ToUpper(bar.card.Title)
	width, y := min(0.4*p.width, 470), 0.42*p.height
	if p.height > p.width {
		width, y = bounds.Size().X, 0.2*p.height
	}
	for _, size := range [...]float64{p.sized(58, 40), 32, 22} {
		card = panelOf(title, bar.card.Text, size, max(0.34*size, smallPrint), width)
		want := paint.Around(geom.V(bounds.Hi.X-width/2, y), geom.V(width, card.height()))
		if card.box = p.find(want, bounds, p.Taken); card.box != nowhere && card.box.Lo.Dist(want.Lo) < card.height() {
			break
		}
	}
	return card
}

// nameCard slides in from the screen's edge and out again. It goes by the boss's
// progress alone, so it is right on the first picture after a seek.
func (p page) nameCard(bar *bossBar, card panel) {
	body := p.Actor(bar.body)
	if card.box == nowhere || body == nil {
		return
	}
	t, light, box := body.Progress, lightOf(body), card.box
	in, out := space.Out(space.Ramp(0.04, 0.2, t)), space.Ramp(0.9, 1, t)
	strength := p.clearance(box)
	x, height := space.Lerp(p.width+box.Size().Y, box.Lo.X, in*(1-out*out)), box.Size().Y
	far := p.width - x + height
	p.plate(x+0.3*height, box.Lo.Y, far, height, paint.Ink.Fade(0.88*strength))
	p.plate(x+0.3*height-9, box.Lo.Y, 9, height, light.Fade(strength))
	p.plate(x+0.3*height-17, box.Lo.Y, 3, height, light.Fade(0.6*strength))
	p.plate(x, box.Hi.Y-2, far, 2, light.Fade(strength))
	// The words wait for the card, so that none is ever cut by the screen's edge.
	shown := min(space.Ramp(0.13, 0.22, t), space.Ramp(0.92, 0.88, t)) * strength
	p.words(card, 0.4*card.size*space.Ramp(0.3, 0.13, t), paint.White.Fade(shown), light.Mix(paint.White, 0.45).Fade(shown))
}
