package combat

import "outnumbered/combat/frame"

// Inspect fills in what the rules know and do not show: all but the Minds.
func (w *World) Inspect(out *frame.Inspection) {
	out.Calendar, out.Presses, out.Prospects, out.Cones = out.Calendar[:0], out.Presses[:0], out.Prospects[:0], out.Cones[:0]
	for i := range w.blows {
		b := &w.blows[i]
		out.Calendar = append(out.Calendar, frame.Booking{
			By: b.by, On: b.on, Move: b.move.Name, Answer: b.answer(), ImpactIn: b.impact - w.tick, Window: b.window, Live: b.live,
		})
	}
	for i := range w.players {
		p := &w.players[i]
		f := w.present(p.body)
		if f == nil {
			continue
		}
		for _, kept := range [...]press{p.defence, p.offence} {
			if kept.button != 0 {
				out.Presses = append(out.Presses, frame.Press{By: f.id, Button: kept.button.String(), Age: w.tick - kept.at, Life: kept.life})
			}
		}
		out.Cones = append(out.Cones, w.cone(f))
		for _, o := range w.fighters {
			if o.Present() && f.opposes(o) {
				score := f.Gap(o) + float64((1-f.toward(o).Dot(f.aim()))*f.tuning.Targeting.FrontWeight)
				out.Prospects = append(out.Prospects, frame.Prospect{By: f.id, On: o.id, Score: score})
			}
		}
	}
}
