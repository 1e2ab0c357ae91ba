package combat

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// style is how well a player is fighting.
type style struct {
	score            int
	hitsTaken        int
	combo, bestCombo int
	comboUntil       int
	recent           [8]string  // the moves that landed last, newest first
	used             []string   // every move that has landed
	techniques       techniques // that have hurt this wave
}

// bounty is what an enemy has been paid for, so that none can be farmed.
type bounty struct {
	mended  float64 // health that effects have given it, which is worth no points
	answers int     // parries and perfect evades
	paidAt  int     // the last tick on which health of its own was taken
	stopped bool    // it supported others, and has been felled or possessed
}

func (f *Fighter) worthless() bool {
	return f.summoning.by != 0 || f.death.raised || f.Prop() || f.ally
}

func (w *World) justPaid(f *Fighter) bool { return f.bounty.paidAt == w.tick }

// paysForAnswer counts an answer to an enemy's blow, and reports whether it is among the few that pay.
func (w *World) paysForAnswer(p *player, enemy *Fighter) bool {
	if enemy == nil {
		return false
	}
	enemy.bounty.answers++
	return float64(enemy.bounty.answers) <= math.Ceil(w.tuningOf(p).Score.Answers*enemy.threat())
}

func (f *Fighter) threat() float64 { return float64(f.kind.Threat * f.mods.threat) }

func (w *World) extendCombo(p *player) {
	p.style.combo++
	p.style.bestCombo = max(p.style.bestCombo, p.style.combo)
	w.keepCombo(p)
}

func (w *World) keepCombo(p *player) {
	p.style.comboUntil = w.tick + w.tuningOf(p).Score.ComboPause.Ticks()
}

// freshness returns the share of its points that a move is worth, given how
// often the player has used it of late.
func (w *World) freshness(p *player, m *data.Move) float64 {
	fresh := 1.0
	for _, name := range p.style.recent {
		if name == m.Name {
			fresh *= w.tuningOf(p).Score.Stale
		}
	}
	return fresh
}

// award gives points, multiplied by the combo, for something done to an enemy.
// A feat, which has a name, is announced. Summons, the raised, props and allies are worth nothing.
func (w *World) award(p *player, enemy *Fighter, points float64, feat string) {
	if p == nil || enemy == nil || enemy.worthless() || w.over != "" {
		return
	}
	t := &w.tuningOf(p).Score
	earned := int(math.Round(points * min(1+float64(t.ComboStep*float64(p.style.combo)), t.ComboCap)))
	p.style.score += earned
	if feat != "" {
		w.Announce(frame.Event{Type: frame.Score, By: p.body, On: enemy.id, At: enemy.pos, Points: earned, Detail: feat})
	}
}

// rewardHit pays for damage done, though not twice for the same health. Only a blow or a prop adds to the combo.
func (w *World) rewardHit(h hit, victim *Fighter) {
	p := w.playerNumbered(h.player)
	if p == nil || victim.Prop() {
		return
	}
	if h.source == fromBlow || h.technique == kickedProp {
		w.extendCombo(p)
	}
	taken := min(h.damage, victim.health)
	again := min(taken, victim.bounty.mended)
	victim.bounty.mended -= again
	if taken == again {
		return
	}
	victim.bounty.paidAt = w.tick
	if !victim.worthless() {
		p.style.techniques |= h.technique
		if p.possessing() {
			p.style.techniques |= borrowedBody
		}
	}
	w.award(p, victim, (taken-again)*w.tuningOf(p).Score.Damage*h.fresh, "")
}

// rewardMove is for the first body that one of a player's moves hits.
func (w *World) rewardMove(f *Fighter, m *data.Move, victim *Fighter) {
	p := w.playerOf(f)
	if p == nil || victim.Prop() {
		return
	}
	s := &p.style
	copy(s.recent[1:], s.recent[:])
	s.recent[0] = m.Name
	if !slices.Contains(s.used, m.Name) {
		s.used = append(s.used, m.Name)
	}
	if m.Name != f.arm().Ultimate {
		w.earnSpirit(p, f.tuning.Spirit.Hit)
	}
	if f.action.technique == switchStrike && w.justPaid(victim) {
		w.award(p, victim, f.action.damage*f.tuning.Score.Damage*f.action.fresh, "switch strike")
	}
}

func (w *World) rewardKill(player int, victim *Fighter) {
	if victim.ally || victim.death.raised {
		return
	}
	w.beaten += victim.threat()
	if !victim.worthless() {
		w.wave.threat += victim.threat()
	}
	w.award(w.playerNumbered(player), victim, victim.threat()*w.tuning.Player(player).Score.Kill, "")
	w.rewardPriority(w.playerNumbered(player), victim)
}

// rewardPriority pays for stopping one who supports others, by how many are left to miss it.
func (w *World) rewardPriority(p *player, enemy *Fighter) {
	if p == nil || len(enemy.kind.Support) == 0 || enemy.worthless() || enemy.bounty.stopped || w.over != "" {
		return
	}
	enemy.bounty.stopped = true
	standing := 0.0
	for _, f := range w.fighters {
		if f != enemy && f.Foe() && !f.worthless() {
			standing += f.threat()
		}
	}
	w.bonus(p, standing*w.tuningOf(p).Score.Priority, "priority")
}

// inherit takes over the totals of a player who has left.
func (s *style) inherit(from style) {
	s.score += from.score
	s.hitsTaken += from.hitsTaken
	s.bestCombo = max(s.bestCombo, from.bestCombo)
}
