package lab

import (
	"cmp"
	"errors"
	"fmt"

	"outnumbered/data"
	"outnumbered/game/internal/lab/study"
	"outnumbered/game/internal/ui"
)

const helpHeight = 126

// helpBox tells of the key that the mouse was last over.
type helpBox struct {
	key   data.Key
	fault error // of the last edit to it

	// What the fairness floors do to each key is worked out once for each tuning.
	floors   map[string]string
	floorsOf *data.Tuning
}

func (h *helpBox) show(k data.Key) {
	if k.Name != h.key.Name {
		h.key, h.fault = k, nil
	}
}

func (l *Lab) overridden(key string) string {
	h := &l.help
	if h.floorsOf != l.tuning {
		h.floors, h.floorsOf = map[string]string{}, l.tuning
	}
	note, known := h.floors[key]
	if !known {
		note = study.Overridden(key, l.tuning)
		h.floors[key] = note
	}
	return note
}

func (l *Lab) helpBox(r ui.Rect) {
	u, k := &l.ui, l.help.key
	defer u.Clip(r)()
	r.CutTop(4)
	u.Fill(r.CutTop(1), ui.Well)
	r.CutTop(4)
	v, ok := l.tuning.Value(k.Name)
	if !ok {
		r.CutTop(4)
		u.Paragraph(&r, "Drag a slider, or click a value to type one. It takes effect on the next tick. A dot marks what differs from its default, and a click on the dot resets it.", ui.Prose)
		return
	}
	u.Text(r.CutTop(20), k.Name, ui.Heading)
	if bad, ok := errors.AsType[*data.Error](l.help.fault); ok {
		u.Paragraph(&r, "Not changed: "+bad.Problem, ui.Prose.In(ui.Warm))
		return
	}
	u.Paragraph(&r, k.Help, ui.Prose.In(ui.Soft))
	r.CutTop(3)
	u.Paragraph(&r, l.overridden(k.Name), ui.Small.In(ui.Warm))
	if then, ok := l.bench.Fight().Tuning().Value(k.Name); ok && !then.Equal(v) && l.bench.InPast() {
		u.Paragraph(&r, "This tick was played with "+then.Plain()+".", ui.Small.In(ui.Spirit))
	}
	u.Paragraph(&r, fmt.Sprintf("Takes %s; default %s.", k.Allowed(), cmp.Or(l.sheet.Default(k.Name).Plain(), "none")), ui.Small)
	u.Paragraph(&r, "Set by "+cmp.Or(l.tuning.Origin(k.Name), "no file")+".", ui.Small)
}
