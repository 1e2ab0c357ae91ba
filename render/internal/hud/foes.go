package hud

import (
	"strconv"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
)

// waveLabel returns how far a fight has come, or nothing if it has one wave.
func waveLabel(f *frame.Frame) string {
	switch {
	case f.Waves > 1:
		return "WAVE " + strconv.Itoa(max(f.Wave, 1)) + " / " + strconv.Itoa(f.Waves)
	case f.Waves == 0 && f.Wave > 0:
		return "WAVE " + strconv.Itoa(f.Wave) + " · ENDLESS"
	}
	return ""
}

// wavesBox is at the top left, under any route.
func (p page) wavesBox(route paint.Box) paint.Box {
	top, height := p.margin, 16.0
	if route != nowhere {
		top = route.Hi.Y + gap
	}
	if waveLabel(p.Frame) != "" {
		height += p.sized(26, 20)
	}
	return boxAt(p.margin, top, p.sized(240, 165), height)
}

// waves says what there is still to beat.
func (p page) waves(box paint.Box) {
	const pipPitch = 10
	if box == nowhere {
		return
	}
	x, y := box.Lo.X, box.Lo.Y+8
	if label := waveLabel(p.Frame); label != "" && p.Frame.Over == "" {
		p.write(label, x, y+2, p.sized(19, 15), paint.Left, paint.White.Mix(paint.Muted, 0.4))
		y = box.Hi.Y - 8
	}
	enemies := p.foesLeft()
	if enemies == 0 {
		return
	}
	x += 12 + p.write(strconv.Itoa(enemies)+" LEFT", x, y, p.sized(15, smallPrint), paint.Left, paint.Muted.Dim(1.15))
	for i := range min(enemies, int((box.Hi.X-x)/pipPitch)) {
		p.meter(x+float64(i)*pipPitch, y-5, 5, 10, share(1), paint.Muted)
	}
}

// foesLeft counts a ghost as well as the body that it hides in.
func (p page) foesLeft() (n int) {
	for _, a := range p.Actors {
		if a.Foe() {
			n++
		}
		if a.Ghost.ID != 0 {
			n++
		}
	}
	return n
}
