package data

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// review gathers warnings about effects over many tunings, since an effect of a
// data folder's may be used by only one of its scenarios or tattoos.
type review struct {
	found   []*Error
	defined map[string]*Error // the warning for each effect, should nothing use it
	used    map[string]bool
}

func (r *review) add(t *Tuning, s *Scenario) {
	if r.defined == nil {
		r.defined, r.used = map[string]*Error{}, map[string]bool{}
	}
	traps := slices.Concat(t.Fixtures.Neon, t.Fixtures.Foundry, t.Fixtures.Spire)
	if s != nil {
		for _, f := range s.Fixtures() {
			traps = append(traps, f.Zone)
		}
	}
	uses := t.uses(traps)
	for _, e := range t.effects {
		unused := t.warn(e, "", "can never fire: no kind, move, stage, status, zone, prop, upgrade, heat or tattoo that is in use lists it")
		if first := r.defined[e.Name]; first == nil {
			r.defined[e.Name] = unused
		} else if first.File != unused.File && isTattoo(first.File) && isTattoo(unused.File) {
			r.found = append(r.found, t.warn(e, "", "is also defined in "+first.File+", and the two become one when both are worn; rename one"))
		}
		r.used[e.Extends] = true
	}
	for _, u := range uses {
		r.used[u.effect.Name] = true
		if key, problem := t.idle(u); problem != "" {
			r.found = append(r.found, t.warn(u.effect, key, problem))
		}
	}
	r.found = append(r.found, t.loops(uses)...)
	r.found = append(r.found, t.emptyMoves()...)
}

// emptyMoves warns of each move that has no blow and nothing in its place,
// unless it leads to another or is there to be extended.
func (t *Tuning) emptyMoves() (found []*Error) {
	extended := map[string]bool{}
	for _, m := range t.moves {
		extended[m.Extends] = true
	}
	for name, m := range t.moves {
		if m.Aim != AtEnemy && m.Hook != Summon && len(m.Effects)+len(m.Next) == 0 && !extended[name] {
			at := t.resolved.at("move." + name + ".aim")
			at.key = "move." + name
			found = append(found, at.fault(fmt.Sprintf("does nothing: with the aim %q it acts only by its effects, and it lists none", m.Aim)))
		}
	}
	return found
}

func isTattoo(file string) bool { return filepath.Base(filepath.Dir(file)) == tattooFolder }

// keepTo forgets what is about any other file.
func (r *review) keepTo(file string) {
	elsewhere := func(e *Error) bool { return filepath.Clean(e.File) != filepath.Clean(file) }
	r.found = slices.DeleteFunc(r.found, elsewhere)
	maps.DeleteFunc(r.defined, func(_ string, e *Error) bool { return elsewhere(e) })
}

// warnings returns each once, in order of file and line.
func (r *review) warnings() []*Error {
	all := slices.Clone(r.found)
	for name, unused := range r.defined {
		if !r.used[name] && Default().Effect(name) == nil { // the game's own are used by its maps
			all = append(all, unused)
		}
	}
	slices.SortFunc(all, func(a, b *Error) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Key, b.Key), cmp.Compare(a.Problem, b.Problem))
	})
	return slices.CompactFunc(all, func(a, b *Error) bool { return *a == *b })
}

// warn places a warning at one of an effect's keys if the designer gave that, and
// otherwise at the first that they did.
func (t *Tuning) warn(e *Effect, key, problem string) *Error {
	name := effectTable.prefix + "." + e.Name
	at, ok := t.given[name+"."+key]
	for _, k := range effectTable.keys {
		if s, given := t.given[name+"."+k.Name]; !ok && given && (at.key == "" || s.line < at.line) {
			at = s
		}
	}
	at.key = name
	return at.fault(problem)
}

// triggersOf holds those that can happen to a carrier, where that is not all but end.
var triggersOf = map[*table][]Trigger{
	&zoneTable: {OnStart, OnEvery, OnTouch, OnEnd},
	&propTable: {OnStart, OnEvery, OnHurt, OnDeath, OnCrash, OnFall},
	&moveTable: {OnStart, OnEvery, OnAttack, OnSwing, OnHit, OnKill, OnHurt, OnParried, OnBreak, OnTakedown},
}

