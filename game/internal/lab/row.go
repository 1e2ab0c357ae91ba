package lab

import (
	"math"
	"strconv"
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/ui"
)

// shortUnits are those that fit beside a value. The help box gives any unit in full.
var shortUnits = map[string]string{"s": " s", "×": "×", "degrees": "°", "units": " u", "units/s": " u/s", "degrees/s": "°/s"}

// namesWidth is the room for a name or a list, in points.
const namesWidth = 180

func (l *Lab) keyRows(page *ui.Rect, g data.Group) {
	for _, k := range g.Keys {
		l.keyLines(page, k, strings.TrimPrefix(k.Name, g.Name+"."))
	}
}

// keyLines is a key's row, and what hangs under it.
func (l *Lab) keyLines(page *ui.Rect, k data.Key, label string) {
	if r := page.CutTop(l.ui.Target(24)); l.ui.Shows(r) {
		l.keyRow(r, k, label)
	}
	l.underKey(page, k)
}

func (l *Lab) underKey(page *ui.Rect, k data.Key) {
	l.refusalLines(page, k.Name)
	if l.tune.unfolded == k.Name {
		l.listRows(page, k)
	} else if naming, _ := k.Naming(); naming.Table == invention.Effects {
		v, _ := l.tuning.Value(k.Name)
		for _, name := range v.Names() {
			l.sentenceLines(page, holderOf(k), name)
		}
	}
}

// keyMark lights a key's row, and cuts off it the mark that resets the key. It returns the style of its name.
func (l *Lab) keyMark(r *ui.Rect, k data.Key) ui.Style {
	u := &l.ui
	if u.Over(*r) {
		l.help.show(k)
	}
	if l.help.key.Name == k.Name {
		u.Fill(r.Inset(-4, 0), ui.Well.Fade(0.7))
	}
	changed := l.changed(k.Name)
	if l.resetMark(r, k.Name, changed) {
		l.noteEdit(k.Name, l.overrides.Reset(k.Name))
	}
	if changed {
		return ui.Code.In(ui.Accent)
	}
	return ui.Code
}

// keyRow is one key: a mark that resets it, its name, and what edits it.
func (l *Lab) keyRow(r ui.Rect, k data.Key, label string) {
	u := &l.ui
	v, _ := l.tuning.Value(k.Name)
	name := l.keyMark(&r, k)
	if l.overridden(k.Name) != "" {
		name, label = name.In(ui.Warm), label+"!"
	}

	if on, ok := v.Switch(); ok {
		if u.Switch(r.CutRight(60), k.Name, on) {
			l.set(k, data.Typed(strconv.FormatBool(!on)))
		}
	} else if n, ok := v.Number(); ok {
		l.typedValue(r.CutRight(64), k, strconv.FormatFloat(n, 'f', -1, 64), formatNumber(n, k)+shortUnits[k.Unit])
		r.CutRight(6)
		l.slider(r.CutRight(84), k, n)
		r.CutRight(8)
	} else if _, ok := k.Naming(); ok {
		l.pickedValue(r.CutRight(min(namesWidth, r.W-u.Width(label, name)-6)), k, v)
	} else {
		l.typedValue(r.CutRight(namesWidth), k, v.Plain(), v.Plain())
	}
	u.Text(r, label, name)
}

// resetMark cuts its place off a row, shows there if something has changed, and reports a click.
func (l *Lab) resetMark(row *ui.Rect, name string, changed bool) (clicked bool) {
	u, r := &l.ui, row.CutLeft(10)
	if !changed {
		return false
	}
	r.X, r.W = r.X-10, 20
	if u.Over(r) {
		u.Text(r, "×", ui.Heading.To(ui.Centre))
	} else {
		u.Icon(ui.Disc, r.Centre(), 2.5, ui.Accent)
	}
	u.Tip(r, "Reset")
	return u.Clicked(r, "reset "+name)
}

func (l *Lab) set(k data.Key, v data.Value) {
	l.help.show(k)
	l.noteEdit(k.Name, l.overrides.Set(k.Name, v))
}

