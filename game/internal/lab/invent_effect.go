package lab

import (
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/lab/sentence"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

// partColours tell the parts of a sentence apart, in the order of [sentence.Parts].
var partColours = []ui.Colour{ui.Accent, 0x8fe8a8ff, ui.Spirit, 0xffb27aff}

func partOf(field string) int {
	return slices.IndexFunc(sentence.Parts, func(p sentence.Part) bool { return slices.Contains(p.Keys, field) })
}

// inView words the effect at the end of the trail, as what is before it has it.
func (l *Lab) inView() sentence.Sentence {
	trail, holder := l.invent.trail, ""
	if n := len(trail); n > 1 && trail[n-1].Field != "extends" {
		holder = trail[n-2].String()
	}
	return l.sentences().In(holder, trail.Last().Name)
}

func (l *Lab) keyOf(e invention.Entry, field string) data.Key {
	keys := l.group(e.String()).Keys
	return keys[slices.IndexFunc(keys, func(k data.Key) bool { return k.Name == e.Key(field) })]
}

// idleValue is what a field of an effect holds when it plays no part.
func (l *Lab) idleValue(field string) data.Value {
	v, _ := l.tuning.Value(basePrefix + invention.Effects + "." + field)
	return v
}

// effectRows has, for each part of the sentence, the keys in use and a menu of the others.
func (l *Lab) effectRows(page *ui.Rect, e invention.Entry) {
	u, p, said := &l.ui, &l.invent, l.inView()
	for i, part := range sentence.Parts {
		var unused []string
		page.CutTop(4)
		head := page.CutTop(u.Target(24))
		top := *page
		used := func(field string) bool {
			v, _ := l.tuning.Value(e.Key(field))
			return !v.Equal(l.idleValue(field)) || field == "to" || slices.Contains(p.added, field) ||
				slices.ContainsFunc(said, func(p sentence.Phrase) bool { return p.Key == field })
		}
		fields := slices.DeleteFunc(slices.Clone(part.Keys), func(field string) bool {
			if !used(field) {
				unused = append(unused, field)
			}
			return !used(field)
		})
		if len(unused) > 0 {
			l.addPart(&head, e, part, unused)
		}
		u.Text(head, part.Title, ui.Heading.In(partColours[i]))
		for _, field := range fields {
			l.effectRow(page, e, field)
		}
		u.Fill(ui.Rect{X: top.X - 9, Y: head.Y + 5, W: 2, H: page.Y - head.Y - 8}, partColours[i].Fade(0.6))
	}
	page.CutTop(10)
	l.keyLines(page, l.keyOf(e, "extends"), "extends")
}

func (l *Lab) effectRow(page *ui.Rect, e invention.Entry, field string) {
	u, p, k := &l.ui, &l.invent, l.keyOf(e, field)
	v, _ := l.tuning.Value(k.Name)
	naming, _ := k.Naming()
	if u.Dragging() && !slices.Contains(p.added, field) { // a row that is dragged to nothing must not vanish under the mouse
		p.added = append(p.added, field)
	}
	r := page.CutTop(u.Target(24))
	if p.sought.field == field {
		l.seekRow(r, k)
	}
	out := r.CutRight(u.Target(16))
	if idle := l.idleValue(field); !v.Equal(idle) || slices.Contains(p.added, field) {
		u.Text(out, "×", ui.Heading.In(map[bool]ui.Colour{false: ui.Faint, true: ui.White}[u.Over(out)]).To(ui.Right))
		u.Tip(out, "Take it out")
		if u.Clicked(out, "take out "+k.Name) {
			p.added = slices.DeleteFunc(p.added, func(added string) bool { return added == field })
			l.set(k, idle)
		}
	}
	l.keyRow(r, k, field)
	l.refusalLines(page, k.Name)
	if l.tune.unfolded == k.Name {
		l.listRows(page, k)
	} else if naming.Table != "" {
		l.namedRows(page, e, field, naming.Table, v.Names())
	}
}

// soughtRow is a row of an effect that is to be scrolled to.
type soughtRow struct {
	field string
	edit  bool // and then to have its menu or its field opened
}

// seekRow scrolls to a row, and on a later update, once that shows, opens what edits it.
func (l *Lab) seekRow(r ui.Rect, k data.Key) {
	u, p := &l.ui, &l.invent
	l.help.show(k)
	if r.H = min(3*r.H, p.window.H); !p.window.Holds(r) && !p.revealed {
		p.scroll.Reveal(p.window, r)
		p.revealed = true
		return
	}
	edit := p.sought.edit
	p.sought, p.revealed = soughtRow{}, false
	v, _ := l.tuning.Value(k.Name)
	_, isNumber := v.Number()
	switch naming, isName := k.Naming(); {
	case !edit:
	case naming.Many:
		if l.unfold(k, true); len(v.Names()) == 0 {
			u.Drop(adderOf(k))
		}
	case isName:
		u.Drop(fieldOf(k))
	case isNumber && !u.Touch():
		u.Focus(fieldOf(k), v.Plain())
	}
}

// addPart gives a number or a switch a value that does something at once, and asks for a name.
func (l *Lab) addPart(head *ui.Rect, e invention.Entry, part sentence.Part, unused []string) {
	u, p, whole := &l.ui, &l.invent, *head
	u.Link(head, "add", "")
	whole.CutLeft(head.W)
	field, ok := u.Menu(whole, "add to "+part.Title, "", func() (options []ui.Option) {
		for _, field := range unused {
			options = append(options, ui.Option{Name: field, Note: l.keyOf(e, field).Help})
		}
		return options
	})
	if !ok {
		return
	}
	k := l.keyOf(e, field)
	_, isName := k.Naming()
	p.added, p.sought = append(p.added, field), soughtRow{field, isName}
	if _, isSwitch := l.idleValue(field).Switch(); isSwitch {
		l.set(k, data.Typed("true"))
	} else if n, ok := invention.Typical(l.tuning, invention.Effects, field); ok {
		l.set(k, data.Number(n))
	}
}

// sentenceDock is the effect in large type. A click on a phrase changes it.
func (l *Lab) sentenceDock(r ui.Rect, e invention.Entry) {
	u, said := &l.ui, l.inView()
	u.Text(r.CutTop(18), "Click any part of it to change that.", ui.Small)
	if doubt := l.aboutEntry(e).doubt; doubt != "" {
		style := ui.Prose.In(ui.Warm)
		text := "It " + doubt + "."
		if strings.HasPrefix(doubt, "does nothing:") {
			text = "It does nothing yet. Add something under What."
		}
		foot := r.CutBottom(min(u.Height(text, style, r.W), 2*style.Leading()))
		u.FitParagraph(&foot, text, style)
	}
	style := ui.Style{Face: font.Regular, Size: 22, Colour: ui.Soft}
	places := l.flow(said, style, r)
	for style.Size > 11.5 && len(places) > 0 && places[len(places)-1].Bottom() > r.Bottom() {
		style.Size -= 1.5
		places = l.flow(said, style, r)
	}
	defer u.Clip(r.Inset(-4, 0))()
	for i, phrase := range said {
		at, text := places[i], strings.TrimSpace(phrase.Text)
		if phrase.Key == "" {
			u.Text(at, text, style)
			continue
		}
		colour := partColours[partOf(phrase.Key)]
		if u.Over(at) {
			u.Fill(at.Inset(-3, 1), ui.Lit)
		}
		u.Text(at, text, style.In(colour))
		u.Fill(ui.Rect{X: at.X, Y: at.Centre().Y + 0.62*style.Size, W: at.W, H: 1}, colour.Fade(0.45))
		name := "phrase " + phrase.Key
		if slices.ContainsFunc(said[:i], func(p sentence.Phrase) bool { return p.Key == phrase.Key }) {
			name += " again"
		}
		l.editPhrase(at, name, e, phrase.Key)
	}
}

// editPhrase drops a name's menu from the phrase itself, and for anything else leads to its row.
func (l *Lab) editPhrase(at ui.Rect, name string, e invention.Entry, field string) {
	u, p, k := &l.ui, &l.invent, l.keyOf(e, field)
	if u.Over(at) {
		l.help.show(k)
	}
	if naming, ok := k.Naming(); ok && !naming.Many {
		was := l.help.refused
		if l.pickName(at, name, k); l.help.refused.key != was.key {
			p.sought = soughtRow{field: field}
		}
	} else if u.Clicked(at, name) {
		p.sought = soughtRow{field, true}
	}
}

// flow places phrases as the words of a paragraph, each whole on one line.
func (l *Lab) flow(said sentence.Sentence, style ui.Style, r ui.Rect) (places []ui.Rect) {
	u := &l.ui
	space := u.Width("n n", style) - u.Width("nn", style)
	at := ui.Rect{X: r.X, Y: r.Y + 2, H: style.Leading() + 0.25*style.Size}
	for i, phrase := range said {
		at.X, at.W = at.Right(), min(u.Width(strings.TrimSpace(phrase.Text), style)+0.01, r.W)
		if i > 0 && (strings.HasPrefix(phrase.Text, " ") || strings.HasSuffix(said[i-1].Text, " ")) {
			at.X += space
		}
		if at.Right() > r.Right() && strings.TrimSpace(phrase.Text) != "," {
			at.X, at.Y = r.X, at.Bottom()
		}
		places = append(places, at)
	}
	return places
}
