package lab

import "errors"

func (l *Lab) unsavedEdits() bool { return l.overrides.Unsaved(0) || l.overrides.Unsaved(1) }

func (l *Lab) unsaved() bool { return l.unsavedEdits() || l.spawn.unsaved != nil || l.halfTyped() }

// AskToQuit is for a window being closed. With unsaved work, the designer is asked first.
func (l *Lab) AskToQuit() {
	l.enterTyped()
	d := dialog{
		save: "Save and quit", discard: "Discard and quit", stay: keepWorking,
		keep: l.rescue, proceed: func() { l.mayQuit = true },
	}
	switch edits, arranged := l.unsavedEdits(), l.spawn.unsaved != nil; {
	case edits && arranged:
		d.title, d.detail = "The lab's edits and its arrangement are not saved", "Saving writes a new preset file and a new scenario file."
	case edits:
		d.title, d.detail = "Some of the lab's edits are not saved", "Saving writes them as a new preset file."
	case arranged:
		d.title, d.detail = unsavedArrangement, savingArrangement
	default:
		d.proceed()
		return
	}
	l.ask(d)
}

// MayQuit reports whether the answer to [Lab.AskToQuit] is yes.
func (l *Lab) MayQuit() bool { return l.mayQuit }

// Close ends the watching of files. If the program is ending with nobody asked,
// as on Ctrl+C, it saves the unsaved work. It returns the files saved on the way out.
func (l *Lab) Close() (saved []string, err error) {
	l.store.Close()
	if !l.mayQuit {
		l.enterTyped()
		err = l.rescue()
	}
	return l.rescued, err
}

func (l *Lab) rescue() (err error) {
	before := len(l.written)
	if l.spawn.unsaved != nil {
		err = l.saveArrangement(l.spawn.unsaved)
	}
	err = errors.Join(err, l.saveBothSides())
	l.rescued = append(l.rescued, l.written[before:]...)
	return err
}

func (l *Lab) saveBothSides() error {
	for l.unsavedEdits() {
		next := l.overrides.Flip
		if l.overrides.Unsaved(l.overrides.Side()) {
			next = l.savePreset
		}
		if err := next(); err != nil {
			return err
		}
	}
	return nil
}
