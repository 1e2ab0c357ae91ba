package lab

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/internal/datadir"
)

// roomShelf is which room is in the editor, and where its text comes from.
type roomShelf struct {
	path  string // in a data folder; "" until a room is opened
	text  []byte
	room  *room.Room // nil if the text has a fault
	fault error
	kept  bool // the overrides have its file

	origins map[string][]byte // by path: what a room is until its first edit, and after that is undone
	seen    pack.Files        // the overrides', when they were last followed
	ofFight *data.Scenario    // unless nil, the room was opened only because this was being played

	played struct { // the last scenario that was played from no disk
		name string
		text []byte
	}

	lists roomLists
}

func (s *roomShelf) name() string { return roomName(s.path) }

func (s *roomShelf) title() string {
	if s.room == nil {
		return s.name()
	}
	return cmp.Or(strings.Join(strings.Fields(s.room.Get("name")), " "), s.name())
}

// outrun reports whether the room is only that of a fight which has since been replaced.
func (s *roomShelf) outrun(playing *data.Scenario) bool {
	return !s.kept && s.ofFight != nil && s.ofFight != playing
}

func roomName(file string) string { return datadir.File{Name: file}.Stem() }

func roomPath(name string) string { return path.Join(datadir.Scenarios, name+".toml") }

func roomsIn(files pack.Files) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(file string) bool { return path.Dir(file) != datadir.Scenarios })
}

// currentRoom returns the room in the editor if one has been opened, and otherwise
// the file of the fight being played.
func (l *Lab) currentRoom() (name string, text []byte) {
	l.followRooms()
	if s := &l.room.shelf; s.path != "" && !s.outrun(l.session.Fight().Scenario()) {
		return s.name(), s.text
	}
	return l.fightFile()
}

// openRoom puts a scenario in the editor: the lab's own, the data folder's, or else a
// copy of a built-in one, which under its own name would replace that in a pack.
func (l *Lab) openRoom(name string) {
	l.followRooms()
	if file := l.keptRoom(name); file != "" {
		l.showRoom(file)
		return
	}
	f, err := l.scenarioFile(name)
	if !l.try(err) {
		return
	}
	text, err := rawText(f)
	if !l.try(err) {
		return
	}
	if f.IsBuiltIn() {
		f.Name = roomPath(l.freeRoomName("my_" + name))
	}
	l.startRoom(f.Name, text)
}

// keptRoom returns the path of the lab's file for a room, or "".
func (l *Lab) keptRoom(name string) string {
	files := roomsIn(l.overrides.Files())
	if i := slices.IndexFunc(files, func(file string) bool { return roomName(file) == name }); i >= 0 {
		return files[i]
	}
	return ""
}

// openFight puts the fight being played in the editor.
func (l *Lab) openFight() {
	name, text := l.fightFile()
	file := l.keptRoom(name)
	f, err := l.scenarioFile(name)
	var own []byte
	if err == nil {
		own, _ = rawText(f) // one that cannot be read is not the fight's
	}
	switch {
	case file != "" && bytes.Equal(l.overrides.Files()[file], text):
		l.showRoom(file)
	case err == nil && f.IsBuiltIn():
		l.startRoom(roomPath(l.freeRoomName("my_"+name)), text)
	case file == "" && bytes.Equal(own, text):
		l.startRoom(f.Name, text)
	default:
		l.startRoom(roomPath(l.freeRoomName(name)), text)
	}
	l.room.shelf.ofFight = l.session.Fight().Scenario()
}

// startRoom shows a room that the lab does not keep until it is edited.
func (l *Lab) startRoom(file string, text []byte) {
	s := &l.room.shelf
	if s.origins == nil {
		s.origins = map[string][]byte{}
	}
	s.origins[file] = text
	l.showRoom(file)
}

// showRoom changes to a room that is kept, or that has an origin.
func (l *Lab) showRoom(file string) {
	p := &l.room
	p.shelf.path, p.shelf.ofFight, p.shelf.seen = file, nil, l.overrides.Files()
	p.canvas.moved, p.canvas.stroke, p.adding, p.trial.on = false, nil, 0, false
	l.readRoom()
}

func (l *Lab) readRoom() {
	s := &l.room.shelf
	text, kept := l.overrides.Files()[s.path]
	if s.kept = kept; !kept {
		text = s.origins[s.path]
	}
	if s.text == nil || !bytes.Equal(text, s.text) {
		s.text = text
		s.room, s.fault = room.Open(text)
	}
}

// followRooms shows whichever room an undo, a redo or a draft has changed.
func (l *Lab) followRooms() {
	s, files := &l.room.shelf, l.overrides.Files()
	before := s.seen
	if s.seen = files; s.path == "" || maps.EqualFunc(before, files, bytes.Equal) {
		return
	}
	changed := slices.DeleteFunc(roomsIn(files), func(file string) bool { return bytes.Equal(files[file], before[file]) })
	_, kept := files[s.path]
	on := l.room.trial.on
	switch others := roomsIn(files); {
	case len(changed) > 0 && !slices.Contains(changed, s.path):
		l.showRoom(changed[0])
	case kept || s.origins[s.path] != nil:
		l.readRoom()
	case len(others) > 0:
		l.showRoom(others[0])
	default:
		l.openFight()
	}
	l.room.trial.on = on
}

// editRoom keeps the next state of the room, as one step.
func (l *Lab) editRoom(next *room.Room) {
	s := &l.room.shelf
	if next != s.room && l.try(l.overrides.Apply(overrides.Change{Files: pack.Files{s.path: next.Text()}})) {
		s.text, s.room, s.kept, s.seen, s.ofFight = next.Text(), next, true, l.overrides.Files(), nil
	}
}
