package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// boss is the state of a fighter whose kind has stages.
type boss struct {
	stage        int // from 1; 0 for a kind with none
	since        int // the tick on which it began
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

// advanceStages begins each stage that a boss's health has come down to.
func (w *World) advanceStages() {
	for _, f := range w.fighters {
		for b := &f.boss; b.stage < len(f.kind.Stages) && f.Present(); {
			next := w.tuning.Stage(f.kind.Stages[b.stage])
			if next == nil || (b.stage > 0 && f.Health() > next.Below) {
				break
			}
			// Each stage starts behind its ward, so that one opening cannot win two.
			b.stage, b.since, b.exposedUntil, f.summoning.called = b.stage+1, w.tick, 0, 0
			w.refit(f)
			w.wakeTraps(b.stage)
			w.Announce(frame.Event{Type: frame.Stage, By: f.id, At: f.pos, Detail: next.Name})
			w.raiseStage(f, occasion{on: data.OnStart, other: f.target})
		}
	}
}

func (w *World) raiseStage(f *Fighter, o occasion) {
	if stage := w.Stage(f); stage != nil && len(stage.Effects) > 0 {
		w.queueAll(stage.Effects, w.originOf(f, carrier{"stage", stage.Name}), o, f.boss.since)
	}
}

// updateBosses keeps up what stages and statuses give for as long as they last: wards and tokens.
func (w *World) updateBosses() {
	w.extraTokens = 0
	for _, f := range w.fighters {
		if f.mods.tokens > w.extraTokens && f.Present() && !f.Friendly() {
			w.extraTokens = f.mods.tokens
		}
		if f.boss.stage == 0 && f.summoning.alive == 0 {
			continue
		}
		tied, stage := w.countSummons(f), w.Stage(f)
		f.boss.warded = tied && stage != nil && stage.Ward && w.tick >= f.boss.exposedUntil
		if stage != nil && f.Present() {
			w.extraTokens = max(w.extraTokens, stage.Tokens)
		}
	}
}

// plated reports whether f shrugs off the hero's own blows just now.
func (w *World) plated(f *Fighter) bool {
	stage := w.Stage(f)
	return stage != nil && stage.Plating > 0 && !w.broken(f)
}

// expose drops a boss's ward for a while.
func (w *World) expose(f *Fighter, by frame.ID) {
	if f.boss.warded {
		f.boss.warded, f.boss.exposedUntil = false, w.tick+f.kind.Exposed.Ticks()
		w.Announce(frame.Event{Type: frame.Breach, By: by, On: f.id, At: f.pos, Detail: ward})
	}
}
