package ai

import "outnumbered/combat/frame"

// help is when an enemy may next use a move that is no attack.
type help struct {
	summonAt, readyAt int
	next              int    // of its support moves, which it tries in turn
	ordered           string // in the last command
}

// support summons, or uses a support move, when one is ready and no turn is under way.
func (b *brain) support() {
	h, now := &b.help, b.w.Tick()
	if b.stage == nil && len(b.role.Support)+len(b.f.Kind().Support) == 0 {
		h.ordered = ""
		return
	}
	if move, _ := b.f.Move(); move != nil && move.Name == h.ordered && b.f.Refusal() == "" {
		h.readyAt = now + move.Cooldown.Ticks()
	}
	h.ordered = ""
	summons := b.wantsToSummon()
	if b.state == attack || b.state == recovering {
		return
	}
	if summons {
		b.command.Start, b.command.Target = b.f.Kind().Summon, b.target.ID()
	} else if moves := b.moves().Support; len(moves) > 0 && now >= h.readyAt && b.f.State() != frame.Attacking && b.near() {
		h.ordered = moves[h.next%len(moves)]
		h.next++
		b.command.Start, b.command.Target = h.ordered, b.target.ID()
	}
}

func (b *brain) wantsToSummon() bool {
	if b.stage == nil || len(b.stage.Summons) == 0 || b.f.Kind().Summon == "" {
		return false
	}
	for _, e := range b.w.Events() {
		if e.By == b.id && e.Type == frame.Summon {
			b.help.summonAt = b.w.Tick() + b.stage.Every.Ticks()
		} else if e.By == b.id && e.Type == frame.Stage {
			b.help.summonAt = 0
		}
	}
	return b.w.Tick() >= b.help.summonAt && b.f.Summons() < b.w.CrewOf(b.f, b.stage.Cap)
}
