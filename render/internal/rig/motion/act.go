package motion

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/space"
)

// Seconds to blend into a state.
const (
	suddenBlend = 0.06 // a blow taken or slipped
	easyBlend   = 0.18
)

// headStart is the share of a wind-up that shows on the tick of a player's press.
const headStart = 0.12

// Shares of a knockdown at which the body reaches the floor, and leaves it.
const landing, gettingUp = 0.22, 0.7

// Clips of which a body plays one, by its ID.
var (
	taunts  = [...]string{"taunt", "taunt2", "taunt3"}
	watches = [...]string{"watch", "watch2", "watch3", "watch4"}
	sleeps  = [...]string{"sleep", "sleep2"}
)

// act is the state or move that a body is playing.
type act struct {
	trigger
	poses *pose.Set
	move  Move

	// A reaction that comes from between two directions mixes their clips.
	clips [2]*pose.Clip
	mix   float64

	at      float64  // progress through the state, or time in the move's clip
	shown   float64  // the same as it is drawn, which may be given a head start
	seconds float64  // since it began
	lying   geom.Vec // the facing of a body that has been knocked down
	onFace  bool     // it fell forward
	raised  bool     // it is getting up from the dead
	woken   bool     // it is getting up from its sleep
	taunted int
}

// trigger is what, when it changes, starts a new act.
type trigger struct {
	state   frame.State
	action  string
	unaware bool
	asleep  bool
}

// follow keeps up with a fighter, and reports whether its pose is about to jump.
func (a *act) follow(f *frame.Fighter, poses *pose.Set, move Move, fresh bool) bool {
	now, at := trigger{f.State, f.Action, f.Unaware, f.Asleep}, f.Progress
	if f.State == frame.Attacking {
		at = move.Clip.Time(f.Phase, f.Progress)
	}
	// Progress that runs backward is the same thing begun again, such as a second hit.
	begins := fresh || now != a.trigger || at < a.at-0.05
	changed := begins || poses != a.poses
	if begins {
		a.begin(f, now, fresh)
	}
	if changed {
		a.poses, a.move = poses, move
		a.choose(f)
	}
	a.at, a.shown = at, max(a.shown, at)
	if !f.Frozen {
		a.seconds += space.Tick
	}
	return changed
}

func (a *act) begin(f *frame.Fighter, now trigger, fresh bool) {
	wasDown := a.state == frame.Dead || a.state == frame.Floored && a.shown > 0.15 && a.shown < gettingUp
	a.raised = a.state == frame.Dead && f.State == frame.Floored
	a.woken = a.asleep && !f.Asleep
	a.trigger, a.shown, a.seconds = now, 0, 0
	if f.Asleep || f.State == frame.Watching {
		a.seconds = 10 * space.Noise(int(f.ID), 1, 0) // out of step with its neighbours
	}
	switch f.State {
	case frame.Attacking:
		if f.Player != 0 {
			a.shown = headStart
		}
	case frame.Taunting:
		a.taunted++
	case frame.Falling:
		a.lying = f.Push.Neg().UnitOr(f.Face)
	case frame.Floored, frame.Dead:
		if !wasDown {
			a.topple(f)
		}
		// A body that is down already does not get up to fall again.
		// A boss does, since its death is a spectacle.
		if wasDown && !a.raised && (f.Stage == 0 || f.State != frame.Dead) || fresh && f.Progress > landing {
			a.shown, a.seconds = landing, math.MaxFloat32
		}
	}
}

// topple chooses whichever of falling forward and back needs less of a turn.
func (a *act) topple(f *frame.Fighter) {
	a.lying = f.Push.UnitOr(f.Face.Neg())
	a.onFace = a.lying.Dot(f.Face) > 0
	if !a.onFace {
		a.lying = a.lying.Neg()
	}
}

// choose picks the clips. Most states have one of their own name.
func (a *act) choose(f *frame.Fighter) {
	name, push := string(f.State), onBody(f.Push, f.Face).UnitOr(geom.V(-1, 0))
	lengthwise, sideways := either(push.X > 0, "_forward", "_back"), either(push.Y > 0, "_right", "_left")
	a.clips, a.mix = [2]*pose.Clip{}, 0
	switch f.State {
	case frame.Attacking:
		a.clips[0] = a.move.Clip
		return
	case frame.Free:
		switch {
		case f.Asleep:
			name = sleeps[max(int(f.ID), 0)%len(sleeps)]
		case a.woken:
			name = "wake"
		case f.Unaware:
			name = "patrol"
		}
	case frame.Watching:
		name = watches[max(int(f.ID), 0)%len(watches)]
	case frame.Entering:
		name = either(f.Summoned, "summoned", name)
	case frame.Taunting:
		name = taunts[(a.taunted+max(int(f.ID), 0))%len(taunts)]
	case frame.Dodging, frame.Missing:
		name += sideways
	case frame.Floored, frame.Dead:
		name = either(a.raised, "raised", name) + either(a.onFace, "_forward", "_back")
	case frame.Evading, frame.Staggered:
		a.clips[1], a.mix = a.poses.Clip(name+sideways), push.Y*push.Y
		name += lengthwise
	}
	a.clips[0] = a.poses.Clip(name)
}

func either(yes bool, a, b string) string {
	if yes {
		return a
	}
	return b
}

func (a *act) sample(beneath pose.Pose) pose.Pose {
	p := a.play(a.clips[0], beneath)
	if a.mix > 0 {
		p = p.Lerp(a.play(a.clips[1], beneath), a.mix)
	}
	return p
}

func (a *act) play(clip *pose.Clip, beneath pose.Pose) pose.Pose {
	if clip == nil {
		return beneath
	}
	return clip.Sample(beneath, a.timeIn(clip))
}

func (a *act) timeIn(clip *pose.Clip) float64 {
	if clip.Seconds > 0 {
		return a.seconds / clip.Seconds
	}
	return a.shown
}

// plants reports whether the act has its own use for the feet. A body that is
// shoved, or hops aside, is not walking whatever its clip says.
func (a *act) plants() bool {
	switch a.state {
	case frame.Staggered, frame.Dodging, frame.Missing:
		return true
	}
	return a.clips[0] != nil && a.clips[0].Plants(a.timeIn(a.clips[0]))
}

// onItsFeet reports that the body is only getting about, or out of the way.
func (a *act) onItsFeet() bool {
	return a.state == frame.Free || a.state == frame.Evading || a.state == frame.Dodging || a.state == frame.Missing
}

// facing returns where the body should turn: a body that is down lies along the blow.
func (a *act) facing(f *frame.Fighter) geom.Vec {
	if a.state == frame.Dead || a.state == frame.Falling || a.state == frame.Floored && a.shown < gettingUp {
		return a.lying
	}
	return f.Face
}

func (a *act) blendSeconds(before *act) float64 {
	switch a.state {
	case frame.Attacking:
		return a.move.In
	case frame.Evading, frame.Dodging, frame.Missing, frame.Staggered, frame.Floored, frame.Dead, frame.Guarding:
		return suddenBlend
	}
	if before.state == frame.Attacking {
		return before.move.Out
	}
	return easyBlend
}

// urgent reports that a blow is on its way, when the pose must be the hitbox's.
func (a *act) urgent() bool { return a.state == frame.Attacking && a.at > 0.6 && a.at < 2 }
