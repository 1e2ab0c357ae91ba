package audio

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// What makes a fight hot. The shares add up to more than 1, so that either a
// big crowd or a long combo in a small one brings the whole band in.
const (
	engagedHeat = 0.2  // any enemy has noticed the players
	crowdHeat   = 0.03 // for each such enemy, up to maxCrowd
	maxCrowd    = 10
	comboHeat   = 0.025 // for each step of a combo, up to maxCombo
	maxCombo    = 12
	stageHeat   = 0.15 // for each of a boss's phases after the first
	dangerHeat  = 0.2  // a player is under a third of their health

	blowHeat = 0.045 // for each hit and parry, up to maxFury, cooling by furyKept a tick
	maxFury  = 0.4
	furyKept = 0.997

	// Heat rises at once and sinks by this much a tick, so that a broken combo
	// or the gap between two waves does not empty the music.
	cooling = 0.001
)

// mood is what the music needs to know of a fight.
type mood struct {
	heat float64 // from 0, calm, to 1
	fury float64 // the part of it that comes from recent blows
	boss bool
}

func (m *mood) observe(f *frame.Frame, tuning *data.Tuning, sought bool) {
	if sought {
		*m = mood{}
	}
	m.fury *= furyKept
	for i := range f.Events {
		if t := f.Events[i].Type; t == frame.Hit || t == frame.Parry {
			m.fury = min(m.fury+blowHeat, maxFury)
		}
	}
	heat := m.survey(f, tuning)
	m.heat = min(max(heat, m.heat-cooling), 1)
	if f.Over != "" {
		m.heat = 0
	}
}

// survey looks for a boss, and returns how hot the fight is on this tick.
func (m *mood) survey(f *frame.Frame, tuning *data.Tuning) float64 {
	crowd, stage, combo, danger := 0, 1, 0, 0.0
	boss := false
	for i := range f.Fighters {
		switch body := &f.Fighters[i]; {
		case !body.Alive():
		case body.Player != 0 && body.HP < body.MaxHP/3:
			danger = dangerHeat
		case body.Player == 0 && !body.Friendly && !body.Unaware:
			crowd++
			if kind := tuning.Kind(body.Kind); kind != nil && kind.Boss {
				boss, stage = true, max(stage, body.Stage)
			}
		}
	}
	// The boss's song plays out under the grade, rather than another starting.
	m.boss = boss || m.boss && crowd == 0
	if crowd == 0 {
		return 0
	}
	for i := range f.Players {
		combo = max(combo, f.Players[i].Combo)
	}
	return engagedHeat + crowdHeat*float64(min(crowd, maxCrowd)) + comboHeat*float64(min(combo, maxCombo)) +
		stageHeat*float64(stage-1) + danger + m.fury
}
