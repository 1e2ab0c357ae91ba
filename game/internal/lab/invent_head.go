package lab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/lab/looks"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/ui"
)

const nameField = "name of the entry"

// aboutEntry is what takes a search of all the values to know. It holds still for a drag.
type aboutEntry struct {
	entry  invention.Entry
	tuning *data.Tuning
	users  []string
	doubt  string
}

func (l *Lab) aboutEntry(e invention.Entry) *aboutEntry {
	a := &l.invent.about
	if a.entry != e || a.tuning != l.tuning && !l.ui.Dragging() {
		*a = aboutEntry{entry: e, tuning: l.tuning, users: invention.Users(l.overrides, e)}
		if e.Table == invention.Effects {
			a.doubt = l.tuning.Doubt(e.Name)
		}
	}
	return a
}

// entryHead is the way back, the entry's name or whose it is, and a kind's two pages.
func (l *Lab) entryHead(page *ui.Rect, e invention.Entry) {
	u, p := &l.ui, &l.invent
	if trail := p.trail; len(trail) > 1 {
		r, holder := page.CutTop(u.Target(22)), trail[len(trail)-2]
		style := ui.Code.In(ui.Accent)
		if u.Over(r) {
			u.Fill(r.Inset(-4, 0), ui.Well)
		}
		if u.Clicked(r, "back") {
			p.later = func() { p.follow(trail[:len(trail)-1]) }
		}
		r.CutLeft(u.Fit(r, "‹ "+holder.Name, style) + 8)
		if role := "has it in " + trail[len(trail)-1].Field; u.Width(role, ui.Small) < r.W {
			u.Text(r, role, ui.Small)
		}
	}
	if l.isOwn(e) {
		l.nameRow(page, e)
	} else if len(p.trail) > 1 {
		holder := p.trail[p.trail.Holder(l.overrides)]
		u.Paragraph(page, fmt.Sprintf("A change to %s holds for all that use it.", e.Name), ui.Small.In(ui.Warm))
		page.CutTop(3)
		if u.ButtonAs(page.CutTop(u.Target(24)), "Give "+shortName(holder.Name)+" its own copy", "its own copy", ui.Primary) {
			l.ownCopy(p.trail)
		}
		page.CutTop(6)
	}
	if e.Table == invention.Kinds {
		for i, r := range page.CutTop(u.Target(24)).Columns(2, 2) {
			if u.Button(r, []string{"Rules", "Look"}[i], ui.Primary.When(p.onLook == (i == 1))) {
				p.later = func() { p.onLook = i == 1 }
			}
		}
		page.CutTop(6)
	}
}

func shortName(name string) string {
	const most = 22
	if len([]rune(name)) > most {
		return "it"
	}
	return name
}

func (l *Lab) nameRow(page *ui.Rect, e invention.Entry) {
	u, p, r := &l.ui, &l.invent, page.CutTop(l.ui.Target(24))
	if u.Button(r.CutRight(66), "Remove", ui.Plain) {
		p.later = func() { l.remove(e) }
	}
	r.CutRight(6)
	u.Text(r.CutLeft(40), "name", ui.Prose)
	u.Fill(r, ui.Well)
	if !u.Focused(nameField) {
		u.Fit(r.Inset(7, 0), e.Name, ui.Code.In(ui.White))
	}
	if typed, edit := u.Field(r, nameField, e.Name); edit == ui.Entered {
		p.later = func() { l.noteEdit(nameField, l.rename(typed)) }
	}
	page.CutTop(6)
	l.refusalLines(page, nameField)
}

// rename is of the entry in view.
func (l *Lab) rename(name string) error {
	p := &l.invent
	e, to := p.trail.Last(), p.trail.Last()
	clean, files := strings.ToLower(strings.TrimSpace(name)), l.overrides.Files()
	if clean == e.Name {
		return nil
	}
	reclaims := looks.Has(files, clean) && !looks.Has(files, e.Name) // what a kind that was reverted left behind
	if e.Table == invention.Kinds && l.tuning.Kind(clean) == nil && !reclaims && slices.Contains(l.game.Art().LookNames(), clean) {
		return fmt.Errorf("%s is the name of a look, which the kind would wear", clean)
	}
	err := l.clearOf(e, func(s *overrides.Stack) (err error) {
		to, err = invention.Rename(s, e, name)
		return err
	})
	if err == nil {
		p.standIn(e, to)
		p.standIn(to, e)
		l.adopt()
		l.mendTrail()
	}
	return err
}

func (l *Lab) remove(e invention.Entry) {
	parent := e.Parent(l.tuning)
	err := l.clearOf(e, func(s *overrides.Stack) error { return invention.Remove(s, e) })
	if err != nil {
		l.noteEdit(nameField, errors.New(e.Name+" stays, since "+problemOf(err)))
		return
	}
	l.invent.standIn(e, parent)
}

func problemOf(err error) string {
	if bad, ok := errors.AsType[*data.Error](err); ok {
		return bad.Problem
	}
	return err.Error()
}

// clearOf makes a change that takes away an entry's name. If the fight's map has
// that name on it, an empty floor takes its place.
func (l *Lab) clearOf(e invention.Entry, change func(*overrides.Stack) error) error {
	if !invention.Places(l.overrides.Scenario(), e) {
		return change(l.overrides)
	}
	floor, err := invention.Floor()
	for _, s := range []*overrides.Stack{l.overrides.Trial(), l.overrides} {
		if err == nil {
			err = s.SetScenario(floor)
		}
		if err == nil {
			err = change(s)
		}
	}
	if err == nil {
		l.begin()
	}
	return err
}

func (l *Lab) userLines(page *ui.Rect, e invention.Entry) {
	const most = 6
	users := l.aboutEntry(e).users
	if len(users) > most {
		users = append(slices.Clone(users[:most]), fmt.Sprintf("and %d more", len(users)-most))
	}
	if len(users) > 0 {
		l.ui.Paragraph(page, "Used by "+strings.Join(users, ", ")+".", ui.Small)
		page.CutTop(4)
	} else if slices.Contains([]string{invention.Moves, invention.Effects, "status", "stage"}, e.Table) {
		l.ui.Paragraph(page, "Nothing uses it yet. Open what should have it, and pick it there.", ui.Small)
		page.CutTop(4)
	}
}
