package lab

import (
	"bytes"
	"fmt"

	"outnumbered/data"
	"outnumbered/game/internal/hub"
	"outnumbered/game/internal/lab/files"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/tutorial"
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
	chosen, inPack := l.overrides.ChosenRoom(), l.packHas(room, text)
	switch {
	case chosen == room && inPack:
		return l.overrides.Pack(l.seeded())
	case chosen != "", len(l.tuning.Campaigns()) > 0, inPack && (room == hub.Scenario || room == tutorial.Scenario):
		return l.overrides.Pack(nil)
	case inPack:
		return l.overrides.Pack(l.opening(room))
	}
	room = l.freeRoomName(room) // it was dropped, or has not been edited
	all, err := l.overrides.Pack(l.opening(room))
	if err == nil {
		all[roomPath(room)] = text
	}
	return all, err
}

// packHas reports whether a pack of the work would give this very room by its name.
func (l *Lab) packHas(room string, text []byte) bool {
	if file := l.keptRoom(room); file != "" {
		return bytes.Equal(l.overrides.Files()[file], text)
	}
	f, err := l.scenarioFile(room)
	if err != nil {
		return false
	}
	own, err := rawText(f)
	return err == nil && bytes.Equal(own, text)
}

// opening returns the values by which a pack begins with a room, on the seed of the lab's fight.
func (l *Lab) opening(room string) data.Values {
	start := l.seeded()
	start["pack.room"] = data.Text(room)
	return start
}

// seeded returns no value if the designer has given one, or if a pack cannot hold the fight's seed.
func (l *Lab) seeded() data.Values {
	seed := data.Values{"pack.seed": data.Number(float64(l.session.Fight().Seed()))}
	if _, err := data.Default().With(packName, seed); err != nil || l.overrides.Edited("pack.seed") {
		clear(seed)
	}
	return seed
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
