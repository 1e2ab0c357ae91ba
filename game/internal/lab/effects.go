package lab

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/lab/why"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
)

const everyEffect = "every effect"

// effectsPanel is the log of what each effect did, the latest first.
type effectsPanel struct {
	only    string // an effect's name, or ""
	scroll  ui.Scroll
	pointed [2]frame.ID // the owner and the target in the entry that the mouse is over
}

func (l *Lab) effectsPanel(r ui.Rect) {
	const entryHeight = 59
	u, p, log := &l.ui, &l.effects, l.session.Fight().Firings()
	p.pointed = [2]frame.ID{}
	if len(log) == 0 {
		p.only = ""
		u.Paragraph(&r, "No effect has fired in this fight. When one does, this log says whose it was and what it did.", ui.Prose)
		return
	}
	if picked, ok := u.Picker(r.CutTop(l.ui.Target(26)), "effect", cmp.Or(p.only, everyEffect), func() []ui.Option { return l.effectsIn(log) }); ok {
		p.only, p.scroll = picked, ui.Scroll{}
		if picked == everyEffect {
			p.only = ""
		}
	}
	r.CutTop(6)
	if p.only != "" {
		l.sentenceLines(&r, "", p.only)
	}
	u.List(r, "effects", &p.scroll, func(page *ui.Rect) {
		for i := len(log) - 1; i >= 0; i-- {
			if p.only != "" && log[i].Effect != p.only {
				continue
			}
			if entry := page.CutTop(entryHeight); u.Shows(entry) {
				l.firingEntry(entry, log[i])
			}
		}
	})
}

func (l *Lab) effectsIn(log []timeline.Firing) []ui.Option {
	names := map[string]bool{}
	for _, f := range log {
		names[f.Effect] = true
	}
	options := []ui.Option{{Name: everyEffect}}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		options = append(options, ui.Option{Name: name, Note: l.sentences().Of(name).String()})
	}
	return options
}

// firingEntry is lit on its own tick, and dimmed while that is still to come.
func (l *Lab) firingEntry(r ui.Rect, f timeline.Firing) {
	u, whole, sentence := &l.ui, r, why.Tell(f)
	tick, words := ui.Small, ui.Prose.In(ui.Soft)
	switch now := l.session.Tick(); {
	case f.Tick == now:
		tick, words = tick.In(ui.Accent), words.In(ui.White)
	case f.Tick > now:
		tick, words = tick.In(ui.Faint), words.In(ui.Faint)
	}
	u.Fill(r.CutTop(1), ui.Well)
	if u.Over(r) {
		l.effects.pointed = [2]frame.ID{f.By.ID, f.On.ID}
		u.Fill(r.Inset(-4, 0), ui.Well.Fade(0.7))
	}
	head := r.CutTop(19)
	link, linkStyle := head.CutRight(52), ui.Small.To(ui.Right)
	if u.Over(link) {
		linkStyle = linkStyle.In(ui.Accent)
	}
	name := fmt.Sprintf("tick %d", f.Tick)
	u.Text(head, name, tick)
	u.Text(link, "Tune it", linkStyle)
	if u.Height(sentence, u.Fitted(r, sentence, words), r.W) > r.H {
		u.Tip(r, sentence)
	}
	u.FitParagraph(&r, sentence, words)

	if u.Clicked(whole, name) {
		l.seek(f.Tick)
	}
	if u.Clicked(link, "tune "+f.Effect) {
		l.findKeys(why.KeysOf(f))
	}
}

func (l *Lab) pointAtEffect() {
	l.ring(l.effects.pointed[0], ui.Spirit)
	l.ring(l.effects.pointed[1], ui.Accent)
}
