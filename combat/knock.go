package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// knock is a body's flight from a blow.
type knock struct {
	step    geom.Vec
	by      frame.ID // who threw it; 0 once it has crashed, or if it cannot
	player  int
	loose   bool // its poise was broken, so an edge will not stop it
	teeters bool // an edge has stopped it
	passed  bool // a partner of its thrower can catch it
}

func (w *World) dragOn(f *Fighter) float64 {
	if f.Prop() && f.state != frame.Falling {
		return f.prop.Drag
	}
	return w.tuning.Body.Drag
}

// knockStep returns the first step of a flight that drag ends after the given distance.
func (w *World) knockStep(f *Fighter, dir geom.Vec, distance float64) geom.Vec {
	if f.standing() == rooted {
		return geom.Vec{}
	}
	return dir.Scale(distance * w.dragOn(f) / f.kind.Mass)
}

func (w *World) knockBack(f *Fighter, h hit, distance float64, loose bool) {
	f.knock = knock{step: w.knockStep(f, h.dir, distance)}
	if f.player != 0 || f.kind.Rooted { // nothing unbooked may hurt a player
		return
	}
	f.knock.by, f.knock.player, f.knock.loose = h.by, h.player, (loose || f.Prop()) && !f.kind.Boss
	if f.Prop() {
		f.struck = f.struck[:0]
	} else if h.player != 0 && h.source != fromGround {
		f.knock.passed = w.isPass(f, distance)
		f.thrown = thrown{creditTo(h.by, h.player), w.tick + w.tuning.Player(h.player).Payoff.Thrown.Ticks()}
	}
}

func (w *World) carryKnock(f *Fighter) {
	const spent = 0.05
	k, t := &f.knock, &w.tuning.Player(f.knock.player).Payoff
	if k.step.Len() < spent {
		*k = knock{}
		return
	}
	step := k.step
	k.step = step.Scale(1 - w.dragOn(f))
	if f.state == frame.Falling {
		f.pos = w.arena.Fly(f.pos, step, f.kind.Radius)
		return
	}
	taken := step
	if f.Prop() {
		taken = w.stopShort(f, step)
	}
	to, contact := w.arena.Slide(f.pos, taken, f.kind.Radius)
	w.displace(f, to)

	if k.passed {
		if catcher := w.catcherOf(f, step); catcher != nil {
			w.catchPass(f, catcher)
			return
		}
	}
	into := -step.Dot(contact.Normal)
	if contact.Drop && into >= perTick(t.CrashSpeed) && !k.loose && !k.teeters && !f.kind.Boss {
		k.loose, k.teeters = w.slam(f, creditTo(k.by, k.player)), true
	}
	switch {
	case contact.Drop && k.loose && f.Present() && into >= perTick(t.FallSpeed):
		w.fall(f, contact.Normal.Neg())
	case k.by == 0 || !f.Present() && f.Prop():
	case !contact.Drop && into >= perTick(t.CrashSpeed):
		w.crash(f, nil, contact.Normal.Neg())
	case step.Len() >= perTick(t.CrashSpeed):
		for _, o := range w.near(f.pos, f.kind.Radius) {
			if f.mayCrashInto(o) && f.toward(o).Dot(step) > 0 {
				w.crash(f, o, f.toward(o))
				break
			}
		}
	}
}

func (f *Fighter) mayCrashInto(o *Fighter) bool {
	return o != f && o.id != f.knock.by && !o.Friendly() && o.state != frame.Entering && !(f.Prop() && slices.Contains(f.struck, o.id))
}

// fall sends a body over the edge.
func (w *World) fall(f *Fighter, out geom.Vec) {
	k := f.knock
	w.Announce(frame.Event{Type: frame.Fall, By: k.by, On: f.id, At: f.pos, Dir: out})
	if k.player != 0 && !f.Prop() {
		w.takeDown(hit{by: k.by, player: k.player, dir: out, takedown: byEdge}, f)
	}
	w.kill(f, frame.Falling, k.by, k.player, out)
	// Far enough that all of it clears the edge, however slowly it came.
	f.knock = knock{step: out.Scale(3 * f.kind.Radius * w.tuning.Body.Drag)}
}

// crash hurts a thrown body, and the one that it met if that is not a wall. A
// prop that bowls goes on.
func (w *World) crash(thrown, met *Fighter, dir geom.Vec) {
	k := thrown.knock
	if met != nil && thrown.Prop() && len(thrown.struck) < thrown.prop.Bowls {
		thrown.struck = append(thrown.struck, met.id)
	} else {
		thrown.knock = knock{}
	}
	event := frame.Event{Type: frame.Crash, By: thrown.id, At: thrown.pos.Add(dir.Scale(thrown.kind.Radius)), Dir: dir}
	if met != nil {
		event.On = met.id
	}
	if met != nil && met.Prop() {
		met.kicked = creditTo(k.by, k.player)
	}
	w.Announce(event)
	own := w.crashHit(k, dir.Neg())
	if met == nil && (w.slam(thrown, creditTo(k.by, k.player)) || (k.loose && k.player != 0 && !thrown.Prop())) {
		w.finishWith(&own, byWall)
	}
	w.strike(own, thrown)
	if met == nil {
		return
	}
	if thrown.summoning.by == met.id {
		w.expose(met, k.by)
	}
	w.strike(w.crashHit(k, dir), met)
}

func (w *World) crashHit(k knock, dir geom.Vec) hit {
	t := w.tuning.Player(k.player)
	return hit{
		by: k.by, player: k.player, source: fromCrash, dir: dir,
		damage: t.Payoff.CrashDamage, poise: t.Payoff.CrashPoise, stun: t.Payoff.CrashStun, heavy: true, fresh: t.Score.Ground,
	}
}
