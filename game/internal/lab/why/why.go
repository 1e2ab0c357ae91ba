// Package why answers "why was I hit?" in one sentence, and says what an effect did.
//
//	if hit, ok := why.LastHit(fight, fight.End()); ok {
//		fmt.Println(why.Explain(fight, hit).Sentence)
//	}
//
// It reads only frames and commands, so it explains a recording as it does a
// live fight, even one that today's rules would play differently.
package why

import (
	"cmp"
	"fmt"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/game/internal/timeline"
)

// Grace is how many ticks after a hit a press still counts as meant for it.
const Grace = 15

// Account is the story of one hit on a player. Blow and Cause tell it to a
// designer, in IDs and ticks.
type Account struct {
	Blow  string   // such as "#3 thug.jab"
	Cause string   // such as "parry pressed 14 ticks before the window opened"
	From  int      // the tick before the blow was booked, or before the player was on the mark
	Keys  []string // that bear on it; one that ends in a dot stands for all that start so

	// Sentence tells it to the player, such as "An elite thug's jab hit you: parry
	// pressed 0.23 s too early."
	Sentence string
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
	winded   bool     // once it was made
	answered frame.ID // whose blow it stopped instead
}

// evidence is what the record holds about a hit.
type evidence struct {
	hit     timeline.Mark
	cue     frame.Cue // zero if none showed
	held    bool      // the player was in a grip
	presses []press
}

// The Detail of a hit that is no blow.
const (
	fromGround = "ground"
	fromStatus = "status"
	fromEffect = "effect"
)

// finding is an account before it is worded.
type finding struct {
	what    string // hit the player, for a designer
	subject string // the same for a player, as the start of a sentence
	from    int
	keys    []string
	cause   func(wording) string
}

// Explain gives the account of a hit. It leaves the fight where it stands.
func Explain(fight timeline.Timeline, hit timeline.Mark) Account {
	record, who := fight.Fork(), cast{}
	record.Seek(hit.Tick - 1)
	victim := victimOf(record.Frame(), hit)
	f := investigate(record, hit, who)
	return Account{
		Blow:     f.what,
		Cause:    f.cause(forDesigners),
		From:     max(f.from, 0),
		Keys:     f.keys,
		Sentence: fmt.Sprintf("%s hit %s: %s.", f.subject, victim, f.cause(forPlayers(who))),
	}
}

func investigate(record timeline.Timeline, hit timeline.Mark, who cast) finding {
	record.Seek(hit.Tick - 1)
	who.meet(record.Frame())
	switch {
	case hit.Detail == fromGround, hit.Detail == fromEffect && zoneOf(record.Frame(), hit.Zone) != nil:
		return explainGround(record, hit, who)
	case hit.Detail == fromStatus, hit.Detail == fromEffect:
		return explainEffect(record, hit, who)
	}
	return explainBlow(record, hit, who)
}

func explainBlow(record timeline.Timeline, hit timeline.Mark, who cast) finding {
	e := evidence{hit: hit}
	if cue, ok := cueOf(record.Frame(), hit); ok {
		e.cue, e.held = cue, record.Frame().Fighter(hit.On).State == frame.Held
		record.Seek(hit.Tick - cue.Warning)
		who.meet(record.Frame()) // an archer may be gone by the time that its arrow lands
		e.presses = pressesFrom(record, hit)
	}
	f := finding{
		what:    fmt.Sprintf("#%d %s", hit.By, cmp.Or(hit.Move, hit.Detail)),
		subject: who.owned(hit.By, cmp.Or(hit.Move, hit.Detail, "blow")),
		from:    hit.Tick - e.cue.Warning - 1,
		keys:    []string{"defence.parry_window", "defence.early", "defence.mashing", "fairness.warning"},
		cause:   e.cause,
	}
	if slices.ContainsFunc(e.presses, func(p press) bool { return p.winded }) {
		f.keys = append([]string{"defence.dashes", "defence.forgive", "defence.smallest"}, f.keys...)
	}
	for _, field := range []string{"windup.time", "damage", "unparriable", "window"} {
		f.keys = append(f.keys, "move."+hit.Move+"."+field)
	}
	if hit.Effect != "" {
		f.keys = append(f.keys, "effect."+hit.Effect+".", "fairness.spacing")
	}
	if hit.Effect != "" && swungAgain(record, hit) {
		f.what += fmt.Sprintf(" (effect %s)", hit.Effect)
		f.cause = func(w wording) string {
			return "a further blow of one move needs its own answer; " + e.cause(w)
		}
	}
	return f
}

// swungAgain tells a further hitbox from an arrow that an effect loosed.
func swungAgain(record timeline.Timeline, hit timeline.Mark) bool {
	record.Seek(hit.Tick)
	return slices.ContainsFunc(record.Frame().Events, func(e frame.Event) bool {
		return e.Type == frame.Swung && e.By == hit.By && e.Effect == hit.Effect
	})
}

func (e evidence) cause(w wording) string {
	late := slices.IndexFunc(e.presses, func(p press) bool { return p.tick > e.hit.Tick })
	switch {
	case e.cue == frame.Cue{}:
		return "no cue showed for this blow"
	case len(e.presses) == 0:
		return "no press; the cue showed for " + w.time(e.cue.Warning)
	case late == 0 && (e.presses[0].button == combat.Evade || e.cue.Answer == frame.AnswerParry):
		return fmt.Sprintf("%s pressed %s too late", e.presses[0].button, w.time(e.presses[0].tick-e.hit.Tick))
	case late == 0:
		return cannotParry
	case late > 0:
		return judge(e.presses[:late], e.held, w)
	}
	return judge(e.presses, e.held, w)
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
		if body := record.Frame().Fighter(hit.On); body != nil {
			p.winded = body.Winded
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
func judge(presses []press, held bool, w wording) string {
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
		return fmt.Sprintf("the %s answered %s's blow, and this one got no press of its own", p.button, w.other(p.answered, p.cue.By))
	case p.answered != 0 && early > 0 && !held:
		return fmt.Sprintf("the %s answered the blow before it", p.button)
	case p.button == combat.Parry && held:
		return "a parry does not break a grip; it takes one timed evade"
	case p.button == combat.Parry && p.cue.Answer == frame.AnswerEvade:
		return cannotParry
	case early > 0 && p.button == combat.Parry && p.cue.Lost > 0:
		return fmt.Sprintf("parry pressed %s %s; misses had cut %s", w.time(early), w.early, w.cut(p.cue.Window+p.cue.Lost, p.cue.Window))
	case p.winded && p.state == frame.Evading && early <= 0:
		return fmt.Sprintf("%s pressed in the window, but in a mashed evade, which has no cover and cannot be cut short", p.button)
	case p.winded && p.button == combat.Evade && p.cue.Answer == frame.AnswerEvade && p.cue.Lost > 0:
		return fmt.Sprintf("evade pressed %s %s; mashed evades had lost their cover, and cut %s", w.time(early), w.early, w.cut(p.cue.Window+p.cue.Lost, p.cue.Window))
	case p.winded && p.button == combat.Evade && !held:
		return "mashed evades had lost their cover and shrunk the window, and the last one missed it"
	case early > 0:
		return fmt.Sprintf("%s pressed %s %s", p.button, w.time(early), w.early)
	case p.state == frame.Missing:
		return fmt.Sprintf("%s pressed in the window, but in the sidestep of repeated misses", p.button)
	}
	return fmt.Sprintf("%s pressed in the window, but the hero could not act", p.button)
}
