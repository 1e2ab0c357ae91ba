package combat

import (
	"cmp"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// firing is an effect that has been triggered, and waits in the queue.
type firing struct {
	effect *data.Effect
	origin
	other   frame.ID
	perfect bool
	manners manners
	damage  float64 // of the hit that set it off
	dueAt   int     // once it has met its conditions, and waits out a delay
}

// origin is where an effect comes from.
type origin struct {
	carrier  carrier
	owner    frame.ID // 0 for a zone that the map placed
	friendly bool     // it acts for the players' team
	credit
	depth  int // how many effects led up to it
	stacks int
	warned int // the player whom it may harm, since they failed to answer what it follows from

	follows bool     // another effect lists it under then
	zone    int      // whose effect it is, or 0
	aim     data.Aim // of the move whose effect it is
	at      geom.Vec // the zone's centre, the ground aimed at, or else where its owner stood
	facing  geom.Vec
}

// credit is whom harm counts for, and whose values are in force.
type credit struct {
	by             frame.ID
	player, wearer int
	rank           int // of the upgrade that it comes from, or 0
}

// times returns an amount as the rank makes it.
func (c credit) times(amount float64) float64 { return float64(amount * float64(max(c.rank, 1))) }

func creditTo(by frame.ID, player int) credit { return credit{by: by, player: player, wearer: player} }

func (w *World) valuesOf(c credit) *data.Tuning { return w.tuning.Player(c.wearer) }

// carrier is the entry that lists an effect, such as the status "burning".
type carrier struct{ sort, name string }

// cause is the effect being carried out, which every event meanwhile names.
type cause struct {
	effect string
	zone   int
	depth  int // of whatever it sets off
}

func (w *World) originOf(f *Fighter, c carrier) origin {
	from := origin{
		carrier: c, owner: f.id, friendly: f.Friendly() || f.Prop(), credit: creditTo(f.id, f.player),
		depth: max(f.depth, f.action.depth), stacks: 1, at: f.pos, facing: f.face,
	}
	if f.turned && f.mods.enthralled {
		from.rank = 1 // so that it keeps the rules of an upgrade
	}
	if f.Prop() && f.kicked.by != 0 {
		from.credit = f.kicked
	}
	return from
}

func (w *World) enqueue(e *data.Effect, from origin, o occasion) {
	from.depth, from.warned = max(from.depth, w.cause.depth), cmp.Or(from.warned, o.warned)
	chained := w.cause.effect != ""
	if from.depth >= w.tuning.Bounds.Depth || (chained && w.overBudget()) {
		return
	}
	if chained {
		w.spent++
	}
	if !from.follows {
		o.manners = w.mannersOf(w.Fighter(from.owner), o)
	}
	w.queue = append(w.queue, firing{effect: e, origin: from, other: o.other, perfect: o.perfect, manners: o.manners, damage: o.damage})
}

// overBudget reports whether effects have done as much as one tick allows.
func (w *World) overBudget() bool { return w.spent >= w.tuning.Bounds.Firings }

// runEffects is the one place where effects are carried out, in the order in
// which they were triggered. What they trigger in turn joins the end of the queue.
// Those with a delay stay at its head.
func (w *World) runEffects() {
	w.triggerTimers()
	waiting := 0
	for i := 0; i < len(w.queue); i++ {
		fired := w.queue[i]
		owner := w.Fighter(fired.owner)
		if fired.dueAt == 0 {
			if !w.passes(&fired, owner) {
				continue
			}
			w.schedulePassed(&fired)
		}
		if fired.dueAt == w.tick {
			w.cause = cause{fired.effect.Name, fired.zone, fired.depth + 1}
			w.runEffect(&fired, owner)
		} else if waiting < w.tuning.Bounds.Firings {
			w.queue[waiting] = fired
			waiting++
		}
	}
	w.queue, w.cause, w.spent = w.queue[:waiting], cause{}, 0
	w.pruneCounters()
}

// schedulePassed says when an effect is carried out. One that waits no longer
// follows from a hit, since the player has control again by then.
func (w *World) schedulePassed(fired *firing) {
	fired.dueAt = w.tick
	if delay := fired.effect.Delay; delay > 0 && fired.zone == 0 {
		fired.dueAt, fired.warned = w.tick+delay.Ticks(), 0
	}
}

// passes tests an effect's conditions.
func (w *World) passes(fired *firing, owner *Fighter) bool {
	e, other := fired.effect, w.Fighter(fired.other)
	cooldown := e.Cooldown
	if e.On == data.OnTouch && !fired.follows {
		cooldown = max(cooldown, e.Every)
		if !w.touched(fired, owner) {
			return false
		}
	}
	switch {
	case e.Perfect && !fired.perfect,
		owner != nil && e.Below < 1 && owner.Health() > e.Below,
		len(e.With) > 0 && !fired.manners.anyOf(e.With),
		e.While != "" && (owner == nil || owner.status(e.While) == nil),
		e.Has != "" && (other == nil || other.status(e.Has) == nil),
		(e.Heal > 0 || e.Spirit > 0 && e.On == data.OnKill) && fired.rank > 0 && other != nil && other.worthless(): // of whom there is no end
		return false
	case e.Nth == 1 && cooldown == 0:
		return w.chance(e.Chance)
	}
	c := w.counterOf(fired.holder())
	if w.tick < c.readyAt {
		return false
	}
	c.count++
	if c.count%e.Nth != 0 || !w.chance(e.Chance) {
		return false
	}
	c.readyAt = w.tick + cooldown.Ticks()
	return true
}

func (w *World) chance(p float64) bool { return p == 1 || w.Roll() < p }

// runEffect does all that an effect says: to each of its audience, and then as its owner.
func (w *World) runEffect(fired *firing, owner *Fighter) {
	e, from := fired.effect, fired.at
	audience := w.audience(fired, owner)
	w.spent += len(audience)
	if other := w.Fighter(fired.other); other != nil && e.Around == data.ToOther && e.Pick != data.PickChain {
		from = other.pos
	}
	for _, f := range audience {
		w.actOn(fired, owner, f, from)
		if e.Pick == data.PickChain {
			from = f.pos
		}
	}
	switch other := w.Fighter(fired.other); {
	case e.Zone == "" || e.To != "":
	case fired.follows && other != nil:
		w.layZone(fired, other.pos)
	default:
		w.layZone(fired, fired.at)
	}
	if owner != nil {
		w.actAs(fired, owner)
	}
	if e.Ends {
		w.useUp(fired, owner)
	}
}

// announceFiring says that an effect reaches a body, or with none the ground.
func (w *World) announceFiring(fired *firing, on frame.ID, from, at geom.Vec) {
	label, known := w.scratch.labels[fired.carrier]
	if !known { // each is made once, so that a steady tick allocates nothing
		if w.scratch.labels == nil {
			w.scratch.labels = map[carrier]string{}
		}
		label = strings.TrimSpace(fired.carrier.sort + " " + fired.carrier.name)
		w.scratch.labels[fired.carrier] = label
	}
	w.Announce(frame.Event{Type: frame.Fire, By: fired.owner, On: on, At: at, From: from, Detail: label})
}
