package lab

import (
	"fmt"
	"slices"
	"time"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/ui"
)

const newFromThis = "New from this"

// inventPanel shows one entry, and how it was reached.
type inventPanel struct {
	trail  invention.Trail
	onLook bool // of a kind, in place of its rules
	scroll ui.Scroll
	window ui.Rect // of the rows

	// standIns are what to show when undo or redo takes an entry away: its other name, or its parent.
	standIns map[invention.Entry][]invention.Entry

	// later is a click's work, if that adds or removes entries. It waits until nothing more is to be laid out.
	later func()

	derived  derived
	about    aboutEntry
	added    []string // keys of an effect that have been asked for, and do nothing yet
	sought   soughtRow
	revealed bool // that row has been scrolled to
	shelf    ui.Scroll
	figure   figureStage
	look     lookPage
	trial    trialFight
}

func (l *Lab) inventPanel(panel, dock ui.Rect, elapsed time.Duration) {
	u, p := &l.ui, &l.invent
	l.endTrial()
	l.mendTrail()
	e := p.trail.Last()
	l.entryPickers(panel.CutTop(u.Target(26)), e)
	panel.CutTop(6)
	l.entryButtons(panel.CutTop(u.Target(26)), e)
	panel.CutTop(6)

	onLook := p.onLook && e.Table == invention.Kinds
	if onLook {
		l.openLook(e.Name)
	} else if panel.H > 300 { // on a small screen the rows need the room more
		l.helpBox(&panel)
	}
	p.window = panel
	u.List(panel, "entry", &p.scroll, func(page *ui.Rect) {
		l.entryHead(page, e)
		if onLook {
			l.lookRows(page)
		} else {
			l.ruleRows(page, e)
		}
	})
	l.inventStage(dock.Inset(margin, 10), onLook, elapsed)
	if later := p.later; later != nil {
		p.later = nil
		later()
		l.adopt()
	}
}

// follow shows the entry at the end of a trail.
func (p *inventPanel) follow(trail invention.Trail) {
	p.trail, p.scroll, p.added, p.sought = trail, ui.Scroll{}, nil, soughtRow{}
}

func (p *inventPanel) open(e invention.Entry) { p.follow(invention.Trail{{Entry: e}}) }

func (p *inventPanel) standIn(missing, e invention.Entry) {
	if p.standIns == nil {
		p.standIns = map[invention.Entry][]invention.Entry{}
	}
	p.standIns[missing] = slices.Insert(p.standIns[missing], 0, e)
}

// mendTrail keeps the trail to what the values hold, whatever has been undone or loaded.
func (l *Lab) mendTrail() {
	p := &l.invent
	for i := range p.trail {
		step := &p.trail[i]
		for near := []invention.Entry{step.Entry}; len(near) > 0 && len(near) < 100 && !step.In(l.tuning); near = slices.Concat(near[1:], p.standIns[near[0]]) {
			step.Entry = near[0]
		}
		listed := true
		if i > 0 {
			v, _ := l.tuning.Value(p.trail[i-1].Key(step.Field))
			listed = slices.Contains(v.Names(), step.Name)
		}
		if !listed || !step.In(l.tuning) {
			p.follow(p.trail[:i])
			break
		}
	}
	if len(p.trail) == 0 {
		p.open(append(slices.Clone(l.ownEntries()), invention.FirstKind(l.tuning))[0])
	}
}

func (l *Lab) entryPickers(r ui.Rect, e invention.Entry) {
	u, p := &l.ui, &l.invent
	if noun, ok := u.Picker(r.CutLeft(96), "table", e.Noun(), l.tableOptions); ok {
		tables := data.Tables()
		table := tables[slices.IndexFunc(tables, func(t data.Table) bool { return t.Noun == noun })].Prefix
		if names := invention.Names(l.overrides, table); len(names) > 0 {
			p.later = func() { p.open(invention.Entry{Table: table, Name: names[0]}) }
		} else {
			p.later = func() { l.derive(invention.Entry{Table: table}) }
		}
	}
	r.CutLeft(6)
	if name, ok := u.Picker(r, "entries", e.Name, func() []ui.Option { return l.entryOptions(e.Table, "") }); ok {
		p.later = func() { p.open(invention.Entry{Table: e.Table, Name: name}) }
	}
}

func (l *Lab) tableOptions() (options []ui.Option) {
	for _, t := range data.Tables() {
		option := ui.Option{Name: t.Noun}
		if own := slices.DeleteFunc(slices.Clone(l.ownEntries()), func(e invention.Entry) bool { return e.Table != t.Prefix }); len(own) > 0 {
			option.Note = fmt.Sprintf("%d of yours", len(own))
		}
		if len(l.tuning.Entries(t.Prefix)) == 0 {
			option.Note = "make the first"
		}
		options = append(options, option)
	}
	return options
}

func (l *Lab) entryButtons(r ui.Rect, e invention.Entry) {
	u, p := &l.ui, &l.invent
	if u.Button(r.CutRight(52), "Redo", ui.Disabled.When(!l.overrides.CanRedo())) {
		p.later = l.redo
	}
	r.CutRight(6)
	if u.Button(r.CutRight(52), "Undo", ui.Disabled.When(!l.overrides.CanUndo())) {
		p.later = l.undo
	}
	r.CutRight(6)
	l.trialButton(r.CutRight(70))
	r.CutRight(6)
	if u.Button(r, newFromThis, ui.Primary.When(!l.isOwn(e))) {
		p.later = func() { l.derive(e) }
	}
}

// derive makes an entry that extends another, and opens it with its name ready to be typed over.
func (l *Lab) derive(from invention.Entry) {
	p := &l.invent
	made, err := invention.Derive(l.overrides, from)
	if !l.try(err) {
		return
	}
	p.standIn(made, from)
	p.open(made)
	l.tab, l.help = inventTab, helpBox{}
	if !l.ui.Touch() {
		l.ui.Focus(nameField, made.Name)
	}
}

// ownCopy puts a copy of the entry at the end of a trail in its place, and opens that.
func (l *Lab) ownCopy(trail invention.Trail) {
	p := &l.invent
	p.later = func() {
		if copied, err := invention.Copy(l.overrides, trail); l.try(err) {
			for i := range copied {
				if copied[i] != trail[i] {
					p.standIn(copied[i].Entry, trail[i].Entry)
				}
			}
			p.follow(copied)
		}
	}
}
