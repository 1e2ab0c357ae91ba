package hud

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// In points.
const (
	entryGap    = 14
	entryHeight = 22
	emblemWidth = 21
)

// legend is a player's buttons, in rows.
type legend struct {
	rows  [][]entry
	align paint.Align
	box   paint.Box
}

// entry is a button in a legend. One that answers a cue carries that cue's emblem.
type entry struct {
	scene.Prompt
	answer frame.Answer
}

func entryOf(key, label string, colour paint.Colour, answer frame.Answer) entry {
	return entry{scene.Prompt{Key: key, Label: label, Size: smallPrint, Colour: colour}, answer}
}

func widthOf(row ...entry) float64 {
	width := -float64(entryGap)
	for _, e := range row {
		width += e.Width() + entryGap
		if e.answer != "" {
			width += emblemWidth
		}
	}
	return width
}

// placeLegend puts a lone player's buttons at the bottom right. Of two at a screen,
// each has only the three that matter most, over their own meters.
func (p page) placeLegend(index int, player *frame.Player, meters, boss paint.Box) legend {
	const leastBeside = 300 // any narrower, and it goes over the meters instead
	bounds := p.bounds()
	buttons, plain := p.PromptsOf(player.Player), paint.Muted.Dim(1.2)
	l, foot, room := legend{align: paint.Right}, bounds.Hi.Y, bounds.Size().X
	if p.OwnCount() > 1 {
		l.align, foot, room = paint.Align(index%2), meters.Lo.Y-gap, (room-gap)/2
	} else if beside := bounds.Hi.X - max(meters.Hi.X, boss.Hi.X) - gap; beside >= leastBeside {
		room = beside
	}
	l.add(room,
		entryOf(buttons.Attack, "ATTACK", plain, ""),
		entryOf(buttons.Parry, "PARRY", plain, frame.AnswerParry),
		entryOf(buttons.Evade, "EVADE", plain, frame.AnswerEvade))
	if p.OwnCount() == 1 {
		l.add(room,
			entryOf(buttons.Move, "MOVE", plain, ""),
			entryOf(buttons.Possess, "POSSESS", spiritColour(player.CanPossess || player.FreeHost != 0), ""),
			entryOf(buttons.Ultimate, "ULTIMATE", spiritColour(player.Ultimate), ""))
	}
	if len(l.rows) == 0 {
		return l
	}
	width, height := 0.0, float64(len(l.rows)-1)*p.legendPitch()+entryHeight
	for _, row := range l.rows {
		width = max(width, widthOf(row...))
	}
	l.box = p.place(boxAt(bounds.Lo.X+float64(l.align)*(bounds.Size().X-width), foot-height, width, height))
	return l
}

func spiritColour(ready bool) paint.Colour {
	if ready {
		return paint.Spirit
	}
	return paint.Muted.Dim(0.75)
}

// add starts a row, and more as the room runs out. Buttons with no name are left out.
func (l *legend) add(room float64, entries ...entry) {
	var row []entry
	for _, e := range entries {
		if e.Key == "" {
			continue
		}
		if len(row) > 0 && widthOf(row...)+entryGap+widthOf(e) > room {
			l.rows, row = append(l.rows, row), nil
		}
		row = append(row, e)
	}
	if len(row) > 0 {
		l.rows = append(l.rows, row)
	}
}

func (p page) legendPitch() float64 { return p.sized(28, 24) }

func (p page) legend(l legend) {
	if l.box == nowhere {
		return
	}
	for i, row := range l.rows {
		x := l.box.Lo.X + float64(l.align)*(l.box.Size().X-widthOf(row...))
		y := l.box.Lo.Y + entryHeight/2 + float64(i)*p.legendPitch()
		for _, e := range row {
			p.prompt(x, y, l.box.Hi.X, e.Prompt)
			p.emblem(e.answer, p.at(x+e.Width()+12, y))
			x += widthOf(e) + entryGap
		}
	}
}

func (p page) emblem(answer frame.Answer, at geom.Vec) {
	switch answer {
	case frame.AnswerParry:
		p.Diamond(at, 10.5*p.point, paint.Ink)
		p.Diamond(at, 7.5*p.point, paint.Parry)
	case frame.AnswerEvade:
		p.Triangle(at.Sub(p.at(0, 2)), geom.V(0, 1), 12*p.point, paint.Ink)
		p.Triangle(at.Sub(p.at(0, 2)), geom.V(0, 1), 8.5*p.point, paint.Evade)
	}
}
