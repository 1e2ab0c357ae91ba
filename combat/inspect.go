package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/internal/ground"
)

// Inspect fills in what the rules know and do not show: all but the Minds.
func (w *World) Inspect(out *frame.Inspection) {
	out.Calendar, out.Presses, out.Prospects, out.Cones = out.Calendar[:0], out.Presses[:0], out.Prospects[:0], out.Cones[:0]
	w.inspectEffects(out)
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
			if o.Present() && f.opposes(o) && !o.Prop() {
				score := f.Gap(o) + float64((1-f.toward(o).Dot(f.aim()))*f.tuning.Targeting.FrontWeight)
				out.Prospects = append(out.Prospects, frame.Prospect{By: f.id, On: o.id, Score: score})
			}
		}
	}
}

func (w *World) inspectEffects(out *frame.Inspection) {
	out.Statuses, out.Footings = out.Statuses[:0], out.Footings[:0]
	for _, f := range w.fighters {
		for _, s := range f.statuses {
			out.Statuses = append(out.Statuses, frame.Status{By: s.by, On: f.id, Name: s.entry.Name, Stacks: s.stacks, Left: max(s.until-w.tick, 0)})
		}
		if p := w.playerOf(f); p != nil {
			for i := range w.zones {
				if z := &w.zones[i]; w.threatens(z, true) && ground.Within(&z.Zone, f.pos, 0) {
					out.Footings = append(out.Footings, frame.Footing{On: f.id, Zone: z.ID, Leeway: p.footing.leewayWith(z.ID)})
				}
			}
		}
	}
}
