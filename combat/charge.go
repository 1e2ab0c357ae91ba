package combat

import (
	"outnumbered/combat/frame"
)

// charge is the state of an attack whose button may still be down.
type charge struct {
	holding bool // the button has been down since the press
	posed   bool // the wind-up is over, and waits for the button
	full    bool
}

// holdCharge runs at the end of a wind-up, and on each tick that its pose then
// holds. It returns false when the move's own swing is to follow.
func (w *World) holdCharge(f *Fighter) bool {
	c := &f.action.charge
	if c.holding {
		c.posed, f.action.share = true, 1
		if !c.full && w.chargeShare(f) == 1 {
			c.full = true
			w.Announce(frame.Event{Type: frame.Charged, By: f.id, At: f.pos})
		}
		return true
	}
	c.posed = false
	charged, p := f.tuning.Move(f.arm().Charged), w.playerOf(f)
	if !c.full || charged == nil {
		return false
	}
	if w.tired(p) {
		w.refuse(f, "stamina")
		return false
	}
	p.stamina -= w.tuningOf(p).Charge.Cost
	chosenAt := f.action.chosenAt
	w.perform(f, charged, w.targetOf(f, charged))
	f.action.chosenAt = chosenAt
	return true
}

func (w *World) tired(p *player) bool { return p.stamina < w.tuningOf(p).Charge.Cost }

// chargeShare returns how full f's charge is.
func (w *World) chargeShare(f *Fighter) float64 {
	if !f.action.charge.holding {
		return 0
	}
	held := w.tick - f.action.began - f.tuning.Charge.Tap.Ticks()
	return min(max(float64(held)/float64(f.tuning.Charge.Time.Ticks()), 0), 1)
}

// aimCharge lets a player choose a new target while the pose holds.
func (w *World) aimCharge(f *Fighter) {
	dir := f.aim()
	if target := w.targetOf(f, f.action.move); target != nil {
		dir = f.toward(target)
	}
	f.turn(dir)
}
