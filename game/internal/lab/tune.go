package lab

import (
	"fmt"
	"slices"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/ui"
)

const searchField = "search"

type tunePanel struct {
	query       string
	onlyChanged bool
	open        map[string]bool // groups
	unfolded    string          // the key whose list of names is being edited
	scroll      ui.Scroll

	// What the filter lets through is worked out again only when it or the values change.
	found   []data.Group
	foundBy filter
}

type filter struct {
	query       string
	onlyChanged bool
	tuning      *data.Tuning
}

func (l *Lab) tunePanel(r ui.Rect) {
	u, p := &l.ui, &l.tune
	l.searchBox(r.CutTop(l.ui.Target(26)))
	r.CutTop(6)
	l.presetRow(r.CutTop(l.ui.Target(24)))
	r.CutTop(6)
	l.helpBox(&r)

	// A row that is being dragged through its default must not vanish under the mouse.
	if f := (filter{p.query, p.onlyChanged, l.tuning}); f != p.foundBy && !u.Dragging() {
		p.found, p.foundBy = l.matching(f), f
	}
	filtered := p.query != "" || p.onlyChanged
	u.List(r, "keys", &p.scroll, func(page *ui.Rect) {
		for _, g := range p.found {
			open := filtered || p.open[g.Name]
			if l.groupRow(page.CutTop(l.ui.Target(27)), g, open) && !filtered {
				p.open[g.Name] = !open
			}
			if open {
				if name, ok := strings.CutPrefix(g.Name, invention.Effects+"."); ok {
					l.sentenceLines(page, "", name)
				}
				l.keyRows(page, g)
			}
		}
		if len(p.found) == 0 {
			u.Text(page.CutTop(40), "No key matches.", ui.Prose)
		}
	})
}

func (l *Lab) search() {
	l.tab = tuneTab
	l.ui.Focus(searchField, l.tune.query)
}

// findKeys opens the Tune tab on the keys whose names contain any of some texts.
func (l *Lab) findKeys(names []string) {
	l.tab, l.tune.query, l.tune.onlyChanged, l.tune.scroll = tuneTab, strings.Join(names, ", "), false, ui.Scroll{}
}

func (l *Lab) searchBox(r ui.Rect) {
	u, p := &l.ui, &l.tune
	if p.query != "" && u.Button(r.CutRight(u.Target(26)), "×", ui.Plain) {
		p.query = ""
		u.Focus(searchField, "")
	}
	u.Fill(r, ui.Well)
	if p.query == "" {
		u.Text(r.Inset(7, 0), "search…", ui.Code.In(ui.Faint))
	}
	u.Text(r.Inset(7, 0), p.query, ui.Code.In(ui.White))
	query, edit := u.Field(r, searchField, p.query)
	if edit == ui.Abandoned {
		query = ""
	}
	if query != p.query {
		p.query, p.scroll = query, ui.Scroll{}
	}
}

func (l *Lab) presetRow(r ui.Rect) {
	u, p := &l.ui, &l.tune
	if u.Button(r.CutRight(52), "Undo", ui.Disabled.When(!l.overrides.CanUndo())) {
		l.undo()
	}
	r.CutRight(6)
	if u.Button(r.CutRight(72), "Changed", ui.Primary.When(p.onlyChanged)) {
		p.onlyChanged, p.scroll = !p.onlyChanged, ui.Scroll{}
	}
	r.CutRight(6)
	u.Text(r.CutLeft(44), "preset", ui.Prose)
	if name, ok := u.Choice(r, "preset", l.overrides.Preset(), l.overrides.Presets); ok {
		l.try(l.overrides.SetPreset(name))
	}
}

// matching returns the keys whose names have every word of the query, or if
// there are none, those whose help does. Commas separate several queries, and
// groups come in the order of those.
func (l *Lab) matching(f filter) (found []data.Group) {
	var queries [][]string // the words of each
	for query := range strings.SplitSeq(strings.Trim(strings.ToLower(f.query), ", "), ",") {
		queries = append(queries, strings.Fields(query))
	}
	for _, text := range []func(data.Key) string{
		func(k data.Key) string { return k.Name },
		func(k data.Key) string { return k.Name + " " + strings.ToLower(k.Help) },
	} {
		firstQuery := func(k data.Key) int {
			searched := text(k)
			lacks := func(word string) bool { return !strings.Contains(searched, word) }
			return slices.IndexFunc(queries, func(words []string) bool { return !slices.ContainsFunc(words, lacks) })
		}
		for _, g := range l.groups {
			var keys []data.Key
			for _, k := range g.Keys {
				if firstQuery(k) >= 0 && (!f.onlyChanged || l.changed(k.Name)) {
					keys = append(keys, k)
				}
			}
			if len(keys) > 0 {
				found = append(found, data.Group{Name: g.Name, Keys: keys})
			}
		}
		rank := func(g data.Group) int { // the lab's own entries first
			if _, _, own := l.ownKey(g.Keys[0].Name); own {
				return 2 * firstQuery(g.Keys[0])
			}
			return 2*firstQuery(g.Keys[0]) + 1
		}
		slices.SortStableFunc(found, func(a, b data.Group) int { return rank(a) - rank(b) })
		if len(found) > 0 {
			break
		}
	}
	return found
}

// changed reports whether a key differs from its default, or is held at it by an edit.
func (l *Lab) changed(key string) bool {
	if _, field, own := l.ownKey(key); own {
		return l.overrides.Edited(key) && field != "extends"
	}
	v, ok := l.tuning.Value(key)
	return ok && !v.Equal(l.overrides.Default(key)) || l.overrides.Edited(key)
}

func (l *Lab) groupRow(r ui.Rect, g data.Group, open bool) (clicked bool) {
	u := &l.ui
	if !u.Shows(r) {
		return false
	}
	r.CutTop(4)
	if u.Over(r) {
		u.Fill(r.Inset(-4, 0), ui.Well)
	}
	whole, arrow, changed := r, ui.Play, 0
	if open {
		arrow = ui.Down
	}
	u.Icon(arrow, geom.V(r.Right()-5, r.Centre().Y), 4, ui.Faint)
	arrowPlace := r.CutRight(18)
	if e, ok := invention.EntryOf(g.Name); ok && open {
		if u.Link(&r, newFromThis, "new from "+g.Name) {
			l.derive(e)
		}
		whole = r
	}
	clicked = u.Clicked(whole, g.Name) || whole == r && u.Clicked(arrowPlace, "fold "+g.Name)
	for _, k := range g.Keys {
		if !open && l.changed(k.Name) {
			changed++
		}
	}
	if changed > 0 {
		u.Text(r.CutRight(70), fmt.Sprintf("%d changed", changed), ui.Small.In(ui.Accent).To(ui.Right))
	}
	u.Fit(r, g.Name, ui.Heading)
	return clicked
}
