package data

// Effect says what happens: when, if, to whom, and what. Kinds, stages, moves,
// statuses, zones, props and players carry effects. Its owner is the fighter who
// has it, and the other is whoever else its trigger is about.
type Effect struct {
	Name    string
	Extends string `toml:"extends" names:"effect" help:"The effect whose values, look and sound this one starts from."`

	On    Trigger `toml:"on" of:"start every touch end attack swing hit kill hurt death parry parried evade break takedown crash fall switch possess release" help:"When it fires."`
	Beat  float64 `toml:"beat" unit:"beats" range:"0,3" help:"In a move, the beat that counts as the start."`
	Every Seconds `toml:"every" range:"0.1,60" help:"With on = every or touch, the time between two firings."`
	Delay Seconds `toml:"delay" range:"0,10" help:"How long it waits once its conditions are met, unless it comes from a zone. It then looks about where its owner stood, and cannot harm a player."`

	With     []Manner `toml:"with" of:"light heavy counter takedown switch charge pause dash ultimate crash answer host" help:"Only with one of these: a sort of blow, on a swing or a hit; a crash of a body that its owner threw, which is a hit only to an effect that asks for it; an evade that is an answer to a blow; or its owner being a host."`
	While    string   `toml:"while" names:"status" help:"Only if its owner has this status."`
	Perfect  bool     `toml:"perfect" help:"Only if the parry or the evade is perfect."`
	Below    float64  `toml:"below" unit:"share" range:"0,1" help:"Only if its owner has at most this share of full health."`
	Has      string   `toml:"has" names:"status" help:"Only if the other has this status."`
	Chance   float64  `toml:"chance" unit:"chance" range:"0,1" help:"Chance that it fires."`
	Nth      int      `toml:"nth" range:"1,100" help:"Only once in so many times."`
	Cooldown Seconds  `toml:"cooldown" range:"0,120" help:"The least time between two firings."`

	To     Audience `toml:"to" of:"self other allies enemies all" help:"Whom it acts on. With none, whoever stands on its zone, the ally or the ground that its move aims at, or else its owner."`
	Around Audience `toml:"around" of:"self other" help:"About whom it looks for allies, enemies or all."`
	Within float64  `toml:"within" unit:"units" range:"0,600" help:"How far it looks for them, and how far off its summons and props appear."`
	Arc    float64  `toml:"arc" unit:"degrees" range:"1,360" help:"The arc in front of its owner in which it does so."`
	Only   string   `toml:"only" names:"status" help:"It finds only those who have this status."`
	Pick   Pick     `toml:"pick" of:"nearest weakest random chain" help:"How it chooses among them. A chain jumps from each to the nearest. With none, it takes them all."`
	Count  int      `toml:"count" range:"1,20" help:"How many it picks, summons or drops."`

	Hurt    float64 `toml:"hurt" unit:"health" range:"0,1000" help:"Health that it takes from each."`
	Share   float64 `toml:"share" unit:"share" range:"0,3" help:"On a hit, the share of that blow's damage, before its victim's statuses, that it takes from each as well."`
	Poise   float64 `toml:"poise" range:"0,1000" help:"Poise that it takes."`
	Stun    Seconds `toml:"stun" range:"0,5" help:"How long each staggers."`
	Floors  bool    `toml:"floors" help:"Knocks each down."`
	Push    float64 `toml:"push" unit:"units" range:"-400,400" help:"How far it throws a body of mass 1: away from it, or along a zone that is a box. A negative number pulls."`
	Heal    float64 `toml:"heal" unit:"health" range:"0,1000" help:"Health that it gives."`
	Raise   float64 `toml:"raise" unit:"share" range:"0,1" help:"Brings back the dead, other than a player or a boss, with this share of full health."`
	Status  string  `toml:"status" names:"status" help:"A status that it gives."`
	Stacks  int     `toml:"stacks" range:"1,10" help:"How many stacks of that status it gives."`
	Clears  string  `toml:"clears" names:"status" help:"A status that it takes away."`
	Spirit  float64 `toml:"spirit" unit:"bars" range:"-8,8" help:"Spirit that it gives a player, or takes."`
	Stamina float64 `toml:"stamina" unit:"share" range:"-1,1" help:"Share of full stamina that it gives a player, or takes."`
	Shot    string  `toml:"shot" names:"move" help:"A move that its owner looses at each as an arrow, or straight ahead."`
	Zone    string  `toml:"zone" names:"zone" help:"A zone that it lays under each, or where its move aims."`
	Haunt   bool    `toml:"haunt" help:"Its owner, unless that is a player, hides in the body for as long as the status that it gives lasts, or until the body is broken, killed or taken."`

	Then []string `toml:"then" names:"effect" help:"Effects that fire next, with each as the other. Unless they say, they act on that one."`

	Ends bool `toml:"ends" help:"Uses up the zone or the status that lists it."`

	Hitbox string   `toml:"hitbox" names:"move" help:"In a move, a further blow at its beat, with the reach, arc and damage of the move named."`
	Dash   float64  `toml:"dash" unit:"units" range:"-400,400" help:"How far its owner is carried toward the other, or ahead. A negative number is away."`
	Move   string   `toml:"move" names:"move" help:"A move that its owner starts."`
	Summon []string `toml:"summon" names:"kind" help:"Kinds that it calls to its owner's side, in turn."`
	Prop   string   `toml:"prop" names:"prop" help:"A prop that it drops in front of its owner. Of each kind, cap may lie about at a time."`
	Rouse  int      `toml:"rouse" range:"0,100" help:"How many of its owner's side who are watching join the fight, the nearest first."`
	Cap    int      `toml:"cap" range:"0,100" help:"The most summons of its owner's alive at a time."`
	Tied   bool     `toml:"tied" help:"Its summons fall with their summoner, and can ward it."`

	harms bool
}

