package data

import (
	"fmt"
	"maps"
	"slices"
)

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
		return t.resolved["move."+m.Name+".hook"].fault("a grab needs a plain strike first in next, to use on whoever it catches")
	}
	return nil
}

func (t *Tuning) validateKind(k *Kind) error {
	fault := func(field, problem string) error { return t.resolved["enemy."+k.Name+"."+field].fault(problem) }
	for _, name := range k.Shots {
		if t.moves[name].Hook != Shot {
			return fault("shots", fmt.Sprintf("the move %s must have the hook %q", name, Shot))
		}
	}
	if k.Summon != "" && t.moves[k.Summon].Hook != Summon {
		return fault("summon", fmt.Sprintf("the move %s must have the hook %q", k.Summon, Summon))
	}
	return nil
}
