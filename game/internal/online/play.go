package online

import (
	"slices"
	"time"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/rollback"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/wire"
)

const (
	batch        = 3                      // ticks of presses in a message; with fewer, a relay carries far fewer rooms
	overdueAfter = 700 * time.Millisecond // of waiting for a member whom the relay still hears from
)

// seating is this machine's own part in a fight.
type seating struct {
	own []int // players, from 1

	sent     []timeline.Press // the latest, up to the predicted tick
	unsent   int              // how many ticks of those
	flushed  time.Duration
	reported int // the tick of the last check that was sent

	watching  int                 // ticks for which its players have watched the understudy, or 0 while they play
	stoodIn   int                 // ticks for which that has fought for them
	stepped   time.Duration       // when Step last played a tick
	waiting   bool                // the last Step could not
	skew      float64             // by how many ticks its presses reach the relay before the last member's
	commanded [rollback.Span]bool // whether its players gave a tick's presses themselves, by tick modulo the span
}

// sit finds this machine's seats, which before a reload it had as another member.
func (p *Peer) sit() {
	seats := p.agreed.begun
	here := func(s Seat) bool { return s.Machine == p.profile.Machine }
	if self := func(s Seat) bool { return s.Machine == p.profile.Machine && s.Member == p.Self() }; slices.ContainsFunc(seats, self) {
		here = self // another member may claim to be this machine
	}
	for i, seat := range seats {
		if here(seat) {
			p.own = append(p.own, i+1)
		}
	}
	p.stepped = p.client.now
}

// Frame returns the tick that players are shown.
func (p *Peer) Frame() *frame.Frame { return p.predicted.Frame() }

// Corrections returns how far the last Step's rollback has moved each fighter.
func (p *Peer) Corrections() []rollback.Correction { return p.predicted.Corrections() }

// Step plays a tick with the pilot's commands, which are in the order of [Peer.Own], and
// reports whether it could. The understudy plays for anyone whom the pilot leaves out.
func (p *Peer) Step(pilot func(*frame.Frame) []combat.Command) bool {
	if p.agreed == nil || p.Fight().Ended() {
		return false
	}
	if p.waiting = !p.current() || p.predicted.Ahead() >= max(p.Fight().Tuning().Fairness.Lag.Ticks(), batch); p.waiting {
		return false
	}
	tick, commands := p.predicted.Tick()+1, pilot(p.Frame())
	if p.watch(); p.watching > 0 {
		commands = nil
	}
	p.commanded[tick%rollback.Span] = len(commands) > 0
	for i, player := range p.own {
		command := combat.Command{Hold: understudied}
		if i < len(commands) {
			command = commands[i].Quantised()
			p.predicted.Learn(tick, player-1, command)
		}
		p.sent = append(p.sent, timeline.PressOf(command))
	}
	p.predicted.Step()
	p.stepped = p.client.now
	if p.unsent++; p.unsent >= batch {
		p.flush(0)
	}
	return true
}

// watch gives players who have been away their heroes back: once they have had time
// to see what is coming, and if it can be between two cues.
func (p *Peer) watch() {
	if p.watching == 0 {
		return
	}
	const mostWatches = 6
	f, least := p.Frame(), p.Fight().Tuning().Online.Watch.Ticks()
	open := slices.ContainsFunc(f.Cues, func(c frame.Cue) bool {
		on := f.Fighter(c.On)
		return c.Open && on != nil && slices.Contains(p.own, on.Player)
	})
	if p.watching++; p.watching > least && !open || p.watching > mostWatches*least {
		p.watching = 0
	}
}

// confirm plays a tick that is agreed.
func (p *Peer) confirm() {
	skipped := p.predicted.Ahead() == 0
	p.predicted.Confirm(p.agreed.confirm())
	if skipped {
		p.sent, p.unsent = p.sent[:0], 0
	}
	truth := p.Fight().Frame()
	if len(p.own) == 0 || p.own[0] > len(truth.Players) || !p.agreed.stoodIn[p.own[0]-1] {
		return
	}
	if skipped || p.commanded[truth.Tick%rollback.Span] {
		p.watching = 1
	}
	hero := truth.Players[p.own[0]-1].Body
	if slices.ContainsFunc(truth.Fighters, func(f frame.Fighter) bool { return f.Target == hero }) {
		p.stoodIn++
	}
}

// Assisted reports whether the understudy has fought for this machine for long, in this fight.
func (p *Peer) Assisted() bool {
	return p.agreed != nil && p.stoodIn > p.Fight().Tuning().Online.Assisted.Ticks()
}

// flush sends the presses that have not been sent, and the latest hash.
func (p *Peer) flush(with flags) {
	if len(p.own) > 0 {
		in := inputs{flags: with, first: p.predicted.Tick() + 1 - p.unsent, presses: p.sent[len(p.sent)-p.unsent*len(p.own):]}
		if in.check = *p.agreed.checkAt(p.agreed.tick()); in.check.tick > p.reported {
			in.flags, p.reported = in.flags|checked, in.check.tick
		}
		if p.poorLine() {
			in.flags |= poorLine
		}
		p.send(wire.Message{Kind: wire.Input, Epoch: p.epoch, Body: in.bytes()})
	}
	p.sent = p.sent[:copy(p.sent, p.sent[max(len(p.sent)-p.predicted.Ahead()*len(p.own), 0):])]
	p.unsent, p.flushed = 0, p.client.now
}

// resend sends again all the presses that are not confirmed, which a lost connection may have lost.
func (p *Peer) resend() {
	if p.agreed != nil && len(p.own) > 0 {
		p.unsent = min(p.predicted.Ahead(), len(p.sent)/len(p.own))
	}
}

// flushLate sends half a batch that has waited, or else asks to go on without whoever holds the fight up.
func (p *Peer) flushLate() {
	const tick = time.Second / data.TickRate
	switch idle := p.client.now - p.flushed; {
	case p.agreed == nil || !p.current():
	case p.unsent > 0 && (p.waiting || idle > batch*tick+tick/2):
		p.flush(0)
	case p.Waited() >= overdueAfter && idle >= overdueAfter/2 && !p.poorLine():
		p.flush(overdue)
	}
}

// Waiting reports whether the last Step has found that the fight cannot go on yet.
func (p *Peer) Waiting() bool { return p.agreed == nil || p.waiting && !p.Fight().Ended() }

// Waited returns for how long the fight has stood still for want of the others' presses.
func (p *Peer) Waited() time.Duration {
	if p.agreed == nil || !p.Waiting() {
		return 0
	}
	return p.client.now - p.stepped
}

// measureSkew is due as this machine's presses come back. The log is a clock that all
// share: presses of one tick that reach it together cost everyone the least guessing.
func (p *Peer) measureSkew() {
	const weight = 0.1
	own := p.agreed.members[p.Self()].latest
	last, found := 0, false
	for i, m := range p.agreed.members {
		if m.awaited && i != int(p.Self()) && (!found || m.latest < last) {
			last, found = m.latest, true
		}
	}
	if !found {
		last = own
	}
	p.skew += weight * (float64(own-last) - p.skew)
}

// Pace returns how fast to step, 1 being real time. A machine that is ahead of the others
// slows a little. It hurries only while nobody plays at it, since that would shorten warnings.
func (p *Peer) Pace() float64 {
	const slack, slowest = batch + 1, 0.9 // ticks; share
	switch {
	case p.agreed == nil:
		return 1
	case len(p.own) == 0 && p.predicted.Ahead() < 2*slack, p.watching > 0 && p.skew < -slack:
		return 1.5
	}
	return min(max(1-(p.skew-slack)/50, slowest), 1)
}