// Harms reports whether it hurts or staggers those that it acts on: at once, by
// a status, or by what fires next.
func (e *Effect) Harms() bool { return e.harms }

func (e *Effect) strikes() bool { return e.Hurt > 0 || e.Share > 0 || e.Stun > 0 || e.Floors }

// ActsOnBodies reports whether it does anything to an audience.
func (e *Effect) ActsOnBodies() bool {
	return e.strikes() || e.Poise > 0 || e.Push != 0 || e.Heal > 0 || e.Raise > 0 || e.Spirit != 0 || e.Stamina != 0 ||
		e.Status != "" || e.Clears != "" || e.Shot != "" || len(e.Then) > 0 || (e.Zone != "" && e.To != "")
}

// Audience returns To, or else what suits its carrier: another effect, a zone, or
// a move with some aim.
func (e *Effect) Audience(follows, inZone bool, aim Aim) Audience {
	switch {
	case e.To != "":
		return e.To
	case follows:
		return ToOther
	case inZone:
		return ToAll
	case aim == AtGround && e.On == OnStart:
		return ToEnemies
	case aim == AtAlly && e.On == OnStart:
		return ToOther
	}
	return ToSelf
}

// Trigger is when an effect fires.
type Trigger string

// The triggers. From OnAttack on, each is an event of the owner's.
const (
	OnStart    Trigger = "start"    // a fighter arrives, a stage or a status begins, a zone acts, a move reaches the beat
	OnEvery    Trigger = "every"    // again and again, for as long as its carrier lasts
	OnTouch    Trigger = "touch"    // somebody is on a zone that acts; again after each interval
	OnEnd      Trigger = "end"      // a status or a zone runs out
	OnAttack   Trigger = "attack"   // it begins a move; the other is its target
	OnSwing    Trigger = "swing"    // that move enters its swing
	OnHit      Trigger = "hit"      // its blow or arrow lands on the other
	OnKill     Trigger = "kill"     // it kills the other
	OnHurt     Trigger = "hurt"     // the other hurts it
	OnDeath    Trigger = "death"    // the other kills it, unless by a fall
	OnParry    Trigger = "parry"    // it parries the other
	OnParried  Trigger = "parried"  // the other parries it
	OnEvade    Trigger = "evade"    // it evades; the other is whose blow it escaped
	OnBreak    Trigger = "break"    // it breaks the other's poise
	OnTakedown Trigger = "takedown" // it takes the other down
	OnCrash    Trigger = "crash"    // it is thrown into the other, or into a wall
	OnFall     Trigger = "fall"     // the other knocks it off the roof
	OnSwitch   Trigger = "switch"   // it changes weapon
	OnPossess  Trigger = "possess"  // a player has taken this body, which is now on their side; the other is the hero
	OnRelease  Trigger = "release"  // it is a hero, and comes out of the other
)

