package data

import (
	"cmp"
	"fmt"
	"slices"
)

// linking reports whether the key can put another entry at fault, because
// validate reads it. Check relies on this missing none.
func (at address) linking() bool {
	keys := []string{extendsKey, "hook", "aim", "next", "after_pause", "shots", "summon", "summons", "boss", "effects", "boss_effects", "traits"}
	return at.table == &effectTable || slices.Contains(keys, at.key.Name)
}

// validate checks what no single key's declaration can.
func (t *Tuning) validate() error {
	return cmp.Or(
		validateAll(t.moves, t.validateMove), validateAll(t.kinds, t.validateKind),
		validateAll(t.stages, t.validateStage), validateAll(t.roles, t.validateRole),
		validateAll(t.effects, t.validateEffect), t.validateWarnings(), t.validateCards())
}

func validateAll[T any](entries map[string]*T, validate func(*T) error) error {
	for _, entry := range sorted(entries) {
		if err := validate(entry); err != nil {
			return err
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
	if k.Summon != "" && t.moves[k.Summon].Hook != Summon {
		return t.misfit("enemy", k.Name, "summon", k.Summon, "hook", `have the hook "summon"`)
	}
	return t.validateMoveset("enemy", k.Name, Moveset{Shots: k.Shots, Support: k.Support})
}

func (t *Tuning) validateStage(s *Stage) error {
	return cmp.Or(t.validateSummons("stage."+s.Name+".summons", s.Summons), t.validateMoveset("stage", s.Name, s.Moveset))
}

func (t *Tuning) validateRole(r *Role) error { return t.validateMoveset("role", r.Name, r.Moveset) }

func (t *Tuning) validateEffect(e *Effect) error {
	if e.Haunt && e.Status == "" {
		return t.resolved.at("effect." + e.Name + ".haunt").fault("a haunt lasts as long as a status does; give it one")
	}
	return t.validateSummons("effect."+e.Name+".summon", e.Summon)
}

func (t *Tuning) validateSummons(key string, kinds []string) error {
	if i := slices.IndexFunc(kinds, func(kind string) bool { return t.kinds[kind].Boss }); i >= 0 {
		return t.resolved.at(key).fault(fmt.Sprintf("%s is a boss, and cannot be summoned", kinds[i]))
	}
	return nil
}

func (t *Tuning) validateMoveset(prefix, name string, set Moveset) error {
	for _, move := range set.Shots {
		if !t.moves[move].ranged() {
			return t.misfit(prefix, name, "shots", move, "hook", `have the hook "shot", or aim at the ground`)
		}
	}
	for _, move := range set.Support {
		if t.moves[move].Hostile() {
			return t.misfit(prefix, name, "support", move, "aim", `have the aim "ally" or "self"`)
		}
	}
	return nil
}

func (m *Move) ranged() bool { return m.Hook == Shot || m.Aim == AtGround }

// misfit is the fault of an entry's field that names the wrong sort of move.
func (t *Tuning) misfit(prefix, name, field, move, key, need string) error {
	return t.blame("move."+move+"."+key, prefix+"."+name+"."+field).fault(
		fmt.Sprintf("%s has %s as its %s, so that move must %s", name, move, field, need))
}

// blame returns the one of two settings at odds that the designer gave.
func (t *Tuning) blame(one, other string) setting {
	if s := t.resolved.at(one); !s.isBuiltIn() {
		return s
	}
	return t.resolved.at(other)
}
