package hud

import (
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/stage"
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

// waves says at the left what there is still to beat.
func (p page) waves(y float64) {
	const mostPips = 16
	if label := waveLabel(p.Frame); label != "" && p.Frame.Over == "" {
		p.write(label, margin, y, 19, paint.Left, paint.White.Mix(paint.Muted, 0.4))
		y += 26
	}
	enemies := 0
	for _, a := range p.Actors {
		if a.Foe() {
			enemies++
		}
	}
	if enemies == 0 {
		return
	}
	x := margin + 12 + p.write(strconv.Itoa(enemies)+" LEFT", margin, y, 15, paint.Left, paint.Muted.Dim(1.15))
	for i := range min(enemies, mostPips) {
		p.meter(x+float64(i)*10, y-5, 5, 10, share(1), paint.Muted)
	}
}

func (p page) boss() *stage.Actor {
	for _, a := range p.Actors {
		if a.Stage > 0 && a.Alive() {
			return a
		}
	}
	return nil
}

const bossBarWidth = 400

// bossBarTop puts the bar at the foot of the screen, since a boss is tall and
// its head needs the top. It goes between the corners, or over them if they are too close.
func (p page) bossBarTop() float64 {
	const corner = 425
	if p.width < bossBarWidth+2*corner {
		return p.height - 158
	}
	return p.height - margin - 18
}

// footer returns how far down the middle of the page is free.
func (p page) footer() float64 {
	if p.boss() != nil {
		return min(p.bossBarTop()-36, p.height-140)
	}
	return p.height - 140
}

func (p page) bossBar() {
	boss := p.boss()
	if boss == nil {
		return
	}
	x, y := (p.width-bossBarWidth)/2, p.bossBarTop()
	colour, status := paint.White, "EXPOSED"
	if boss.Warded {
		figure := boss.Animator.Figure(1)
		colour, status = figure.Light(), "WARDED BY ITS SUMMONS"
	}
	name := p.write(strings.ToUpper(boss.Kind), x, y-17, 21, paint.Left, paint.White)
	p.write("PHASE "+strconv.Itoa(boss.Stage), x+name+12, y-15, 13, paint.Left, paint.Muted.Dim(1.2))
	p.write(status, x+bossBarWidth, y-15, 13, paint.Right, colour)
	p.meter(x, y, bossBarWidth, 12, boss.Health, colour)
	if boss.Strain > 0 {
		p.meter(x-5, y+18, bossBarWidth, 4, share(boss.Strain), stage.Steel)
	}
}
