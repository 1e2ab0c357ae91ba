package hud

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/stage"
)

// controls lists a lone player's buttons at the bottom right.
func (p page) controls(player *frame.Player) {
	spirit := func(ready bool) paint.Colour {
		if ready {
			return paint.Spirit
		}
		return paint.Muted.Dim(0.75)
	}
	y := p.height - margin - 7
	p.legend(p.width-margin, y-28, paint.Right, answersOf(p.Prompts))
	p.legend(p.width-margin, y, paint.Right, [3]entry{
		{p.Prompts.Move, "MOVE", legendColour, ""},
		{p.Prompts.Possess, "POSSESS", spirit(player.CanPossess || player.FreeHost != 0), ""},
		{p.Prompts.Ultimate, "ULTIMATE", spirit(player.Ultimate), ""},
	})
}

var legendColour = paint.Muted.Dim(1.2)

// entry is a button in a legend. One that answers a cue carries that cue's emblem.
type entry struct {
	key, label string
	colour     paint.Colour
	answer     frame.Answer
}

func answersOf(buttons stage.Prompts) [3]entry {
	return [3]entry{
		{buttons.Attack, "ATTACK", legendColour, ""},
		{buttons.Parry, "PARRY", legendColour, frame.AnswerParry},
		{buttons.Evade, "EVADE", legendColour, frame.AnswerEvade},
	}
}

// legend draws a row of buttons, less those with no name.
func (p page) legend(x, y float64, align paint.Align, row [3]entry) {
	const gap, emblem = 14, 19
	var prompts [len(row)]stage.Prompt
	var starts [len(row)]float64
	width := 0.0
	for i, e := range row {
		if starts[i] = width; e.key == "" {
			continue
		}
		prompts[i] = stage.Prompt{Key: e.key, Label: e.label, Size: 13, Colour: e.colour}
		if width += prompts[i].Width() + gap; e.answer != "" {
			width += emblem
		}
	}
	x -= (width - gap) * float64(align)
	for i, e := range row {
		if e.key == "" {
			continue
		}
		at := p.at(x+starts[i]+p.prompt(x+starts[i], y, prompts[i])+12, y)
		switch e.answer {
		case frame.AnswerParry:
			p.Diamond(at, 10.5*p.point, paint.Ink)
			p.Diamond(at, 7.5*p.point, paint.Parry)
		case frame.AnswerEvade:
			p.Triangle(at.Sub(p.at(0, 2)), geom.V(0, 1), 12*p.point, paint.Ink)
			p.Triangle(at.Sub(p.at(0, 2)), geom.V(0, 1), 8.5*p.point, paint.Evade)
		}
	}
}
