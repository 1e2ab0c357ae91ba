package fx

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

// The reactions here are to what a designer's effects do.

// lightning is the colour of a bolt from the players' side.
var lightning = paint.Hex(0x7cc4ff)

var smoke = paint.Hex(0x33324a).Fade(0.8)

// outcome returns the first thing that an effect did to the one whom it reached,
// or nil. It goes by the frame, so a recording needs no tuning to show it.
func (e event) outcome() *frame.Event {
	const farthest = 64 // events; more would make a tick of many effects slow
	for i := range e.later[:min(len(e.later), farthest)] {
		next := &e.later[i]
		if next.Effect == e.Effect && next.Type != frame.Fire && (next.On == e.On || slices.Contains(showThemselves, next.Type)) {
			return next
		}
	}
	return nil
}

// showThemselves are the outcomes that need no line to explain them.
var showThemselves = []frame.EventType{frame.Marked, frame.Summon, frame.Shoot, frame.Attack, frame.Swung, frame.Warn}

// plainSkin returns the skin of an effect that has none of its own. It has no style
// if there is nothing to add to the outcome.
func (e event) plainSkin() skin.Skin {
	_, light := colours(e.by)
	look, did := skin.Skin{Colour: light, Style: skin.Beam}, e.outcome()
	switch {
	case did == nil:
	case slices.Contains(showThemselves, did.Type):
		look.Style = ""
	case did.Type == frame.Heal || did.Type == frame.Raise:
		look.Colour = paint.Healing
	case did.Type == frame.Afflict:
		look.Colour = e.cast.Skins.Status(did.Detail).Colour
	case e.by != nil && e.by.OnPlayersSide():
		look = skin.Skin{Colour: lightning, Style: skin.Bolt}
	default:
		look = skin.Skin{Colour: paint.Ember, Style: skin.Bolt}
	}
	if e.Zone != 0 {
		look.Style = "" // the ground shows it
	} else if look.Style != "" && e.reach() > 0 {
		look.Style = skin.Burst
	}
	return look
}

// widestRipple, in units, keeps the ring of an effect that takes the whole roof near its source.
const widestRipple = 120

func (e event) reach() float64 { return reachOf(e.tuning.Effect(e.Effect)) }

// reachOf returns how far an effect goes that takes everyone about it, or else 0.
func reachOf(effect *data.Effect) float64 {
	if effect == nil || effect.Pick != "" || !slices.Contains([]data.Audience{data.ToAllies, data.ToEnemies, data.ToAll}, effect.To) {
		return 0
	}
	return effect.Within
}

// helpsEnemy reports whether an effect goes from one of the crowd to another, and does no harm.
func (e event) helpsEnemy() bool {
	if e.Zone != 0 || e.by == nil || e.on == nil || !e.by.Alive() || e.by.OnPlayersSide() || !e.on.Foe() {
		return false
	}
	did := e.outcome()
	return did != nil && (did.Type == frame.Heal || did.Type == frame.Raise || did.Type == frame.Afflict)
}

// byBuild reports whether it is the work of a player who has upgrades. Those fire
// so often that they must keep quiet, and under the figures.
func (e event) byBuild() bool {
	return e.by != nil && e.by.Player != 0 && len(e.tuning.Player(e.by.Player).Build.Held()) > 0
}

// fire shows an effect on its way from its source.
func (x *Effects) fire(e event) {
	const touching = 6 // units
	look, to := e.cast.Skins.Effect(e.Effect).Or(e.plainSkin()), e.victim()
	from := cmp.Or(e.From, e.source().Ground())
	if e.On == 0 {
		to.Z = 0
	}
	line := particle{at: to, travel: space.Above(from, e.source().Z).Sub(to), colour: look.Colour, on: e.On}
	if e.by != nil && from.Dist(e.by.Pos()) < touching {
		line.by = e.By
	}
	apart := e.By != e.On && from.Dist(to.Ground()) > touching || line.by == 0 && from.Dist(to.Ground()) > 3*touching
	switch {
	case look.Style == skin.Burst:
		x.ripple(from, min(cmp.Or(e.reach(), 30), widestRipple), look.Colour)
		x.sparks(to, from.Toward(to.Ground()), 5, 0.7, look.Colour)
		if apart && e.helpsEnemy() && e.on.Leader != e.By { // a leader has lines already, and quieter ones
			x.link(line, beam, 30, 0.7)
		}
	case look.Style == "" || look.Style == skin.None:
	case look.Style == skin.Cut:
		x.slashes(to, from.Toward(to.Ground()), 1, look.Colour)
	case look.Style == skin.Echo:
		x.slashes(to, from.Toward(to.Ground()), 3, look.Colour)
		if e.reach() > 0 {
			x.ripple(from, min(e.reach(), widestRipple), look.Colour)
		}
	case look.Style == skin.Quake && e.reach() > 0:
		x.tremor(from, min(e.reach(), widestRipple), look.Colour)
	case look.Style == skin.Quake:
		x.tremor(to.Ground(), 26, look.Colour)
	case look.Style == skin.Wisp && apart:
		x.add(particle{form: wisp, life: 22, at: line.at.Add(line.travel), travel: line.travel.Scale(-1), size: 2.2, colour: look.Colour, layer: behind})
	case look.Style == skin.Bolt && e.Zone != 0: // out of the sky
		x.add(particle{form: bolt, life: 14, at: to, travel: space.Up.Scale(70), size: 0.9, colour: look.Colour, layer: behind})
	case !apart:
		x.flecks(to.Ground(), 2, look.Colour)
	case look.Style == skin.Bolt:
		if e.byBuild() {
			line.layer = behind
		}
		x.link(line, bolt, 20, 1.15)
		x.sparks(to, geom.Vec{}, 5, 0.8, look.Colour)
	default:
		x.link(line, beam, 40, 1.5)
	}
}

