// Package rollback runs a fight ahead of the ticks that every machine has agreed on.
//
//	p := rollback.New(truth)
//	p.Learn(tick, player, command) // as each becomes known, one's own at once
//	p.Confirm(input)               // after each step of the truth
//	p.Step()                       // once a tick, while p.Ahead() is within the bound
//	draw(p.Frame())
//
// A command that is not known yet is guessed. After a wrong guess the next Step
// restores the truth and plays the ticks since then again, unseen and unheard.
package rollback

import (
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/fight"
)

// Span is how many ticks past the truth a command can be held for.
const Span = 64

// Truth is the fight as far as it is agreed.
type Truth interface {
	Frame() *frame.Frame
	CopyTo(*fight.Fight)
}

// commands is a tick's, by player from 0.
type commands [fight.MaxPlayers]combat.Command

// slot is what is held about a tick that is not confirmed.
type slot struct {
	tick  int
	known [fight.MaxPlayers]bool
	given commands // where known
	used  commands // when it was last played
}

// Correction is how far a rollback has moved a fighter.
type Correction struct {
	ID frame.ID
	By geom.Vec
}

// Predictor is a fight that is ahead of the truth.
type Predictor struct {
	truth     Truth
	slots     [Span]slot
	confirmed commands // that led to the truth's tick

	fight fight.Fight
	seen  frame.Frame // of that fight
	held  commands    // the latest that were known as it was played
	stale bool        // it has been played with a wrong guess

	echoes      echoes
	answers     answers
	shown       frame.Frame
	corrections []Correction
	before      []frame.Fighter // scratch
}

// New returns a predictor that stands at the truth's tick.
func New(truth Truth) *Predictor {
	p := &Predictor{truth: truth}
	p.restore()
	p.shown.CopyFrom(&p.seen)
	return p
}

// Tick returns the one that the prediction stands at.
func (p *Predictor) Tick() int { return p.seen.Tick }

// Ahead returns how many of its ticks are not confirmed.
func (p *Predictor) Ahead() int { return p.Tick() - p.truth.Frame().Tick }

func (p *Predictor) slotOf(tick int) *slot {
	s := &p.slots[tick%Span]
	if s.tick != tick {
		*s = slot{tick: tick}
	}
	return s
}

// Learn takes in the command with which a player, counted from 0, comes to a tick.
func (p *Predictor) Learn(tick, player int, c combat.Command) {
	if ahead := tick - p.truth.Frame().Tick; ahead < 1 || ahead >= Span {
		return
	}
	s := p.slotOf(tick)
	s.known[player], s.given[player] = true, c
	p.stale = p.stale || tick <= p.Tick() && s.used[player] != c
}

// Confirm takes in the input with which the truth has just stepped.
func (p *Predictor) Confirm(in fight.Input) {
	truth := p.truth.Frame()
	p.confirmed = commands{}
	copy(p.confirmed[:], in.Commands)
	p.stale = p.stale || p.slotOf(truth.Tick).used != p.confirmed || in.Tuning != nil || len(in.Actions) > 0
	p.echoes.confirm(truth)
	if p.Ahead() < 0 { // the others have gone on without this machine, and what it missed is no news
		p.echoes.forget()
		p.restore()
	}
}

// Step plays one more tick.
func (p *Predictor) Step() {
	p.corrections = p.corrections[:0]
	if p.stale {
		p.rollBack()
	}
	p.play()
	p.show()
}

func (p *Predictor) restore() {
	p.truth.CopyTo(&p.fight)
	p.fight.Frame(&p.seen)
	p.held, p.stale, p.answers = p.confirmed, false, p.answers[:0]
	p.echoes.rewind()
}

func (p *Predictor) rollBack() {
	now := p.Tick()
	p.before = append(p.before[:0], p.seen.Fighters...)
	for p.restore(); p.Tick() < now; {
		p.play()
	}
	for i := range p.before {
		if was, is := &p.before[i], p.seen.Fighter(p.before[i].ID); is != nil && is.Pos() != was.Pos() {
			p.corrections = append(p.corrections, Correction{is.ID, is.Pos().Sub(was.Pos())})
		}
	}
}

func (p *Predictor) play() {
	s, players := p.slotOf(p.Tick()+1), len(p.seen.Players)
	for i := range players {
		if s.known[i] {
			p.held[i], s.used[i] = s.given[i], s.given[i]
		} else {
			s.used[i] = guess(p.held[i], &p.seen, i)
		}
	}
	p.answers.expect(&p.seen)
	p.fight.Step(fight.Input{Commands: s.used[:players]})
	p.fight.Frame(&p.seen)
	p.answers.observe(&p.seen, p.truth.Frame().Tick)
	p.echoes.predict(&p.seen)
}

// guess has a player go on as they were, and answer a cue in time. Most cues are
// answered, and a partner who seemed to be hit by each would be hard to watch.
func guess(last combat.Command, f *frame.Frame, player int) combat.Command {
	last.Hold &^= combat.Parry | combat.Evade
	for _, cue := range f.Cues {
		switch {
		case cue.On != f.Players[player].Body || cue.ImpactIn > 1:
		case cue.Answer == frame.AnswerParry:
			last.Hold |= combat.Parry
		default:
			last.Hold |= combat.Evade
		}
	}
	return last
}

// Frame returns what a player is shown of the last Step. Its events are those that
// no earlier frame had, and its warnings and its outcome are the confirmed ones.
func (p *Predictor) Frame() *frame.Frame { return &p.shown }

// Corrections returns those of the last Step.
func (p *Predictor) Corrections() []Correction { return p.corrections }

func (p *Predictor) show() {
	truth := p.truth.Frame()
	p.shown.CopyFrom(&p.seen)
	p.shown.Over, p.shown.Grade, p.shown.Locked, p.shown.Objective.Result = truth.Over, truth.Grade, truth.Locked, truth.Objective.Result
	p.shown.Events = p.echoes.take(p.shown.Events[:0])
	p.shown.Cues = p.answers.cuesToShow(p.shown.Cues[:0], truth, &p.seen)
	p.shown.Zones = zonesToShow(p.shown.Zones, truth)
}
