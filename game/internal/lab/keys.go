package lab

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/ui"
)

// shortcut is a key that the hero has no use for.
type shortcut struct {
	key     ebiten.Key
	label   string
	does    string
	do      func(*Lab)
	repeats bool
	always  bool // it works with the lab closed
}

var shortcuts = []shortcut{
	{key: ebiten.KeyP, label: "P", does: "pause, or play", do: (*Lab).togglePause},
	{key: ebiten.KeyComma, label: ",", does: "a tick back; with Shift, ten", do: (*Lab).stepBack, repeats: true},
	{key: ebiten.KeyPeriod, label: ".", does: "a tick on; with Shift, ten", do: (*Lab).stepOn, repeats: true},
	{key: ebiten.KeyBracketLeft, label: "[", does: "slower", do: func(l *Lab) { l.shiftSpeed(-1) }},
	{key: ebiten.KeyBracketRight, label: "]", does: "faster", do: func(l *Lab) { l.shiftSpeed(1) }},
	{key: ebiten.KeyH, label: "H", does: "find the keys that bear on the hit", do: (*Lab).tuneHit},
	{key: ebiten.KeyG, label: "G", does: "play the hit again, with these values", do: (*Lab).playAgain},
	{key: ebiten.KeyT, label: "T", does: "take the controls from this tick", do: (*Lab).takeControls},
	{key: ebiten.KeyN, label: "N", does: "start the fight again", do: (*Lab).restart},
	{key: ebiten.KeySlash, label: "/", does: "search the keys", do: (*Lab).search},
	{key: ebiten.KeyB, label: "B", does: "flip between A and B", do: (*Lab).flipByKey},
	{key: ebiten.KeyZ, label: "Z", does: "undo, as Ctrl+Z does; Ctrl+Shift+Z redoes", do: (*Lab).undo},
	{key: ebiten.KeyF2, label: "F2", does: "save the changes as a preset", do: func(l *Lab) { l.try(l.savePreset()) }},
	{key: playKey, label: playKeyName, does: "edit the room; from there, play it", do: (*Lab).flipRoom, always: true},
	{key: ebiten.KeyF3, label: "F3", does: "save all of the work as a pack", do: func(l *Lab) { l.try(l.savePack()) }},
	{key: ebiten.KeyF9, label: "F9", does: "save the fight as a recording", do: (*Lab).saveRecording, always: true},
}

func (l *Lab) obeyKeys(in ui.Input) {
	if in.Undo() && l.open && !l.ui.FieldUndid() {
		l.undo()
	}
	if in.Redo() && l.open && !l.ui.HasKeys() {
		l.redo()
	}
	if in.Pressed(playKey) && l.open && l.tab == roomTab && l.ui.HasKeys() { // from within a field
		l.flipRoom()
		return
	}
	if in.Command || l.ui.HasKeys() { // any other chord is the system's or the browser's
		return
	}
	for _, s := range shortcuts {
		if (l.open || s.always) && (in.Pressed(s.key) || s.repeats && in.Repeated(s.key)) {
			s.do(l)
		}
	}
}

// flipByKey spares the tabs on which a stray letter would seem to take all of the work away.
func (l *Lab) flipByKey() {
	if !l.making() {
		l.travel(l.overrides.Flip)
	}
}
