package lab

import (
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/ui"
)

const aNewEffect = "(a new effect)"

// leadingKeys come first on their table's page, though an entry need not have them.
var leadingKeys = map[string][]string{invention.Campaigns: {"rooms", "districts"}, invention.Lines: {"campaign", "room"}}

// ruleRows has first what most sets an entry apart: the numbers that it must have,
// what it is made of, and its words.
func (l *Lab) ruleRows(page *ui.Rect, e invention.Entry) {
	l.heldRow(page, e)
	l.userLines(page, e)
	if e.Table == invention.Effects {
		l.effectRows(page, e)
		return
	}
	var chief, links, rest []data.Key
	for _, k := range l.group(e.String()).Keys {
		switch field := strings.TrimPrefix(k.Name, e.String()+"."); {
		case slices.Contains(leadingKeys[e.Table], field):
			chief = append(chief, k)
		case l.isLink(k):
			links = append(links, k)
		case k.Required():
			chief = append(chief, k)
		default:
			rest = append(rest, k)
		}
	}
	l.keyRows(page, data.Group{Name: e.String(), Keys: chief})
	for _, k := range links {
		l.linkRows(page, e, k)
	}
	if words := data.ProseKeys(e.String()); len(words) > 0 {
		l.sectionHead(page, "What players read")
		for _, k := range words {
			l.proseRows(page, e, k)
		}
	}
	if e.Table == invention.Campaigns {
		l.storyRows(page, l.tuning.Campaign(e.Name))
	} else if campaign, _ := l.tuning.Value(e.Key("campaign")); e.Table == invention.Lines && campaign.Plain() != "" {
		page.CutTop(4)
		l.openRow(page.CutTop(l.ui.Target(24)), invention.Entry{Table: invention.Campaigns, Name: campaign.Plain()}, "Back to "+campaign.Plain())
	}
	if len(rest) > 0 {
		l.sectionHead(page, "Everything else")
		l.keyRows(page, data.Group{Name: e.String(), Keys: rest})
	}
}

func (l *Lab) sectionHead(page *ui.Rect, title string) ui.Rect {
	page.CutTop(5)
	r := page.CutTop(22)
	r.CutLeft(l.ui.Text(r, title, ui.Heading) + 8)
	l.ui.Fill(r.Inset(0, r.H/2-0.5), ui.Well)
	return r
}

// isLink reports whether a key names entries that are worth going on to.
func (l *Lab) isLink(k data.Key) bool {
	naming, _ := k.Naming()
	v, _ := l.tuning.Value(k.Name)
	switch {
	case naming.Table == "", naming.Table == "role", naming.Table == "family", strings.HasSuffix(k.Name, ".extends"):
		return false
	}
	return len(v.Names()) > 0 || naming.Table == invention.Effects || l.tune.unfolded == k.Name
}

// linkRows is a key whose entries can be opened, or copied in place.
func (l *Lab) linkRows(page *ui.Rect, e invention.Entry, k data.Key) {
	u, field := &l.ui, strings.TrimPrefix(k.Name, e.String()+".")
	naming, _ := k.Naming()
	v, _ := l.tuning.Value(k.Name)
	unfolded := l.tune.unfolded == k.Name
	if r := page.CutTop(u.Target(24)); !naming.Many {
		l.keyRow(r, k, field)
	} else {
		style := l.keyMark(&r, k)
		if label := map[bool]string{false: "edit", true: "done"}[unfolded]; (unfolded || len(v.Names()) > 0) && u.Link(&r, label, fieldOf(k)) {
			l.unfold(k, !unfolded)
		}
		if !unfolded {
			l.addLink(&r, e, k)
		}
		u.Text(r, field, style)
	}
	l.refusalLines(page, k.Name)
	if unfolded {
		l.listRows(page, k)
		return
	}
	l.namedRows(page, e, field, naming.Table, v.Names())
}

// namedRows has a row for each entry of a table that a field names, and under an effect its sentence.
func (l *Lab) namedRows(page *ui.Rect, e invention.Entry, field, table string, names []string) {
	for _, name := range names {
		l.linkRow(page.CutTop(l.ui.Target(24)), field, invention.Entry{Table: table, Name: name})
		if table == invention.Effects {
			l.sentenceLines(page, e.String(), name)
		}
	}
}

