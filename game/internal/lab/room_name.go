package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
)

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
