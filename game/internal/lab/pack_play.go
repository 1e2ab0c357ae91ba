package lab

import (
	"time"

	"outnumbered/data"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/transfer"
	"outnumbered/game/internal/vet"
)

// Host is the game, as far as it plays packs, and plays online.
type Host interface {
	PlayPack(data.Folder)
	TryPack(data.Folder)
	LeavePack()

	Lag() time.Duration // the round trip that the lab has added
	SetLag(time.Duration) error
	Leads() bool // the game is local, or this machine is its host
}

// PlayPacksIn lets the lab play the packs that it is offered, and its own.
func (l *Lab) PlayPacksIn(host Host) { l.host = host }

// OfferPack plays a file that has been dropped or picked, with none of the lab's work over it.
func (l *Lab) OfferPack(file transfer.File) {
	if !l.try(file.Err) {
		return
	}
	folder, err := pack.Read(file.Name, file.Content)
	if !l.try(err) {
		return
	}
	if _, err := vet.Folder(folder); err != nil && l.open {
		l.offerToMend(folder, err)
	} else if l.try(err) {
		l.PutWorkAway(func() { l.host.PlayPack(folder) })
	}
}

func (l *Lab) offerToMend(folder data.Folder, fault error) {
	mend := false
	l.ask(dialog{
		title: "This pack cannot be played", detail: fault.Error(),
		save: "Mend it in the lab", discard: "Leave it",
		keep: func() error { mend = true; return nil },
		proceed: func() {
			if mend {
				l.PutWorkAway(func() { l.takeUp(folder, "") })
			}
		},
	})
}

// takeUp makes a folder the lab's work, with a room of it in the editor unless that is "".
func (l *Lab) takeUp(folder data.Folder, room string) bool {
	if !l.try(l.overrides.Resume(folder)) {
		return false
	}
	l.adopt()
	if l.tab = packTab; room != "" {
		l.tab = roomTab
		l.openRoom(room)
	}
	return true
}

func (l *Lab) startAfresh() { l.PutWorkAway(func() {}) }

// PutWorkAway leaves the lab with no work, once that is saved or given up, and then goes on.
func (l *Lab) PutWorkAway(then func()) {
	if l.trial != nil { // it is away already
		then()
		return
	}
	l.confirmWork("", func() {
		if l.overrides.Work().Empty() && !l.overrides.Layered() {
			then()
			return
		}
		l.leaveDraft()
		if _, err := l.overrides.SetAside(); l.try(err) {
			l.forgetWork()
			l.begin()
			then()
		}
	})
}

// forgetWork has the tabs let go of what the overrides no longer hold.
func (l *Lab) forgetWork() {
	l.room, l.invent = roomPanel{}, inventPanel{}
	l.adopt()
}

// tryPack plays the work as a friend would get it. The work waits until the lab is opened again.
func (l *Lab) tryPack() {
	zipped, err := l.checkedPack()
	if !l.try(err) {
		return
	}
	l.Confirm(func() {
		folder, _ := pack.Read(packName+pack.Extension, zipped) // it has been checked
		l.writeDraft()
		unsaved := l.unsaved()
		back, err := l.overrides.SetAside()
		if !l.try(err) {
			return
		}
		l.trial = &packTrial{back, l.overrides.Sources().Folder(), unsaved}
		l.Toggle()
		l.host.TryPack(folder)
		l.tell("This is the pack as a friend gets it. Open the lab to go back to your work.")
	})
}

// packTrial is what waits while the lab's own pack is being played.
type packTrial struct {
	back    func()
	folder  data.Folder // that the work is over
	unsaved bool
}

func (l *Lab) returnToWork() {
	trial := l.trial
	if trial == nil {
		return
	}
	if l.trial = nil; trial.folder.Files != nil {
		l.host.PlayPack(trial.folder)
	} else {
		l.host.LeavePack()
	}
	trial.back()
	l.begin()
}
