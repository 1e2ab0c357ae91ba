package audio

import (
	"outnumbered/combat/frame"
	"outnumbered/internal/own"
)

// What makes a fight hot. The shares add up to more than 1, so that either a
// big crowd or a long combo in a small one brings every part in.
const (
	engagedHeat = 0.2  // any enemy has noticed the players
	crowdHeat   = 0.03 // for each such enemy, up to maxCrowd
	maxCrowd    = 10
	comboHeat   = 0.025 // for each step of a combo, up to maxCombo
	maxCombo    = 12
	stageHeat   = 0.15 // for each of a boss's phases after the first
	dangerHeat  = 0.2  // a player is under a third of their health

	blowHeat   = 0.045 // for each hit and parry, up to maxRecent, cooling by recentKept a tick
	maxRecent  = 0.4
	recentKept = 0.997

	// Heat rises at once and sinks by this much a tick, so that a broken combo
	// or the gap between two waves does not empty the music.
	cooling = 0.001
)

// intensity is what the music needs to know of a fight.
type intensity struct {
	heat   float64 // from 0, calm, to 1
	recent float64 // the part of it that comes from recent blows
}

func (in *intensity) observe(f *frame.Frame, players own.Players, stage int, jumped bool) {
	if jumped {
		*in = intensity{}
	}
	in.recent *= recentKept
	for i := range f.Events {
		if e := &f.Events[i]; (e.Type == frame.Hit && !ofAnEffect(e) || e.Type == frame.Parry) && !remote(players, e, f) {
			in.recent = min(in.recent+blowHeat, maxRecent)
		}
	}
	heat := in.measure(f, players, stage)
	in.heat = min(max(heat, in.heat-cooling), 1)
	if f.Over != "" {
		in.heat = 0
	}
}

// measure returns how hot the fight is on this tick.
func (in *intensity) measure(f *frame.Frame, players own.Players, stage int) float64 {
	crowd, combo, danger := 0, 0, 0.0
	for i := range f.Fighters {
		switch body := &f.Fighters[i]; {
		case !body.Alive():
		case players.Has(body.Player) && body.HP < body.MaxHP/3:
			danger = dangerHeat
		case engaged(body):
			crowd++
		}
	}
	if crowd == 0 {
		return 0
	}
	for i := range f.Players {
		if p := &f.Players[i]; !players.Remote(p.Player) {
			combo = max(combo, p.Combo)
		}
	}
	return engagedHeat + crowdHeat*float64(min(crowd, maxCrowd)) + comboHeat*float64(min(combo, maxCombo)) +
		stageHeat*float64(max(stage, 1)-1) + danger + in.recent
}

func foe(body *frame.Fighter) bool { return body.Alive() && body.Player == 0 && !body.Friendly }

// engaged reports whether a body is an enemy that has joined the fight.
func engaged(body *frame.Fighter) bool {
	return foe(body) && !body.Unaware && !body.Asleep && body.State != frame.Watching
}
