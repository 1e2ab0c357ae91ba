package lab

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"outnumbered/data"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/ui"
)

var roomObjectives = []string{string(data.Clear), string(data.Hunt), string(data.Survive), string(data.Protect), string(data.Capture)}

var objectiveHelp = map[data.Objective]string{
	data.Clear:   "Beat every enemy.",
	data.Hunt:    "Beat the runner before it escapes by an entrance.",
	data.Survive: "Hold out until the time is up.",
	data.Protect: "Keep the ally on the goal alive.",
	data.Capture: "Stand on each goal in turn.",
}

func (l *Lab) detailsPage(page *ui.Rect) {
	u, s := &l.ui, &l.room.shelf
	r := s.room
	l.textRow(page, "Name", "name")
	l.textField(l.labelledRow(page, "File"), "room file", s.name(), ui.Code, l.renameRoom)
	if slices.Contains(data.Scenarios(), s.name()) {
		u.Paragraph(page, "In a pack, it replaces the built-in scenario of this name.", ui.Small.In(ui.Warm))
	}

	u.Text(page.CutTop(24), "District", ui.Heading)
	if name := l.choices(page, "district", data.Districts(), r.District()); name != "" && name != r.District() {
		l.editRoom(r.Set("district", name))
	}
	u.Text(page.CutTop(24), "Objective", ui.Heading)
	if name := l.choices(page, "objective", roomObjectives, string(r.Objective())); name != "" && name != string(r.Objective()) {
		l.editRoom(r.Set("objective", name))
	}
	u.Paragraph(page, objectiveHelp[r.Objective()], ui.Small)

	page.CutTop(8)
	l.arenaRows(page, r)
	page.CutTop(8)
	l.layoutRows(page, r)
	page.CutTop(8)
	l.sizeRows(page, r)
	if unused := r.Unused(); len(unused) > 0 {
		u.Text(page.CutTop(24), "Legend", ui.Heading)
		row := l.buttonRow(page, 1)[0]
		if l.namedButton(row.CutRight(104), "Tidy the legend", "Take them out", ui.Plain) {
			l.editRoom(r.Tidy())
		}
		u.Text(row, ui.Count(len(unused), "letter")+" not on the map", ui.Prose)
	}
}

// labelledRow returns what a label leaves of a row.
func (l *Lab) labelledRow(page *ui.Rect, label string) ui.Rect {
	row := l.buttonRow(page, 1)[0]
	l.ui.Text(row.CutLeft(52), label, ui.Prose)
	return row
}

// textRow edits a key that holds a line for players.
func (l *Lab) textRow(page *ui.Rect, label, key string) {
	const longest = 160 // letters: the game's limit on an idea
	s := &l.room.shelf
	l.textField(l.labelledRow(page, label), "room "+key, s.room.Get(key), ui.Prose.In(ui.White), func(text string) {
		if text = strings.TrimSpace(text); utf8.RuneCountInString(text) > longest {
			l.tell(fmt.Sprintf("The %s is cut to %d letters", strings.ToLower(label), longest))
			text = string([]rune(text)[:longest])
		}
		l.editRoom(s.room.Set(key, text))
	})
}

// choices cuts a row of buttons off a page, and returns the one that is clicked.
func (l *Lab) choices(page *ui.Rect, of string, names []string, chosen ...string) (clicked string) {
	for i, r := range l.buttonRow(page, len(names)) {
		if l.namedButton(r, of+" "+names[i], names[i], ui.Primary.When(slices.Contains(chosen, names[i]))) {
			clicked = names[i]
		}
	}
	return clicked
}

func (l *Lab) headedSwitch(page *ui.Rect, label string, on bool) bool {
	r := page.CutTop(l.ui.Target(26))
	l.ui.Text(r, label, ui.Heading)
	return l.ui.Switch(r, label, on)
}

func (l *Lab) arenaRows(page *ui.Rect, r *room.Room) {
	const mostPoints = 100_000_000
	if l.headedSwitch(page, "An arena, with medals", r.IsArena()) {
		l.editRoom(r.SetArena(!r.IsArena()))
	}
	if !r.IsArena() || l.room.shelf.room != r {
		return
	}
	l.textRow(page, "Idea", "arena.idea")
	medals := []string{"bronze", "silver", "gold"}
	labels := page.CutTop(16).Columns(len(medals), 4)
	for i, field := range l.buttonRow(page, len(medals)) {
		key := "arena." + medals[i]
		l.ui.Text(labels[i], medals[i], ui.Small.To(ui.Centre))
		l.numberField(field, medals[i], r.Number(key), mostPoints, func(n int) { l.editRoom(l.room.shelf.room.SetNumber(key, n)) })
	}
	note, style := "A medal takes a win and that score. Rate suggests them.", ui.Small
	if r.Number("arena.bronze") > r.Number("arena.silver") || r.Number("arena.silver") > r.Number("arena.gold") {
		note, style = "Each medal should take at least the score of the one before.", style.In(ui.Warm)
	}
	l.ui.Paragraph(page, note, style)
}

func (l *Lab) layoutRows(page *ui.Rect, r *room.Room) {
	if l.headedSwitch(page, "Missions may use it", r.IsLayout()) {
		l.editRoom(r.SetLayout(!r.IsLayout()))
	}
	if !r.IsLayout() || l.room.shelf.room != r {
		return
	}
	l.textRow(page, "Idea", "room.idea")
	some := func(title, key string, names []string, otherwise string) {
		chosen := r.Names(key)
		if len(chosen) == 0 {
			chosen = []string{otherwise}
		}
		l.ui.Text(page.CutTop(18), title, ui.Small)
		switch name := l.choices(page, "mission", names, chosen...); {
		case name == "":
		case !slices.Contains(chosen, name):
			l.editRoom(r.SetNames(key, append(chosen, name)))
		case len(chosen) > 1:
			l.editRoom(r.SetNames(key, slices.DeleteFunc(chosen, func(other string) bool { return other == name })))
		}
	}
	some("In these districts", "room.districts", data.Districts(), r.District())
	some("For these objectives", "room.objectives", roomObjectives, string(r.Objective()))
	l.ui.Paragraph(page, "A mission brings its own waves, and cuts its doors on the north side.", ui.Small)
}

func (l *Lab) sizeRows(page *ui.Rect, r *room.Room) {
	u, m := &l.ui, r.Map()
	u.Text(page.CutTop(24), "Size", ui.Heading)
	for i, row := range l.buttonRow(page, 2) {
		name, side, size := "width", room.Right, func(m *data.Map) int { return m.Width }
		if i == 1 {
			name, side, size = "height", room.Bottom, func(m *data.Map) int { return m.Height }
		}
		u.Text(row.CutLeft(54).Inset(5, 0), name, ui.Prose.To(ui.Right))
		l.numberField(row, "room "+name, size(m), room.Largest, func(n int) {
			r := l.room.shelf.room
			l.editRoom(r.Resize(side, n-size(r.Map())))
		})
	}
	for side, row := range append(l.buttonRow(page, 2), l.buttonRow(page, 2)...) {
		u.Text(row.CutLeft(54).Inset(5, 0), sideNames[side], ui.Prose.To(ui.Right))
		for i, at := range row.Columns(2, 4) {
			if l.namedButton(at, [...]string{"shrink ", "grow "}[i]+sideNames[side], [...]string{"−", "+"}[i], ui.Plain) {
				l.editRoom(r.Resize(room.Side(side), 2*i-1))
			}
		}
	}
}
