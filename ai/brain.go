package ai

import (
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// state is a node of the enemy's state tree. A turn runs from engage to release,
// and being hit leaves it at any point.
type state string

const (
	idle       state = "idle"
	patrol     state = "patrol"
	hurt       state = "hurt"
	engage     state = "engage"
	chase      state = "chase"
	wait       state = "wait"
	awaitToken state = "await token"
	attack     state = "attack"
	recovering state = "recover"
	release    state = "release"
)

// mind is what a brain remembers from tick to tick.
type mind struct {
	id     frame.ID
	state  state
	until  int // the end of a wait or a rest
	why    why
	foe    frame.ID // the target that the state is about
	roleAt int      // when it took its role
	turnAt int      // when it last began an attack

	goal    geom.Vec
	settled bool    // within the band of its post
	side    float64 // the way that it circles: 1 is clockwise
	veerAt  int     // when it next changes that

	dodge      geom.Vec // the way that it steps out from behind an ally
	dodgeUntil int

	heading geom.Vec // the way that it patrols
	shout   bool     // it has just noticed somebody
	stirred int      // ticks for which it has heard a player in its sleep
	errand  geom.Vec // where it runs to instead of fighting, unless that is zero

	jam   jam
	turn  turn
	guard guard
	help  help
}

func newMind(f *combat.Fighter, now int) mind {
	return mind{id: f.ID(), state: idle, side: 1, turnAt: now}
}

// brain is a mind at work on one tick.
type brain struct {
	*mind
	w       *combat.World
	t       *data.Tuning
	f       *combat.Fighter
	scratch *scratch

	target  *combat.Fighter
	role    *data.Role
	stage   *data.Stage
	direct  bool // it can walk straight at its target
	asks    bool // for a token, on this tick
	command combat.Command
}

// noRole is how anyone behaves for whom no role has room.
var noRole = data.Role{Post: data.OnRing, Pace: 1, Reactions: []data.Reaction{data.MayRetreat}}

func (b *brain) think() {
	b.target, b.role = b.w.Fighter(b.f.Target()), b.t.Role(b.f.Role())
	if b.f.Kind().Boss {
		b.role = &bossRole
	} else if b.role == nil {
		b.role = &noRole
	}
	b.why, b.goal = "", b.f.Pos()
	switch {
	case b.f.Helpless() || b.f.State() == frame.Entering:
		b.state, b.why = hurt, whyHurt
	case b.f.Asleep():
		b.state, b.why = idle, whyUnaware
		b.sleep()
	case !b.f.Aware():
		b.state, b.why = patrol, whyUnaware
		b.patrol()
	case !b.errand.IsZero() && !b.f.Friendly():
		b.runErrand()
	case b.target == nil:
		b.state, b.why = idle, whyNoTarget
		b.follow()
	case b.f.Scattered():
		b.scatter()
	default:
		b.fight()
	}
	if b.target != nil && !b.f.Scattered() {
		b.react()
	}
	b.mindGround()
	b.watchProgress()
	b.f.Drive(b.command)
}

func (b *brain) fight() {
	b.command.Aim = b.f.Pos().Toward(b.target.Pos())
	b.direct = b.walkable(b.f.Pos())
	if b.state == hurt || b.state == idle || b.state == patrol || b.foe != b.target.ID() {
		b.state, b.foe = engage, b.target.ID()
	}
	b.support()
	if b.f.Kind().Boss && !b.may(data.MayStrike) && !b.may(data.MayShoot) {
		b.hangBack(whyBoss)
		return
	}
	if b.inReserve() {
		b.hangBack(whyReserve)
		return
	}
	switch b.state {
	case engage:
		b.engage()
	case chase:
		b.chase()
	case wait:
		b.wait()
	case awaitToken:
		b.awaitToken()
	case attack:
		b.attack()
	case recovering:
		b.recover()
	case release:
		b.release()
	}
}

func (b *brain) engage() {
	b.w.ReleaseSlot(b.f) // holdPost asks for the one that is nearest now
	b.holdPost()
	b.state, b.turn.next = chase, ""
}

func (b *brain) chase() {
	b.holdPost()
	if !b.inPlay() {
		return
	}
	d := b.t.Director
	jitter := data.Seconds(float64(d.WaitJitter) * (b.w.Roll() - b.w.Roll()))
	b.state, b.until = wait, b.w.Tick()+(d.Wait+b.f.Kind().Rest).Ticks()+jitter.Ticks()
}

// wait runs its time out even while the target runs, or a player who kept
// moving would never be attacked.
func (b *brain) wait() {
	b.holdPost()
	switch {
	case !b.may(data.MayStrike) && !b.may(data.MayShoot):
		b.why = whyRole
		b.posture()
	case b.w.Tick() < b.until:
		b.why = whyPosturing
	default:
		b.state = awaitToken
	}
}

func (b *brain) awaitToken() {
	b.holdPost()
	switch {
	case !b.may(data.MayStrike) && !b.may(data.MayShoot):
		b.state = wait
	case !b.inPlay():
	case b.may(data.MayShoot) && !b.cornered() && !b.bossStrikes():
		b.why = b.lineOfFire()
		if b.why == "" {
			b.beginTurn(b.moves().Shots)
		}
	case !b.may(data.MayStrike):
		b.why = whyRole
	case b.f.Kind().IgnoresTokens:
		b.beginTurn(b.moves().Attacks)
	case !b.w.MayClaim(b.f):
		b.why = whyRegrab
	default:
		b.asks, b.why = true, whyTokens
	}
}

func (b *brain) recover() {
	b.why = whyResting
	if b.w.Tick() >= b.until {
		b.state = release
	}
}

func (b *brain) release() {
	b.w.ReleaseToken(b.f)
	b.engage()
}

// may reports whether its role allows an action, and it has the moves for it.
func (b *brain) may(a data.Action) bool {
	switch {
	case !slices.Contains(b.role.Actions, a):
		return false
	case a == data.MayStrike:
		return len(b.moves().Attacks) > 0
	case a == data.MayShoot:
		return len(b.moves().Shots) > 0
	}
	return true
}

func (b *brain) posture() {
	if b.settled && b.may(data.MayTaunt) && b.w.Roll() < b.t.Body.Taunts/data.TickRate {
		b.command.Hold |= combat.Switch
		b.command.Move = geom.Vec{}
	}
}
