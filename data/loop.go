package data

import (
	"fmt"
	"slices"
	"strings"
)

// link is one effect leading to another, by way of something if not at once.
type link struct {
	to  *Effect
	via string
}

// loops warns of each loop of effects that it finds, at the first effect in it.
func (t *Tuning) loops(uses []use) (found []*Error) {
	links, siblings := map[*Effect][]link{}, map[node][]*Effect{}
	for _, u := range uses {
		if !u.follows && !slices.Contains(siblings[u.by], u.effect) {
			siblings[u.by] = append(siblings[u.by], u.effect)
		}
	}
	for _, u := range uses {
		links[u.effect] = append(links[u.effect], t.linksOf(u, siblings[u.by])...)
	}
	var path []link
	done := map[*Effect]bool{}
	var visit func(l link)
	visit = func(l link) {
		if i := slices.IndexFunc(path, func(o link) bool { return o.to == l.to }); i >= 0 {
			found = append(found, t.warnOfLoop(l.to, append(slices.Clone(path[i+1:]), l)))
		} else if !done[l.to] {
			done[l.to], path = true, append(path, l)
			for _, next := range links[l.to] {
				visit(next)
			}
			path = path[:len(path)-1]
		}
	}
	for _, e := range sorted(t.effects) {
		visit(link{to: e})
	}
	return found
}

func (t *Tuning) warnOfLoop(e *Effect, loop []link) *Error {
	steps := []string{e.Name}
	for _, l := range loop {
		steps = append(steps, l.via, l.to.Name)
	}
	steps = slices.DeleteFunc(steps, func(step string) bool { return step == "" })
	return t.warn(e, "", fmt.Sprintf("feeds itself: %s. The chain is cut after bounds.depth effects, which is %d", strings.Join(steps, " → "), t.Bounds.Depth))
}

// linksOf returns what an effect sets off: through what it makes, and among the
// effects that its carrier lists beside it.
func (t *Tuning) linksOf(u use, siblings []*Effect) (links []link) {
	e := u.effect
	all := func(via string, names []string, on ...Trigger) {
		for _, name := range names {
			if next := t.effects[name]; on == nil || slices.Contains(on, next.On) {
				links = append(links, link{next, via})
			}
		}
	}
	all("", e.Then)
	if s := t.statuses[e.Status]; s != nil {
		all("status "+s.Name, s.Effects, OnStart, OnEvery, OnEnd)
	}
	if z := t.zones[e.Zone]; z != nil {
		all("zone "+z.Name, z.Effects)
	}
	if m := t.moves[e.Move]; m != nil {
		all("move "+m.Name, m.Effects)
	}
	for _, name := range []string{e.Shot, e.Hitbox} {
		if m := t.moves[name]; m != nil {
			all("move "+m.Name, m.Effects, OnHit)
		}
	}
	for _, name := range e.Summon {
		all("kind "+name, t.kinds[name].Effects)
	}
	for _, next := range siblings {
		own := u.by.table != &moveTable // a move's effects wait for that move's events alone
		switch {
		case own && next.On == OnHit && (e.Shot != "" || e.Hitbox != "" || e.Move != ""),
			own && (next.On == OnAttack || next.On == OnSwing) && e.Move != "",
			next.On == OnHurt && e.strikes() && u.to() != ToEnemies && u.to() != ToOther:
			links = append(links, link{next, fmt.Sprintf("on %q", next.On)})
		}
	}
	return links
}
