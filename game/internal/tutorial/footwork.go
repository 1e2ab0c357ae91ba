package tutorial

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/internal/ground"
)

// footwork follows the players off marked ground. Being carried off it by a lunge
// or a dash is not what is being taught.
type footwork struct{ stands []stand }

// stand is a player who has been on a mark that has yet to act.
type stand struct {
	player, zone int
	on, walked   bool
}

// escapes returns how many marks have just acted, that a player had walked off.
func (w *footwork) escapes(f *frame.Frame) (n int) {
	var stands []stand
	for _, p := range f.Players {
		body := f.Fighter(p.Body)
		for i := range f.Zones {
			z := &f.Zones[i]
			s, on := stand{player: p.Player, zone: z.ID}, body != nil && z.Harms && ground.Within(z, body.Pos(), 0)
			was := slices.IndexFunc(w.stands, func(o stand) bool { return o.player == s.player && o.zone == s.zone })
			if was >= 0 {
				s = w.stands[was]
			}
			if s.on && !on {
				s.walked = body != nil && body.State == frame.Free
			}
			if s.on = on; z.StartsIn > 0 && (on || was >= 0) {
				stands = append(stands, s)
			} else if s.walked && !on {
				n++
			}
		}
	}
	w.stands = stands
	return n
}

func (w *footwork) onMark() bool {
	return slices.ContainsFunc(w.stands, func(s stand) bool { return s.on })
}
