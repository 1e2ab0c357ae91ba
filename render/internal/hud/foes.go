package hud

import (
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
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
	enemies := 0
	for _, a := range p.Actors {
		if a.Foe() {
			enemies++
		}
	}
	if enemies == 0 {
		return
	}
	x += 12 + p.write(strconv.Itoa(enemies)+" LEFT", x, y, p.sized(15, smallPrint), paint.Left, paint.Muted.Dim(1.15))
	for i := range min(enemies, int((box.Hi.X-x)/pipPitch)) {
		p.meter(x+float64(i)*pipPitch, y-5, 5, 10, share(1), paint.Muted)
	}
}

// stagesOf returns a boss's stages, or none if the tuning does not know its kind.
func (p page) stagesOf(boss *scene.Actor) (stages []*data.Stage) {
	if kind := p.Tuning.Kind(boss.Kind); kind != nil {
		for _, name := range kind.Stages {
			stages = append(stages, p.Tuning.Stage(name))
		}
	}
	return stages
}

// canWard reports whether a boss's present stage calls summons that ward it.
func canWard(boss *scene.Actor, stages []*data.Stage) bool {
	i := boss.Stage - 1
	return i >= 0 && i < len(stages) && stages[i].Ward && len(stages[i].Summons) > 0
}

// placeBossBar puts the bar at the foot of the screen, since a boss is tall and
// its head needs the top. It is as wide as it can be and still stay low.
func (p page) placeBossBar() paint.Box {
	const height = 50
	if p.Boss() == nil {
		return nowhere
	}
	var want paint.Box
	for _, width := range [...]float64{p.sized(400, 320), 280, 210} {
		want = boxAt((p.width-width)/2, p.height-p.margin-height, width, height)
		if box := p.findAside(want); box.Lo.Y > want.Lo.Y-height {
			return p.take(box)
		}
	}
	// With no room at the foot, the top is better than the middle. On an upright
	// phone, a place above the meters is as good as in the middle.
	if box := p.findAside(want); box != nowhere && (!p.Touch || p.UnderThumbs()) {
		return p.take(box)
	}
	return p.insist(boxAt(want.Lo.X, p.margin, want.Size().X, height))
}

func (p page) bossBar(box paint.Box) {
	if box == nowhere {
		return
	}
	boss, size, small := p.Boss(), p.sized(21, 17), display(smallPrint)
	x, y, width := box.Lo.X, box.Lo.Y+28, box.Size().X
	stages, name, colour := p.stagesOf(boss), strings.ToUpper(boss.Kind), paint.White
	var phase, status string
	if boss.Stage > 0 && len(stages) != 1 {
		phase = "PHASE " + strconv.Itoa(boss.Stage)
	}
	if canWard(boss, stages) {
		status = "EXPOSED"
	}
	if boss.Warded {
		figure := boss.Animator.Figure(1)
		colour, status = figure.Light(), "WARDED BY ITS SUMMONS"
		if display(size).Width(name)+small.Width(phase+status)+3*gap > width {
			status = "WARDED"
		}
	}
	room := width - p.write(status, x+width, y-15, smallPrint, paint.Right, colour) - gap
	used := p.write(display(size).Elide(name, room), x, y-17, size, paint.Left, paint.White) + gap
	if used+small.Width(phase) <= room {
		p.write(phase, x+used, y-15, smallPrint, paint.Left, paint.Muted.Dim(1.2))
	}
	p.meter(x, y, width, 12, boss.Health, colour)
	for _, stage := range stages { // a notch where each begins
		if stage.Below > 0 && stage.Below < 1 {
			p.plate(x+width*stage.Below-1, y, 2.5, 12, paint.Ink)
		}
	}
	if boss.Strain > 0 {
		p.meter(x-5, y+18, width, 4, share(boss.Strain), paint.Steel)
	}
}
