package hud

import (
	"slices"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// nameCard introduces a boss who arrives.
type nameCard struct {
	panel
	forBar bool // it has the place of the boss's bar, which waits
}

// placeNameCard puts it beside the fight, or on a tall screen over it: the camera
// has the boss and the players in the middle. A phone has only the bar's place for it.
func (p page) placeNameCard(boss data.Card, bar paint.Box) nameCard {
	bounds, title := p.bounds(), strings.ToUpper(boss.Title)
	tall := p.height > 1.5*p.width
	width, y := min(0.4*p.width, 470), 0.42*p.height
	if tall {
		width, y = bounds.Size().X, 0.18*p.height
	}
	for _, size := range [...]float64{p.sized(58, 40), 32} {
		card := panelOf(title, boss.Text, size, max(0.34*size, smallPrint), width)
		want := paint.Around(geom.V(bounds.Hi.X-width/2, y), geom.V(width, card.height()))
		card.box = p.find(want, bounds, p.Taken)
		if card.box != nowhere && card.box.Lo.X > want.Lo.X-gap && (tall && card.box.Hi.Y < 0.33*p.height || p.width > p.height) {
			return nameCard{card, false}
		}
	}
	if bar == nowhere {
		return nameCard{}
	}
	width = max(bar.Size().X, min(300, bounds.Size().X))
	if p.UnderThumbs() {
		width = bar.Size().X
	}
	card := panelOf(title, boss.Text, 21, smallPrint, width)
	others := slices.DeleteFunc(slices.Clone(p.Taken), func(b paint.Box) bool { return b.Holds(bar.Middle().Scale(p.point)) })
	card.box = p.find(paint.Around(bar.Middle(), geom.V(width, card.height())), bounds, others)
	return nameCard{card, card.box != nowhere}
}

// nameCard slides in from the screen's edge and out again. It goes by the boss's
// progress alone, so it is right on the first picture after a seek.
func (p page) nameCard(bar *bossBar, card nameCard) {
	body := p.Actor(bar.body)
	if card.box == nowhere || body == nil {
		return
	}
	t, light, box := body.Progress, lightOf(body), card.box
	in, out := space.Out(space.Ramp(0.04, 0.2, t)), space.Ramp(0.9, 1, t)
	strength := p.clearance(box)
	x, height := space.Lerp(p.width+box.Size().Y, box.Lo.X, in*(1-out*out)), box.Size().Y
	far := p.width - x + height
	if card.forBar {
		far = box.Size().X
	}
	p.plate(x+0.3*height, box.Lo.Y, far, height, paint.Ink.Fade(0.88*strength))
	p.plate(x+0.3*height-9, box.Lo.Y, 9, height, light.Fade(strength))
	p.plate(x+0.3*height-17, box.Lo.Y, 3, height, light.Fade(0.6*strength))
	p.plate(x, box.Hi.Y-2, far, 2, light.Fade(strength))
	// The words wait for the card, so that none is ever cut by the screen's edge.
	shown := min(space.Ramp(0.13, 0.22, t), space.Ramp(0.92, 0.88, t)) * strength
	p.words(card.panel, 0.4*card.size*space.Ramp(0.3, 0.13, t), paint.White.Fade(shown), light.Mix(paint.White, 0.45).Fade(shown))
}