// idle says why an effect can never fire in a use, or would do nothing, and by which key.
func (t *Tuning) idle(u use) (key, problem string) {
	e, to := u.effect, u.to()
	searches := to != ToSelf && to != ToOther
	never := func(why string, args ...any) string { return "can never fire: " + fmt.Sprintf(why, args...) }
	switch {
	case !u.follows && t.neverHappens(u) != "":
		return "on", never("%s", t.neverHappens(u))
	case e.Chance == 0:
		return "chance", never("its chance is 0")
	case e.Perfect && !u.follows && e.On != OnParry && e.On != OnEvade && e.On != OnParried:
		return "perfect", never("only a parry or an evade can be perfect, and it is on %q", e.On)
	case len(e.With) > 0 && !u.follows && !slices.ContainsFunc(e.With, func(m Manner) bool { return m.Fits(e.On) }):
		return "with", never(`nothing on %q is with %q; a sort of blow needs "swing" or "hit", and an answer "evade"`, e.On, e.With[0])
	case e.Below == 0 && e.On != OnDeath && !u.follows:
		return "below", never("nobody with no health is alive")
	case (to == ToOther || e.Has != "" || e.Around == ToOther) && u.hasNoOther():
		return "to", never("on %q in %s there is no other", e.On, u.by)
	case !e.ActsOnBodies() && e.Zone == "" && !e.Ends && !e.actsAsOwner():
		return "", "does nothing: it needs one of hurt, heal, push, status, shot, zone, summon, hitbox, move or the like"
	case u.ground && u.side == neutralSide && u.by.table == &zoneTable && (e.actsAsOwner() || e.Shot != "" || to == ToSelf):
		return "", fmt.Sprintf("needs an owner, and %s has none where a map or nobody places it", u.by)
	case e.On == OnDeath && !u.follows && to == ToSelf && e.Raise == 0 && (e.strikes() || e.Heal > 0 || e.Status != ""):
		return "on", "acts on its owner, who is dead by then; say whom it is for with to"
	case e.Raise > 0 && searches:
		return "raise", fmt.Sprintf(`looks only among the living for %q; list it in a move with aim = "ally"`, to)
	case len(e.Summon) > 0 && e.Cap == 0:
		return "cap", "summons nobody: its cap is 0"
	case !searches && e.Only != "":
		return "only", fmt.Sprintf("acts only on %q, so only has no effect; use has or while", to)
	case !searches && len(e.Summon) == 0 && e.Prop == "" && (e.Pick != "" || t.given["effect."+e.Name+".within"].key != ""):
		return "within", fmt.Sprintf(`acts only on %q, so within and pick have no effect; add to = "enemies", "allies" or "all"`, to)
	case e.Count > 1 && e.Pick == "" && len(e.Summon) == 0 && e.Prop == "":
		return "count", "takes all that it finds, so count has no effect; add a pick"
	case e.Hitbox != "" && u.side == crowdSide && t.sharesBeat(u):
		return "beat", fmt.Sprintf("can never strike a player: %s has another blow on beat %g, and each needs its own cue", u.by, e.Beat)
	}
	return t.unlikely(u)
}

