package lab

import "errors"

func (l *Lab) unsavedEdits() bool { return l.overrides.Unsaved(0) || l.overrides.Unsaved(1) }

func (l *Lab) unsaved() bool {
	return l.unsavedEdits() || l.overrides.UnsavedFiles() || l.spawn.unsaved != nil || l.halfTyped() || l.trial != nil && l.trial.unsaved
}

// AskToQuit is for a window being closed. With unsaved work, the designer is asked first.
func (l *Lab) AskToQuit() {
	l.returnToWork()
	l.confirmWork(" and quit", func() { l.mayQuit = true })
}

// confirmWork is [Lab.Confirm] for all of the lab's work. The buttons end in some words on what comes next.
func (l *Lab) confirmWork(next string, proceed func()) {
	l.enterTyped()
	d := dialog{save: "Save" + next, discard: "Discard" + next, stay: keepWorking, keep: l.saveUnsaved, giveUp: l.discardDraft}
	d.proceed = func() {
		l.forgetArrangement()
		proceed()
	}
	switch edits, arranged := l.unsavedEdits(), l.spawn.unsaved != nil; {
	case l.overrides.UnsavedFiles():
		d.title, d.detail = "The lab's work is not saved", "Saving writes its rooms, looks and values as a new pack."
	case edits && arranged:
		d.title, d.detail = "The lab's edits and its arrangement are not saved", "Saving writes a new preset file and a new scenario file."
	case edits:
		d.title, d.detail = "Some of the lab's edits are not saved", "Saving writes them as a new preset file."
	case arranged:
		d.title, d.detail = unsavedArrangement, savingArrangement
	default:
		proceed()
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
	if l.mayQuit {
		return l.rescued, nil
	}
	if l.rescued = nil; l.trial != nil {
		l.trial.back()
	}
	l.enterTyped()
	err = l.saveUnsaved()
	return l.rescued, err
}

func (l *Lab) saveUnsaved() (err error) {
	before := len(l.written)
	if l.spawn.unsaved != nil {
		err = l.saveArrangement(l.spawn.unsaved)
	}
	if l.overrides.UnsavedFiles() {
		err = errors.Join(err, l.savePack())
	}
	err = errors.Join(err, l.saveBothSides())
	l.rescued = append(l.rescued, l.written[before:]...)
	return err
}

func (l *Lab) saveBothSides() error {
	for l.unsavedEdits() {
		next := func() error { // the fight may place a kind that only this set has
			return errors.Join(l.overrides.SetScenario(bareFloor(l.overrides.Scenario())), l.overrides.Flip())
		}
		if l.overrides.Unsaved(l.overrides.Side()) {
			next = l.savePreset
		}
		if err := next(); err != nil {
			return err
		}
	}
	return nil
}