// link starts a line between two bodies. It takes the place of a beam that is
// still there, since those of an effect that fires often would add up to white.
func (x *Effects) link(line particle, form form, life int, width float64) {
	if line.by != 0 && line.on != 0 {
		x.particles = slices.DeleteFunc(x.particles, func(p particle) bool { return p.by == line.by && p.on == line.on && p.colour == line.colour })
	}
	line.form, line.life, line.size = form, life, width
	x.add(line)
}

// ripple is a wave that is drawn once, however many bodies it reaches.
func (x *Effects) ripple(at geom.Vec, radius float64, c paint.Colour) {
	if !slices.ContainsFunc(x.particles, func(p particle) bool { return p.born == x.tick && p.at == space.Above(at, 0) && p.size == radius }) {
		x.wave(at, radius, c)
		x.add(particle{form: pool, life: 24, at: space.Above(at, 0), size: radius * 1.3, colour: c.Dim(0.5), layer: floor})
	}
}

// slashes cuts across a body some times over, each later and a little farther on.
func (x *Effects) slashes(at space.Vec, dir geom.Vec, count int, c paint.Colour) {
	slant := space.Above(x.scatter(dir.Right(), 0.7), x.between(-1, 1)).UnitOr(space.Up)
	for i := range count {
		x.add(particle{form: gash, rank: i, born: 3 * i, life: 14, at: at.Add(space.Above(dir.Scale(4*float64(i)), 0)), travel: slant.Scale(14), size: 1.7, colour: c})
	}
}

// tremor cracks the floor once, however many bodies it reaches.
func (x *Effects) tremor(at geom.Vec, radius float64, c paint.Colour) {
	const cracks = 6
	had := len(x.particles)
	x.ripple(at, radius, c)
	if len(x.particles) == had {
		return
	}
	for i := range cracks {
		way := paint.Unit((float64(i) + x.between(0, 0.7)) * 2 * math.Pi / cracks)
		x.add(particle{
			form: fissure, rank: i, life: 50, size: 1, colour: c, layer: floor,
			at: space.Above(at.Add(way.Scale(5)), 0), travel: space.Above(way.Scale(min(radius, 44)*x.between(0.5, 0.9)), 0),
		})
	}
}

// heal shows how much, beside the body so as to leave room for a word such as PERFECT.
func (x *Effects) heal(e event) {
	at := e.victim()
	for i := range 2 + int(min(e.Damage/4, 4)) {
		around := x.scatter(geom.Vec{}, 0).Scale(x.between(6, 13))
		x.add(particle{
			form: cross, rank: i, born: 3 * i, life: 34, size: x.between(1.7, 2.6), colour: paint.Healing,
			at: space.Above(at.Ground().Add(around), x.between(8, 26)), travel: space.Up.Scale(18),
		})
	}
	if amount := int(math.Round(e.Damage)); amount > 0 {
		aside := math.Copysign(23, at.X-e.source().X) // away from any beam
		x.particles = slices.DeleteFunc(x.particles, func(p particle) bool { return p.text != "" && p.on == e.On })
		x.add(particle{
			form: word, life: 46, at: at.Add(space.V(aside, 0, 6)), travel: space.Up.Scale(7), size: 8, colour: paint.Healing,
			text: "+" + strconv.Itoa(amount), on: e.On,
		})
		x.wave(at.Ground(), 20, paint.Healing)
	}
}

// afflict names a status as it takes hold, but not each time that it is renewed, nor
// over each of a crowd that gets it at once.
func (x *Effects) afflict(e event) {
	look := e.cast.Skins.Status(e.Detail)
	if look.Style == skin.None || e.on != nil && e.on.Trait == e.Detail { // which is written over it
		return
	}
	at, colour := e.victim(), look.Colour
	x.flecks(at.Ground(), 3, colour)
	if e.on != nil && !e.byBuild() && !slices.Contains(e.on.Had.Names(), e.Detail) {
		x.halo(at, 16, colour)
		name := scene.Title(e.Detail)
		if !slices.ContainsFunc(x.particles, func(p particle) bool { return p.born == x.tick && p.text == name }) {
			x.say(at.Ground(), name, colour)
		}
	}
}

