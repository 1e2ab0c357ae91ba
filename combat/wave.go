package combat

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// wave is the time from when there is somebody to beat until there is nobody.
type wave struct {
	begun  bool
	ticks  int
	threat float64 // of those beaten who were worth points
}

// updateWave brings the props back as a wave begins, and as it ends, pays
// for it and puts its dead beyond raising.
func (w *World) updateWave() {
	switch foes := slices.ContainsFunc(w.fighters, (*Fighter).Foe); {
	case foes && !w.wave.begun:
		w.wave.begun = true
		w.restock()
	case foes:
		w.wave.ticks++
	case w.wave.begun:
		for i := range w.players {
			w.rewardWave(&w.players[i])
		}
		for _, f := range w.fighters {
			f.death.final = f.state == frame.Dead
		}
		w.wave = wave{}
	}
}

// rewardWave pays for speed and variety. No combo multiplies either, and both
// fall with every tick, however late, so that waiting always costs.
func (w *World) rewardWave(p *player) {
	t, used := &w.tuningOf(p).Score, p.style.techniques.count()
	p.style.techniques = 0
	if w.wave.threat == 0 || w.over != "" {
		return
	}
	par := float64(w.wave.threat * float64(t.Par))
	worth := w.wave.threat * par / (par + float64(w.wave.ticks)/data.TickRate) / float64(len(w.players))
	w.bonus(p, worth*t.Speed, "speed")
	w.bonus(p, worth*t.Variety*float64(min(used, t.Techniques)), "variety")
}

// Reward shares points among the players, for a feat that is not the rules' to judge.
func (w *World) Reward(points float64, feat string) {
	for i := range w.players {
		w.bonus(&w.players[i], points/float64(len(w.players)), feat)
	}
}

func (w *World) bonus(p *player, points float64, feat string) {
	if earned := int(math.Round(points)); earned > 0 {
		p.style.score += earned
		w.Announce(frame.Event{Type: frame.Score, By: p.body, At: w.Fighter(p.body).pos, Points: earned, Detail: feat})
	}
}
