package lab

import (
	"fmt"
	"maps"
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/lab/files"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/vet"
)

// packName stands for the lab's work in a message about one of its files.
const packName = "pack"

// packed returns all of the lab's work, unchecked. A drop of it plays the fight in hand, unless
// it has a campaign or the designer has chosen a room.
func (l *Lab) packed() (pack.Files, error) {
	l.enterTyped()
	l.adopt()
	room, text := l.currentRoom()
	if chosen := l.tuning.Pack.Room; chosen != room && (chosen != "" || len(l.tuning.Campaigns()) > 0) {
		return l.overrides.Pack(nil)
	}
	all, err := l.overrides.Pack(l.opening(room))
	if err == nil && !slices.Contains(l.ownRooms(), room) && !slices.Contains(data.Scenarios(), room) {
		all[roomPath(room)] = text // it was dropped, or has not been edited
	}
	return all, err
}

// opening returns the values by which a pack begins with a room, on the seed of the lab's fight.
func (l *Lab) opening(room string) data.Values {
	start, seed := data.Values{"pack.room": data.Text(room)}, data.Values{"pack.seed": data.Number(float64(l.session.Fight().Seed()))}
	if _, tooLarge := data.Default().With(packName, seed); tooLarge == nil && !l.overrides.Edited("pack.seed") {
		maps.Copy(start, seed)
	}
	return start
}

// checkedPack returns the work as a zip, and keeps what the check finds for the Pack tab.
func (l *Lab) checkedPack() (zipped []byte, err error) {
	p := &l.pack
	all, err := l.packed()
	if p.remarks = nil; err == nil {
		zipped, p.remarks, err = vet.Pack(all.Folder(packName))
	}
	p.checked, p.fault = l.overrides.Work(), err
	return zipped, err
}

// savePack saves even work that cannot be played yet, since it may be kept nowhere else.
func (l *Lab) savePack() error {
	zipped, fault := l.checkedPack()
	if fault != nil {
		all, err := l.packed()
		if err != nil {
			return fault
		}
		zipped = all.Zip()
	}
	where, err := l.save(files.Pack(l.tuning.Pack.Title), "the pack", zipped)
	if err != nil {
		return err
	}
	l.overrides.KeepAll()
	if fault != nil {
		l.try(fmt.Errorf("%s is saved, but cannot be played until this is mended:\n%w", where, fault))
	}
	return nil
}

func (l *Lab) savePackButton(r ui.Rect) {
	l.ui.Tip(r, "Save all of the lab's work as one file  F3")
	if l.ui.Button(r, "Save pack", ui.Primary.When(l.overrides.UnsavedFiles() || l.overrides.Unsaved(l.overrides.Side()))) {
		l.try(l.savePack())
	}
}
