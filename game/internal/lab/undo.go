package lab

import "errors"

// undo closes a value's field, which might go on showing what has been undone.
func (l *Lab) undo() {
	if !l.ui.Focused(searchField) {
		l.ui.Blur()
	}
	l.travel(l.overrides.Undo)
}

func (l *Lab) redo() { l.travel(l.overrides.Redo) }

// travel goes to other values, as undo and B do. The overrides refuse a step that takes away a kind which the
// fight uses, so that fight gives way to an empty floor.
func (l *Lab) travel(step func() error) {
	defer l.followRooms()
	playing, refusal := l.overrides.Scenario(), step()
	if refusal == nil {
		return
	}
	floor := bareFloor(playing)
	if l.overrides.SetScenario(floor) != nil || step() != nil {
		l.try(errors.Join(refusal, l.overrides.SetScenario(playing)))
		return
	}
	if t := &l.room.trial; t.scenario == playing {
		t.scenario, t.on = floor, false
	}
	l.begin()
	l.tell("The fight used something that is now gone, so its floor has been emptied")
}
