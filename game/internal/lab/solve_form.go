package lab

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/tune"
	"outnumbered/game/internal/ui"
)

type solveWish struct {
	tune.Wish
	on bool
}

func firstSolveWishes() []solveWish {
	return []solveWish{{tune.Wish{Bot: "novice", Percent: 30}, false}, {tune.Wish{Bot: "regular", Percent: 60}, true}, {tune.Wish{Bot: "expert", Percent: 90}, false}}
}

func (l *Lab) solveForm(panel ui.Rect) {
	u, p := &l.ui, &l.solve
	l.solveButtons(&panel)
	u.List(panel, "wishes and keys", &p.form, func(page *ui.Rect) {
		top := page.CutTop(u.Target(22))
		if p.run != nil && u.Button(top.CutRight(92), "Last search", ui.Plain) {
			p.back = false
		}
		u.Text(top, "Who should win how often", ui.Heading)
		l.solveWishRows(page)
		page.CutTop(8)
		l.solveKeyRows(page)
	})
}

// solveButtons cuts the foot off the form.
func (l *Lab) solveButtons(panel *ui.Rect) {
	u, p := &l.ui, &l.solve
	row, o := panel.CutBottom(u.Target(28)), p.options()
	interval := bots.Wilson(p.runs/2, p.runs)
	status := paragraph{fmt.Sprintf("%s and %s: %d fights, good to ±%.0f points.",
		ui.Count(len(o.Ranges), "key"), ui.Count(len(o.Wishes), "model"), o.Fights(), (interval.High-interval.Low)/2), solvePrint}
	switch {
	case p.fault != nil:
		status = paragraph{solveSentence(p.fault), solvePrint.In(ui.Warm)}
	case len(o.Ranges) == 0:
		status.text = "Tick the keys that may change."
	case len(o.Wishes) == 0:
		status.text = "Tick a model, and say how often it should win."
	}
	note := panel.CutBottom(min(l.height([]paragraph{status}, panel.W)+12, panel.H/2))
	u.Fill(note.CutTop(1), ui.Well)
	note.CutTop(5)
	u.FitParagraph(&note, status.text, status.style)

	start, tone := row.CutRight(92), ui.Primary
	if len(o.Ranges) == 0 || len(o.Wishes) == 0 {
		tone = ui.Disabled
	}
	row.CutRight(10)
	for i, r := range row.Columns(len(solveEfforts), 2) {
		effort := solveEfforts[i]
		if u.Button(r, effort.name, ui.Plain) {
			p.runs = effort.runs
		}
		if p.runs == effort.runs {
			u.Fill(r.CutBottom(2), ui.Accent)
		}
	}
	if u.Button(start, "Find values", tone) {
		l.startSolve()
	}
}

// solveSentence leaves the first letter alone, since that may be a key's.
func solveSentence(err error) string {
	if text := err.Error(); strings.HasSuffix(text, "?") {
		return text
	}
	return err.Error() + "."
}

func (l *Lab) solveWishRows(page *ui.Rect) {
	u, p := &l.ui, &l.solve
	for i := range p.wishes {
		w, row, fill := &p.wishes[i], page.CutTop(u.Target(24)), ui.Faint
		set := func(text string) error {
			var typed tune.Wish
			err := typed.UnmarshalText([]byte(w.Bot + "=" + text))
			if err == nil {
				p.wishes[i].Percent, p.wishes[i].on = typed.Percent, true
			}
			return err
		}
		if w.on {
			fill = ui.Accent
		}
		l.solveNumber(row.CutRight(u.Target(44)), "percent for "+w.Bot, tune.Number(w.Percent), "%", set)
		row.CutRight(10)
		if share, dragged := u.Slider(row.CutRight(120), "rate for "+w.Bot, w.Percent/100, fill); dragged {
			p.fault = set(tune.Number(5 * math.Round(20*share)))
		}
		row.CutRight(8)
		if l.solveTick(row, "wish for "+w.Bot, w.Bot, w.on) {
			w.on, p.fault = !w.on, nil
		}
	}
	others := slices.DeleteFunc(l.tuning.BotNames(), func(name string) bool {
		return slices.ContainsFunc(p.wishes, func(w solveWish) bool { return w.Bot == name })
	})
	if len(others) == 0 {
		return
	}
	page.CutTop(3)
	row := page.CutTop(u.Target(22))
	if name, ok := u.Choice(row.CutLeft(150), "another model", "another model", func() []string { return others }); ok {
		p.wishes = append(p.wishes, solveWish{tune.Wish{Bot: name, Percent: 50}, true})
	}
}

// solveTick is a box and its label, and reports a click on either.
func (l *Lab) solveTick(row ui.Rect, name, label string, on bool) (clicked bool) {
	u, style := &l.ui, ui.Code
	if u.Over(row) {
		u.Fill(row.Inset(-4, 0), ui.Well.Fade(0.7))
	}
	clicked = u.Clicked(row, name)
	box := ui.Around(row.CutLeft(13).Centre(), 6.5)
	if on {
		style = style.In(ui.Accent)
		u.Edge(box, ui.Accent)
		u.Fill(box.Inset(3, 3), ui.Accent)
	} else {
		u.Edge(box, ui.Faint)
	}
	row.CutLeft(7)
	u.Fit(row, label, style)
	return clicked
}

// solveTyping is the number that is being typed. It is entered when its field loses
// the keys in any way but Escape.
type solveTyping struct {
	field, was, text string
	enter            func(text string) error
}

func (l *Lab) solveNumber(r ui.Rect, name, text, unit string, enter func(string) error) {
	u := &l.ui
	if u.Over(r) {
		u.Edge(r.Inset(-3, 2), ui.Lit)
	}
	if !u.Focused(name) {
		u.Fit(r, text+unit, ui.Code.In(ui.White).To(ui.Right))
	}
	switch typed, edit := u.Field(r.Inset(-3, 0), name, text); edit {
	case ui.Typing, ui.Entered:
		l.solve.typing = solveTyping{name, text, typed, enter}
	case ui.Abandoned:
		l.solve.typing = solveTyping{}
	}
}

func (l *Lab) enterSolveNumber() {
	p := &l.solve
	if t := p.typing; t.field != "" && !l.ui.Focused(t.field) {
		if p.typing = (solveTyping{}); t.text != t.was {
			p.fault = t.enter(t.text)
			l.try(p.fault) // since the click that ended the typing may start a search
		}
	}
}
