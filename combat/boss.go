package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// boss is the state of a fighter who summons.
type boss struct {
	stage        int // from 1; 0 for a kind with none
	summons      int // alive now
	called       int // in this stage, which takes its list in turn
	calling      bool
	warded       bool
	exposedUntil int
}

const ward = "ward"

// Stage returns the phase that a boss is in, or nil.
func (w *World) Stage(f *Fighter) *data.Stage {
	if n := min(f.boss.stage, len(f.kind.Stages)); n > 0 {
		return w.tuning.Stage(f.kind.Stages[n-1])
	}
	return nil
}

// Summons returns how many of f's summons are alive.
func (f *Fighter) Summons() int { return f.boss.summons }

func (w *World) updateBosses() {
	w.extraTokens = 0
	for _, f := range w.fighters { // those summoned meanwhile wait for the next tick
		if len(f.kind.Stages) == 0 && f.boss.summons == 0 {
			continue
		}
		if f.Present() {
			w.advanceStage(f)
			w.summon(f)
		}
		w.updateSummons(f)
		f.boss.warded = f.boss.summons > 0 && w.tick >= f.boss.exposedUntil
		if stage := w.Stage(f); stage != nil && f.Present() {
			w.extraTokens = max(w.extraTokens, stage.Tokens)
		}
	}
}

func (w *World) advanceStage(f *Fighter) {
	for b := &f.boss; b.stage < len(f.kind.Stages); {
		next := w.tuning.Stage(f.kind.Stages[b.stage])
		if next == nil || (b.stage > 0 && f.Health() > next.Below) {
			return
		}
		// Each phase starts behind a ward, so that one opening cannot win two.
		b.stage, b.called, b.exposedUntil = b.stage+1, 0, 0
		w.Announce(frame.Event{Type: frame.Stage, By: f.id, At: f.pos, Detail: next.Name})
	}
}

// summon fans a batch out between the boss and its target.
func (w *World) summon(f *Fighter) {
	stage := w.Stage(f)
	calling := f.boss.calling && f.state == frame.Attacking
	f.boss.calling = false
	if !calling || stage == nil || len(stage.Summons) == 0 {
		return
	}
	batch := min(stage.Batch, stage.Cap-f.boss.summons)
	for i := range batch {
		move := f.action.move
		dir := f.face.Rotate(geom.Heading(move.Arc * float64(2*i+1-batch) / float64(2*batch)))
		at, _ := w.arena.Slide(f.pos, dir.Scale(f.kind.Radius+move.Reach), f.kind.Radius)
		recruit := data.Recruit{Kind: stage.Summons[f.boss.called%len(stage.Summons)], Ally: f.ally}
		if s := w.Spawn(Spawn{Recruit: recruit, At: at, Face: f.face, Target: f.target, Entering: true}); s != nil {
			s.summoner = f.id
			f.boss.called++
			w.Announce(frame.Event{Type: frame.Summon, By: f.id, On: s.id, At: s.pos})
		}
	}
}

// updateSummons counts a boss's summons, and fells them when it falls.
func (w *World) updateSummons(f *Fighter) {
	f.boss.summons = 0
	for _, s := range w.fighters {
		switch {
		case s.summoner != f.id || !s.Present():
		case f.Present():
			f.boss.summons++
		default:
			w.kill(s, frame.Dead, f.id, 0, f.toward(s))
		}
	}
}

// expose drops a boss's ward for a while.
func (w *World) expose(f *Fighter, by frame.ID) {
	if f.boss.warded {
		f.boss.warded, f.boss.exposedUntil = false, w.tick+f.kind.Exposed.Ticks()
		w.Announce(frame.Event{Type: frame.Breach, By: by, On: f.id, At: f.pos, Detail: ward})
	}
}
