package lab

import (
	"fmt"

	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/tune"
	"outnumbered/game/internal/ui"
)

func (l *Lab) solveReport(panel ui.Rect, r *tune.Report) {
	u, p := &l.ui, &l.solve
	buttons := panel.CutBottom(u.Target(28))
	panel.CutBottom(6)
	u.List(panel, "report", &p.report, func(page *ui.Rect) {
		verdict := ui.Heading.In(ui.Accent)
		if !r.Verdict.Met() {
			verdict.Colour = ui.Warm
		}
		u.Paragraph(page, r.Headline(), verdict)
		l.solveStaleRows(page)
		page.CutTop(8)
		for _, k := range r.Keys {
			l.solvedKeyRow(page, k)
		}
		for _, b := range r.Bots {
			l.solvedBotRows(page, b)
		}
		for _, note := range r.Notes() {
			page.CutTop(8)
			u.Paragraph(page, note, ui.Prose.In(ui.Soft))
		}
		page.CutTop(8)
		u.Paragraph(page, r.Method(), solvePrint)
	})

	standing, back := l.solveStanding(), buttons.CutLeft(u.Target(60))
	buttons.CutLeft(6)
	if standing.Stale() {
		if u.Button(buttons.CutLeft(buttons.W/2-3), "Solve again", ui.Primary) {
			l.startSolve()
		}
		buttons.CutLeft(6)
	}
	label, tone := "Apply "+ui.Count(len(r.Values), "value"), ui.Primary.When(r.Verdict.Met())
	switch {
	case len(r.Values) == 0:
		label, tone = "Nothing to apply", ui.Disabled
	case standing.Applied:
		label, tone = "Applied", ui.Disabled
		if !standing.Stale() && u.Button(buttons.CutRight(u.Target(60)), "Undo", ui.Disabled.When(!l.overrides.CanUndo())) {
			l.undo()
		}
		buttons.CutRight(6)
	case standing.Stale():
		label, tone = "Apply anyway", ui.Plain
	}
	if u.Button(buttons, label, tone) && l.try(l.overrides.Apply(overrides.Change{Values: r.Values})) {
		l.tell("Applied. Start the fight again to play it as the models did")
	}
	if u.Button(back, "Back", ui.Plain) {
		p.back = true
	}
}

// solveStaleRows warns if the fight is no longer the one that the search began with.
func (l *Lab) solveStaleRows(page *ui.Rect) {
	var warning string
	switch s := l.solveStanding(); {
	case s.OtherFight:
		warning = fmt.Sprintf("this is for %s as it was, and the fight has changed since.", l.solve.run.Setup.Scenario.Name)
	case len(s.Changed) == 1:
		warning = s.Changed[0] + " has changed since the search began."
	case len(s.Changed) > 1:
		warning = fmt.Sprintf("%s and %d more have changed since the search began.", s.Changed[0], len(s.Changed)-1)
	default:
		return
	}
	page.CutTop(4)
	l.ui.Paragraph(page, "Out of date: "+warning, ui.Prose.In(ui.Warm))
}

func (l *Lab) solvedKeyRow(page *ui.Rect, k tune.Key) {
	u, row := &l.ui, page.CutTop(19)
	change, style := tune.Number(k.Today)+" → "+tune.Number(k.Value), ui.Code.In(ui.Accent)
	if k.Value == k.Today {
		change, style = "stays "+tune.Number(k.Today), ui.Code.In(ui.Muted)
	}
	if u.Width(k.Key+"  "+change, style) > row.W {
		u.Fit(row, k.Key, ui.Code)
		row = page.CutTop(17)
	} else {
		u.Text(row, k.Key, ui.Code)
	}
	u.Text(row, change, style.To(ui.Right))
}

// solvedBotRows draws each rate with its interval, on a scale from 0 to 100% that the wish cuts across.
func (l *Lab) solvedBotRows(page *ui.Rect, b tune.Bot) {
	u, verdict, colour := &l.ui, "met", ui.Accent
	if !b.Met() {
		verdict, colour = "not met", ui.Warm
	}
	page.CutTop(10)
	title := page.CutTop(20)
	u.Text(title.CutRight(52), verdict, ui.Heading.In(colour).To(ui.Right))
	u.Fit(title, fmt.Sprintf("%s should win %s%%", b.Bot, tune.Number(b.Percent)), ui.Heading)

	chart := page.CutTop(26)
	u.Fill(chart, ui.Well)
	for quarter := 1.0; quarter < 4; quarter++ {
		u.Fill(ui.Rect{X: chart.Along(quarter / 4), Y: chart.Y, W: 1, H: chart.H}, ui.Raised)
	}
	lanes := chart.Inset(0, 2)
	page.CutTop(3)
	for _, line := range []struct {
		name   string
		rate   tune.Rate
		colour ui.Colour
	}{{"today", b.Today, ui.Muted}, {"tuned, on fresh seeds", b.Checked, colour}} {
		lane, in := lanes.CutTop(11).Inset(0, 2), line.rate.Interval()
		u.Fill(ui.Rect{X: lane.Along(in.Low / 100), Y: lane.Y, W: lane.W * (in.High - in.Low) / 100, H: lane.H}, line.colour.Fade(0.4))
		u.Icon(ui.Disc, ui.Rect{X: lane.Along(line.rate.Percent() / 100), Y: lane.Y, H: lane.H}.Centre(), 3.5, line.colour)
		row := page.CutTop(17)
		u.Text(row, line.name, solvePrint.In(line.colour))
		u.Text(row, line.rate.String(), ui.Code.In(line.colour).To(ui.Right))
	}
	u.Fill(ui.Rect{X: chart.Along(b.Percent/100) - 0.75, Y: chart.Y - 2, W: 1.5, H: chart.H + 4}, ui.White)
}
