package combat

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// coverDetail marks the parry of a blow that was meant for a partner.
const coverDetail = "cover"

// excuses holds the last few of their partners' blows for which a player has
// pressed in vain, newest first.
type excuses [6]blowKey

// blowKey tells apart the blows of one move too.
type blowKey struct{ serial, impact int }

// cover parries the earliest blow at a partner that the press can, and reports whether there was one.
func (w *World) cover(p *player, f *Fighter) bool {
	for i := range w.blows {
		b := &w.blows[i]
		if !w.covers(p, f, b) || !b.within(p.defence.at, w.parryWindow(p, b)) || w.aboutToAnswer(b) {
			continue
		}
		w.keepCombo(w.playerNumbered(b.player))
		w.catch(p, f, b)
		if s := w.shotOf(b); s != nil {
			s.on = f.id
		}
		return true
	}
	return false
}

// covers reports whether a player is placed to parry a blow at a partner. The
// cue of one who is held asks for an evade, and nobody can parry such a cue.
func (w *World) covers(p *player, f *Fighter, b *blow) bool {
	if b.player == 0 || b.player == p.number || !b.parriable() || !f.Present() || !w.inControl(p, f) {
		return false
	}
	partner := w.present(b.on)
	return partner != nil && partner.state != frame.Held && w.guards(f, partner, b, 0) && w.arena.Sees(f.pos, partner.pos)
}

// guards reports whether f stands by a blow's target or in its way, give or take some slack.
func (w *World) guards(f, partner *Fighter, b *blow, slack float64) bool {
	t, from := &w.tuning.Team, partner.pos
	if s := w.shotOf(b); s != nil {
		from = s.at
	} else if attacker := w.Fighter(b.by); attacker != nil {
		from = attacker.pos
	}
	return t.Cover > 0 && (f.Gap(partner) <= t.Cover+slack || geom.DistToSegment(f.pos, from, partner.pos) <= f.kind.Radius+t.Lane+slack)
}

func (w *World) shotOf(b *blow) *shot {
	if i := slices.IndexFunc(w.shots, func(s shot) bool { return s.serial == b.serial }); b.arrow && i >= 0 {
		return &w.shots[i]
	}
	return nil
}

// aboutToAnswer reports whether a blow's own target has a press for it that is
// yet to be obeyed. The blow is then theirs, whoever has the lower number.
func (w *World) aboutToAnswer(b *blow) bool {
	p := w.playerNumbered(b.player)
	window := w.parryWindow(p, b)
	if p.defence.button == Evade {
		window = w.evadeWindow(p, b)
	}
	return p.defence.button != 0 && b.within(p.defence.at, window) && w.inControl(p, w.Fighter(p.body))
}

// excuse returns the partner's blow that a vain press was meant for, or nil.
// Online, a partner's cue is still shown for a while after they have answered
// it. Each blow excuses one press, or a masher could hide behind a busy partner.
func (w *World) excuse(p *player, f *Fighter) *blow {
	if w.mashing(p) {
		return nil
	}
	for i := range w.blows {
		b := &w.blows[i]
		if b.player == 0 || b.player == p.number || b.move.Unparriable || !b.within(p.defence.at, b.window) {
			continue
		}
		key, partner := blowKey{b.serial, b.impact}, w.Fighter(b.on)
		if partner != nil && w.guards(f, partner, b, w.tuning.Team.Excuse) && !slices.Contains(p.excuses[:], key) {
			copy(p.excuses[1:], p.excuses[:])
			p.excuses[0] = key
			return b
		}
	}
	return nil
}

// coverOf returns the players who are placed to parry a blow at another.
func (w *World) coverOf(b *blow) (partners frame.PlayerSet) {
	for i := range w.players {
		if p := &w.players[i]; w.covers(p, w.Fighter(p.body), b) {
			partners = partners.With(p.number)
		}
	}
	return partners
}
