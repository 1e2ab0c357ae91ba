package bot

import (
	"math"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// scene is what the bot makes of the frame that it is looking at.
type scene struct {
	*frame.Frame
	meters *frame.Player
	body   *frame.Fighter
	pos    geom.Vec // where it reckons its body is now
	prey   *frame.Fighter
}

func (s *scene) gap(o *frame.Fighter) float64 { return s.pos.Dist(o.Pos()) - s.body.Radius - o.Radius }

func (s *scene) hostile(o *frame.Fighter) bool { return o.Alive() && !o.Friendly }

func (s *scene) enemiesWithin(gap float64) (n int) {
	for i := range s.Fighters {
		if o := &s.Fighters[i]; s.hostile(o) && s.gap(o) <= gap {
			n++
		}
	}
	return n
}

// several is how many enemies make spirit worth spending.
const several = 3

// tryAttack walks to an enemy, and attacks it with the routine that suits it.
func (b *Bot) tryAttack(view *frame.Frame) combat.Command {
	s := scene{Frame: view, meters: &view.Players[b.Player-1]}
	if s.body = view.Fighter(s.meters.Body); s.body == nil {
		return combat.Command{}
	}
	s.pos = b.reckon(s.body)
	if s.prey = b.choosePrey(&s); s.prey == nil && !b.Errand.IsZero() {
		way, _ := b.paths.Toward(s.pos, b.Errand, s.body.Radius)
		return combat.Command{Move: way}
	}
	if s.prey == nil || !b.can(data.UseAttack) {
		return combat.Command{}
	}
	command := combat.Command{Aim: s.pos.Toward(s.prey.Pos())}
	switch near := s.gap(s.prey) <= b.model.Range && b.arena.Clear(s.pos, s.prey.Pos(), 1); {
	case b.routine.running(b.now):
	case !near:
		command.Move, _ = b.paths.Toward(s.pos, s.prey.Pos(), min(s.body.Radius, s.prey.Radius))
	case b.routine.held(b.now-1) != 0: // a button must come up before it is pressed again
	case b.now >= b.routine.restEnds || (s.prey.Stage > 0 && !s.prey.Warded):
		b.chooseRoutine(&s)
	}
	command.Hold = b.routine.held(b.now)
	return command
}

// choosePrey returns the nearest enemy that is worth hitting, or nil.
func (b *Bot) choosePrey(s *scene) *frame.Fighter {
	var prey *frame.Fighter
	lowest := math.Inf(1)
	for i := range s.Fighters {
		o := &s.Fighters[i]
		kind := b.tuning.Kind(o.Kind)
		if !s.hostile(o) || o.State == frame.Entering || kind == nil || !b.arena.Connected(s.body.Pos(), o.Pos()) {
			continue
		}
		cost := s.gap(o)
		switch {
		case kind.Dummy:
			cost = math.MaxFloat64
		case o.Warded && (!s.body.Summoned || s.body.Untied):
			cost = math.MaxFloat32
		case kind.Boss:
			return o // an opening does not last
		case b.can(data.UseFocus) && (o.Strain == 1 || len(kind.Shots) > 0):
			cost -= b.model.Range
		}
		if cost < lowest {
			prey, lowest = o, cost
		}
	}
	return prey
}

func (b *Bot) chooseRoutine(s *scene) {
	const attack = combat.Attack
	kind, charge := b.tuning.Kind(s.prey.Kind), b.tuning.Player(b.Player).Charge
	covered := kind.Shield > 0 || kind.Block > 0
	fancy := b.chance(b.model.Flair)
	switch {
	case s.meters.Possession > 0 || s.prey.Strain == 1:
		b.tap(attack, attack)
	case b.can(data.UseUltimate) && s.meters.Ultimate && (kind.Boss || s.enemiesWithin(b.model.Range) >= several):
		b.tap(combat.Ultimate, pause, pause)
	case b.can(data.UsePossess) && b.wantsHost(s, fancy):
		b.hold(combat.Possess, b.model.Beat)
	case b.can(data.UseCharge) && !s.meters.Tired && (covered || (fancy && kind.Armour)):
		b.hold(attack, charge.Tap+charge.Time+b.model.Timing+b.model.Timing)
	case b.can(data.UseSwitch) && kind.Shield > 0:
		b.tap(attack, combat.Switch, pause)
	case b.can(data.UseBranch) && fancy && s.prey.Strain < b.roll():
		b.tap(attack, attack, pause, pause, attack)
	case b.can(data.UseSwitch) && (fancy || s.meters.Weapon != b.favourite()):
		b.tap(attack, attack, combat.Switch, pause)
	default:
		b.tap(attack, attack, attack)
	}
}

// favourite returns the weapon that the hero starts with.
func (b *Bot) favourite() string { return b.tuning.Player(b.Player).Kind(data.HeroKind).Arms()[0].Name }

// wantsHost is true of a free body, a big one, and a summon, which can get at its boss.
func (b *Bot) wantsHost(s *scene, fancy bool) bool {
	kind := b.tuning.Kind(s.prey.Kind)
	worth := (s.prey.Summoned && !s.prey.Untied) || kind.Armour
	return !kind.Boss && s.enemiesWithin(math.Inf(1)) >= several && (s.meters.FreeHost == s.prey.ID || (s.meters.CanPossess && worth && fancy))
}
