package combat

import "outnumbered/combat/frame"

// poise is how near a body is to being open to a takedown.
type poise struct {
	strain      float64 // the share lost
	strainedAt  int
	brokenUntil int
}

func (w *World) broken(f *Fighter) bool { return w.tick < f.poise.brokenUntil || f.asleep }

// strain wears down a body's poise, and dazes it when that breaks.
func (w *World) strain(f *Fighter, amount float64, by frame.ID, player int) {
	if f.player != 0 || f.kind.Poise == 0 || w.broken(f) || !f.Present() {
		return
	}
	f.poise.strainedAt = w.tick
	f.poise.strain += amount / (f.kind.Poise * f.mods.health)
	if f.poise.strain < 1-1e-9 {
		return
	}
	daze := w.tuning.Player(player).Payoff.Daze.Ticks()
	f.poise = poise{brokenUntil: max(w.tick, f.frozenUntil) + daze}
	if push := f.span.push; f.state != frame.Floored {
		w.become(f, frame.Dazed, daze)
		f.span.push = push
	}
	w.Announce(frame.Event{Type: frame.Break, By: by, On: f.id, At: f.pos})
	if summoner := w.present(f.summoning.by); summoner != nil {
		w.expose(summoner, by)
	}
}

func (w *World) regainPoise(f *Fighter) {
	if t := &w.tuning.Payoff; f.poise.strain > 0 && w.tick-f.poise.strainedAt > t.PoiseRest.Ticks() {
		f.poise.strain = max(f.poise.strain-perTick(t.PoiseRefill), 0)
	}
}
