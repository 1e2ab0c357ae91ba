package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// Show fills a frame with what can be seen on this tick, reusing its memory.
func (w *World) Show(out *frame.Frame) {
	*out = frame.Frame{
		Tick: w.tick, Locked: w.locked, Over: w.over, Grade: w.grade,
		Events:   append(out.Events[:0], w.events...),
		Fighters: out.Fighters[:0], Cues: out.Cues[:0], Players: out.Players[:0], Shots: out.Shots[:0],
		Rings: out.Rings[:0], Slots: out.Slots[:0], Hitboxes: append(out.Hitboxes[:0], w.furtherBoxes...), Zones: out.Zones[:0], Props: out.Props[:0],
	}
	for _, f := range w.fighters {
		if f.state == frame.Inside {
			continue
		}
		if f.Prop() {
			out.Props = append(out.Props, showProp(f))
			continue
		}
		out.Fighters = append(out.Fighters, w.showFighter(f))
		if box, ok := f.hitbox(); ok {
			out.Hitboxes = append(out.Hitboxes, frame.Hitbox{By: f.id, Sector: box})
		}
		if len(f.ring.slots) > 0 && f.Friendly() {
			w.showRing(out, f)
		}
	}
	for i := range w.blows {
		if b := &w.blows[i]; b.live && b.player != 0 {
			out.Cues = append(out.Cues, w.showCue(b))
		}
	}
	for _, s := range w.shots {
		out.Shots = append(out.Shots, showShot(s))
	}
	for i := range w.zones {
		if z := &w.zones[i]; !z.dormant() {
			out.Zones = append(out.Zones, w.showZone(z))
		}
	}
	for i := range w.players {
		out.Players = append(out.Players, w.showPlayer(&w.players[i]))
	}
}

func (w *World) showFighter(f *Fighter) frame.Fighter {
	shown := frame.Fighter{
		ID: f.id, Kind: f.kind.Name, Player: f.player, X: f.pos.X, Y: f.pos.Y, Radius: f.kind.Radius,
		HP: f.health, MaxHP: f.maxHealth(), Face: f.face, State: f.state, Push: f.span.push, Frozen: w.tick > 0 && w.frozen(f),
		Weapon: f.arm().Name, Friendly: f.Friendly(), Elite: f.elite, Summoned: f.summoning.by != 0, Unaware: !f.aware,
		Invulnerable: w.tick > 0 && w.invulnerable(f), Strain: f.poise.strain, Stage: f.boss.stage, Warded: f.boss.warded,
		Target: f.target, Token: f.token.held, Slot: f.slot, Role: f.role, Statuses: f.showStatuses(),
	}
	shown.Untied = shown.Summoned && !f.summoning.tied
	shown.Raisable, shown.Raised, shown.Leader = f.death.raisable, f.death.raised, f.leader()
	shown.Asleep, shown.Plated, shown.Ghost = f.asleep, w.plated(f), w.showGhost(f)
	if f.trait != "" && f.status(f.trait) != nil {
		shown.Trait = f.trait
	}
	if p := w.playerOf(f); p != nil {
		shown.Winded = w.winded(p)
	}
	if stage := w.Stage(f); stage != nil {
		shown.Look = stage.Look
	}
	if w.broken(f) {
		shown.Strain = 1
	}
	if a := &f.action; f.state == frame.Attacking {
		shown.Action, shown.Phase, shown.Approach, shown.Progress = a.move.Name, phaseNames[a.phase], a.approach, a.progress()
		if a.move.Aim == data.AtAlly && a.target != f.id {
			shown.Helps = a.target
		}
	} else {
		shown.Progress = f.span.progress()
	}
	return shown
}

func (w *World) showRing(out *frame.Frame, f *Fighter) {
	r := &f.ring
	out.Rings = append(out.Rings, frame.Ring{On: f.id, At: r.at, Radius: r.radius, Outer: r.radius + w.tuning.Ring.Outer, Tokens: w.Tokens()})
	for i, s := range r.slots {
		if s.offered {
			out.Slots = append(out.Slots, frame.Slot{On: f.id, Slot: i + 1, At: s.at, Owner: s.owner})
		}
	}
}

func (w *World) showCue(b *blow) frame.Cue {
	p, body := w.playerNumbered(b.player), w.Fighter(b.on)
	cue := frame.Cue{By: b.by, On: b.on, Answer: b.answer(), ImpactIn: b.impact - w.tick, Window: b.window, Warning: b.impact - b.booked}
	cue.Cover = w.coverOf(b)
	if body.state == frame.Held {
		cue.Answer = frame.AnswerEvade
	}
	if b.spent {
		cue.Window = 0
	} else if cue.Answer == frame.AnswerParry {
		cue.Window = w.parryWindow(p, b)
		cue.Lost = b.window - cue.Window
	} else if body.state != frame.Held {
		cue.Window = w.evadeWindow(p, b)
		cue.Lost = b.window - cue.Window
	}
	cue.Open = cue.ImpactIn <= cue.Window && (body.state == frame.Held || w.inControl(p, body))
	if f := w.attackerOf(b); f != nil && b.move.Unparriable && !b.arrow {
		cue.Area, cue.Rush = w.landing(f, b.move), !b.further && b.move.Hook == data.Rush
	}
	return cue
}

func showShot(s shot) frame.Shot {
	shown := frame.Shot{ID: s.serial, By: s.by, At: s.at, Dir: s.dir, Friendly: s.friendly}
	if !s.friendly {
		shown.Answer = answerTo(s.move)
	}
	return shown
}

func (w *World) showPlayer(p *player) frame.Player {
	t, hero, body := w.tuningOf(p), w.Fighter(p.hero), w.Fighter(p.body)
	arms := hero.kind.Arms()
	shown := frame.Player{
		Player: p.number, Body: p.body, Mark: p.autoTarget, Weapon: hero.arm().Name, Other: arms[(hero.weapon+1)%len(arms)].Name,
		Stamina: p.stamina, Spirit: p.spirit, SpiritBars: t.Spirit.Bars, Charge: w.chargeShare(body), Tired: w.tired(p),
		Ultimate: p.affords(t.Spirit.Ultimate) && body.arm().Ultimate != "", CanPossess: p.affords(t.Spirit.Possess),
		Host: p.possession.host, FreeHost: w.freeHost(p),
		Combo: p.style.combo, Score: p.style.score, HitsTaken: p.style.hitsTaken,
		Revival: min(float64(p.revival)/float64(t.Revive.Time.Ticks()), 1),
	}
	if body.state == frame.Aiming {
		shown.Cone = w.cone(body)
	}
	if p.possessing() {
		shown.Health = hero.Health()
		shown.Possession = float64(p.possession.until-w.tick) / float64(p.possession.until-p.possession.began)
	}
	if p.style.combo > 0 {
		shown.ComboLeft = min(float64(p.style.comboUntil-w.tick)/float64(t.Score.ComboPause.Ticks()), 1)
	}
	return shown
}
