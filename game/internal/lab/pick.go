package lab

import (
	"cmp"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/lab/sentence"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/ui"
)

// noName is in brackets, which no name can hold.
const noName = "(none)"

// derived is what the panels work out from the values, once for each tuning.
type derived struct {
	of   *data.Tuning
	book *sentence.Book
	own  []invention.Entry
}

func (l *Lab) derivedValues() *derived {
	d := &l.invent.derived
	if d.of != l.tuning {
		*d = derived{of: l.tuning}
		for _, g := range l.groups {
			if e, ok := invention.EntryOf(g.Name); ok && invention.IsOwn(l.overrides, e) {
				d.own = append(d.own, e)
			}
		}
	}
	return d
}

func (l *Lab) ownEntries() []invention.Entry { return l.derivedValues().own }

func (l *Lab) isOwn(e invention.Entry) bool { return slices.Contains(l.ownEntries(), e) }

func (l *Lab) sentences() *sentence.Book {
	d := l.derivedValues()
	if d.book == nil {
		d.book = sentence.For(l.tuning)
	}
	return d.book
}

func (l *Lab) sentenceLines(page *ui.Rect, holder, effect string) {
	l.aside(page, l.sentences().In(holder, effect).String(), ui.Small.In(ui.Spirit))
}

// holderOf returns the entry or the section of a key that holds names. An entry does not hold what it extends.
func holderOf(k data.Key) string {
	if strings.HasSuffix(k.Name, ".extends") {
		return ""
	}
	return k.Name[:strings.LastIndex(k.Name, ".")]
}

// entryOptions lists a table, with each effect worded as it would be in a holder.
func (l *Lab) entryOptions(table, holder string) (options []ui.Option) {
	for _, name := range invention.Names(l.overrides, table) {
		e, note := invention.Entry{Table: table, Name: name}, ""
		switch table {
		case invention.Effects:
			note = l.sentences().In(holder, name).String()
		case invention.Kinds, invention.Moves:
		default:
			note = l.tuning.Card(e.String()).Text
		}
		if l.isOwn(e) {
			note = strings.TrimSuffix("yours: "+note, ": ")
		}
		options = append(options, ui.Option{Name: name, Note: note})
	}
	return options
}

// optionsFor lists what a key may name.
func (l *Lab) optionsFor(k data.Key) (options []ui.Option) {
	naming, _ := k.Naming()
	holder, names := holderOf(k), naming.Choices
	switch {
	case strings.HasSuffix(k.Name, ".extends"):
		return slices.DeleteFunc(l.entryOptions(naming.Table, ""), func(o ui.Option) bool { return naming.Table+"."+o.Name == holder })
	case naming.Table != "":
		return l.entryOptions(naming.Table, holder)
	case naming.Asset == "scenario":
		folder, err := l.overrides.Folder()
		l.try(err)
		return l.roomOptions(k, folder.Scenarios())
	case naming.Asset == "look":
		names = slices.Compact(slices.Sorted(slices.Values(slices.Concat(l.game.Art().LookNames(), l.tuning.KindNames()))))
	}
	for _, name := range names {
		option := ui.Option{Name: name}
		if strings.HasSuffix(k.Name, ".on") {
			option.Note = sentence.Trigger(data.Trigger(name))
		}
		options = append(options, option)
	}
	return options
}

// roomOptions has the designer's scenarios before the built-in ones. A campaign may also ask for a mission's rooms.
func (l *Lab) roomOptions(k data.Key, names []string) []ui.Option {
	var own, made, builtIn []ui.Option
	usual := data.Folder{}.Scenarios()
	for _, name := range names {
		if slices.Contains(usual, name) {
			builtIn = append(builtIn, ui.Option{Name: name})
		} else {
			own = append(own, ui.Option{Name: name, Note: "yours"})
		}
	}
	for _, room := range []mission.Type{mission.Fight, mission.Elites, mission.Rest, mission.Reward} {
		if strings.HasPrefix(k.Name, "campaign.") && !slices.Contains(names, string(room)) {
			made = append(made, ui.Option{Name: string(room), Note: "as in a mission"})
		}
	}
	return slices.Concat(own, made, builtIn)
}

// mayBeEmpty is false of one of a set that has a default, or that must be given.
func (l *Lab) mayBeEmpty(k data.Key) bool {
	if naming, _ := k.Naming(); len(naming.Choices) == 0 {
		return true
	}
	if e, ok := invention.EntryOf(holderOf(k)); ok {
		base, _ := l.tuning.Value(basePrefix + e.Table + strings.TrimPrefix(k.Name, e.String()))
		return len(base.Names()) == 0 && !k.Required()
	}
	return len(l.usual(k.Name).Names()) == 0
}

// pickName is a menu that sets a key of one name, or adds to a key's list.
func (l *Lab) pickName(r ui.Rect, name string, k data.Key) {
	v, _ := l.tuning.Value(k.Name)
	naming, _ := k.Naming()
	current := cmp.Or(v.Plain(), noName)
	if naming.Many {
		current = ""
	}
	picked, ok := l.ui.Menu(r, name, current, func() []ui.Option {
		if !naming.Many && l.mayBeEmpty(k) {
			return append([]ui.Option{{Name: noName}}, l.optionsFor(k)...)
		}
		return l.optionsFor(k)
	})
	switch {
	case ok && naming.Many:
		l.set(k, data.List(append(v.Names(), picked)...))
	case ok:
		l.set(k, data.Text(strings.TrimPrefix(picked, noName)))
	}
}

// pickedValue drops a menu for a key's one name, or unfolds its list.
func (l *Lab) pickedValue(r ui.Rect, k data.Key, v data.Value) {
	u, unfolded := &l.ui, l.tune.unfolded == k.Name
	line, arrow := r.Inset(0, (r.H-20)/2), ui.Down
	if u.Over(r) {
		u.Edge(line.Inset(-3, 0), ui.Lit)
	}
	if unfolded {
		arrow = ui.Up
	}
	u.Icon(arrow, line.CutRight(8).Centre(), 3.5, ui.Faint)
	line.CutRight(3)
	if v.Plain() == "" {
		u.Text(line, "none", ui.Code.In(ui.Faint).To(ui.Right))
	}
	u.Fit(line, v.Plain(), ui.Code.In(ui.White).To(ui.Right))
	if naming, _ := k.Naming(); !naming.Many {
		l.pickName(r, fieldOf(k), k)
	} else if u.Clicked(r, fieldOf(k)) {
		l.unfold(k, !unfolded)
		if !unfolded && v.Plain() == "" {
			u.Drop(adderOf(k))
		}
	}
}

func (l *Lab) unfold(k data.Key, open bool) {
	if l.tune.unfolded = ""; open {
		l.tune.unfolded = k.Name
	}
}

func adderOf(k data.Key) string { return "add to " + k.Name }
