package hud

import (
	"strconv"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

// score draws a player's score, combo and latest awards at the top right. Several
// players' stand side by side, in their order.
func (p page) score(player *frame.Player, st *seat, index int) {
	const awardLife, column = 110, 200
	players, own := len(p.Frame.Players), stage.PlayerColour(player.Player)
	x, y := p.width-margin-8-float64(players-1-index)*column, float64(margin)
	if player.Score == 0 && player.Combo == 0 {
		return
	}
	width := p.write(grouped(player.Score), x, y, 26, paint.Right, paint.White)
	size := 42 + min(float64(player.Combo), 24)/2
	if players > 1 {
		p.write("P"+strconv.Itoa(player.Player), x-width-10, y+3, 17, paint.Right, own)
		size *= 0.8
	}
	y += 36
	if player.Combo > 1 {
		pop := 1 - space.Out(st.climbed.age(p.Stage, 12))
		word := p.write("HITS", x, y+0.72*size-13, 17, paint.Right, own)
		p.write(strconv.Itoa(player.Combo), x-word-8, y+0.36*size-7, size*(1+0.25*pop), paint.Right, paint.White.Mix(own, pop))
		p.meter(x-118, y+0.72*size+4, 118, 6, share(player.ComboLeft), own)
		y += 0.72*size + 30
	}
	for i, award := range st.awards {
		t := award.age(p.Stage, awardLife)
		if t == 1 {
			break
		}
		colour := own.Mix(paint.Muted, min(float64(i), 1)).Fade(space.Ramp(1, 0.8, t))
		right := x + 24*(1-space.Out(t*12))
		right -= p.write(award.detail, right, y, 15, paint.Right, colour) + 9
		p.write(award.text, right, y, 17-2*min(float64(i+players-1), 1), paint.Right, colour)
		y += 22
	}
}
