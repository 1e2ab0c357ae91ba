package app

import (
	"outnumbered/data"
)

// PlayPack implements [lab.Host]. The lab may be open, and the pages then wait under it.
func (l *loop) PlayPack(folder data.Folder) {
	l.screens.Dismiss()
	l.game.PlayPack(folder)
}

// TryPack implements [lab.Host].
func (l *loop) TryPack(folder data.Folder) {
	l.screens.Dismiss()
	l.game.TryPack(folder)
}

// LeavePack implements [lab.Host].
func (l *loop) LeavePack() {
	l.screens.Dismiss()
	l.game.LeavePack()
}
