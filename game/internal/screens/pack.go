package screens

import "outnumbered/game/internal/transfer"

// WantsPack returns, once, a file that the player has chosen to play as a pack.
func (s *Screens) WantsPack() (file transfer.File, chosen bool) {
	select {
	case file = <-s.pickedPack:
		return file, true
	default:
		return file, false
	}
}
