package probe

import (
	"slices"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/internal/ground"
)

// tool returns the presses with which to attack now, or nil.
type tool func(meters *frame.Player) *loop

func (s *Search) toolPlays() []strategy {
	with := func(words string, t tool) strategy {
		return strategy{words: "answers, and attacks only " + words, seat: func(setup fight.Setup, number int) player {
			return &specialist{model: s.bot(plodder, setup, number), tool: t}
		}}
	}
	when := func(l loop, ready func(*frame.Player) bool) tool {
		return func(meters *frame.Player) *loop {
			if ready(meters) {
				return &l
			}
			return nil
		}
	}
	// The wait lets the chain end, since its next press would be the heavy.
	reset := s.setup.Tuning.Player(1).Kind(data.HeroKind).Arms()[0].Reset.Ticks()
	lights := mustLoop("attack/16 attack/16 attack/%d", 45+reset)
	always := func(*frame.Player) bool { return true }
	mash, charge := mustLoop("attack/8 attack/8"), s.chargeTicks()
	possess := when(mustLoop("possess*4/12"), func(m *frame.Player) bool { return m.CanPossess || m.FreeHost != 0 })
	plays := []strategy{
		with("with lights", when(lights, always)),
		with("with charged hits", when(mustLoop("attack*%d/%d", charge, charge+12), func(m *frame.Player) bool { return !m.Tired })),
		with("with switch strikes", when(mustLoop("attack/10 switch/30"), always)),
		with("with ultimates", when(mustLoop("ultimate/12"), func(m *frame.Player) bool { return m.Ultimate })),
		with("out of an evade", when(mustLoop("evade/10 attack/30"), always)),
		with("with counters", func(*frame.Player) *loop { return nil }),
		with("in a possessed body", func(m *frame.Player) *loop {
			if m.Possession > 0 {
				return &mash
			}
			return possess(m)
		}),
	}
	if slices.ContainsFunc(s.setup.Scenario.Fixtures(), func(f data.PlacedFixture) bool { return f.Prop != "" }) {
		plays = append(plays, strategy{words: "answers, and attacks only with props", seat: func(setup fight.Setup, number int) player {
			return &kicker{blinkered{Bot: s.bot(plodder, setup, number)}}
		}})
	}
	return plays
}

// specialist is a model that uses one tool wherever it would have attacked.
type specialist struct {
	model *bot.Bot
	tool  tool

	presses *loop // under way, or nil
	began   int
}

func (p *specialist) Command(seen *frame.Frame) combat.Command {
	c := p.model.Command(seen)
	meters, body := own(p.model, seen)
	if p.presses != nil && seen.Tick-p.began >= p.presses.ticks() {
		p.presses = nil
	}
	if c.Hold.Has(answers) || body == nil || onMarkedGround(seen, body) {
		p.presses = nil
	} else if p.presses == nil && c.Hold.Has(combat.Attack) {
		p.presses, p.began = p.tool(meters), seen.Tick
	}
	c.Hold &= answers
	if p.presses != nil {
		c.Hold = p.presses.held(seen.Tick - p.began)
	}
	return c
}

func onMarkedGround(seen *frame.Frame, body *frame.Fighter) bool {
	return slices.ContainsFunc(seen.Zones, func(z frame.Zone) bool { return z.Harms && !z.Resting() && ground.Within(&z, body.Pos(), 0) })
}

// kicker goes to the nearest prop, and sends it at the enemy who is nearest to that.
type kicker struct{ blinkered }

func (p *kicker) Command(seen *frame.Frame) combat.Command {
	meters, body := own(p.Bot, seen)
	var prop *frame.Prop
	for i := range seen.Props {
		o := &seen.Props[i]
		if body != nil && o.State == frame.Free && (prop == nil || body.Pos().Dist(o.Pos()) < body.Pos().Dist(prop.Pos())) {
			prop = o
		}
	}
	var enemy *frame.Fighter
	for i := range seen.Fighters {
		o := &seen.Fighters[i]
		if prop != nil && hostile(o) && (enemy == nil || prop.Pos().Dist(o.Pos()) < prop.Pos().Dist(enemy.Pos())) {
			enemy = o
		}
	}
	if enemy == nil {
		return p.walk(seen, geom.Vec{})
	}
	aim := prop.Pos().Toward(enemy.Pos())
	c := p.walk(seen, prop.Pos().Sub(aim.Scale(prop.Radius+2*body.Radius)))
	if c.Hold == 0 && !onMarkedGround(seen, body) {
		c.Aim = aim
		if meters.Mark == prop.ID {
			c.Hold = tapping.held(seen.Tick)
		}
	}
	return c
}
