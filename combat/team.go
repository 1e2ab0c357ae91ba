package combat

import (
	"math"

	"outnumbered/data"
)

// forTeam returns what one of the team's growths multiplies by just now.
func (w *World) forTeam(growth float64) float64 { return data.ForPlayers(growth, len(w.players)) }

// CrewOf returns how many fighters or props f brings in where a lone player would get count.
func (w *World) CrewOf(f *Fighter, count int) int {
	if !f.kind.Boss {
		return count // others who summon come in greater numbers themselves
	}
	return int(math.Round(float64(count) * w.forTeam(w.tuning.Team.Crew)))
}

// healthForTeam returns what f's health is multiplied by. There is only one boss
// and one runner however many play, so those must last longer instead.
func (w *World) healthForTeam(f *Fighter) float64 {
	switch t := w.tuning; {
	case f.ally || f.Prop():
		return 1
	case f.kind.Boss || f.kind.Name == t.Objectives.Runner:
		return w.forTeam(t.Team.Boss)
	default:
		return w.forTeam(t.Team.Late * t.Mission.Progress)
	}
}

// refitForTeam is for when a player has come or gone.
func (w *World) refitForTeam() {
	for _, f := range w.fighters {
		if !f.ally {
			w.refit(f)
		}
	}
}