// unlikely says why an effect most likely does not do what its designer meant.
func (t *Tuning) unlikely(u use) (key, problem string) {
	e := u.effect
	given := func(key string) bool { return t.given["effect."+e.Name+"."+key].key != "" }
	onAnother := slices.Contains([]Trigger{OnHit, OnKill, OnBreak, OnTakedown, OnParry, OnParried, OnHurt}, e.On)
	switch lasting := t.zones[u.by.name]; {
	case e.Stacks > 1 && e.Status == "":
		return "stacks", "gives no status, so stacks has no effect"
	case e.Delay > 0 && u.ground:
		return "delay", fmt.Sprintf("is in %s, so delay has no effect; give that a longer warning", u.by)
	case u.follows:
	case e.Share > 0 && e.On != OnHit && e.On != OnHurt:
		return "share", fmt.Sprintf(`is on %q, so there is no damage to take a share of; add on = "hit"`, e.On)
	case e.To == "" && onAnother && (e.harms || e.Push != 0 || (e.On == OnHit && e.Status != "")):
		return "on", `acts on its own owner; add to = "other", or to = "self" if that is meant`
	case given("every") && e.On != OnEvery && e.On != OnTouch:
		return "every", fmt.Sprintf(`is on %q, so every has no effect; add on = "every"`, e.On)
	case given("beat") && (u.by.table != &moveTable || e.On != OnStart):
		return "beat", fmt.Sprintf(`is on %q in %s, so beat has no effect; that times a move's effects on "start"`, e.On, u.by)
	case e.Below < 1 && e.On == OnStart && (u.by.table == &kindTable || u.by.table == nil):
		return "below", `is tested only as its owner arrives; add on = "hurt"`
	case e.Tied && len(e.Summon) == 0 && e.Rouse == 0:
		return "tied", "summons nobody, so tied has no effect"
	case e.Ends && !u.ground && u.by.table != &statusTable:
		return "ends", fmt.Sprintf("can end only a zone or a status, and not %s", u.by)
	case u.ground && e.harms && lasting.Time > 1 && !slices.ContainsFunc(lasting.Effects, func(name string) bool { return t.effects[name].On != OnStart }):
		return "on", fmt.Sprintf(`hurts only as %s starts, though that lasts %g s; add on = "touch"`, u.by, lasting.Time)
	}
	return "", ""
}

func (e *Effect) actsAsOwner() bool {
	return e.Prop != "" || e.Rouse > 0 || len(e.Summon) > 0 || e.Dash != 0 || e.Move != "" || e.Hitbox != ""
}

func (u use) hasNoOther() bool {
	timer := u.effect.On == OnStart || u.effect.On == OnEvery
	lone := u.by.table == &propTable || (u.side == playerSide && u.by.table != &moveTable && u.by.table != &statusTable)
	return !u.follows && (u.ground || u.effect.On == OnSwitch || (timer && lone))
}

// neverHappens says why an effect's trigger cannot happen to its carrier, if so.
func (t *Tuning) neverHappens(u use) string {
	on, status := u.effect.On, t.statuses[u.by.name]
	playersOnly := on == OnParry || on == OnEvade || on == OnSwitch || on == OnTakedown || on == OnPossess || on == OnRelease
	switch possible, limited := triggersOf[u.by.table]; {
	case limited && !slices.Contains(possible, on):
		return fmt.Sprintf("%q never happens to %s, whose effects can be on %s", on, u.by, strings.Trim(fmt.Sprint(possible), "[]"))
	case !limited && on == OnTouch:
		return fmt.Sprintf("only a zone can be touched, and not %s", u.by)
	case !limited && on == OnEnd && u.by.table != &statusTable:
		return fmt.Sprintf("only a status or a zone has an end, and not %s", u.by)
	case u.by.table == &statusTable && on == OnEnd && status.Time == 0 && !status.Bound:
		return fmt.Sprintf("%s has no time, and so no end", u.by)
	case u.by.table == &statusTable && on == OnEvery && status.Time > 0 && u.effect.Every > status.Time:
		return fmt.Sprintf("%s is over after %g s, and it waits for %g", u.by, status.Time, u.effect.Every)
	case u.by.table == &kindTable && t.kinds[u.by.name].Boss && playersOnly && t.given["enemy."+u.by.name+".effects"].key != "":
		return fmt.Sprintf("%q happens only to a body that a player drives, and %s is a boss", on, u.by)
	case u.side == playerSide && u.by.table != &statusTable && (on == OnParried || on == OnCrash || on == OnFall):
		return fmt.Sprintf("%q never happens to a player", on)
	}
	return ""
}

func (t *Tuning) sharesBeat(u use) bool {
	m := t.moves[u.by.name]
	return (m.Melee() && m.Hook != Rush && u.effect.Beat == 1) || slices.ContainsFunc(m.Effects, func(name string) bool {
		o := t.effects[name]
		return name < u.effect.Name && o.Hitbox != "" && o.Beat == u.effect.Beat
	})
}
