package bot

import (
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// several is how many enemies make spirit worth spending.
const several = 3

// tryAttack walks to an enemy or a prop, and attacks it with the routine that suits it.
func (b *Bot) tryAttack(view *frame.Frame) combat.Command {
	s := scene{Frame: view, meters: &view.Players[b.Player-1]}
	if s.body = view.Fighter(s.meters.Body); s.body == nil {
		return combat.Command{}
	}
	s.pos = b.reckon(s.body)
	s.prey = b.choosePrey(&s)
	if way, goes := b.takeGround(&s); goes {
		return b.routine.play(b.now, combat.Command{Move: way})
	}
	if s.prey == nil && !b.Errand.IsZero() {
		return combat.Command{Move: b.toward(s.pos, b.Errand, s.body.Radius)}
	}
	if s.prey == nil || !b.can(data.UseAttack) {
		return combat.Command{}
	}
	command := combat.Command{Aim: s.pos.Toward(s.prey.Pos())}
	if !b.routine.running(b.now) {
		command = b.decide(&s)
	}
	return b.routine.play(b.now, command)
}

// decide starts a routine, or else returns the way to walk until it can.
func (b *Bot) decide(s *scene) combat.Command {
	goal, radius, reach := s.prey.Pos(), s.prey.Radius, b.reach(s)
	kick, kicks := b.chooseKick(s)
	if spot, fetches := b.spotForKick(s); !kicks && fetches {
		return combat.Command{Move: b.toward(s.pos, spot, s.body.Radius)}
	}
	if kicks {
		goal, radius = kick.prop.Pos(), kick.prop.Radius
	}
	gap, clear := s.pos.Dist(goal)-s.body.Radius-radius, b.arena.Clear(s.pos, goal, 1)
	ready := b.routine.held(b.now-1) == 0 && // a button must come up before it is pressed again
		(b.now >= b.routine.restEnds || (s.prey.Stage > 0 && !s.prey.Warded))
	near := b.model.Still || (gap <= reach && clear)

	command := combat.Command{Aim: s.pos.Toward(goal)}
	switch {
	case ready && b.tryPossession(s):
		command.Aim = s.pos.Toward(s.prey.Pos())
	case ready && near && kicks:
		b.tap(combat.Attack, pause)
		b.routine.aim = kick.dir
	case ready && near:
		b.chooseRoutine(s)
	case ready && clear && !kicks && b.mayLunge(s, gap):
		b.lunge(command.Aim)
	case !near:
		command.Move = b.toward(s.pos, goal, min(s.body.Radius, radius))
	}
	return command
}

// reach returns the gap from which the bot attacks, which is longer in a body that shoots.
func (b *Bot) reach(s *scene) float64 {
	if kind := b.tuning.Kind(s.body.Kind); kind != nil && len(kind.Shots) > 0 {
		return max(b.model.Range, kind.Ring)
	}
	return b.model.Range
}

// mayLunge keeps to one dash at a time, which costs nothing, and never dashes near a mark.
func (b *Bot) mayLunge(s *scene, gap float64) bool {
	t := &b.tuning.Player(b.Player).Defence
	return b.can(data.UseLunge) && s.meters.Possession == 0 && s.body.State == frame.Free && len(b.answers) == 0 &&
		gap <= t.EvadeDistance+b.model.Range+b.model.Range && b.now > b.dashedAt+(t.Forgive+t.Forgive).Ticks() &&
		!b.markWithin(s.pos, t.EvadeDistance+b.model.Range)
}

func (b *Bot) lunge(dir geom.Vec) {
	b.tap(combat.Evade, combat.Attack, combat.Attack)
	b.routine.presses[0].move, b.dashedAt = dir, b.now
}

func (b *Bot) chooseRoutine(s *scene) {
	const attack = combat.Attack
	kind, charge := b.tuning.Kind(s.prey.Kind), b.tuning.Player(b.Player).Charge
	covered := (kind.Shield > 0 || kind.Block > 0) && s.prey.State != frame.Floored && s.prey.State != frame.Dazed
	fancy := b.chance(b.model.Flair)
	switch {
	case s.meters.Possession > 0 || s.prey.Strain == 1:
		b.tap(attack, attack)
	case b.can(data.UseUltimate) && s.meters.Ultimate && (kind.Boss || s.enemiesWithin(b.model.Range) >= several):
		b.tap(combat.Ultimate, pause, pause)
	case b.can(data.UseCharge) && !s.meters.Tired && (covered || (fancy && kind.Armour)):
		b.hold(attack, charge.Tap+charge.Time+b.model.Timing+b.model.Timing)
	case b.can(data.UseSwitch) && covered && kind.Shield > 0:
		b.tap(attack, combat.Switch, pause)
	case b.throwable(s, s.prey) && s.meters.Weapon == b.thrower().Name:
		b.tap(attack, attack, attack, attack)
	case b.throwable(s, s.prey) && b.can(data.UseSwitch):
		b.tap(attack, attack, combat.Switch, pause)
	case b.can(data.UseBranch) && fancy && s.prey.Strain < b.roll():
		b.tap(attack, attack, pause, pause, attack)
	case b.can(data.UseSwitch) && (fancy || s.meters.Weapon != b.favourite()):
		b.tap(attack, attack, combat.Switch, pause)
	default:
		b.tap(attack, attack, attack, attack)
	}
}

// favourite returns the weapon that the hero starts with.
func (b *Bot) favourite() string { return b.tuning.Player(b.Player).Kind(data.HeroKind).Arms()[0].Name }
