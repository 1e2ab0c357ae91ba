package combat

import "math"

// healthToSpare returns how much upgrades may take from f just now. Of a boss that
// is what lies above a line, which falls through each stage in bounds.stage.
func (w *World) healthToSpare(f *Fighter) float64 {
	stage, ticks := w.Stage(f), w.tuning.Bounds.Stage.Ticks()
	if stage == nil || !f.kind.Boss || ticks == 0 {
		return math.Inf(1)
	}
	bottom := 0.0
	if f.boss.stage < len(f.kind.Stages) {
		if next := w.tuning.Stage(f.kind.Stages[f.boss.stage]); next != nil {
			bottom = next.Below
		}
	}
	// Once the time is up the line lies just inside the next stage, so that one can be reached and not crossed.
	const overshoot = 1.1
	passed := min(float64(w.tick-f.boss.since)/float64(ticks), overshoot)
	line := stage.Below - float64((stage.Below-bottom)*passed)
	return max(f.health-float64(line*f.maxHealth()), 0)
}
