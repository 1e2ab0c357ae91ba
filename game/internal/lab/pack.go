package lab

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/files"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/datadir"
)

// packPanel lists the lab's work, and hands it on.
type packPanel struct {
	scroll ui.Scroll

	// What the last check found, which holds until the work changes.
	checked overrides.Work
	fault   error
	remarks []datadir.Remark
}

func (l *Lab) packPanel(r ui.Rect) {
	u := &l.ui
	u.List(r, "pack", &l.pack.scroll, func(page *ui.Rect) {
		l.packTitle(page.CutTop(u.Target(26)))
		page.CutTop(6)
		l.packStart(page.CutTop(u.Target(24)))
		page.CutTop(10)
		buttons := page.CutTop(u.Target(26)).Columns(2, 6)
		u.Tip(buttons[0], "Play it as a friend will. The lab's key brings you back.")
		if u.Button(buttons[0], "Try the pack", ui.Disabled.When(l.host == nil)) {
			l.tryPack()
		}
		u.Tip(buttons[1], "Put all of this work away")
		if u.Button(buttons[1], "Start afresh", ui.Disabled.When(l.overrides.Work().Empty())) {
			l.startAfresh()
		}
		l.packFindings(page)
		l.packContents(page)
		l.draftRows(page)
	})
}

func (l *Lab) packTitle(r ui.Rect) {
	u, k, title := &l.ui, data.Key{Name: "pack.title"}, l.tuning.Pack.Title
	u.Text(r.CutLeft(76), "Title", ui.Prose)
	u.Fill(r, ui.Well)
	if title == "" {
		u.Text(r.Inset(7, 0), "untitled", ui.Code.In(ui.Faint))
	}
	u.Text(r.Inset(7, 0), title, ui.Code.In(ui.White))
	switch typed, edit := u.Field(r, fieldOf(k), title); edit {
	case ui.Typing:
		l.typing = typing{k, title, typed}
	case ui.Entered:
		l.try(l.overrides.Set(k.Name, data.Text(typed)))
	}
}

// packStart offers what a drop of the pack plays first.
func (l *Lab) packStart(r ui.Rect) {
	unchosen := "the room in hand"
	if len(l.tuning.Campaigns()) > 0 {
		unchosen = "its campaign"
	}
	l.ui.Text(r.CutLeft(76), "Opens with", ui.Prose)
	options := func() []string { return append([]string{unchosen}, l.ownRooms()...) }
	if room, ok := l.ui.Choice(r, "opens with", cmp.Or(l.overrides.ChosenRoom(), unchosen), options); ok {
		l.try(l.overrides.Apply(overrides.Change{Values: data.Values{"pack.room": data.Text(strings.TrimPrefix(room, unchosen))}}))
	}
}

// ownRooms returns the names of the folder's and the lab's.
func (l *Lab) ownRooms() []string {
	names := append(l.overrides.Sources().Folder().OwnScenarios(), stems(l.overrides.Files(), datadir.Scenarios)...)
	slices.Sort(names)
	return slices.Compact(names)
}

func stems(all pack.Files, folder string) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if path.Dir(name) == folder {
			names = append(names, datadir.File{Name: name}.Stem())
		}
	}
	return names
}

func (l *Lab) packFindings(page *ui.Rect) {
	u, p := &l.ui, &l.pack
	if !p.checked.Equal(l.overrides.Work()) {
		return
	}
	if p.fault != nil {
		page.CutTop(8)
		u.Paragraph(page, p.fault.Error(), ui.Prose.In(ui.Warm))
	}
	const most = 5
	for _, remark := range p.remarks[:min(len(p.remarks), most)] {
		page.CutTop(4)
		u.Paragraph(page, remark.Text, ui.Small)
	}
}

func (l *Lab) packContents(page *ui.Rect) {
	u := &l.ui
	page.CutTop(12)
	u.Text(page.CutTop(24), "In the pack", ui.Heading)
	if folder := l.overrides.Sources().Folder(); folder.Dir != "" {
		u.Paragraph(page, fmt.Sprintf("All of %s, and over that:", folder.Dir), ui.Prose)
	}
	if l.overrides.Work().Empty() {
		u.Paragraph(page, "Nothing yet. Draw a room, invent an enemy or change a value.", ui.Prose)
		return
	}
	for _, name := range stems(l.overrides.Files(), datadir.Scenarios) {
		l.packedRoom(page.CutTop(u.Target(24)+4).Inset(0, 2), name)
	}
	var made []string
	for _, e := range l.ownEntries() {
		made = append(made, e.Table+" "+e.Name)
	}
	for _, part := range [][2]string{
		{"New", strings.Join(made, ", ")},
		{"Looks", strings.Join(stems(l.overrides.Files(), datadir.Looks), ", ")},
		{"Values", strings.TrimPrefix(ui.Count(l.overrides.Edits(), "edit"), ui.Count(0, "edit"))},
	} {
		if part[1] != "" {
			page.CutTop(4)
			u.Text(ui.Rect{X: page.X, Y: page.Y, W: 56, H: ui.Prose.Leading()}, part[0], ui.Prose)
			rest := ui.Rect{X: page.X + 56, Y: page.Y, W: page.W - 56, H: page.H}
			u.Paragraph(&rest, part[1], ui.Prose.In(ui.Soft))
			page.CutTop(rest.Y - page.Y)
		}
	}
}

func (l *Lab) packedRoom(r ui.Rect, name string) {
	u := &l.ui
	if save := r.CutRight(u.Target(62)); u.ButtonAs(save, "Save file", "save "+name, ui.Plain) {
		_, err := l.save(files.Room(name), "the room", l.overrides.Files()[l.keptRoom(name)])
		l.try(err)
	}
	r.CutRight(6)
	if u.ButtonAs(r.CutRight(u.Target(44)), "Edit", "edit "+name, ui.Plain) {
		l.tab = roomTab
		l.openRoom(name)
	}
	u.Text(r.CutLeft(56), "Room", ui.Prose)
	u.Text(r, name, ui.Code.In(ui.White))
}
