package lab

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/preview"
	"outnumbered/game/internal/ui"
)

// helpBox tells of the key that the mouse was last over.
type helpBox struct {
	key   data.Key
	fault error // of the last edit to it

	refused refusal

	// What the fairness floors do to each key is worked out once for each tuning.
	floors   map[string]string
	floorsOf *data.Tuning
}

func (h *helpBox) show(k data.Key) {
	if k.Name != h.key.Name {
		h.key, h.fault = k, nil
	}
}

// refusal is why an edit was not made. It is told under its key's row until the values change.
type refusal struct {
	key, problem string
	of           *data.Tuning
	told         bool // by that row, since the help box last looked
}

func (l *Lab) noteEdit(key string, err error) {
	l.help.fault, l.help.refused = err, refusal{}
	if err != nil {
		l.help.refused = refusal{key, problemOf(err), l.overrides.Tuning(), false}
	}
}

func (l *Lab) refusalLines(page *ui.Rect, key string) {
	if r := &l.help.refused; r.key == key && r.of == l.overrides.Tuning() {
		l.aside(page, "Not changed: "+r.problem, ui.Small.In(ui.Warm))
		r.told = l.ui.Shows(ui.Rect{X: page.X, Y: page.Y - 8, W: page.W, H: 1})
	}
}

// aside is a paragraph that belongs to the row above it.
func (l *Lab) aside(page *ui.Rect, text string, style ui.Style) {
	r := *page
	r.CutLeft(20)
	height := l.ui.Height(text, style, r.W)
	l.ui.Fill(ui.Rect{X: r.X - 8, Y: r.Y + 2, W: 1, H: height - 2}, style.Colour.Fade(0.5))
	l.ui.Paragraph(&r, text, style)
	page.CutTop(height + 4)
}

func (l *Lab) overridden(key string) string {
	h := &l.help
	if h.floorsOf != l.tuning {
		h.floors, h.floorsOf = map[string]string{}, l.tuning
	}
	note, known := h.floors[key]
	if !known {
		note = preview.Overridden(key, l.tuning)
		h.floors[key] = note
	}
	return note
}

type paragraph struct {
	text  string
	style ui.Style
}

func (l *Lab) height(text []paragraph, width float64) (height float64) {
	for _, p := range text {
		height += float64(len(l.ui.Wrap(p.text, p.style, width))) * p.style.Leading()
	}
	return height
}

func (l *Lab) helpText() []paragraph {
	k := l.help.key
	v, ok := l.tuning.Value(k.Name)
	if k.Prose() {
		return []paragraph{{k.Name, ui.Heading}, {k.Help, ui.Prose.In(ui.Soft)}}
	}
	if !ok {
		return []paragraph{{"Drag a slider, or click a value to type or pick one. It takes effect on the next tick. A dot marks what differs from its default, and a click on the dot resets it.", ui.Prose}}
	}
	text := []paragraph{{k.Name, ui.Heading}}
	if bad, ok := errors.AsType[*data.Error](l.help.fault); ok && !l.help.refused.told {
		return append(text, paragraph{"Not changed: " + bad.Problem, ui.Prose.In(ui.Warm)})
	}
	if l.ui.Width(v.Plain(), ui.Code) > namesWidth { // its row shows only the start
		text = append(text, paragraph{strings.ReplaceAll(v.Plain(), ",", ", "), ui.Small.In(ui.White)})
	}
	text = append(text, paragraph{k.Help, ui.Prose.In(ui.Soft)}, paragraph{l.overridden(k.Name), ui.Small.In(ui.Warm)})
	if card := l.cardOf(k.Name); card.Text != "" {
		text = append(text, paragraph{card.Title + ": " + card.Text, ui.Small.In(ui.Spirit)})
	}
	if strings.HasPrefix(k.Name, basePrefix) {
		text = append(text, paragraph{l.heirs(k.Name), ui.Small.In(ui.Soft)})
	} else if then, ok := l.session.Fight().Tuning().Value(k.Name); ok && !then.Equal(v) && l.session.InPast() {
		text = append(text, paragraph{"This tick was played with " + then.Plain() + ".", ui.Small.In(ui.Spirit)})
	}
	return append(text,
		paragraph{fmt.Sprintf("Takes %s; default %s.", k.Allowed(), cmp.Or(strings.ReplaceAll(l.usual(k.Name).Plain(), ",", ", "), "none")), ui.Small},
		paragraph{"Set by " + cmp.Or(l.tuning.Origin(k.Name), "no file") + ".", ui.Small})
}

// cardOf returns what players read about the upgrade, family, heat or line that a key belongs to.
func (l *Lab) cardOf(key string) data.Card {
	if table, _, _ := strings.Cut(key, "."); slices.Contains([]string{"upgrade", "family", "heat", "line"}, table) {
		return l.tuning.Card(key[:strings.LastIndex(key, ".")])
	}
	return data.Card{}
}

// heirs says how many of a table's entries take their value from a key of its base.
func (l *Lab) heirs(key string) string {
	table, field, _ := strings.Cut(strings.TrimPrefix(key, basePrefix), ".")
	base, heirs, all := data.Values{key: {}}, 0, 0
	for _, g := range l.groups {
		if !strings.HasPrefix(g.Name, table+".") {
			continue
		}
		all++
		if base.Decides(g.Name+"."+field, l.tuning) {
			heirs++
		}
	}
	return fmt.Sprintf("Inherited by %d of the %d under %s.", heirs, all, table)
}

// helpBox cuts its room off the bottom of a panel: the same for most keys, so
// that the list above holds still.
func (l *Lab) helpBox(panel *ui.Rect) {
	const usual, pad, leastList = 104, 6, 75
	u, text := &l.ui, l.helpText()
	l.help.refused.told = false
	r := panel.CutBottom(min(max(l.height(text, panel.W)+3*pad, usual), panel.H-leastList))
	defer u.Clip(r)()
	r.CutTop(pad)
	u.Fill(r.CutTop(1), ui.Well)
	r.CutTop(pad)
	for _, p := range text {
		u.Paragraph(&r, p.text, p.style)
	}
}
