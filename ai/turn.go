package ai

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// turn is one string of attacks, from closing in to the last swing.
type turn struct {
	next    string // the move to start when it can, or ""
	ordered bool   // next was in the last command
	thrown  int
	// What it chose last time, so that it chooses otherwise.
	opener, branch string
}

// squareOn is how nearly, in degrees, an enemy faces its target before it opens.
const squareOn = 30

func (b *brain) beginTurn(openers []string) {
	b.turn.opener = b.choose(openers, b.turn.opener)
	b.open(b.turn.opener)
}

func (b *brain) open(move string) {
	b.state, b.turn.next, b.turn.ordered, b.turn.thrown = attack, move, false, 0
}

// choose picks one of the moves by chance, and not the same twice if it can help it.
func (b *brain) choose(moves []string, last string) string {
	skip := slices.Index(moves, last)
	if skip < 0 || len(moves) == 1 {
		return moves[int(b.w.Roll()*float64(len(moves)))]
	}
	return moves[(skip+1+int(b.w.Roll()*float64(len(moves)-1)))%len(moves)]
}

func (b *brain) attack() {
	move, phase := b.f.Move()
	if b.turn.ordered && move != nil && b.f.Refusal() == "" {
		b.planLink(move)
	}
	b.turn.ordered = false
	next := b.t.Move(b.turn.next)
	if next != nil && !b.entitled(next) {
		next, b.turn.next = nil, ""
	}
	switch {
	case next != nil && b.turn.thrown == 0:
		b.closeIn(next)
	case next != nil && slices.Contains(b.w.Links(b.f), next.Name):
		b.order()
	case move == nil && b.turn.thrown == 0:
		b.state = release
	case move == nil:
		b.endTurn()
		b.state, b.until = recovering, b.w.Tick()+b.t.Director.Recover.Ticks()
	case next == nil && phase == frame.Recovery:
		b.endTurn()
	}
}

// planLink decides, as a move begins, whether the string goes on after it.
func (b *brain) planLink(move *data.Move) {
	kind := b.f.Kind()
	b.turnAt, b.turn.next = b.w.Tick(), ""
	b.turn.thrown++
	if len(move.Next) > 0 && move.Hook != data.Grab && b.turn.thrown < kind.Links && b.w.Roll() < kind.Persist {
		b.turn.next = b.choose(move.Next, b.turn.branch)
		if b.turn.thrown == 1 {
			b.turn.branch = b.turn.next
		}
	}
}

// entitled reports whether the enemy still has what it needs to start a move.
func (b *brain) entitled(m *data.Move) bool {
	if shots := b.moves().Shots; m.Hostile() && !m.Melee() && len(shots) > 0 && !slices.Contains(b.moves().Attacks, m.Name) {
		return b.may(data.MayShoot) && b.lineOfFire() == ""
	}
	return b.may(data.MayStrike) && (b.f.HasToken() || b.f.Kind().IgnoresTokens)
}

func (b *brain) closeIn(opener *data.Move) {
	b.why = whyClosing
	inRange := b.direct && b.f.Gap(b.target) <= b.openingRange() && !b.lungeCrossesMark()
	if !opener.Melee() {
		inRange = !b.f.HasToken() || !opener.Hostile() || (b.f.Gap(b.target) <= opener.Reach && b.w.Arena().Sees(b.f.Pos(), b.target.Pos()))
	}
	switch {
	case !inRange:
		b.approach(b.target, 1)
	case b.f.Face().Within(b.command.Aim, squareOn):
		b.order()
	}
}

func (b *brain) order() {
	b.command.Start, b.command.Target, b.turn.ordered = b.turn.next, b.target.ID(), true
}

func (b *brain) endTurn() {
	if !b.t.Director.HoldThroughRecovery {
		b.w.ReleaseToken(b.f)
	}
}