// usual returns a key's default. For one of the lab's own entries, that is what it inherits.
func (l *Lab) usual(key string) data.Value {
	if e, field, ok := l.ownKey(key); ok {
		return invention.Inherited(l.tuning, e, field)
	}
	return l.overrides.Default(key)
}

// ownKey splits a key of one of the lab's own entries.
func (l *Lab) ownKey(key string) (e invention.Entry, field string, ok bool) {
	for _, e := range l.ownEntries() {
		if field, ok := strings.CutPrefix(key, e.String()+"."); ok {
			return e, field, true
		}
	}
	return e, "", false
}

func (l *Lab) typedValue(r ui.Rect, k data.Key, text, shown string) {
	u, name := &l.ui, fieldOf(k)
	r = r.Inset(0, (r.H-20)/2)
	if u.Over(r) {
		u.Edge(r.Inset(-3, 0), ui.Lit)
	}
	if shown == "" {
		u.Text(r, "none", ui.Code.In(ui.Faint).To(ui.Right))
	}
	u.Text(r, shown, ui.Code.In(ui.White).To(ui.Right))
	switch typed, edit := u.Field(r.Inset(-3, 0), name, text); {
	case edit == ui.Typing:
		l.help.show(k)
		l.typing = typing{k, text, typed}
	case edit == ui.Entered && typed != text:
		l.set(k, typedFor(k, typed))
	}
}

func (l *Lab) slider(r ui.Rect, k data.Key, n float64) {
	u, fill := &l.ui, ui.Faint
	if k.Name == "mission.heat" { // past the top it does nothing more
		k.Max = max(float64(l.tuning.TopHeat()), n, 1)
	}
	usual, _ := l.usual(k.Name).Number()
	s := scaleOf(k, usual)
	if n != usual {
		fill = ui.Accent
		u.Fill(ui.Around(geom.V(r.Along(s.share(usual)), r.Centre().Y), 6).Inset(5.25, 0), ui.Muted)
	}
	if share, dragged := u.Slider(r, k.Name, s.share(n), fill); dragged {
		l.set(k, data.Number(s.value(share)))
	}
}

// formatNumber gives a time two decimals at least, so that a column of them lines up.
func formatNumber(n float64, k data.Key) string {
	text := strconv.FormatFloat(math.Round(n*1000)/1000, 'f', -1, 64)
	if _, decimals, _ := strings.Cut(text, "."); k.Unit == "s" && len(decimals) < 2 {
		return strconv.FormatFloat(n, 'f', 2, 64)
	}
	return text
}

// scale places a key's values along a slider. Many ranges reach far past the
// values in use, so it bends to give those a fair part of the track.
type scale struct {
	key   data.Key
	usual float64
	bend  float64
}

func scaleOf(k data.Key, usual float64) scale {
	const leastShare = 0.3 // of the track that lies below the usual value
	s := scale{k, usual, 1}
	if linear := s.share(usual); linear > 0 && linear < leastShare {
		s.bend = math.Log(linear) / math.Log(leastShare)
	}
	return s
}

func (s scale) share(n float64) float64 {
	return math.Pow(min(max((n-s.key.Min)/(s.key.Max-s.key.Min), 0), 1), 1/s.bend)
}

// value returns a round number, or the usual one if that is near.
func (s scale) value(share float64) float64 {
	const snap = 0.015
	switch {
	case share <= 0:
		return s.key.Min
	case share >= 1:
		return s.key.Max
	case math.Abs(share-s.share(s.usual)) < snap:
		return s.usual
	}
	n := s.key.Min + math.Pow(share, s.bend)*(s.key.Max-s.key.Min)
	digits := min(1-math.Floor(math.Log10(math.Abs(n))), 2) // two that count, and hundredths at the finest
	if s.key.Whole() {
		digits = min(digits, 0)
	}
	if digits < 0 {
		step := math.Pow(10, -digits)
		n = math.Round(n/step) * step
	} else {
		n = math.Round(n*math.Pow(10, digits)) / math.Pow(10, digits)
	}
	return min(max(n, s.key.Min), s.key.Max) + 0 // adding 0 turns −0 into 0
}
