package ai

import (
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// patrol walks straight on, turns at a wall or a drop, and keeps a look out.
func (b *brain) patrol() {
	pos, kind := b.f.Pos(), b.f.Kind()
	free := func(dir geom.Vec) bool {
		return b.w.Arena().Clear(pos, pos.Add(dir.Scale(kind.Radius+b.t.Ring.Band)), kind.Radius)
	}
	if b.heading.IsZero() {
		b.heading = b.f.Face()
	}
	if free(b.heading) {
		b.command.Move = b.heading.Scale(b.t.Director.Patrol)
	} else if b.w.Roll() < 0.5 {
		b.heading = b.heading.Right().Neg()
	} else {
		b.heading = b.heading.Right()
	}

	// It sees far ahead, and hears what is within the ring behind it.
	b.scratch.near = b.w.Near(b.scratch.near, pos, kind.Detect)
	for _, o := range b.scratch.near {
		noticeable := b.f.Face().Dot(o.Pos().Sub(pos)) >= 0 || pos.Dist(o.Pos()) <= b.t.Ring.Radius
		if o.Friendly() != b.f.Friendly() && !o.Prop() && noticeable && b.w.Arena().Sees(pos, o.Pos()) {
			b.w.Alert(b.f, o.ID())
			b.shout = true
			return
		}
	}
}

// sleep lies still until a player has been near for long enough.
func (b *brain) sleep() {
	d := &b.t.Director
	b.scratch.near = b.w.Near(b.scratch.near, b.f.Pos(), b.f.Kind().Radius+d.Hearing)
	for _, o := range b.scratch.near {
		if o.Player() == 0 || !b.w.Arena().Sees(b.f.Pos(), o.Pos()) {
			continue
		}
		b.stirred++
		if b.stirred >= d.Stir.Ticks() {
			b.w.Alert(b.f, o.ID())
			b.shout = true
		}
		return
	}
}

// spreadAlarm has whoever was alerted on the last tick, or hit on this, alert
// those within earshot, who do the same in their turn.
func (c *Crowd) spreadAlarm(w *combat.World) {
	shout := func(f *combat.Fighter) {
		if !f.Present() { // so a sleeper can be taken down in silence
			return
		}
		c.scratch.near = w.Near(c.scratch.near, f.Pos(), w.Tuning().Director.Alert)
		for _, o := range c.scratch.near {
			if o.Friendly() == f.Friendly() {
				w.Alert(o, f.Target())
			}
		}
	}
	for i := range c.minds {
		if m := &c.minds[i]; m.shout {
			m.shout = false
			shout(w.Fighter(m.id))
		}
	}
	for i := 0; i < len(w.Events()); i++ {
		if e := w.Events()[i]; e.Type == frame.Alert {
			shout(w.Fighter(e.By))
		}
	}
}

// follow keeps an ally who has nobody to fight near the first player.
func (b *brain) follow() {
	if !b.f.Friendly() {
		return
	}
	for _, o := range b.w.Fighters() {
		if o.Player() != 0 {
			if gap := b.f.Pos().Dist(o.Pos()) - b.t.Ring.Radius; gap > 0 {
				b.approach(o, gap/b.t.Ring.Band)
			}
			return
		}
	}
}
