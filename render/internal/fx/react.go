package fx

import (
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// event is a [frame.Event] with what a reaction needs to know about it.
type event struct {
	*frame.Event
	by, on *scene.Actor  // nil for nobody, a prop, or one who has left the frame
	later  []frame.Event // the rest of the tick's
	frame  *frame.Frame
	cast   *scene.Cast
	tuning *data.Tuning
}

func (e event) source() space.Vec { return chest(e.cast, e.By, e.At) }
func (e event) victim() space.Vec { return chest(e.cast, e.On, e.At) }
func (e event) weight() float64   { return space.Clamp(e.Weight) }

// contact returns where a blow meets its victim.
func (e event) contact() space.Vec { return e.victim().Sub(space.Above(e.Dir.Scale(3), 0)) }

// reactions says what each event looks like. The rest show in other ways: a move
// and a taunt in the figure, a cue as an indicator, waves and most points in the HUD.
var reactions = map[frame.EventType]func(*Effects, event){
	frame.Attack:   (*Effects).attack,
	frame.Swung:    (*Effects).swung,
	frame.Hit:      (*Effects).hit,
	frame.Block:    (*Effects).block,
	frame.Breach:   (*Effects).breach,
	frame.Crash:    (*Effects).crash,
	frame.Break:    (*Effects).poiseBreak,
	frame.Takedown: (*Effects).takedown,
	frame.Death:    (*Effects).death,
	frame.Fall:     (*Effects).fall,
	frame.Shoot:    (*Effects).shoot,
	frame.Reflect:  (*Effects).reflect,
	frame.Shatter:  (*Effects).shatter,
	frame.Grab:     (*Effects).grab,
	frame.Escape:   (*Effects).escape,
	frame.Parry:    (*Effects).parry,
	frame.Dodge:    (*Effects).dodge,
	frame.Miss:     (*Effects).miss,
	frame.Evade:    (*Effects).evade,
	frame.Switch:   (*Effects).switchWeapon,
	frame.Charged:  (*Effects).charged,
	frame.Refuse:   (*Effects).refuse,
	frame.Possess:  (*Effects).possess,
	frame.Release:  (*Effects).release,
	frame.Revive:   (*Effects).revive,
	frame.Raise:    (*Effects).raise,
	frame.Score:    (*Effects).bonus,
	frame.Alert:    (*Effects).alert,
	frame.Leave:    (*Effects).arrive,
	frame.Summon:   (*Effects).summon,
	frame.Stage:    (*Effects).stage,
	frame.Rouse:    (*Effects).rouse,
	frame.Haunt:    (*Effects).haunt,
	frame.Expel:    (*Effects).expel,
	frame.Goal:     (*Effects).objective,
	frame.Collapse: (*Effects).collapse,
	frame.Enter:    (*Effects).arrive,
	frame.Finish:   (*Effects).finish,
	frame.Fire:     (*Effects).fire,
	frame.Heal:     (*Effects).heal,
	frame.Afflict:  (*Effects).afflict,
	frame.Marked:   (*Effects).marked,
	frame.Erupt:    (*Effects).erupt,
}

// glare is the colour of a white flash. True white would turn the night grey.
var glare = paint.Hex(0x8fc8ff)

func isUltimate(move string) bool { return strings.HasSuffix(move, ".ultimate") }

func (x *Effects) attack(e event) {
	if at := e.source(); isUltimate(e.Move) {
		x.pillar(at.Ground(), paint.Spirit)
		x.blaze(at, 40, paint.Spirit)
		x.flecks(at.Ground(), 14, paint.Spirit)
		if !e.remote(e.by) {
			x.screen.surge = x.tick
		}
	}
}

// swung shakes the floor under a heavy blow. It goes by the move's numbers, so a
// designer's new slam gets a quake too.
func (x *Effects) swung(e event) {
	move := e.tuning.Move(e.Move)
	if move == nil || e.by == nil || !move.Melee() {
		return
	}
	if e.Effect != "" {
		x.furtherBlow(e, move)
	}
	if move.Hook != data.Strike || e.weight() < 0.55 {
		return
	}
	at, reach := e.by.Pos(), e.by.Radius+move.Reach
	switch {
	case isUltimate(e.Move):
		x.quake(at, reach, paint.Hero)
		x.add(particle{form: wave, born: 4, life: 30, at: space.Above(at, 0), size: reach * 1.15, colour: paint.Spirit, layer: floor})
		x.add(particle{form: pool, life: 30, at: space.Above(at, 0), size: reach * 1.4, colour: paint.Hero, layer: floor})
		x.blaze(e.source(), min(reach, 80), paint.Hero)
		if !e.remote(e.by) {
			x.screen.flash(x.tick, paint.Hero, 1)
		}
	case move.Unparriable && e.weight() > 0.9:
		x.quake(at.Add(e.Dir.Scale(reach/2)), reach*0.8, paint.Ember)
	case move.Arc >= 250:
		x.wave(at, reach, paint.Hero.Dim(0.6))
		x.dust(at, geom.Vec{}, 8, reach*0.7)
	default:
		x.dust(at, e.Dir.Neg(), 4, 16)
	}
}

func (x *Effects) hit(e event) {
	at, w := e.contact(), e.weight()
	if e.Detail == "status" { // it comes again and again, and nothing strikes
		x.sparks(at, geom.Vec{}, 4, 0.7, paint.Ember)
		return
	}
	if e.on != nil && e.on.Plated {
		if shrugged := x.plateHit(e); shrugged {
			return
		}
	}
	if e.Detail != "effect" { // which has light of its own, and may reach many at once
		x.flare(at, e.Dir, 8+4*w, paint.Spark)
	}
	x.sparks(at, e.Dir, 8+int(10*w), 0.85+0.15*w, paint.Ember)
	if e.on != nil && e.on.Player != 0 {
		x.halo(at, 11, paint.Ember)
		if !e.remote(e.on) {
			x.screen.hurt = x.tick
		}
		return
	}
	if isUltimate(e.Move) {
		x.cut(at, e.Dir, 96, blazeTicks, paint.Spirit)
	}
	if e.by != nil && e.by.Weapon != "" && (e.Move != "" || e.Effect == "") {
		x.cut(at.Add(space.Above(e.Dir.Scale(3), 0)), e.Dir, 20+6*w, 9, e.light())
	}
	if w >= 0.5 {
		armour, _ := colours(e.on)
		if p := e.cast.Prop(e.On); p != nil {
			armour = p.Colour
		}
		x.shards(at, e.Dir, 2, armour)
		x.dust(at.Ground(), e.Dir, 3, 20)
	}
}

func guardColour(e event) paint.Colour {
	if _, light := colours(e.on); e.Detail == "ward" {
		return light
	}
	return paint.Steel
}

func (x *Effects) block(e event) {
	at, back, colour := e.victim(), e.Dir.Neg(), guardColour(e)
	x.add(particle{form: barrier, life: 14, at: at, travel: space.Above(back, 0), size: 11, colour: colour})
	x.sparks(at.Add(space.Above(back.Scale(10), 0)), back, 7, 0.6, colour)
	if e.Detail == "ward" {
		x.say(at.Ground(), "WARDED", paint.White)
	} else {
		x.say(at.Ground(), "BLOCKED", colour)
	}
}

func (x *Effects) breach(e event) {
	at, colour := e.victim(), guardColour(e)
	x.halo(at, 17, colour)
	x.flare(at, e.Dir, 15, colour)
	x.wave(at.Ground(), 36, colour)
	x.shards(at, geom.Vec{}, 10, colour)
	x.say(at.Ground(), strings.TrimSpace(strings.ToUpper(e.Detail)+" BREAK"), paint.White)
}

func (x *Effects) crash(e event) {
	x.dust(e.At, geom.Vec{}, 7, 22)
	x.wave(e.At, 24, paint.Steel)
	x.shards(space.Above(e.At, 14), geom.Vec{}, 4, paint.Muted)
}

func (x *Effects) poiseBreak(e event) {
	x.halo(e.victim(), 16, paint.Steel)
	x.shards(e.victim(), geom.Vec{}, 6, paint.Steel)
}

func (x *Effects) death(e event) {
	switch {
	case e.on != nil && e.on.Boss:
		x.bossDeath(e)
	case e.on != nil && e.on.Summoned && e.by != nil && e.by.Boss && !e.by.Alive():
		x.crewDeath(e)
	}
	p := e.cast.Prop(e.On)
	if p != nil && p.State != frame.Falling {
		x.smash(p, e)
	}
	if p != nil || e.on != nil && e.on.State == frame.Falling {
		return
	}
	at := e.victim()
	armour, light := colours(e.on)
	x.halo(at, 16, light)
	x.dust(at.Ground(), e.Dir, 5, 24)
	x.sparks(at, geom.Vec{}, 12, 1, paint.Ember)
	x.shards(at, e.Dir, 8, armour)
	x.flecks(at.Ground(), 6, light)
}

func (x *Effects) fall(e event) {
	x.dust(e.At, geom.Vec{}, 6, 18)
	if e.cast.Prop(e.On) == nil {
		x.say(e.At.Sub(geom.V(0, 20)), "OFF THE ROOF", paint.White)
	}
}

func (x *Effects) shoot(e event) {
	x.sparks(e.source().Add(space.Above(e.Dir.Scale(10), 0)), e.Dir, 4, 0.7, paint.Steel)
}

func (x *Effects) reflect(e event) {
	at := e.source().Add(space.Above(e.Dir.Scale(12), 0))
	x.flare(at, e.Dir, 11, paint.Hero)
	x.sparks(at, e.Dir, 10, 1, paint.Hero)
}

func (x *Effects) shatter(e event) {
	x.sparks(space.Above(e.At, 18), geom.Vec{}, 7, 0.9, paint.Ember)
	x.shards(space.Above(e.At, 18), geom.Vec{}, 3, paint.White)
}

func (x *Effects) grab(e event) {
	x.halo(e.victim(), 16, paint.Ember)
	x.say(e.victim().Ground(), "GRABBED", paint.Ember)
}

func (x *Effects) escape(e event) {
	x.halo(e.source(), 17, paint.Hero)
	x.sparks(e.source(), geom.Vec{}, 12, 1, paint.Hero)
	x.say(e.source().Ground(), "ESCAPED", paint.Hero)
}

// parry is the brightest moment in the game. It is white and the hero's own
// light: the cue's colour would ask for another press.
func (x *Effects) parry(e event) {
	from := e.source()
	toward := from.Ground().Toward(e.victim().Ground())
	at, size := from.Add(space.Above(toward.Scale(11), 1)), 1.0
	if e.Perfect {
		size = 1.4
		x.say(from.Ground(), "PERFECT", paint.White)
	}
	if e.Detail == "cover" {
		x.cover(e)
	}
	x.flare(at, geom.V(1, -0.5), 15, e.light())
	x.wave(from.Ground(), 40*size, e.light())
	x.sparks(at, geom.Vec{}, int(12*size), 1, e.light())
	if !e.remote(e.by) {
		x.blaze(at, 44*size, e.light())
		x.screen.flash(x.tick, glare, 0.7*size)
	}
}

func (x *Effects) dodge(e event) {
	x.dust(e.At, geom.Vec{}, 4, 14)
	x.say(e.source().Ground(), "DODGE", paint.Steel)
}

func (x *Effects) miss(e event) {
	x.dust(e.At, geom.Vec{}, 3, 10)
	x.say(e.source().Ground(), "MISS", paint.Muted)
}

func (x *Effects) evade(e event) {
	x.dust(e.At, e.Dir.Neg(), 6, 22)
	if e.by != nil && e.by.Winded {
		const winded = "WINDED" // the last dash left one too far off to be replaced
		x.particles = slices.DeleteFunc(x.particles, func(p particle) bool { return p.text == winded })
		x.say(e.At, winded, paint.Muted.Dim(1.3))
	}
	if e.Perfect {
		x.halo(e.source(), 17, paint.Spirit)
		x.wave(e.At, 40, paint.Spirit)
		x.say(e.At, "PERFECT", paint.Spirit)
	}
}

func (x *Effects) switchWeapon(e event) {
	x.halo(e.source(), 17, e.light())
	x.flecks(e.source().Ground(), 5, e.light())
}

func (x *Effects) charged(e event) {
	x.flare(e.source().Add(space.Up.Scale(8)), geom.V(1, -0.5), 14, e.light())
	x.wave(e.source().Ground(), 34, paint.White)
}

func (x *Effects) refuse(e event) {
	if !e.remote(e.by) {
		x.say(e.source().Ground(), "NO "+strings.ToUpper(e.Detail), paint.Ember)
	}
}

func (x *Effects) possess(e event) {
	host := e.victim()
	x.leap(space.Above(e.At, 24), host, 4.5, paint.Spirit)
	x.pillar(e.At, paint.Spirit)
	x.flecks(e.At, 12, paint.Spirit)
	x.add(particle{form: halo, born: 10, life: 20, at: host, size: 17, colour: paint.Spirit})
	x.add(particle{form: wave, born: 10, life: 22, at: host, size: 50, colour: paint.Spirit, layer: floor})
}

func (x *Effects) release(e event) {
	x.leap(e.victim(), e.source(), 3.5, paint.Spirit)
	x.pillar(e.source().Ground(), paint.Spirit)
	x.flecks(e.source().Ground(), 10, paint.Hero)
}

func (x *Effects) revive(e event) {
	x.leap(e.source(), e.victim(), 3, paint.Healing)
	x.pillar(e.At, paint.Healing)
	x.wave(e.At, 70, paint.Healing)
	x.halo(space.Above(e.At, 20), 17, paint.White)
	x.flecks(e.At, 24, paint.Healing)
	x.say(e.At, "REVIVED", paint.Healing)
}

// raise is a death run backward: its pieces fly together, and a ring closes.
func (x *Effects) raise(e event) {
	armour, _ := colours(e.on)
	for i := range 10 {
		x.add(particle{
			form: mending, rank: i, life: int(x.between(18, 30)), size: x.between(1.8, 3), colour: armour.Mix(paint.Healing, 0.4), layer: behind,
			at: space.Above(e.At, 16), travel: space.Above(x.scatter(geom.Vec{}, 0).Scale(x.between(24, 44)), x.between(4, 12)),
		})
	}
	for i := range 3 {
		x.add(particle{form: sinking, born: 7 * i, life: 26, at: space.Above(e.At, 0), travel: space.Up.Scale(46), size: 22, colour: paint.Healing, layer: behind})
	}
	x.add(particle{form: pool, life: 40, at: space.Above(e.At, 0), size: 44, colour: paint.Healing, layer: floor})
	x.say(e.At, "RAISED", paint.Healing)
}

// alert is three strokes over the head, and not a "!", which is the evade's.
func (x *Effects) alert(e event) {
	head := e.source().Add(space.Up.Scale(14))
	for lean := -1.0; lean <= 1; lean++ {
		x.add(particle{form: cut, life: 30, at: head.Add(space.V(7*lean, 0, 7-2*lean*lean)), travel: space.V(5*lean, 0, 9), size: 1.2, colour: paint.White})
	}
}

// arrive marks a body that comes to the roof, or goes from it, on its own.
func (x *Effects) arrive(e event) {
	x.pillar(e.At, paint.Steel.Dim(0.7))
	x.dust(e.At, geom.Vec{}, 5, 18)
}

func (x *Effects) summon(e event) {
	at := e.victim()
	_, light := colours(e.by)
	x.add(particle{form: wisp, life: 22, at: e.source(), travel: at.Sub(e.source()), size: 2, colour: light, layer: behind})
	x.pillar(at.Ground(), light)
	x.flecks(at.Ground(), 7, light)
}

// stage throws off a fighter's old look. Only a boss's shakes the roof.
func (x *Effects) stage(e event) {
	armour, light := colours(e.by)
	x.pillar(e.At, light)
	x.halo(e.source(), 17, light)
	x.shards(e.source(), geom.Vec{}, 12, armour)
	if e.by != nil && !e.by.Boss {
		return
	}
	x.quake(e.At, 130, light)
	x.sparks(e.source(), geom.Vec{}, 20, 1, light)
}

func (x *Effects) finish(e event) {
	if frame.Outcome(e.Detail) == frame.Win {
		x.wave(e.At, 120, paint.Hero)
	}
}
