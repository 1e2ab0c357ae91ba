package lab

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/game/internal/rating"
	"outnumbered/game/internal/ui"
)

// rateTable has a row for each model: its win rate as a bar, with the interval over it.
func (l *Lab) rateTable(page *ui.Rect, r *rating.Rating, current bool) {
	u, figures, fill := &l.ui, ui.Code, ui.Accent.Fade(0.55)
	if !current {
		figures, fill = figures.In(ui.Faint), ui.Lit
	}
	row := func(style ui.Style, model, rate, time, hits string) (bar ui.Rect) {
		bar = page.CutTop(19)
		u.Text(bar.CutLeft(60), model, style)
		u.Text(bar.CutRight(38), hits, style.To(ui.Right))
		u.Text(bar.CutRight(44), time, style.To(ui.Right))
		u.Text(bar.CutRight(42), rate, style.To(ui.Right))
		return bar
	}
	won, fights := "won", ui.Count(r.Models[0].Fights, "fight")
	if rounds := r.Models[len(r.Models)-1].Fights; rounds > 0 {
		fights = ui.Count(rounds, "fight") + " each"
	}
	if r.Endless {
		won = "lasted"
	}
	u.Text(row(ui.Prose, "model", won, "time", "hits"), fights, ui.Prose)
	for _, t := range r.Models {
		rate, time, hits := "-", "-", "-"
		if t.Fights > 0 {
			rate, hits = fmt.Sprintf("%.0f%%", t.WinRate()), fmt.Sprintf("%.1f", t.HitsTaken())
		}
		if t.HitsTaken() >= 99.95 {
			hits = fmt.Sprintf("%.0f", t.HitsTaken())
		}
		if t.Seconds() > 0 {
			time = fmt.Sprintf("%.0f s", t.Seconds())
		}
		place := row(figures, t.Model, rate, time, hits)
		bar, likely := place.Inset(0, 4), t.Confidence()
		u.Fill(bar, ui.Well)
		if t.Fights == 0 {
			continue
		}
		u.Fill(ui.Rect{X: bar.X, Y: bar.Y, W: bar.W * t.WinRate() / 100, H: bar.H}, fill)
		whisker := ui.Rect{X: bar.Along(likely.Low / 100), Y: bar.Y + 2, W: bar.W * (likely.High - likely.Low) / 100, H: bar.H - 4}
		u.Fill(whisker.Inset(0, whisker.H/2-0.5), figures.Colour)
		u.Fill(whisker.CutLeft(1), figures.Colour)
		u.Fill(whisker.CutRight(1), figures.Colour)
		u.Tip(place, fmt.Sprintf("%d of %d: from %.0f to %.0f%%, at 95%% confidence", t.Wins, t.Fights, likely.Low, likely.High))
	}
	page.CutTop(6)
}

func (l *Lab) medalRows(page *ui.Rect, r *rating.Rating, use func(bronze, silver, gold int)) {
	u := &l.ui
	u.Text(page.CutTop(22), "Suggested medals", ui.Heading)
	m, whyNot := r.Medals()
	if whyNot != "" {
		u.Paragraph(page, whyNot, ui.Prose)
		page.CutTop(6)
		return
	}
	row := page.CutTop(u.Target(24))
	if u.Button(row.CutRight(72), "Use these", ui.Plain) {
		l.tell("The room now has these medals") // first, so that a refusal takes its place
		use(m.Bronze, m.Silver, m.Gold)
		l.rating.medalsAt = l.rating.update
	}
	for i, column := range row.Columns(3, 0) {
		needs := "a win"
		if score := [...]int{m.Bronze, m.Silver, m.Gold}[i]; score > 0 {
			needs = fmt.Sprint(score)
		}
		u.Tip(column, [...]string{"Bronze", "Silver: a usual win for novice and regular", "Gold: a usual win for expert, and beyond plodder"}[i])
		u.Icon(ui.Disc, column.CutLeft(10).Centre(), 5, [...]ui.Colour{0xc77b4aff, 0xb9c6dcff, 0xf3dfa0ff}[i])
		column.CutLeft(4)
		u.Text(column, needs, ui.Code)
	}
	page.CutTop(6)
}

func (l *Lab) causeRows(page *ui.Rect, r *rating.Rating) {
	const most = 3
	u, causes := &l.ui, r.Causes()
	if len(causes) == 0 {
		return
	}
	u.Text(page.CutTop(22), "What hurt them most", ui.Heading)
	for _, c := range causes[:min(len(causes), most)] {
		row := page.CutTop(18)
		u.Text(row.CutRight(38), fmt.Sprintf("%.0f%%", 100*c.Share), ui.Code.To(ui.Right))
		bar := row.CutRight(60).Inset(0, 5)
		u.Fill(bar, ui.Well)
		u.Fill(bar.CutLeft(c.Share*bar.W), ui.Evade)
		u.Text(row, c.Name, ui.Code)
	}
	if l.switchRow(page, "Show where on the map", !l.rating.hideHits) {
		l.rating.hideHits = !l.rating.hideHits
	}
}

// drawHits paints where the models were hit, while the rows show a rating that is up to date.
func (l *Lab) drawHits(cell func(x, y int) ui.Rect) {
	p := &l.rating
	if p.job == nil || p.hideHits || p.currentAt < p.update-1 {
		return
	}
	r, _, _ := p.job.Result()
	if r == nil || len(r.Hits) == 0 {
		return
	}
	most := float64(slices.Max(slices.Collect(maps.Values(r.Hits))))
	for _, c := range slices.SortedFunc(maps.Keys(r.Hits), func(a, b arena.Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }) {
		// A disc's area is its share, so the map reads without colour and leaves the cell in view.
		share, at := float64(r.Hits[c])/most, cell(c.X, c.Y)
		l.ui.Fill(at, ui.Evade.Fade(0.35*share))
		radius := max(0.36*min(at.W, at.H)*math.Sqrt(share), 1)
		l.ui.Icon(ui.Disc, at.Centre(), radius+1.5, ui.Ink.Fade(0.6)) // or it would be lost on a hazard's stripes
		l.ui.Icon(ui.Disc, at.Centre(), radius, ui.Evade.Fade(0.85))
	}
}
