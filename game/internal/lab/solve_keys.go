package lab

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/tune"
	"outnumbered/game/internal/ui"
)

// solveKeyRows lists the numbers that the Tune tab is showing, under its search. A key
// that has been ticked stays in the list when the search moves on.
func (l *Lab) solveKeyRows(page *ui.Rect) {
	u, p := &l.ui, &l.solve
	u.Text(page.CutTop(22), "What may change", ui.Heading)
	l.searchBox(page.CutTop(u.Target(26)))
	page.CutTop(4)

	inView := l.numbersInView()
	for _, r := range slices.Clone(p.ranges) {
		if !slices.ContainsFunc(inView, func(g data.Group) bool { return slices.ContainsFunc(g.Keys, keyNamed(r.Key)) }) {
			l.solveKeyRow(page, l.solveKey(r), r.Key)
		}
	}
	for _, g := range inView {
		u.Fit(page.CutTop(22), g.Name, ui.Heading.In(ui.Muted))
		for _, k := range g.Keys {
			l.solveKeyRow(page, k, strings.TrimPrefix(k.Name, g.Name+"."))
		}
	}
	if len(inView) == 0 {
		page.CutTop(4)
		u.Paragraph(page, "No number is in view. Search here, or open a group on the Tune tab.", ui.Prose)
	}
}

func keyNamed(name string) func(data.Key) bool {
	return func(k data.Key) bool { return k.Name == name }
}

// solveView is the keys in view, and what they were worked out from.
type solveView struct {
	groups []data.Group
	by     filter
}

func (l *Lab) numbersInView() []data.Group {
	t, view := &l.tune, &l.solve.view
	if f := (filter{t.query, t.onlyChanged, l.tuning}); f != view.by {
		view.groups, view.by = nil, f
		for _, g := range l.matching(f) {
			if g.Keys = slices.DeleteFunc(g.Keys, func(k data.Key) bool { return tune.Variable(k, l.tuning) != nil }); len(g.Keys) > 0 {
				view.groups = append(view.groups, g)
			}
		}
	}
	if t.query != "" || t.onlyChanged {
		return view.groups
	}
	return slices.DeleteFunc(slices.Clone(view.groups), func(g data.Group) bool { return !t.open[g.Name] })
}

// solveKey returns the key of a range. One that has since been undone keeps its row, to be unticked.
func (l *Lab) solveKey(r tune.Range) data.Key {
	for _, g := range l.groups {
		if !strings.HasPrefix(r.Key, g.Name) {
			continue
		}
		if i := slices.IndexFunc(g.Keys, keyNamed(r.Key)); i >= 0 {
			return g.Keys[i]
		}
	}
	return data.Key{Name: r.Key, Min: r.Low, Max: max(r.High, r.Low+1)}
}

func (p *solvePanel) rangeOf(key string) int {
	return slices.IndexFunc(p.ranges, func(r tune.Range) bool { return r.Key == key })
}

func (l *Lab) solveKeyRow(page *ui.Rect, k data.Key, label string) {
	u, p := &l.ui, &l.solve
	row, at := page.CutTop(u.Target(24)), p.rangeOf(k.Name)
	if at < 0 && !u.Shows(row) {
		return
	}
	value, _ := l.tuning.Value(k.Name)
	today, _ := value.Number()
	u.Tip(row, k.Help)
	shown, style := formatNumber(today, k)+shortUnits[k.Unit], ui.Code.In(ui.Muted).To(ui.Right)
	u.Text(row.CutRight(u.Width(shown, style)+8), shown, style)
	clicked := l.solveTick(row, "vary "+k.Name, label, at >= 0)
	if at >= 0 {
		l.solveEndRow(page, k, today, "from", func(r *tune.Range) *float64 { return &r.Low })
		l.solveEndRow(page, k, today, "to", func(r *tune.Range) *float64 { return &r.High })
		page.CutTop(4)
	}
	switch {
	case !clicked:
	case at >= 0:
		p.ranges, p.fault = slices.Delete(p.ranges, at, at+1), nil
	case len(p.ranges) == tune.MostKeys:
		p.fault = fmt.Errorf("a search varies at most %d keys", tune.MostKeys)
	default:
		p.ranges, p.fault = append(p.ranges, tune.Suggest(k, today)), nil
	}
}

// solveEndRow is one end of a range. The notch is today's value.
func (l *Lab) solveEndRow(page *ui.Rect, k data.Key, today float64, label string, end func(*tune.Range) *float64) {
	u, p := &l.ui, &l.solve
	row, r := page.CutTop(u.Target(21)), &p.ranges[p.rangeOf(k.Name)]
	row.CutLeft(20)
	u.Text(row.CutLeft(40), label, ui.Prose)
	l.solveNumber(row.CutRight(72), "value "+label+" "+k.Name, tune.Number(*end(r)), shortUnits[k.Unit], func(text string) error {
		n, err := solveEnd(k, text)
		if at := p.rangeOf(k.Name); err == nil && at >= 0 {
			*end(&p.ranges[at]) = n
		}
		return err
	})
	row.CutRight(10)
	track := k
	if today > 0 { // it is for values near today's, and any other can be typed
		track.Max = min(k.Max, math.Ceil(5*today))
	}
	s := scaleOf(track, today)
	u.Fill(ui.Around(geom.V(row.Along(s.share(today)), row.Centre().Y), 6).Inset(5.25, 0), ui.Muted)
	if share, dragged := u.Slider(row, label+" "+k.Name, s.share(*end(r)), ui.Faint); dragged {
		n := s.value(share)
		*end(r), p.fault = n, nil
		r.Low, r.High = min(r.Low, n), max(r.High, n) // one end pushes the other along
	}
}

func solveEnd(k data.Key, text string) (float64, error) {
	n, hasUnit := typedFor(k, text).Number()
	var err error
	if !hasUnit {
		n, err = tune.ParseNumber(text)
	}
	if err == nil {
		err = tune.Fits(k, n)
	}
	if err != nil {
		return 0, fmt.Errorf("%s: %w", k.Name, err)
	}
	return n, nil
}
