package lab

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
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

// scenarioFiles returns the built-in ones, and then the data folder's.
func (l *Lab) scenarioFiles() []datadir.File {
	files, _ := datadir.Layers(data.Files(), datadir.Folder(l.overrides.Sources().Folder()), datadir.Scenarios) // a broken folder has its own message
	return files
}

func (l *Lab) scenarioFile(name string) (datadir.File, error) {
	for _, f := range slices.Backward(l.scenarioFiles()) {
		if f.Stem() == name {
			return f, nil
		}
	}
	return datadir.File{}, fmt.Errorf("there is no scenario called %.60q", name)
}

// rawText keeps a file's line ends and encoding, which [datadir.File.Text] does not.
func rawText(f datadir.File) ([]byte, error) {
	file, err := f.Open()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Path, err)
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, datadir.MaxFileSize+1))
	if len(text) > datadir.MaxFileSize {
		return nil, fmt.Errorf("%s: %w", f.Path, datadir.ErrTooLarge)
	}
	return text, err
}

// notePlayed keeps the text of a scenario that is played from no disk, so that it can be edited whole.
func (l *Lab) notePlayed(file string, text []byte) {
	played := &l.room.shelf.played
	played.name, played.text = strings.TrimSuffix(path.Base(file), path.Ext(file)), text
}

// fightFile returns the file that the fight came from, or else one that is written from it.
func (l *Lab) fightFile() (name string, text []byte) {
	playing, given := l.session.Fight().Scenario(), l.overrides.Sources().Scenario
	gives := func(name string, text []byte) bool {
		f, err := overrides.Read(name+".toml", text)
		if err != nil || f.Scenario == nil || !alike(f.Scenario, playing) {
			return false
		}
		set := playing.Patch().Values() // a recording's has none
		return len(set) == 0 || maps.EqualFunc(set, f.Scenario.Patch().Values(), data.Value.Equal)
	}
	if f := l.room.shelf.played; gives(f.name, f.text) {
		return cleanRoomName(f.name), f.text
	}
	for _, file := range roomsIn(l.overrides.Files()) {
		if text := l.overrides.Files()[file]; gives(roomName(file), text) {
			return roomName(file), text
		}
	}
	if f, ok := l.sourceOf(playing, given); ok {
		if text, err := rawText(f); err == nil && gives(strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name)), text) {
			return f.Stem(), text
		}
	}
	var set []byte
	if _, values, ok := bytes.Cut(l.overrides.Arranged(playing, 0, 0, nil), []byte("\n[set]\n")); ok {
		set = append([]byte("\n[set]\n"), values...)
	}
	return cleanRoomName(playing.Name), room.Write(playing, set)
}

// sourceOf finds a fight's file by the name or the path that it was asked for by, or else by its content.
func (l *Lab) sourceOf(playing *data.Scenario, given string) (datadir.File, bool) {
	if given == "" {
		given = l.overrides.Sources().Folder().NameOf(playing)
	}
	if f, err := l.scenarioFile(strings.ToLower(given)); err == nil {
		return f, true
	}
	return datadir.At(filepath.Dir(given)).File(filepath.Base(given)), given != ""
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

// keepRoom writes a room under a new name, and takes away the file of any old one.
func (l *Lab) keepRoom(name string, text []byte, instead string) {
	change := overrides.Change{Files: pack.Files{roomPath(name): text}}
	if instead != "" {
		change.Files[instead], change.Values = nil, invention.RoomRenamed(l.overrides, roomName(instead), name)
	}
	if l.try(l.overrides.Apply(change)) {
		delete(l.room.shelf.origins, roomPath(name))
		l.showRoom(roomPath(name))
	}
}

func (l *Lab) renameRoom(typed string) {
	s, name := &l.room.shelf, cleanRoomName(typed)
	f, err := l.scenarioFile(name)
	switch {
	case name == s.name():
	case l.keptRoom(name) != "" || err == nil && !f.IsBuiltIn():
		l.try(fmt.Errorf("there is already a room called %s", name))
	default:
		l.keepRoom(name, s.text, s.path)
	}
}

func (l *Lab) removeRoom(file string) {
	if l.try(l.overrides.Apply(overrides.Change{Files: pack.Files{file: nil}})) {
		if s := &l.room.shelf; s.path == file && len(roomsIn(l.overrides.Files())) > 0 {
			l.showRoom(roomsIn(l.overrides.Files())[0])
		}
		l.followRooms()
		l.tell(fmt.Sprintf("Removed %s. Undo brings it back.", roomName(file)))
	}
}

// cleanRoomName returns a name that suits a file on any system, and a list in a campaign.
func cleanRoomName(typed string) string {
	const longest = 40
	words := strings.FieldsFunc(strings.TrimSuffix(strings.ToLower(typed), ".toml"), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-'
	})
	name := []rune(strings.Join(words, "_"))
	return cmp.Or(string(name[:min(len(name), longest)]), "room")
}

// freeRoomName adds a number to a name if a scenario has it.
func (l *Lab) freeRoomName(name string) string {
	name = cleanRoomName(name)
	taken := l.overrides.Sources().Folder().Scenarios()
	for _, file := range roomsIn(l.overrides.Files()) {
		taken = append(taken, roomName(file))
	}
	free := name
	for n := 2; slices.Contains(taken, free); n++ {
		free = fmt.Sprintf("%s_%d", name, n)
	}
	return free
}
