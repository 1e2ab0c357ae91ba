package lab

import (
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/ui"
)

// roomLists is the scenarios that can be opened, which are not listed again on every update.
type roomLists struct {
	of           *data.Tuning // which is new whenever the files have been read again
	own, builtIn []string
}

func (l *Lab) listRooms() *roomLists {
	lists := &l.room.shelf.lists
	if lists.of == l.tuning {
		return lists
	}
	*lists = roomLists{of: l.tuning}
	for _, f := range l.scenarioFiles() {
		if !f.IsBuiltIn() {
			lists.own = append(lists.own, f.Stem())
		}
	}
	slices.Sort(lists.own)
	lists.own = slices.Compact(lists.own)
	lists.builtIn = slices.DeleteFunc(data.Scenarios(), func(name string) bool { return slices.Contains(lists.own, name) })
	return lists
}

func (l *Lab) roomsPage(page *ui.Rect) {
	u, p := &l.ui, &l.room
	open := func(do func()) {
		do()
		p.page = placePage
	}
	row := l.buttonRow(page, 2)
	if u.Button(row[0], "New blank room", ui.Plain) {
		open(func() { l.startRoom(roomPath(l.freeRoomName("room")), room.Blank().Text()) })
	}
	if u.Button(row[1], "From the fight", ui.Plain) {
		open(l.openFight)
	}

	kept := roomsIn(l.overrides.Files())
	u.Text(page.CutTop(26), "Made in the lab", ui.Heading)
	if len(kept) == 0 {
		u.Paragraph(page, "None yet. A room is kept from its first edit.", ui.Prose)
	}
	for _, file := range kept {
		l.keptRoomRow(l.buttonRow(page, 1)[0], file)
	}

	lists := l.listRooms()
	section := func(title, note string, names []string) {
		if len(names) == 0 {
			return
		}
		u.Text(page.CutTop(26), title, ui.Heading)
		u.Paragraph(page, note, ui.Small)
		page.CutTop(4)
		for names := range slices.Chunk(names, 3) {
			row := l.buttonRow(page, 3)
			for i, name := range names {
				if u.Shows(row[i]) && l.namedButton(row[i], "open "+name, name, ui.Plain) {
					open(func() { l.openRoom(name) })
				}
			}
		}
	}
	unkept := func(names []string) []string {
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(kept, roomPath(name)) })
	}
	section("In the data folder", "The file stays as it is. A pack has your edits in its place.", unkept(lists.own))
	section("Built in", "Each opens as a copy, under a new name.", unkept(lists.builtIn))
}

func (l *Lab) keptRoomRow(row ui.Rect, file string) {
	name := roomName(file)
	if l.namedButton(row.CutRight(62), "remove "+name, "Remove", ui.Plain) {
		l.removeRoom(file)
	}
	row.CutRight(4)
	if l.namedButton(row.CutRight(48), "copy "+name, "Copy", ui.Plain) {
		l.keepRoom(l.freeRoomName(name), l.overrides.Files()[file], "")
	}
	row.CutRight(4)
	if l.namedButton(row, "open "+name, name, ui.Primary.When(file == l.room.shelf.path)) {
		l.showRoom(file)
	}
}
