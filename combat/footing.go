package combat

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/internal/ground"
)

// footing is a player's side of the ground rule: ground hurts only one who has
// used up their leeway with it, and only their own choices use leeway up.
type footing struct {
	leeways   []leeway // with each zone that cannot hurt them yet
	at        geom.Vec // where they stood on the last tick
	wayOut    float64  // how far that was from safe ground
	underfoot leeway   // and the most leeway that they had with any zone there

	setOut   geom.Vec // where they were last surprised
	farthest float64  // that they have been from there since

	blindUntil   int // they cannot have seen a new mark, or where they have been put
	guardedUntil int // their own steps stop at the edge of marked ground
	pushed       int // ticks in a row for which, with lag, those have led onto it
	hitBy, hitAt int // the last zone to hurt them
}

type leeway struct {
	zone  int
	ticks int
	since int // the tick on which it was granted
}

func (g *footing) hurtBy(zone, tick int) bool { return g.hitBy == zone && g.hitAt == tick }

func (g *footing) leewayWith(zone int) int {
	if i := slices.IndexFunc(g.leeways, func(l leeway) bool { return l.zone == zone }); i >= 0 {
		return g.leeways[i].ticks
	}
	return 0
}

func (g *footing) grant(l leeway) {
	if i := slices.IndexFunc(g.leeways, func(o leeway) bool { return o.zone == l.zone }); i < 0 {
		g.leeways = append(g.leeways, l)
	} else {
		had := &g.leeways[i]
		had.ticks, had.since = max(had.ticks, l.ticks), max(had.since, l.since)
	}
}

func (w *World) fullLeeway() int { return w.tuning.Ground.Leeway.Ticks() + w.lag() }

// notice returns the ticks that a player may take to see a new mark, or where they are.
func (w *World) notice() int { return w.tuning.Ground.Notice.Ticks() + w.lag() }

// caughtOn reports whether a zone can hurt a player now. An evade's cover is no
// help to one who has stayed.
func (w *World) caughtOn(p *player, f *Fighter, id int) bool {
	z := w.zoneNumbered(id)
	covered := f.state == frame.Attacking && f.action.move.Invulnerable
	return z != nil && z.Harms && ground.Within(&z.Zone, f.pos, 0) && p.footing.leewayWith(id) == 0 &&
		!covered && f.state != frame.Held && w.tick > p.owedUntil
}

// warnPlayers gives the players near a new mark their leeway with it.
func (w *World) warnPlayers(z *zone) {
	for i := range w.players {
		p := &w.players[i]
		if f := w.Fighter(p.body); ground.Within(&z.Zone, f.pos, w.walkOf(f)+f.tuning.Defence.EvadeDistance) {
			p.footing.grant(leeway{z.ID, w.fullLeeway(), w.tick})
			p.footing.blindUntil = w.tick + w.notice()
			if here := w.leewayAt(&p.footing, f.pos); here.ticks > p.footing.underfoot.ticks { // or they keep that of ground just left
				p.footing.underfoot = here // their very next step may cross other ground
			}
		}
	}
}

// resetLeeway starts a player afresh with the ground that they are on: after a hit,
// or when they have been put there.
func (w *World) resetLeeway(p *player) {
	f := w.Fighter(p.body)
	for i := range w.zones {
		if z := &w.zones[i]; w.threatens(z, true) && ground.Within(&z.Zone, f.pos, w.tuning.Ground.Margin) {
			p.footing.grant(leeway{z.ID, w.fullLeeway(), w.tick})
		}
	}
	p.footing.at = f.pos
	w.disorient(p)
}

// disorient allows for a player who has yet to see where the game has moved them.
func (w *World) disorient(p *player) {
	p.footing.blindUntil = w.tick + w.notice()
	p.footing.guardedUntil = p.footing.blindUntil
}

func (w *World) walkOf(f *Fighter) float64 {
	return float64(w.speedOf(f) * float64(w.tuning.Ground.Walk))
}

// wayOut returns how far f is from safe ground, or false if that is more than a walk.
func (w *World) wayOut(f *Fighter) (float64, bool) {
	walk, margin := w.walkOf(f), w.tuning.Ground.Margin
	w.scratch.dangers = w.Dangers(w.scratch.dangers, f, walk+margin)
	if !slices.ContainsFunc(w.scratch.dangers, func(z frame.Zone) bool { return ground.Within(&z, f.pos, margin) }) {
		return 0, true
	}
	_, distance, ok := ground.WayOut(w.arena, w.scratch.dangers, f.pos, f.kind.Radius, margin)
	return distance, ok && distance <= walk
}

