package screens

import (
	"fmt"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/transfer"
	"outnumbered/game/internal/ui"
)

const pickPackPage = "open a pack"

const openPackLabel, leavePackLabel = "Open a pack…", "Leave the pack"

// WantsPack returns, once, a file that the player has chosen to play as a pack.
func (s *Screens) WantsPack() (file transfer.File, chosen bool) {
	select {
	case file = <-s.pickedPack:
	default:
		return file, false
	}
	if file.Err != nil {
		s.notice("NOT OPENED", fmt.Sprintf("Nothing has changed, since %v.", file.Err))
	}
	return file, file.Err == nil
}

// pickPack opens the system's picker, or where there is none lists the latest downloads.
func (s *Screens) pickPack() {
	const most = 4
	if transfer.HasPicker {
		s.pickedPack = transfer.Pick(pack.Extension, pack.MaxSize)
		return
	}
	text, choices := "Drop its zip on this window.", []entry{{"Cancel", nothing}}
	for _, name := range transfer.Downloads(pack.Extension, pack.MaxSize, most) {
		choices = append(choices, entry{flow.Label(name), func() { s.pickedPack = transfer.Download(name) }})
	}
	if len(choices) > 1 {
		text += " Or choose one of your latest downloads."
	} else {
		text += " Any that are among your downloads are listed here."
	}
	s.ask(pickPackPage, "OPEN A PACK", text, choices...)
}

// packWays lists the way back to the main game, if the players have left it.
func (s *Screens) packWays() []entry {
	if !s.game.InPack() {
		return nil
	}
	return s.ifLeading(entry{leavePackLabel, s.changePack(s.game.LeavePack)})
}

// packNote names the pack in force, if there is one.
func (s *Screens) packNote() string {
	if !s.game.InPack() {
		return ""
	}
	return "Pack: " + s.game.PackTitle()
}

// packInk is the colour of the campaigns' spot.
const packInk ui.Colour = 0xf3dfa0ff
