package app

// pane is what was last known of the window.
type pane struct {
	focused, full bool
	left          bool // it had the focus, and has lost it
	asked         bool // the fullscreen that the system was last asked for, or gave by itself
}

// followWindow pauses for a player who has lost the game from view. It reports
// whether the settings call for a change of fullscreen, and to what.
func (l *loop) followWindow(focused, full bool) (toFull, change bool) {
	p, settings := &l.pane, l.game.Settings()
	// A designer with the lab open has gone to an editor, and wants to see the fight go on.
	p.left = !focused && (p.left || p.focused)
	if (p.focused && !focused || p.full && !full) && !l.scene.lab.IsOpen() {
		l.screens.Pause()
	}
	if p.focused = focused; full != p.full {
		p.full, p.asked, settings.Fullscreen = full, full, full
		l.game.Settle()
	}
	// A browser refuses fullscreen to a page that has not been touched, so asking
	// again and again would be no use.
	change, p.asked = settings.Fullscreen != p.asked, settings.Fullscreen
	return p.asked, change
}
