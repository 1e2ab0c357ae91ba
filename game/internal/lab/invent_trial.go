package lab

import (
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/ui"
)

const upgradesKey = "build.upgrades"

// trialFight is one that the Invent tab has started.
type trialFight struct{ scenario, before *data.Scenario }

// trialButton is for the first entry on the trail that can be met in a fight.
func (l *Lab) trialButton(r ui.Rect) {
	u, p := &l.ui, &l.invent
	i := slices.IndexFunc(p.trail, func(s invention.Step) bool { return invention.CanTry(s.Entry) })
	if i < 0 {
		u.Button(r, "Try it", ui.Disabled)
		u.Tip(r, "Open a kind, an upgrade, a zone or a prop that has it")
		return
	}
	e, label := p.trail[i].Entry, "Try it"
	if e.Table == invention.Kinds {
		label = "Fight it"
	}
	if u.Button(r, label, ui.Primary.When(l.isOwn(e))) {
		p.later = func() { l.Confirm(func() { l.startTrial(e) }) }
	}
}

func (l *Lab) startTrial(e invention.Entry) {
	before := l.overrides.Scenario()
	scenario, err := invention.Trial(l.overrides.Tuning(), e)
	if !l.try(err) || !l.try(l.overrides.SetScenario(scenario)) {
		return
	}
	news := "N starts it again. Going back to Invent ends it."
	if held := l.tuning.Build.Upgrades; e.Table == invention.Upgrades && !slices.Contains(held, e.Name) {
		l.try(l.overrides.Set(upgradesKey, data.List(append(slices.Clone(held), e.Name)...)))
		news = "The hero has " + e.Name + " in every fight, until you take it off on the Invent tab."
	}
	l.invent.trial = trialFight{scenario, before}
	l.begin()
	l.session.Pause(false)
	l.findKeys([]string{e.String() + "."})
	l.tell(news)
}

// endTrial brings back the scenario from before it. While a map places an entry, undo cannot take that away.
func (l *Lab) endTrial() {
	t := l.invent.trial
	l.invent.trial = trialFight{}
	if t.scenario != l.overrides.Scenario() {
		return
	}
	if l.overrides.SetScenario(t.before) != nil {
		if floor, err := invention.Floor(); !l.try(err) || !l.try(l.overrides.SetScenario(floor)) {
			return
		}
	}
	l.begin()
}

// heldRow offers to take off an upgrade that has been tried.
func (l *Lab) heldRow(page *ui.Rect, e invention.Entry) {
	u, held := &l.ui, l.tuning.Build.Upgrades
	if e.Table != invention.Upgrades || !slices.Contains(held, e.Name) {
		return
	}
	r := page.CutTop(u.Target(24))
	if u.Button(r.CutRight(84), "Take it off", ui.Plain) {
		l.try(l.overrides.Set(upgradesKey, data.List(slices.DeleteFunc(slices.Clone(held), func(name string) bool { return name == e.Name })...)))
	}
	u.Text(r, "The hero has it in every fight.", ui.Prose.In(ui.Warm))
	page.CutTop(6)
}