// Manner is how a trigger comes about.
type Manner string

// The manners. Up to WithUltimate, each is a sort of blow.
const (
	WithLight    Manner = "light"   // neither heavy nor a counter
	WithHeavy    Manner = "heavy"   // and not a counter
	WithCounter  Manner = "counter" // the punch that follows a parry
	WithTakedown Manner = "takedown"
	WithSwitch   Manner = "switch" // a switch strike
	WithCharge   Manner = "charge"
	WithPause    Manner = "pause" // the branch after a pause in a chain
	WithDash     Manner = "dash"  // the attack out of an evade
	WithUltimate Manner = "ultimate"
	WithCrash    Manner = "crash"  // the other is hurt as a body that the owner threw crashes
	WithAnswer   Manner = "answer" // an evade that escapes a blow
	WithHost     Manner = "host"   // its owner is a body that a player has possessed
)

// Fits reports whether a trigger can come about in this manner.
func (m Manner) Fits(on Trigger) bool {
	switch m {
	case WithHost:
		return true
	case WithCrash:
		return on == OnHit
	case WithAnswer:
		return on == OnEvade
	}
	return on == OnSwing || on == OnHit
}

// Audience is whom an effect acts on, as its owner sees them. A prop, and a zone
// that a map places, take the players' side.
type Audience string

// The audiences.
const (
	ToSelf    Audience = "self"
	ToOther   Audience = "other"
	ToAllies  Audience = "allies"
	ToEnemies Audience = "enemies"
	ToAll     Audience = "all"
)

// Pick is how an effect chooses among those in reach.
type Pick string

// The picks.
const (
	PickNearest Pick = "nearest"
	PickWeakest Pick = "weakest"
	PickRandom  Pick = "random"
	PickChain   Pick = "chain"
)

// Bounds is what makes every loop of effects end, and keeps a build from skipping a boss.
type Bounds struct {
	Depth   int `toml:"depth" range:"1,32" help:"The most effects in a row that each cause the next, be it through a status, a zone, an arrow, a move or a summon."`
	Firings int `toml:"firings" range:"16,2048" help:"The most bodies that effects reach, and effects that they set off, on one tick. Past it only the ground acts, on players."`
	Zones   int `toml:"zones" range:"1,500" help:"The most zones that effects may have laid at a time."`
	Shots   int `toml:"shots" range:"1,500" help:"Effects loose no arrow while this many are in the air."`
	Summons int `toml:"summons" range:"1,1000" help:"Effects summon nobody while this many summons are alive."`

	Stage Seconds `toml:"stage" range:"0,60" help:"Upgrades add no damage to a boss that is losing health faster than a stage in this time, so that no build skips one."`
}

// linkHarms works out Effect.Harms, which can run round a loop.
func (t *Tuning) linkHarms() {
	for changed := true; changed; {
		changed = false
		for _, e := range t.effects {
			if !e.harms && (e.strikes() || t.harmLater(e)) {
				e.harms, changed = true, true
			}
		}
	}
}

func (t *Tuning) harmLater(e *Effect) bool {
	for _, name := range e.Then {
		if next := t.effects[name]; next.harms && (next.To == "" || next.To == ToOther) {
			return true
		}
	}
	if status := t.statuses[e.Status]; status != nil {
		for _, name := range status.Effects {
			if own := t.effects[name]; own.harms && (own.To == "" || own.To == ToSelf) {
				return true
			}
		}
	}
	return false
}