// timeToLeave returns the ticks in which every player could be off a new zone.
func (w *World) timeToLeave(z *zone) (ticks int) {
	for i := range w.players {
		f := w.Fighter(w.players[i].body)
		if !ground.Within(&z.Zone, f.pos, 0) {
			continue
		}
		if distance, ok := w.wayOut(f); ok && distance > 0 {
			ticks = max(ticks, w.fullLeeway()+int(math.Ceil(distance/perTick(w.speedOf(f)))))
		}
	}
	return ticks
}

// judgeFooting takes a tick of leeway from each player who could have walked off
// marked ground, and did not.
func (w *World) judgeFooting() {
	for i := range w.players {
		p := &w.players[i]
		g, f := &p.footing, w.Fighter(p.body)
		if len(w.zones) == 0 || !f.Present() {
			g.leeways, g.at, g.wayOut, g.underfoot = g.leeways[:0], f.pos, 0, leeway{}
			continue
		}
		w.extendLeeway(p, f)
		wayOut, open := w.wayOut(f)
		if !open {
			w.resetLeeway(p)
		}
		walking := f.state == frame.Free && !f.stride.IsZero()
		leaving := g.leaving(f.pos, wayOut, float64(perTick(w.speedOf(f))/2))
		if w.tick <= g.blindUntil {
			g.setOut, g.farthest = f.pos, 0
		}
		if w.cannotWalk(f) {
			w.disorient(p)
		} else if open && !leaving && !(walking && w.tick <= g.blindUntil) {
			w.useLeeway(g, f)
		}
		g.at, g.wayOut, g.underfoot = f.pos, wayOut, w.leewayAt(g, f.pos)
	}
}

// leaving reports whether a player on marked ground has got on by at least a step:
// nearer to safe ground, or farther from where they set out. So a longer way off
// will do, and shuffling on the spot will not.
func (g *footing) leaving(at geom.Vec, wayOut, step float64) bool {
	gone := at.Dist(g.setOut)
	onward := wayOut > 0 && gone-g.farthest >= step
	g.farthest = max(g.farthest, gone)
	return onward || g.wayOut-wayOut >= step
}

// useLeeway allows for a move that must play out. One that the game started costs
// nothing, and one begun before a mark could be seen costs only the time to see it.
func (w *World) useLeeway(g *footing, f *Fighter) {
	a := &f.action
	for i := range g.leeways {
		switch l := &g.leeways[i]; {
		case f.state != frame.Attacking || a.charge.posed || a.chosenAt > l.since+w.notice():
			l.ticks--
		case a.chosenAt != 0 && l.ticks > w.fullLeeway()-w.notice():
			l.ticks--
		}
	}
	g.leeways = slices.DeleteFunc(g.leeways, func(l leeway) bool { return l.ticks <= 0 })
}

// cancelsBufferedAttack reports whether a player is steering off marked ground, with an
// attack in the buffer that they pressed before they could see the mark.
func (w *World) cancelsBufferedAttack(p *player, f *Fighter) bool {
	return p.offence.button != 0 && p.offence.at < w.tick && w.fleeing(f) && !f.command.Move.IsZero() &&
		slices.ContainsFunc(p.footing.leeways, func(l leeway) bool {
			seen := l.since + w.notice()
			return p.offence.at <= seen && w.tick > seen
		})
}

func (w *World) cannotWalk(f *Fighter) bool {
	answering := f.state == frame.Dodging || f.span.answers
	return f.Helpless() || answering || f.state == frame.Entering || !f.knock.step.IsZero() || (w.frozen(f) && f.state != frame.Attacking)
}

// extendLeeway lets a player who is on their way out cross other marked ground.
// Once they are out, their next steps stop short of any more.
func (w *World) extendLeeway(p *player, f *Fighter) {
	g := &p.footing
	own := g.underfoot
	if own.ticks == 0 {
		return
	}
	g.guardedUntil = w.tick + w.notice()
	for i := range w.zones {
		if z := &w.zones[i]; w.threatens(z, true) && ground.Within(&z.Zone, f.pos, 0) && !ground.Within(&z.Zone, g.at, 0) {
			g.grant(leeway{z.ID, own.ticks, own.since})
		}
	}
}

// leewayAt returns the most that a player has with any zone at a point.
func (w *World) leewayAt(g *footing, at geom.Vec) (most leeway) {
	for _, l := range g.leeways {
		z := w.zoneNumbered(l.zone)
		if z != nil && l.ticks > most.ticks && w.threatens(z, true) && ground.Within(&z.Zone, at, 0) {
			most = l
		}
	}
	return most
}