// zone returns the zone that an event is about. For one that is not in the frame,
// it makes do with what the event says.
func (e event) zone() frame.Zone {
	const usual = 40
	if i, ok := slices.BinarySearchFunc(e.frame.Zones, e.Zone, func(z frame.Zone, id int) int { return cmp.Compare(z.ID, id) }); ok {
		return e.frame.Zones[i]
	}
	return frame.Zone{Kind: e.Detail, By: e.By, X: e.At.X, Y: e.At.Y, Radius: usual, Harms: true}
}

// marked draws the eye to ground that someone has just marked. A map's traps are
// marked too often, and may be too many, for that.
func (x *Effects) marked(e event) {
	if z := e.zone(); z.By != 0 && z.Box.Length == 0 {
		x.wave(z.Pos(), z.Radius, e.cast.Skins.Zone(&z).Colour.Dim(0.6))
	}
}

// erupt is the explosion of a blast. Other styles are the zone's own to draw.
func (x *Effects) erupt(e event) {
	const mostBursts = 4 // along one box
	z := e.zone()
	look := e.cast.Skins.Zone(&z)
	if look.Style != skin.Blast {
		return
	}
	if z.Box.Length == 0 {
		x.explosion(z.Pos(), z.Radius, look.Colour)
		return
	}
	count := min(max(math.Round(z.Box.Length/z.Box.Width), 1), mostBursts)
	for i := range int(count) {
		along := z.Box.Length * ((float64(i)+0.5)/count - 0.5)
		x.explosion(z.Pos().Add(z.Box.Dir.Scale(along)), min(z.Box.Length, z.Box.Width)/2, look.Colour)
	}
}

// explosion keeps its fire under the figures and the warnings, where it hides neither.
func (x *Effects) explosion(at geom.Vec, radius float64, c paint.Colour) {
	x.wave(at, radius, glare.Dim(0.7)) // orange light on orange would be the parry's yellow
	x.add(particle{form: pool, life: 36, at: space.Above(at, 0), size: radius * 1.8, colour: c.Dim(0.5), layer: floor})
	lobes := make([]particle, 7+int(min(radius/6, 9)))
	for i := range lobes {
		out := math.Sqrt(float64(i) / float64(len(lobes)))
		way := paint.Unit(2.4*float64(i) + x.between(0, 0.8)).Scale(0.7 * radius * out)
		lobes[i] = particle{
			form: fireball, rank: i / 2, life: int(x.between(32, 44)), size: min(radius, 80) * x.between(0.3, 0.4) * (1.15 - 0.4*out), layer: lowest,
			at: space.Above(at.Add(way.Scale(0.45)), 3), travel: space.Above(way.Scale(0.55), min(radius, 60)*(0.65-0.55*out)),
		}
	}
	// Each coat goes over all the lobes before the next, so they run together into one cloud.
	for _, coat := range [...]struct {
		colour     paint.Colour
		size, life float64
	}{{smoke, 1.06, 1}, {c.Dim(0.72), 1, 0.7}, {c, 0.8, 0.56}, {paint.Spark.Mix(c, 0.2), 0.58, 0.36}} {
		for _, lobe := range lobes {
			lobe.colour, lobe.size, lobe.life = coat.colour, lobe.size*coat.size, int(float64(lobe.life)*coat.life)
			x.add(lobe)
		}
	}
	x.shards(space.Above(at, 8), geom.Vec{}, 4+int(min(radius/6, 8)), c)
}

// furtherBlow shows a hitbox that an effect adds to a move, which leaves no trail:
// an arc over the ground that it covers.
func (x *Effects) furtherBlow(e event, move *data.Move) {
	_, colour := colours(e.by)
	if move.Unparriable && e.by.Foe() {
		colour = paint.Evade
	}
	x.add(particle{
		form: slash, life: 14, at: space.Above(e.by.Pos(), 18), travel: space.Above(e.Dir.UnitOr(e.by.Face).Scale(e.by.Radius+move.Reach), 0),
		size: move.Arc * math.Pi / 180, colour: colour,
	})
}

// smash is the end of a prop. One that can do harm discharges, or explodes as far
// as its effects reach.
func (x *Effects) smash(p *scene.Prop, e event) {
	at := space.Above(p.Pos(), p.Height()/2)
	x.shards(at, geom.Vec{}, 9, p.Colour)
	x.shards(at, e.Dir, 6, p.Colour.Dim(0.7))
	x.dust(p.Pos(), geom.Vec{}, 7, 24)
	switch {
	case !p.Volatile:
	case p.Style == skin.Cell:
		x.flare(at, e.Dir, 16, p.Colour)
		x.wave(p.Pos(), 5*p.Radius, p.Colour)
		for i := range 6 {
			out := paint.Unit(float64(i) + x.between(0, 0.8)).Scale(p.Radius * x.between(3, 5))
			x.add(particle{form: bolt, rank: i, life: 20, at: at, travel: space.Above(out, -at.Z), size: 0.8, colour: p.Colour, layer: behind})
		}
	default:
		radius := 4.5 * p.Radius
		for _, name := range e.tuning.Prop(p.Kind).Effects {
			radius = max(radius, min(reachOf(e.tuning.Effect(name)), widestRipple))
		}
		x.explosion(p.Pos(), radius, paint.Ember)
	}
}
