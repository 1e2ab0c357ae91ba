package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// summoning is a fighter's part in summons, as their maker or as one.
type summoning struct {
	by   frame.ID // who summoned it, or 0
	tied bool     // it falls with them, and can ward them
	crew bool     // they are a boss

	alive  int // of its own summons
	called int // in this stage, which takes its list in turn
}

// Crew reports whether a boss summoned f.
func (f *Fighter) Crew() bool { return f.summoning.crew }

// Summons returns how many of f's summons are alive.
func (f *Fighter) Summons() int { return f.summoning.alive }

// summonCrowd is the summon hook: the effect that f's stage and move describe.
func (w *World) summonCrowd(f *Fighter) {
	if stage, m := w.Stage(f), f.action.move; stage != nil && len(stage.Summons) > 0 {
		w.summon(f, &data.Effect{Summon: stage.Summons, Count: stage.Batch, Cap: stage.Cap, Within: m.Reach, Arc: m.Arc, Tied: true}, f.Friendly())
	}
}

// summon fans a batch out in front of f.
func (w *World) summon(f *Fighter, e *data.Effect, friendly bool) {
	if w.over == frame.Win {
		return
	}
	room := w.tuning.Bounds.Summons
	for _, o := range w.fighters {
		if o.summoning.by != 0 && o.Present() {
			room--
		}
	}
	batch := min(w.CrewOf(f, e.Count), w.CrewOf(f, e.Cap)-f.summoning.alive, room)
	for i := range batch {
		at := w.fanOut(f, e, i, batch)
		recruit := data.Recruit{Kind: e.Summon[f.summoning.called%len(e.Summon)], Ally: friendly}
		if s := w.Spawn(Spawn{Recruit: recruit, At: at, Face: f.face, Target: f.target, Entering: true}); s != nil {
			s.summoning, s.depth = summoning{by: f.id, tied: e.Tied, crew: f.kind.Boss}, w.cause.depth
			w.refit(s)
			f.summoning.alive++
			f.summoning.called++
			w.Announce(frame.Event{Type: frame.Summon, By: f.id, On: s.id, At: s.pos})
		}
	}
}

// fanOut returns the place of one of a batch, in an effect's arc in front of f.
func (w *World) fanOut(f *Fighter, e *data.Effect, i, batch int) geom.Vec {
	dir := f.face.Rotate(geom.Heading(e.Arc * float64(2*i+1-batch) / float64(2*batch)))
	at, _ := w.arena.Slide(f.pos, dir.Scale(f.kind.Radius+e.Within), f.kind.Radius)
	return at
}

// countSummons counts f's summons, and returns whether any is tied to it. Those
// fall when it does.
func (w *World) countSummons(f *Fighter) (tied bool) {
	f.summoning.alive = 0
	for _, s := range w.fighters {
		switch {
		case s.summoning.by != f.id || !s.Present():
		case f.state.Alive():
			f.summoning.alive++
			tied = tied || s.summoning.tied
		case s.summoning.tied:
			w.kill(s, frame.Dead, f.id, 0, f.toward(s))
		}
	}
	return tied
}
