package lab

import (
	"cmp"
	"fmt"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/ui"
)

// objectiveCard says how the fight's objective stands, if it has one.
func (l *Lab) objectiveCard(page *ui.Rect, o *frame.Objective) {
	if o.Type == "" {
		return
	}
	r, pointed := l.card(page, cardLine, paragraph{"objective " + o.Type, ui.Heading}, cmp.Or(string(o.Result), "open"))
	l.crowd.pointedGoal = pointed
	l.showFacts(&r, []fact{standing(o)})
	page.CutTop(4)
}

func standing(o *frame.Objective) fact {
	f, done := fact{colour: ui.Spirit}, fmt.Sprintf("%.0f%%", 100*o.Progress)
	switch data.Objective(o.Type) {
	case data.Hunt:
		f.name, f.detail = fmt.Sprintf("#%d is hunted", o.Target), "runs in "+seconds(o.Left)
		if o.Target == 0 {
			f.name = "the hunted has not come"
		} else if o.Fleeing {
			f.detail = "running for an entrance"
		}
	case data.Survive:
		f.name, f.detail = "hold out", seconds(o.Left)+" left"
	case data.Protect:
		f.name, f.detail = fmt.Sprintf("#%d is protected", o.Target), done+" of its health lost"
	case data.Capture:
		f.name, f.detail = fmt.Sprintf("%d of %d taken", o.Taken, o.Goals), done+" of the next"
		if o.Contested {
			f.detail += " · contested"
		} else if o.Held {
			f.detail += " · held"
		}
	}
	if !o.Open() {
		f.detail = ""
	}
	return f
}

// showObjective circles who is hunted or protected, and the ground or the entrance in question.
func (l *Lab) showObjective(colour ui.Colour) {
	o := &l.session.Fight().Frame().Objective
	if !o.Open() {
		return
	}
	l.ring(o.Target, colour)
	if o.Fleeing || o.Radius > 0 {
		l.circle(o.At, cmp.Or(o.Radius, data.CellSize/2), colour)
	}
}

// showHeat names the rules of heat that hold.
func (l *Lab) showHeat(page *ui.Rect) {
	t := l.session.Fight().Tuning()
	var rules []string
	for _, h := range t.Heats() {
		if h.Level <= t.Heat().Level {
			rules = append(rules, h.Name)
		}
	}
	l.showList(page, fmt.Sprint("heat ", t.Heat().Level), rules)
}

// showBuild names a player's upgrades.
func (l *Lab) showBuild(page *ui.Rect, player int) {
	var upgrades []string
	for _, held := range l.session.Fight().Tuning().Player(player).Build.Held() {
		upgrades = append(upgrades, held.Name)
		if held.Rank > 1 {
			upgrades[len(upgrades)-1] += fmt.Sprintf(" ×%d", held.Rank)
		}
	}
	l.showList(page, "build", upgrades)
}

func (l *Lab) showList(page *ui.Rect, label string, names []string) {
	if len(names) > 0 {
		l.ui.Paragraph(page, label+": "+strings.Join(names, ", "), ui.Small.In(ui.Soft))
		page.CutTop(6)
	}
}
