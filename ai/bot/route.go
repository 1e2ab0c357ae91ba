package bot

import (
	"slices"

	"outnumbered/ai/internal/nav"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/internal/ground"
)

// detours is the way round ground that never stops hurting, which a step aside cannot always find.
type detours struct {
	hazards []frame.Zone
	over    *arena.Arena // that they were found on
	safe    *arena.Arena // what they leave of it
	paths   *nav.Paths
}

func lasting(z frame.Zone) bool { return z.StartsIn == 0 && z.EndsIn == 0 }

// toward returns the way to walk to a place, or zero if there is none.
func (b *Bot) toward(from, goal geom.Vec, radius float64) geom.Vec {
	way, _ := b.paths.Toward(from, goal, radius)
	d := b.findDetours()
	if len(d.hazards) == 0 {
		return way
	}
	// Either end may lie in a cell that a hazard only touches.
	if !d.safe.Open(arena.CellAt(from)) {
		return from.Toward(d.safe.Settle(from, radius))
	}
	if round, ok := d.paths.Toward(from, d.safe.Settle(goal, 1), radius); ok && !round.IsZero() {
		return round
	}
	return way
}

func (b *Bot) findDetours() *detours {
	d, count := &b.detours, 0
	for _, z := range b.marked {
		if lasting(z) {
			count++
		}
	}
	if count == len(d.hazards) && d.over == b.arena {
		return d
	}
	d.hazards, d.over = slices.DeleteFunc(slices.Clone(b.marked), func(z frame.Zone) bool { return !lasting(z) }), b.arena
	d.safe, _ = b.arena.Without(func(c arena.Cell) bool {
		return slices.ContainsFunc(d.hazards, func(z frame.Zone) bool { return ground.Within(&z, c.Centre(), b.tuning.Ground.Margin) })
	})
	d.paths = nav.New(d.safe)
	return d
}
