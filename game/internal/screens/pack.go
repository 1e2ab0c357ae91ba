package screens

import (
	"fmt"
	"strings"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/transfer"
	"outnumbered/game/internal/ui"
)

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
	s.ask("open a pack", "OPEN A PACK", text, choices...)
}

// packWays lists the way back to the main game, if the players have left it.
func (s *Screens) packWays() []entry {
	if !s.game.InPack() {
		return nil
	}
	return []entry{{leavePackLabel, s.changePack(s.game.LeavePack)}}
}

// packNote names the pack in force, if there is one.
func (s *Screens) packNote() string {
	if !s.game.InPack() {
		return ""
	}
	return "Pack: " + s.game.PackTitle()
}

// packTag says over a fight that a pack is in force. It stands by the pause button, which leads to the way out.
func (s *Screens) packTag(pause ui.Rect) {
	const padding = 7
	u, style, text := &s.ui, caption.In(packInk), "PACK"
	if !s.game.InPack() {
		return
	}
	tag := ui.Rect{Y: pause.Bottom(), H: 18}
	if !u.Touch() {
		tag.Y, tag.H = pause.Y, pause.H
		pause.W = -4
		if room := u.Between(0, 220); room > 100 {
			text = s.ui.Elide(text+" · "+strings.ToUpper(s.game.PackTitle()), style, room)
		}
	}
	tag.W = u.Width(text, style) + 2*padding
	tag.X = pause.Right() - tag.W
	u.Fill(tag, ui.Ink.Fade(0.6))
	u.Text(tag, text, style.To(ui.Centre))
	s.covered = append(s.covered, u.Bounds(tag))
}

// packInk is the colour of the campaigns' spot.
const packInk ui.Colour = 0xf3dfa0ff
