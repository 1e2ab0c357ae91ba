package hud

import (
	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// In points.
const (
	tagWidth  = 28
	signWidth = 24
)

func (p page) rowPitch() float64 { return p.sized(22, 16) }

// partnersBox holds a row for each remote player, and one for this screen's own link. It
// stands on the first player's meters, or hangs from them when thumbs have sent them to the top.
func (p page) partnersBox(meters paint.Box) paint.Box {
	rows := len(p.Frame.Players) - p.OwnCount()
	if rows == 0 {
		return nowhere
	}
	bounds, width, height := p.bounds(), p.sized(170, 132), float64(rows+1)*p.rowPitch()
	y := meters.Lo.Y - gap - height
	switch {
	case p.UnderThumbs():
		y = meters.Hi.Y + gap
	case meters == nowhere:
		y = bounds.Hi.Y - height
	case p.OwnCount() > 1 && !p.Touch:
		y -= entryHeight + gap // the legend goes between
	}
	return boxAt(bounds.Lo.X, y, width, height)
}

// partners draws the rows. That of the own link is mostly empty, so it is the furthest from the meters.
func (p page) partners(seats []seat, box paint.Box) {
	if box == nowhere {
		return
	}
	y, ownY := box.Lo.Y+1.5*p.rowPitch(), box.Lo.Y+p.rowPitch()/2
	if p.UnderThumbs() {
		y, ownY = ownY, box.Hi.Y-p.rowPitch()/2
	}
	ownLink := scene.LinkGood
	for i := range seats {
		player := &p.Frame.Players[i]
		if !p.Own.Remote(player.Player) {
			ownLink = max(ownLink, p.LinkOf(player.Player))
			continue
		}
		p.partner(player, &seats[i], box, y)
		y += p.rowPitch()
	}
	if ownLink == scene.LinkGood {
		return
	}
	words := "YOU ARE LAGGING"
	if ownLink == scene.LinkAway {
		words = "ON AUTOPILOT"
	}
	p.linkSign(ownLink, box.Lo.X+signWidth/3, ownY)
	p.write(words, box.Lo.X+0.8*signWidth, ownY, smallPrint, paint.Left, ownLink.Icon().Colour())
}

// partner draws a remote player's tag, health and link.
func (p page) partner(player *frame.Player, st *seat, box paint.Box, y float64) {
	colour, health := scene.PlayerColour(player.Player), st.health
	x, width, height := box.Lo.X+tagWidth, box.Size().X-tagWidth-signWidth, p.sized(9, 7)
	p.write(scene.PlayerTag(player.Player), box.Lo.X, y, p.sized(16, smallPrint), paint.Left, colour)
	if body := p.Actor(player.Body); body != nil && p.Fallen(body) {
		word := p.write("DOWN", x, y, smallPrint, paint.Left, paint.Ember.Mix(paint.White, 0.5*p.Pulse(1))) + gap
		x, width, health, colour = x+word, width-word, share(player.Revival), paint.Healing
	} else if health.Share < lowHealth {
		colour = colour.Mix(paint.White, 0.7*p.Pulse(1.5))
	}
	p.meter(x+2, y-height/2, width-2, height, health, colour)
	p.linkSign(p.LinkOf(player.Player), box.Hi.X-signWidth/2+2, y)
}

func (p page) linkSign(link scene.Link, x, y float64) {
	if radius := 0.36 * p.rowPitch() * p.point; link != scene.LinkGood {
		p.Disc(p.at(x, y), 1.35*radius, paint.Ink)
		p.Icon(link.Icon(), p.at(x, y), radius, link.Icon().Colour())
	}
}
