package bot

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// answer is the press that the bot has settled on for one cue.
type answer struct {
	by     frame.ID
	impact int
	at     int
	button combat.Buttons // 0 for a cue that it overlooked
}

func (a answer) isFor(cue frame.Cue, tick int) bool {
	return a.by == cue.By && a.impact == tick+cue.ImpactIn
}

// readCues plans an answer to each new cue, and forgets those that have gone.
func (b *Bot) readCues(view *frame.Frame) {
	b.answers = slices.DeleteFunc(b.answers, func(a answer) bool {
		return !slices.ContainsFunc(view.Cues, func(c frame.Cue) bool { return a.isFor(c, view.Tick) && b.minds(view, c) })
	})
	for _, cue := range view.Cues {
		known := slices.ContainsFunc(b.answers, func(a answer) bool { return a.isFor(cue, view.Tick) })
		if !known && b.minds(view, cue) {
			a := answer{by: cue.By, impact: view.Tick + cue.ImpactIn, button: b.buttonFor(cue)}
			a.at = b.timeFor(a.impact, cue.Window)
			b.answers = append(b.answers, a)
		}
	}
}

// minds reports whether a cue is the bot's to answer.
func (b *Bot) minds(view *frame.Frame, cue frame.Cue) bool {
	own := func(c frame.Cue) bool { return c.On == view.Players[b.Player-1].Body }
	return own(cue) || (cue.Cover.Has(b.Player) && b.can(data.UseCover) && !slices.ContainsFunc(view.Cues, own))
}

func (b *Bot) buttonFor(cue frame.Cue) combat.Buttons {
	parries, evades := b.can(data.UseParry), b.can(data.UseEvade)
	switch {
	case (!parries && !evades) || b.chance(b.model.Overlook):
		return 0
	case !parries:
		return combat.Evade
	case !evades, (cue.Answer == frame.AnswerParry) != b.chance(b.model.Wrong):
		return combat.Parry
	}
	return combat.Evade
}

func (b *Bot) timeFor(impact, window int) int {
	m := b.model
	soonest := b.now + max(min(m.Spread+m.Spread, m.Reaction)+b.scatter(m.Spread), 0).Ticks()
	if !m.Anywhere {
		return max(impact-m.Lead.Ticks()+b.scatter(m.Timing).Ticks(), soonest)
	}
	// A button must come up between two presses.
	var ticks []int
	for t := max(impact-window+1, soonest); t <= impact; t++ {
		if !slices.ContainsFunc(b.answers, func(a answer) bool { return a.at >= t-1 && a.at <= t+1 }) {
			ticks = append(ticks, t)
		}
	}
	if len(ticks) == 0 {
		return soonest
	}
	return ticks[b.dice.IntN(len(ticks))]
}

func (b *Bot) dueAnswer() (buttons combat.Buttons) {
	for _, a := range b.answers {
		if a.at == b.now {
			buttons |= a.button
		}
	}
	return buttons
}
