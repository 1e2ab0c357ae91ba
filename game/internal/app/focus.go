package app

// windowState is what was last known of the window.
type windowState struct {
	focused, full bool
	left          bool // it had the focus, and has lost it
}

// followWindow pauses for a player who has lost the game from view. It reports
// whether the settings call for a change of fullscreen, and to what.
//
// A change to that setting is only a request, which a browser may refuse. So it
// is passed on once, and the setting goes back to saying what the window is.
func (l *loop) followWindow(focused, full bool) (toFull, change bool) {
	was, settings := l.window, l.game.Settings()
	l.window = windowState{focused: focused, full: full, left: !focused && (was.left || was.focused)}
	// A designer with the lab open has gone to an editor, and wants to see the fight go on.
	if (was.focused && !focused || was.full && !full) && !l.viewer.lab.IsOpen() {
		l.screens.LookAway()
	}
	if was.left && focused {
		l.screens.Refocus()
	}
	wanted := settings.Fullscreen
	settings.Fullscreen = full
	if full != was.full {
		l.game.ApplySettings()
		return full, false
	}
	return wanted, wanted != full
}
