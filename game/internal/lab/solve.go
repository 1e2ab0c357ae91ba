package lab

import (
	"errors"
	"fmt"
	"runtime"
	"time"

	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
	"outnumbered/game/internal/lab/solver"
	"outnumbered/game/internal/tune"
	"outnumbered/game/internal/ui"
)

// solvePanel finds values for wished win rates. It shows a form, then a search, then its report.
type solvePanel struct {
	wishes []solveWish
	ranges []tune.Range
	runs   int
	fault  error // of the form, until it is next changed
	typing solveTyping
	view   solveView

	run  *solver.Run // the latest, unless it was cancelled or failed
	back bool        // to the form, from its report

	form, report ui.Scroll
}

// slowSolver is true where a search shares one thread with the game.
const slowSolver = runtime.GOOS == "js"

// solvePrint is small print that can still be read on the smallest screen.
var solvePrint = ui.Style{Face: ui.Small.Face, Size: 11.5, Colour: ui.Muted}

var solveEfforts = []struct {
	name string
	runs int
}{{"Rough", tune.Rough}, {"Careful", tune.Careful}, {"Fine", 4 * tune.Careful}}

func (l *Lab) solvePanel(panel ui.Rect) {
	p := &l.solve
	if p.wishes == nil {
		p.wishes, p.runs = firstSolveWishes(), tune.Careful
		if slowSolver {
			p.runs = tune.Rough
		}
	}
	l.enterSolveNumber()
	if p.run == nil || p.back {
		l.solveForm(panel)
	} else if report, done, _ := p.run.Result(); !done {
		l.solveProgress(panel)
	} else if report != nil {
		l.solveReport(panel, report)
	}
}

// runSolve moves the search on, on any tab and with the lab closed.
func (l *Lab) runSolve(elapsed time.Duration) {
	p, share := &l.solve, background.Busy
	l.enterSolveNumber()
	if l.Previewing() || l.session.Paused() {
		share = background.Idle
	}
	if p.run == nil || !p.run.Update(elapsed, share) {
		return
	}
	report, _, err := p.run.Result()
	switch inView := l.open && l.tab == solveTab; {
	case errors.Is(err, background.ErrCancelled):
		p.run = nil
	case err != nil:
		if p.run, p.fault = nil, err; !inView {
			l.try(err)
		}
	case !inView:
		l.tell("Solve: " + report.Headline())
	}
}

// solveSetup is the fight being played, from its start. Its seed is always the same, so
// that asking again gives the same answer, and the one that the command line gives.
func (l *Lab) solveSetup() fight.Setup {
	setup := l.freshSetup()
	setup.Seed = 1
	if live := l.session.Live(); live != nil {
		setup.Sealed = live.Setup().Sealed
	}
	return setup
}

func (l *Lab) solveStanding() solver.Standing {
	return l.solve.run.Standing(l.solveSetup(), alike)
}

func (p *solvePanel) options() tune.Options {
	o := tune.Options{Ranges: p.ranges, Runs: p.runs}
	for _, w := range p.wishes {
		if w.on {
			o.Wishes = append(o.Wishes, w.Wish)
		}
	}
	return o
}

func (l *Lab) startSolve() {
	p := &l.solve
	run, err := solver.Start(l.solveSetup(), p.options())
	if p.fault = err; err != nil {
		p.back = true
		return
	}
	if p.run != nil {
		p.run.Cancel()
	}
	p.run, p.back, p.report = run, false, ui.Scroll{}
}

func (l *Lab) solveProgress(panel ui.Rect) {
	u, p := &l.ui, &l.solve
	run, now := p.run, p.run.Progress()
	u.List(panel, "search under way", &p.report, func(page *ui.Rect) {
		u.Text(page.CutTop(24), string(now.Stage), ui.Heading)
		bar, total := page.CutTop(10), now.Played+now.Left
		u.Fill(bar, ui.Well)
		u.Fill(bar.CutLeft(bar.W*float64(now.Played)/float64(total)), ui.Accent)
		row := page.CutTop(24)
		u.Text(row, fmt.Sprintf("%d of %d fights", now.Played, total), ui.Prose)
		if left, known := run.TimeLeft(); known {
			u.Text(row, "about "+solveTime(left)+" left", ui.Prose.In(ui.White).To(ui.Right))
		}
		// These are not at the foot, where a double click that started the search would land.
		buttons := page.CutTop(u.Target(26)).Columns(2, 6)
		page.CutTop(6)
		if u.Button(buttons[0], "Cancel", ui.Plain) {
			run.Cancel()
		}
		if run.Options.Runs > tune.Rough && u.Button(buttons[1], "Go rough instead", ui.Plain) {
			p.runs = tune.Rough
			l.startSolve()
		}
		if slowSolver && !l.session.Paused() {
			u.Paragraph(page, "Pause the fight to give the search more of each frame.", ui.Prose.In(ui.Spirit))
		}
		l.solveStaleRows(page)
		page.CutTop(8)
		u.Paragraph(page, run.Setup.Scenario.Name, ui.Heading)
		for _, w := range run.Options.Wishes {
			u.Paragraph(page, fmt.Sprintf("%s should win %s%%", w.Bot, tune.Number(w.Percent)), ui.Code)
		}
		page.CutTop(8)
		u.Paragraph(page, "By varying", ui.Heading)
		for _, r := range run.Options.Ranges {
			u.Paragraph(page, fmt.Sprintf("%s, %s to %s", r.Key, tune.Number(r.Low), tune.Number(r.High)), ui.Code)
		}
		page.CutTop(8)
		u.Paragraph(page, "The search goes on while you play, on any tab and with the lab closed.", solvePrint)
	})
}

// solveTime is rounded enough to hold still.
func solveTime(d time.Duration) string {
	switch {
	case d < 55*time.Second:
		return fmt.Sprintf("%.0f s", max(d.Round(5*time.Second).Seconds(), 5))
	case d < 100*time.Minute:
		return fmt.Sprintf("%.0f min", d.Round(time.Minute).Minutes())
	}
	return fmt.Sprintf("%.0f hours", d.Hours())
}
