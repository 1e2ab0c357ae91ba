package combat

import (
	"fmt"
	"math"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// Finish ends the fight and grades it. The world can still be stepped, so that
// the last blow plays out, but nothing more is scored or lands.
func (w *World) Finish(outcome frame.Outcome) {
	if w.over != "" || len(w.players) == 0 {
		return
	}
	w.over, w.grade = outcome, w.gradeFor(outcome)
	w.cancelBlows(func(*blow) bool { return true })
	w.updateLock()
	body := w.Fighter(w.players[0].body)
	w.Announce(frame.Event{Type: frame.Finish, By: body.id, At: body.pos, Detail: string(outcome)})
}

// Over returns how the fight ended, or "" while it goes on.
func (w *World) Over() frame.Outcome { return w.over }

func (w *World) gradeFor(outcome frame.Outcome) *frame.Grade {
	t := w.tuning.Grade
	var hits, combo, moves int
	for _, p := range w.players {
		hits, combo, moves = hits+p.style.hitsTaken, max(combo, p.style.bestCombo), max(moves, len(p.style.used))
	}
	seconds, par := float64(w.tick)/data.TickRate, w.beaten*float64(t.Par)
	g := &frame.Grade{Letter: "D", Reasons: []frame.Reason{
		reason("Defence", count(hits, "hit")+" taken", 1-float64(hits)/float64(t.Hits)),
		reason("Combo", fmt.Sprintf("%d in a row", combo), float64(combo)/float64(t.Combo)),
		reason("Variety", count(moves, "move")+" landed", float64(moves)/float64(t.Moves)),
		reason("Pace", fmt.Sprintf("%.0f s, par %.0f s", seconds, par), par/max(seconds, 1)),
	}}
	if outcome != frame.Win {
		g.Reasons[len(g.Reasons)-1] = reason("Pace", fmt.Sprintf("fell after %.0f s", seconds), 0)
	}
	total := 0
	for _, r := range g.Reasons {
		total += r.Points
	}
	for i, least := range []int{t.C, t.B, t.A, t.S} {
		if outcome == frame.Win && total >= least {
			g.Letter = "CBAS"[i : i+1]
		}
	}
	return g
}

func reason(title, detail string, share float64) frame.Reason {
	const most = 25
	return frame.Reason{Title: title, Detail: detail, Points: int(math.Round(most * min(max(share, 0), 1))), Of: most}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
