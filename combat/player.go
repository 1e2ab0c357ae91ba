package combat

import (
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

// player is all that follows a person from body to body.
type player struct {
	number     int
	hero, body frame.ID
	held       Buttons

	// One press of each sort is buffered, and a later one replaces it.
	defence, offence press

	misses    int // parries missed in a row
	dashes    int // evades in a row that answered nothing
	missedAt  int // the tick of the last of either
	owedUntil int // no blow may land up to this tick

	excuses     excuses
	catchesFrom int // the first tick on which they can catch a thrown enemy again

	stamina, spirit float64
	revival         int // ticks for which the fallen hero has been getting up
	possession      possession
	autoTarget      frame.ID
	lastTarget      frame.ID
	style           style
	footing         footing
}

// press is a button that waits to be obeyed.
type press struct {
	button Buttons // 0 if there is none
	at     int     // the tick on which it was made, which is what it is judged by
	life   int     // ticks for which it is still kept
	keptBy int     // the move in whose buffer window it was made; it does not age in that
}

// Join adds a player, with a hero at the given place. It returns nil if the
// world is full.
func (w *World) Join(at geom.Vec) *Fighter {
	hero := w.Spawn(Spawn{Recruit: data.Recruit{Kind: data.HeroKind, Ally: true}, At: at})
	if hero != nil {
		hero.player = len(w.players) + 1
		spirit := w.tuning.Player(hero.player).Spirit
		w.players = append(w.players, player{
			number: hero.player, hero: hero.id, body: hero.id,
			stamina: 1, spirit: min(spirit.Start, float64(spirit.Bars)),
		})
		w.refit(hero)
		w.place(hero, w.arena.Settle(hero.pos, hero.kind.Radius))
		w.resetLeeway(w.playerOf(hero))
		w.anchor(hero)
		w.refitForTeam()
	}
	return hero
}

// Bodies returns the body that each player drives now.
func (w *World) Bodies() []*Fighter {
	bodies := make([]*Fighter, len(w.players))
	for i := range w.players {
		bodies[i] = w.Fighter(w.players[i].body)
	}
	return bodies
}

// Standing reports whether any player is still in the fight.
func (w *World) Standing() bool {
	for i := range w.players {
		if w.Fighter(w.players[i].hero).state.Alive() {
			return true
		}
	}
	return false
}

// playerOf returns who drives f, or nil.
func (w *World) playerOf(f *Fighter) *player { return w.playerNumbered(f.player) }

func (w *World) playerNumbered(number int) *player {
	if number == 0 || number > len(w.players) { // a zone or a status can outlast a player who leaves
		return nil
	}
	return &w.players[number-1]
}

// affords allows for the rounding in a sum of many small earnings.
func (p *player) affords(spirit float64) bool { return p.spirit >= spirit-1e-9 }

func (w *World) earnSpirit(p *player, bars float64) {
	p.spirit = min(p.spirit+bars, float64(w.tuningOf(p).Spirit.Bars))
}

// readInput turns the buttons that the players hold into presses.
func (w *World) readInput(commands []Command) {
	for i := range w.players {
		p := &w.players[i]
		f := w.Fighter(p.body)
		f.command = Command{}
		if i < len(commands) {
			f.command = commands[i].Quantised()
		}
		pressed := f.command.Hold &^ p.held
		p.held = f.command.Hold
		if !p.held.Has(Attack) {
			f.action.charge.holding = false
		}
		// Of two presses on one tick, the later in these lists wins.
		w.buffer(&p.defence, f, pressed, Parry, Evade)
		w.buffer(&p.offence, f, pressed, Attack, Switch, Possess, Ultimate)
	}
}

func (w *World) buffer(into *press, f *Fighter, pressed Buttons, buttons ...Buttons) {
	for _, button := range buttons {
		if !pressed.Has(button) {
			continue
		}
		*into = press{button: button, at: w.tick, life: f.tuning.Defence.Buffer.Ticks()}
		// A switch follows its attack at once, often while that still winds up.
		if f.state == frame.Attacking && (button == Switch || f.action.open(f.action.move.Buffer)) {
			into.keptBy = f.action.serial
		}
	}
}

func (w *World) obeyPlayer(p *player) {
	f := w.Fighter(p.body)
	if !f.Present() {
		return
	}
	if w.tick-p.missedAt > f.tuning.Defence.Forgive.Ticks() {
		p.misses, p.dashes = 0, 0
	}
	if p.defence.button != 0 && w.tryDefence(p, f) {
		if p.offence.at < p.defence.at {
			p.offence = press{} // the player has changed their mind since
		}
		p.defence = press{}
	}
	if w.cancelsBufferedAttack(p, f) {
		p.offence = press{}
	}
	serial := f.action.serial
	if f.state == frame.Aiming && !p.held.Has(Possess) {
		w.takeHost(p, f)
	} else if p.offence.button != 0 && !w.frozen(f) && w.tryAttack(p, f) {
		p.offence = press{}
	}
	if f.action.serial != serial && f.state == frame.Attacking {
		f.action.chosenAt = w.tick
	}
	if !w.frozen(f) {
		p.defence.age(f)
		p.offence.age(f)
	}
}

func (p *press) age(f *Fighter) {
	if p.button == 0 || (p.keptBy != 0 && p.keptBy == f.action.serial) {
		return
	}
	p.life--
	if p.life < 0 {
		*p = press{}
	}
}

// tryDefence and tryAttack try the buffered press, and report whether it is used up.
func (w *World) tryDefence(p *player, f *Fighter) bool {
	switch {
	case f.state == frame.Held:
		return w.struggle(p, f)
	case !w.inControl(p, f):
		return false
	case p.defence.button == Parry:
		return w.parry(p, f)
	}
	return w.evade(p, f)
}

func (w *World) tryAttack(p *player, f *Fighter) bool {
	switch p.offence.button {
	case Attack:
		return w.attack(f)
	case Switch:
		return w.switchWeapon(f)
	case Ultimate:
		return w.ultimate(p, f)
	}
	return w.possess(p, f)
}

// inControl reports whether an answer can cut in on what the player's body is
// doing. Only being hit, being held or mashing takes that away.
func (w *World) inControl(p *player, f *Fighter) bool {
	mashed := (f.state == frame.Missing && w.mashing(p)) || (f.state == frame.Evading && !f.span.answers && w.winded(p))
	return !f.Helpless() && !mashed
}

func (w *World) updatePlayers() {
	for i := range w.players {
		p := &w.players[i]
		w.updatePossession(p)
		w.updateRevival(p)
		p.stamina = min(p.stamina+perTick(w.tuningOf(p).Charge.Refill), 1)
		w.earnSpirit(p, 0) // an edit may have shortened the meter
		if w.tick > p.style.comboUntil {
			p.style.combo = 0
		}
		p.autoTarget = w.autoTargetOf(w.Fighter(p.body))
	}
}
