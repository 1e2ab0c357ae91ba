package lab

import (
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/lab/why"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
)

// In ticks: how much of the fight is played on each side of a blow.
const beforeCue, afterHit = 20, 30

// hitLine says why a player was hit, and plays that moment again.
type hitLine struct {
	trial *hit // the hit being tried again, as it first went

	// An account takes a run through the record, so the last few are kept.
	accounts map[question]why.Account
}

type hit struct {
	timeline.Mark
	why.Account
}

type question struct {
	fight  timeline.Timeline
	mark   timeline.Mark
	tuning *data.Tuning
	late   bool // the ticks in which a late press could come have been played
}

func (l *Lab) explain(m timeline.Mark) hit {
	fight := l.session.Fight()
	q := question{fight, m, fight.Tuning(), fight.End() >= m.Tick+why.Grace}
	account, known := l.hits.accounts[q]
	if !known {
		if len(l.hits.accounts) == 0 || len(l.hits.accounts) > 8 {
			l.hits.accounts = map[question]why.Account{}
		}
		account = why.Explain(fight, m)
		l.hits.accounts[q] = account
	}
	return hit{m, account}
}

// LastHit tells a player of the last hit that they took so far, or returns "".
func (l *Lab) LastHit() string {
	m, ok := why.LastHit(l.session.Fight(), l.session.Tick())
	if !ok {
		return ""
	}
	return l.explain(m).Sentence
}

// focus returns the hit on trial, or else the one that is about to land or landed last.
func (l *Lab) focus() (hit, bool) {
	const soon = data.TickRate
	if t := l.hits.trial; t != nil && l.session.Tick() <= t.Tick+afterHit+soon {
		return *t, true
	}
	l.hits.trial = nil
	fight, now := l.session.Fight(), l.session.Tick()
	m, ok := why.LastHit(fight, now)
	if coming, due := why.LastHit(fight, now+soon); due && (!ok || now-m.Tick > afterHit) {
		m, ok = coming, true
	}
	if !ok {
		return hit{}, false
	}
	return l.explain(m), true
}

func (l *Lab) playAgain() {
	if h, ok := l.focus(); ok && !l.Previewing() {
		l.hits.trial = &h
		l.session.Again(h.From-beforeCue, h.Tick+afterHit, l.overrides.Tuning())
	}
}

// tuneHit goes to the hit in question, and finds the keys that bear most on it.
func (l *Lab) tuneHit() {
	h, ok := l.focus()
	if !ok {
		return
	}
	l.seek(h.Tick)
	l.findKeys(h.Keys)
}

// hitLine cuts its room off the bottom of the dock.
func (l *Lab) hitLine(dock *ui.Rect) {
	u := &l.ui
	h, ok := l.focus()
	row := dock.CutBottom(32)
	l.hitButtons(&row, ok)
	label, text := l.hitText(h, ok)
	if l.narrow() {
		u.Text(row, label.text, label.style)
		row = dock.CutBottom(l.height(text, dock.W))
	} else if l.height(text, row.W-labelWidth) <= row.H { // a long sentence takes the label's room
		u.Text(row.CutLeft(labelWidth), label.text, label.style)
	} else if more := l.height(text, row.W) - row.H; more > 0 {
		row.Y, row.H = dock.CutBottom(more).Y, row.H+more
	}
	row.CutTop((row.H - l.height(text, row.W)) / 2)
	for _, p := range text {
		u.Paragraph(&row, p.text, p.style)
	}
}

func (l *Lab) hitButtons(r *ui.Rect, hit bool) {
	u := &l.ui
	buttons := r.CutRight(200).Inset(0, 3).Columns(2, 6)
	r.CutRight(6)
	keys := r.CutRight(60).Inset(0, 3)
	r.CutRight(8)
	u.Tip(keys, "Find the keys that bear on this hit  H")
	if u.Button(keys, "Tune it", ui.Disabled.When(!hit)) {
		l.tuneHit()
	}
	u.Tip(buttons[0], "The same presses, with the values in the panel  G")
	tone := ui.Primary
	if !hit {
		tone = ui.Disabled
	}
	if u.Button(buttons[0], "Play it again", tone) {
		l.playAgain()
	}
	u.Tip(buttons[1], "Play on from this tick yourself  T")
	if u.Button(buttons[1], "Take controls", ui.Disabled.When(!l.session.InPast() && !l.session.Watching() && l.session.Bot() == "")) {
		l.takeControls()
	}
}

func (l *Lab) hitText(h hit, ok bool) (label paragraph, text []paragraph) {
	if !ok {
		return paragraph{"No hit yet", ui.Heading.In(ui.Faint)},
			[]paragraph{{"Each hit on a player is explained here, and can be played again with other values.", ui.Prose.In(ui.Faint)}}
	}
	caption := fmt.Sprintf("%s hit at tick %d", h.Blow, h.Tick)
	if l.hits.trial == nil {
		return paragraph{"Why hit?", ui.Heading.In(ui.Evade)}, []paragraph{{caption, ui.Small}, {h.Cause, ui.Prose.In(ui.White)}}
	}
	outcome, colour := l.outcome(h)
	return paragraph{"What if?", ui.Heading.In(ui.Spirit)},
		[]paragraph{{"before: " + caption + "; " + h.Cause, ui.Small}, {"now: " + outcome, ui.Prose.In(colour)}}
}

const labelWidth = 88

// outcome says what has become of a blow that once hit.
func (l *Lab) outcome(h hit) (string, ui.Colour) {
	for _, m := range l.session.Fight().Marks() {
		switch {
		case m.Tick <= h.From || m.Tick > min(l.session.Tick(), h.Tick+afterHit):
		case m.Type == frame.Hit && m.By == h.By && m.Detail == h.Detail && m.Effect == h.Effect:
			return "still a hit; " + l.explain(m).Cause, ui.White
		case m.Type != frame.Hit && m.On == h.By && h.Move != "": // only a blow can be answered
			return fmt.Sprintf("%s at tick %d", answers[m.Type], m.Tick), ui.Accent
		}
	}
	if l.session.Tick() < h.Tick {
		return "…", ui.White
	}
	return "that hit has not landed", ui.Accent
}

var answers = map[frame.EventType]string{frame.Parry: "parried", frame.Dodge: "dodged with an early parry", frame.Evade: "evaded"}

func (l *Lab) describe(m timeline.Mark) string {
	if m.Type == frame.Hit {
		h := l.explain(m)
		return fmt.Sprintf("%d: hit by %s; %s", m.Tick, h.Blow, h.Cause)
	}
	return fmt.Sprintf("%d: #%d %s", m.Tick, m.On, answers[m.Type])
}
