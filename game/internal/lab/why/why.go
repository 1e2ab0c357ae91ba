// Package why answers "why was I hit?" in one sentence.
//
//	if hit, ok := why.LastHit(fight, fight.End()); ok {
//		fmt.Println(why.Explain(fight, hit).Cause)
//	}
//
// It reads only frames and commands, so it explains a recording as it does a
// live fight, even one that today's rules would play differently.
package why

import (
	"fmt"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/game/internal/timeline"
)

// Grace is how many ticks after a hit a press still counts as meant for it.
const Grace = 15

// Account is the story of one hit on a player.
type Account struct {
	Blow  string // such as "#3 thug.jab"
	Cause string // such as "parry pressed 14 ticks before the window opened"
	From  int    // the tick before the blow was booked
}

// LastHit returns the last hit on a player that is not after a tick.
func LastHit(fight timeline.Timeline, tick int) (timeline.Mark, bool) {
	for _, m := range slices.Backward(fight.Marks()) {
		if m.Type == frame.Hit && m.Tick <= tick {
			return m, true
		}
	}
	return timeline.Mark{}, false
}

// press is a parry or an evade, and what the player could see as they made it.
type press struct {
	button   combat.Buttons
	tick     int
	cue      frame.Cue
	state    frame.State
	answered frame.ID // whose blow it stopped instead
}

// Explain gives the account of a hit. It leaves the fight where it stands.
func Explain(fight timeline.Timeline, hit timeline.Mark) Account {
	a := Account{Blow: fmt.Sprintf("#%d %s", hit.By, hit.Move), From: max(hit.Tick-1, 0)}
	record := fight.Fork()
	record.Seek(hit.Tick - 1)
	cue, ok := cueOf(record.Frame(), hit)
	if !ok {
		a.Cause = "no cue showed for this blow"
		return a
	}
	held := record.Frame().Fighter(hit.On).State == frame.Held
	a.From = max(hit.Tick-cue.Warning-1, 0)
	record.Seek(hit.Tick - cue.Warning)

	presses := pressesFrom(record, hit)
	late := slices.IndexFunc(presses, func(p press) bool { return p.tick > hit.Tick })
	switch {
	case len(presses) == 0:
		a.Cause = "no press; the cue showed for " + ticks(cue.Warning)
	case late == 0 && (presses[0].button == combat.Evade || cue.Answer == frame.AnswerParry):
		a.Cause = fmt.Sprintf("%s pressed %s too late", presses[0].button, ticks(presses[0].tick-hit.Tick))
	case late == 0:
		a.Cause = cannotParry
	default:
		if late > 0 {
			presses = presses[:late]
		}
		a.Cause = judge(presses, held)
	}
	return a
}

const cannotParry = "this blow cannot be parried; it had to be evaded"

func cueOf(f *frame.Frame, hit timeline.Mark) (frame.Cue, bool) {
	for _, cue := range f.Cues {
		if cue.By == hit.By && cue.On == hit.On && f.Tick+cue.ImpactIn == hit.Tick && f.Fighter(hit.On) != nil {
			return cue, true
		}
	}
	return frame.Cue{}, false
}

// pressesFrom plays the record on to just after the hit.
func pressesFrom(record timeline.Timeline, hit timeline.Mark) (presses []press) {
	player := 0
	if victim := record.Frame().Fighter(hit.On); victim != nil {
		player = victim.Player
	}
	holds := func() combat.Buttons {
		if commands := record.Commands(); player >= 1 && player <= len(commands) {
			return commands[player-1].Hold
		}
		return 0
	}
	for record.Frame().Tick < hit.Tick+Grace {
		p, before := press{tick: record.Frame().Tick + 1}, holds()
		p.cue, _ = cueOf(record.Frame(), hit)
		if body := record.Frame().Fighter(hit.On); body != nil {
			p.state = body.State
		}
		if !record.Forward() {
			break
		}
		for _, e := range record.Frame().Events {
			if e.By == hit.On && (e.Type == frame.Parry || e.Type == frame.Dodge || e.Type == frame.Evade) {
				p.answered = e.On
			}
		}
		for _, p.button = range [...]combat.Buttons{combat.Parry, combat.Evade} {
			if (holds() &^ before).Has(p.button) {
				presses = append(presses, p)
			}
		}
	}
	return presses
}

// judge says what was wrong with the presses made while the cue showed.
func judge(presses []press, held bool) string {
	p := presses[len(presses)-1]
	if held { // a grip allows one evade, and its window is gone once that is spent
		for _, try := range presses {
			if try.button == combat.Evade && try.cue.Window > 0 {
				p = try
			}
		}
	}
	early := p.cue.ImpactIn - p.cue.Window
	switch {
	case p.answered != 0 && p.answered != p.cue.By:
		return fmt.Sprintf("the %s answered #%d's blow, and this one got no press of its own", p.button, p.answered)
	case p.button == combat.Parry && held:
		return "a parry does not break a grip; it takes one timed evade"
	case p.button == combat.Parry && p.cue.Answer == frame.AnswerEvade:
		return cannotParry
	case early > 0 && p.button == combat.Parry && p.cue.Lost > 0:
		return fmt.Sprintf("parry pressed %s before the window opened; misses had cut it from %d ticks to %d", ticks(early), p.cue.Window+p.cue.Lost, p.cue.Window)
	case early > 0:
		return fmt.Sprintf("%s pressed %s before the window opened", p.button, ticks(early))
	case p.state == frame.Missing:
		return fmt.Sprintf("%s pressed in the window, but in the sidestep of repeated misses", p.button)
	}
	return fmt.Sprintf("%s pressed in the window, but the hero could not act", p.button)
}

func ticks(n int) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprintf("%d ticks", n)
}
