package fx

import (
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// happening is an event with its actors, either of which may be nil.
type happening struct {
	*frame.Event
	by, on *scene.Actor
	tuning *data.Tuning
}

func (h happening) source() space.Vec { return chest(h.by, h.At) }
func (h happening) victim() space.Vec { return chest(h.on, h.At) }
func (h happening) weight() float64   { return space.Clamp(h.Weight) }

// reactions says what each event looks like. The rest show in other ways: a move
// and a taunt in the figure, a cue as an indicator, score and waves in the HUD.
var reactions = map[frame.EventType]func(*Effects, happening){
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
	frame.Alert:    (*Effects).alert,
	frame.Leave:    (*Effects).arrive,
	frame.Summon:   (*Effects).summon,
	frame.Stage:    (*Effects).bossStage,
	frame.Enter:    (*Effects).arrive,
	frame.Finish:   (*Effects).finish,
}

// glare is the colour of a white flash. True white would turn the night grey.
var glare = paint.Hex(0x8fc8ff)

func isUltimate(move string) bool { return strings.HasSuffix(move, ".ultimate") }

func (x *Effects) attack(h happening) {
	if at := h.source(); isUltimate(h.Move) {
		x.pillar(at.Ground(), paint.Spirit)
		x.halo(at, 46, paint.Spirit)
		x.flecks(at.Ground(), 14, paint.Spirit)
		x.screen.surge = x.tick
	}
}

// swung shakes the floor under a heavy blow. It goes by the move's numbers, so a
// designer's new slam gets a quake too.
func (x *Effects) swung(h happening) {
	move := h.tuning.Move(h.Move)
	if move == nil || h.by == nil || move.Hook != data.Strike || h.weight() < 0.55 {
		return
	}
	at, reach := h.by.Pos(), h.by.Radius+move.Reach
	switch {
	case isUltimate(h.Move):
		x.quake(at, reach, paint.Hero)
		x.add(mote{form: wave, born: 4, life: 30, at: space.Above(at, 0), size: reach * 1.15, colour: paint.Spirit, layer: floor})
		x.add(mote{form: pool, life: 30, at: space.Above(at, 0), size: reach * 1.4, colour: paint.Hero, layer: floor})
		x.sparks(space.Above(at, 6), geom.Vec{}, 40, reach*1.2, paint.Hero)
		x.screen.flash(x.tick, paint.Hero, 1)
	case move.Unparriable && h.weight() > 0.9:
		x.quake(at.Add(h.Dir.Scale(reach/2)), reach*0.8, scene.Ember)
	case move.Arc >= 250:
		x.wave(at, reach, paint.Hero.Dim(0.6))
		x.dust(at, geom.Vec{}, 8, reach*0.7)
	default:
		x.dust(at, h.Dir.Neg(), 4, 16)
	}
}

func (x *Effects) hit(h happening) {
	at, w := h.victim(), h.weight()
	x.flare(at.Sub(space.Above(h.Dir.Scale(4), 0)), h.Dir, 9+11*w, scene.Spark)
	x.sparks(at, h.Dir, 8+int(14*w), 38+36*w, scene.Ember)
	if h.on != nil && h.on.Player != 0 {
		x.halo(at, 24, scene.Ember)
		x.screen.hurt = x.tick
		return
	}
	if isUltimate(h.Move) {
		x.cut(at, h.Dir, 96, paint.Spirit)
	}
	if h.by != nil && h.by.Weapon != "" {
		x.cut(at, h.Dir, 32+30*w, paint.Hero)
	}
	if w >= 0.5 {
		armour, _ := colours(h.on)
		x.shards(at, h.Dir, 2, armour)
		x.dust(at.Ground(), h.Dir, 3, 20)
	}
}

func guardColour(h happening) paint.Colour {
	if _, light := colours(h.on); h.Detail == "ward" {
		return light
	}
	return scene.Steel
}

func (x *Effects) block(h happening) {
	at, back, colour := h.victim(), h.Dir.Neg(), guardColour(h)
	x.add(mote{form: barrier, life: 14, at: at, travel: space.Above(back, 0), size: 13, colour: colour})
	x.sparks(at.Add(space.Above(back.Scale(10), 0)), back, 7, 26, colour)
	if h.Detail == "ward" {
		x.say(at.Ground(), "WARDED", paint.White)
	} else {
		x.say(at.Ground(), "BLOCKED", colour)
	}
}

func (x *Effects) breach(h happening) {
	at, colour := h.victim(), guardColour(h)
	x.halo(at, 36, colour)
	x.flare(at, h.Dir, 22, colour)
	x.shards(at, geom.Vec{}, 10, colour)
	x.say(at.Ground(), strings.TrimSpace(strings.ToUpper(h.Detail)+" BREAK"), paint.White)
}

func (x *Effects) crash(h happening) {
	x.dust(h.At, geom.Vec{}, 7, 22)
	x.wave(h.At, 24, scene.Steel)
	x.shards(space.Above(h.At, 14), geom.Vec{}, 4, paint.Muted)
}

func (x *Effects) poiseBreak(h happening) {
	x.halo(h.victim(), 28, paint.White)
	x.shards(h.victim(), geom.Vec{}, 6, scene.Steel)
}

func (x *Effects) takedown(h happening) {
	at := h.victim()
	for _, lean := range [2]float64{-1, 1} {
		x.add(mote{form: cut, life: 18, at: at, travel: space.V(64*lean, 0, 56), size: 2.6, colour: paint.Hero})
	}
	x.quake(at.Ground(), 44, paint.Hero)
	x.screen.flash(x.tick, glare, 0.6)
	if healed := int(h.Damage + 0.5); healed > 0 {
		x.flecks(h.source().Ground(), 10, paint.White)
		x.say(h.source().Ground(), "+"+strconv.Itoa(healed)+" HEALTH", paint.White)
	}
}

func (x *Effects) death(h happening) {
	if h.on != nil && h.on.State == frame.Falling {
		return
	}
	at := h.victim()
	armour, light := colours(h.on)
	x.halo(at, 32, light)
	x.dust(at.Ground(), h.Dir, 5, 24)
	x.sparks(at, geom.Vec{}, 16, 56, scene.Ember)
	x.shards(at, h.Dir, 8, armour)
	x.flecks(at.Ground(), 6, light)
}

func (x *Effects) fall(h happening) {
	x.dust(h.At, geom.Vec{}, 6, 18)
	x.say(h.At.Sub(geom.V(0, 20)), "OFF THE ROOF", paint.White)
}

func (x *Effects) shoot(h happening) {
	x.sparks(h.source().Add(space.Above(h.Dir.Scale(10), 0)), h.Dir, 4, 18, scene.Steel)
}

func (x *Effects) reflect(h happening) {
	at := h.source().Add(space.Above(h.Dir.Scale(12), 0))
	x.flare(at, h.Dir, 20, paint.Hero)
	x.sparks(at, h.Dir, 10, 50, paint.Hero)
}

func (x *Effects) shatter(h happening) {
	x.sparks(space.Above(h.At, 18), geom.Vec{}, 7, 18, scene.Ember)
	x.shards(space.Above(h.At, 18), geom.Vec{}, 3, paint.White)
}

func (x *Effects) grab(h happening) {
	x.halo(h.victim(), 22, scene.Ember)
	x.say(h.victim().Ground(), "GRABBED", scene.Ember)
}

func (x *Effects) escape(h happening) {
	x.halo(h.source(), 30, paint.Hero)
	x.sparks(h.source(), geom.Vec{}, 12, 36, paint.Hero)
	x.say(h.source().Ground(), "ESCAPED", paint.Hero)
}

// parry is the brightest moment in the game. It is white and the hero's own
// light: the cue's colour would ask for another press.
func (x *Effects) parry(h happening) {
	from := h.source()
	toward := from.Ground().Toward(h.victim().Ground())
	at, size := from.Add(space.Above(toward.Scale(11), 1)), 1.0
	if h.Perfect {
		size = 1.4
		x.halo(at, 84, paint.Hero)
		x.say(from.Ground(), "PERFECT", paint.White)
	}
	x.flare(at, geom.V(1, -0.5), 36*size, paint.Hero)
	x.halo(at, 32*size, paint.White)
	x.wave(from.Ground(), 48*size, paint.Hero)
	x.sparks(at, geom.Vec{}, int(22*size), 60*size, paint.Hero)
	x.screen.flash(x.tick, glare, 0.7*size)
}

func (x *Effects) dodge(h happening) {
	x.dust(h.At, geom.Vec{}, 4, 14)
	x.say(h.source().Ground(), "DODGE", scene.Steel)
}

func (x *Effects) miss(h happening) {
	x.dust(h.At, geom.Vec{}, 3, 10)
	x.say(h.source().Ground(), "MISS", paint.Muted)
}

func (x *Effects) evade(h happening) {
	x.dust(h.At, h.Dir.Neg(), 6, 22)
	if h.Perfect {
		x.halo(h.source(), 38, paint.Spirit)
		x.wave(h.At, 40, paint.Spirit)
		x.say(h.At, "PERFECT", paint.Spirit)
	}
}

func (x *Effects) switchWeapon(h happening) {
	x.halo(h.source(), 17, paint.Hero)
	x.flecks(h.source().Ground(), 5, paint.Hero)
}

func (x *Effects) charged(h happening) {
	x.flare(h.source().Add(space.Up.Scale(8)), geom.V(1, -0.5), 20, paint.Hero)
	x.wave(h.source().Ground(), 34, paint.White)
}

func (x *Effects) refuse(h happening) {
	x.say(h.source().Ground(), "NO "+strings.ToUpper(h.Detail), scene.Ember)
}

func (x *Effects) possess(h happening) {
	host := h.victim()
	x.leap(space.Above(h.At, 24), host, 4.5, paint.Spirit)
	x.pillar(h.At, paint.Spirit)
	x.flecks(h.At, 12, paint.Spirit)
	x.add(mote{form: halo, born: 10, life: 20, at: host, size: 40, colour: paint.Spirit})
	x.add(mote{form: wave, born: 10, life: 22, at: host, size: 50, colour: paint.Spirit, layer: floor})
	x.screen.flash(x.tick, paint.Spirit, 0.8)
}

func (x *Effects) release(h happening) {
	x.leap(h.victim(), h.source(), 3.5, paint.Spirit)
	x.pillar(h.source().Ground(), paint.Spirit)
	x.flecks(h.source().Ground(), 10, paint.Hero)
}

func (x *Effects) revive(h happening) {
	x.leap(h.source(), h.victim(), 3, scene.Healing)
	x.pillar(h.At, scene.Healing)
	x.wave(h.At, 70, scene.Healing)
	x.halo(space.Above(h.At, 20), 44, paint.White)
	x.flecks(h.At, 24, scene.Healing)
	x.say(h.At, "REVIVED", scene.Healing)
}

// alert is three strokes over the head, and not a "!", which is the evade's.
func (x *Effects) alert(h happening) {
	head := h.source().Add(space.Up.Scale(14))
	for lean := -1.0; lean <= 1; lean++ {
		x.add(mote{form: cut, life: 30, at: head.Add(space.V(7*lean, 0, 7-2*lean*lean)), travel: space.V(5*lean, 0, 9), size: 1.2, colour: paint.White})
	}
}

// arrive marks a body that comes to the roof, or goes from it, on its own.
func (x *Effects) arrive(h happening) {
	x.pillar(h.At, scene.Steel.Dim(0.7))
	x.dust(h.At, geom.Vec{}, 5, 18)
}

func (x *Effects) summon(h happening) {
	at := h.victim()
	_, light := colours(h.by)
	x.add(mote{form: wisp, life: 22, at: h.source(), travel: at.Sub(h.source()), size: 2, colour: light, layer: behind})
	x.pillar(at.Ground(), light)
	x.flecks(at.Ground(), 7, light)
}

func (x *Effects) bossStage(h happening) {
	_, light := colours(h.by)
	x.quake(h.At, 130, light)
	x.pillar(h.At, light)
	x.sparks(h.source(), geom.Vec{}, 30, 100, light)
	x.screen.flash(x.tick, light, 1)
}

func (x *Effects) finish(h happening) {
	if frame.Outcome(h.Detail) == frame.Win {
		x.wave(h.At, 120, paint.Hero.Dim(0.6))
		x.screen.flash(x.tick, glare, 1)
	}
}
