package hud

import (
	"strconv"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// In points.
const (
	awardPitch = 22
	awardSlide = 8 // an award comes in from this far to the right
)

// scoreBox is at the top right. Several players' stand side by side, in their order.
func (p page) scoreBox(index int) paint.Box {
	width, fromRight := p.sized(205, 168), float64(p.OwnCount()-1-index)
	return boxAt(p.width-p.margin-width-fromRight*(width+gap), p.margin, width, p.sized(92, 64))
}

// score draws a player's score and combo.
func (p page) score(player *frame.Player, st *seat, box paint.Box) {
	if box == nowhere || player.Score == 0 && player.Combo == 0 {
		return
	}
	own, tag := scene.PlayerColour(player.Player), display(p.sized(17, smallPrint))
	x, room := box.Hi.X-awardSlide, box.Size().X-awardSlide
	score, size := scene.Grouped(player.Score), p.sized(26, 20)
	y := box.Lo.Y + size/2
	width := p.write(score, x, y, shrunk(score, size, room-tag.Width("P2")-gap), paint.Right, paint.White)
	size = p.sized(42, 26) + p.sized(12, 6)*space.Ramp(0, 24, float64(player.Combo))
	if p.OwnCount() > 1 {
		p.write(scene.PlayerTag(player.Player), x-width-gap, y+2, tag.Size, paint.Right, own)
		size *= 0.8
	}
	if player.Combo <= 1 {
		return
	}
	pop, combo, baseline := 1-space.Out(st.climbed.age(p.Scene, 12)), strconv.Itoa(player.Combo), box.Hi.Y-p.sized(17, 13)
	word := p.write("HITS", x, baseline-0.36*tag.Size, tag.Size, paint.Right, own) + gap
	size = shrunk(combo, size*(0.85+0.2*pop), room-word)
	p.write(combo, x-word, baseline-0.36*size, size, paint.Right, paint.White.Mix(own, pop))
	bar := p.sized(118, 90)
	p.meter(x-bar, box.Hi.Y-6, bar, 6, share(player.ComboLeft), own)
}

// placeAwards takes as many rows as are free right under a score.
func (p page) placeAwards(score paint.Box) paint.Box {
	for rows := p.sized(mostAwards, 1); rows > 0 && score != nowhere; rows-- {
		want := boxAt(score.Lo.X, score.Hi.Y+gap, score.Size().X, rows*awardPitch)
		if box := p.findAside(want); box.Lo.Dist(want.Lo) < 1 {
			return p.take(box)
		}
	}
	return nowhere
}

// awards lists what a player has lately been given points for.
func (p page) awards(player *frame.Player, st *seat, box paint.Box) {
	const life = 110
	for i, award := range st.awards {
		t, y := award.age(p.Scene, life), box.Lo.Y+(float64(i)+0.5)*awardPitch
		if t == 1 || y > box.Hi.Y {
			break
		}
		older := min(float64(i), 1)
		colour := scene.PlayerColour(player.Player).Mix(paint.Muted, older).Fade(space.Ramp(1, 0.8, t))
		x := box.Hi.X - awardSlide*space.Out(t*12)
		points := p.write(award.detail, x, y, p.sized(15, smallPrint), paint.Right, colour) + gap
		room := box.Size().X - awardSlide - points
		size := shrunk(award.text, p.sized(17-2*older, smallPrint), room)
		p.write(display(size).Elide(award.text, room), x-points, y, size, paint.Right, colour)
	}
}