func (l *Lab) addLink(r *ui.Rect, e invention.Entry, k data.Key) {
	u, p, whole := &l.ui, &l.invent, *r
	u.Link(r, "add", "")
	whole.CutLeft(r.W)
	if naming, _ := k.Naming(); naming.Table != invention.Effects {
		l.pickName(whole, adderOf(k), k)
		return
	}
	picked, ok := u.Menu(whole, adderOf(k), "", func() []ui.Option {
		return slices.Insert(l.optionsFor(k), 0, ui.Option{Name: aNewEffect, Note: "to be put together here"})
	})
	if v, _ := l.tuning.Value(k.Name); ok && picked != aNewEffect {
		l.set(k, data.List(append(v.Names(), picked)...))
	} else if ok {
		p.later = func() {
			field := strings.TrimPrefix(k.Name, e.String()+".")
			made, err := invention.AddEffect(l.overrides, e, field)
			if l.noteEdit(k.Name, err); err == nil {
				p.follow(p.trail.To(field, made))
			}
		}
	}
}

func (l *Lab) linkRow(r ui.Rect, field string, to invention.Entry) {
	u, p := &l.ui, &l.invent
	trail := p.trail.To(field, to)
	r.CutLeft(14)
	if !l.isOwn(to) {
		whole := r
		if u.Link(&r, "own copy", "own copy of "+to.Name) {
			l.ownCopy(trail)
		}
		whole.CutLeft(r.W)
		u.Tip(whole, "Put a copy in its place, to change for this one alone")
	}
	face := r.Inset(0, (r.H-21)/2)
	if u.Fill(face, ui.Well); u.Over(r) {
		u.Fill(face, ui.Lit)
	}
	u.Icon(ui.Play, face.CutRight(18).Centre(), 3.5, ui.Muted)
	u.Fit(face.Inset(6, 0), to.Name, ui.Code.In(ui.White))
	if u.Clicked(r, "open "+to.Name) {
		p.later = func() { p.follow(trail) }
	}
}

// proseRows shows words as players read them, and on a click as they are written.
func (l *Lab) proseRows(page *ui.Rect, e invention.Entry, k data.Key) {
	u, field := &l.ui, strings.TrimPrefix(k.Name, e.String()+".")
	written, own := l.proseOf(e, field)
	shown, style := written, ui.Prose.In(ui.White)
	switch card := l.tuning.Card(e.String()); field {
	case "title":
		shown = card.Title
	case "text":
		shown = card.Text
	}
	if !own {
		style = ui.Prose
	}
	if shown == "" {
		shown, style = "none", ui.Prose.In(ui.Faint)
	}
	const labelWidth = 84
	width := page.W - labelWidth - 8
	r := page.CutTop(u.Target(u.Height(shown, style, width) + 7))
	label := l.keyMark(&r, k)
	head := r.CutLeft(labelWidth - 10)
	u.Text(head.CutTop(24), field, label)
	if !u.Focused(fieldOf(k)) {
		if u.Over(r) {
			u.Edge(r, ui.Lit)
		}
		words := r.Inset(4, 3.5)
		u.Paragraph(&words, shown, style)
	} else {
		r = r.CutTop(u.Target(24))
	}
	switch typed, edit := u.Field(r, fieldOf(k), written); {
	case edit == ui.Typing:
		l.help.show(k)
		l.typing = typing{k, written, typed}
	case edit == ui.Entered && typed != written:
		l.set(k, typedFor(k, typed))
	}
	l.refusalLines(page, k.Name)
}

// proseOf returns an entry's words. Of those, only a hint is inherited.
func (l *Lab) proseOf(e invention.Entry, field string) (text string, own bool) {
	for from := e; from.Name != "" && (from == e || strings.HasSuffix(field, "hint")); from = from.Parent(l.tuning) {
		if v, ok := l.tuning.Value(from.Key(field)); ok {
			return v.Plain(), from == e
		}
	}
	return "", false
}
