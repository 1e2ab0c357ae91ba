package data

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"outnumbered/internal/datadir"
)

// linkingKeys are the keys of an entry that can put another entry at fault: those
// that validate reads, and extends. Check relies on the list being whole.
var linkingKeys = []string{extendsKey, "hook", "next", "shots", "summon", "summons", "boss"}

// validate checks what no single key's declaration can.
func (t *Tuning) validate() error {
	for _, name := range t.MoveNames() {
		if err := t.validateMove(t.moves[name]); err != nil {
			return err
		}
	}
	for _, name := range t.KindNames() {
		if err := t.validateKind(t.kinds[name]); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(t.stages)) {
		if i := slices.IndexFunc(t.stages[name].Summons, func(kind string) bool { return t.kinds[kind].Boss }); i >= 0 {
			return t.resolved["stage."+name+".summons"].fault(fmt.Sprintf("%s is a boss, and cannot be summoned", t.stages[name].Summons[i]))
		}
	}
	return nil
}

func (t *Tuning) validateMove(m *Move) error {
	if m.Hook == Grab && (len(m.Next) == 0 || t.moves[m.Next[0]].Hook != Strike) {
		return t.blame("move."+m.Name+".hook", "move."+m.Name+".next").fault("a grab needs a plain strike first in next, to use on whoever it catches")
	}
	return nil
}

func (t *Tuning) validateKind(k *Kind) error {
	needs := func(field, move string, hook Hook) error {
		if move == "" || t.moves[move].Hook == hook {
			return nil
		}
		return t.blame("move."+move+".hook", "enemy."+k.Name+"."+field).fault(
			fmt.Sprintf("%s has %s as its %s, so that move must have the hook %q", k.Name, move, field, hook))
	}
	for _, name := range k.Shots {
		if err := needs("shots", name, Shot); err != nil {
			return err
		}
	}
	return needs("summon", k.Summon, Summon)
}

// blame returns the one of two settings at odds that the designer gave.
func (t *Tuning) blame(one, other string) setting {
	if s := t.resolved[one]; !strings.HasPrefix(s.file, datadir.BuiltInRoot) {
		return s
	}
	return t.resolved[other]
}
