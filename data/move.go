package data

// Move is one attack, for the hero or an enemy.
type Move struct {
	Name    string
	Extends string `toml:"extends" names:"move" help:"The move whose values this one starts from."`
	Hook    Hook   `toml:"hook" of:"strike shot grab rush flurry summon" help:"How its blow lands."`
	Aim     Aim    `toml:"aim" of:"enemy ground ally self" help:"What it is aimed at. Only a move at an enemy is a blow; the others act by their effects."`

	Effects  []string `toml:"effects" names:"effect" help:"Its effects. Those on start fire at their beat."`
	Cooldown Seconds  `toml:"cooldown" range:"0,60" help:"As a support move, the least time from its start to that of the next."`

	Windup   Segment `toml:"windup" help:"Wind-up:"`
	Swing    Segment `toml:"swing" help:"Swing:"`
	Recovery Segment `toml:"recovery" help:"Recovery:"`
	BlendIn  Seconds `toml:"blend_in" range:"0,1" help:"How long its first pose takes to blend in."`
	BlendOut Seconds `toml:"blend_out" range:"0,1" help:"How long its last pose takes to blend out."`

	Reach    float64  `toml:"reach,required" unit:"units" range:"0,600" help:"How far its hitbox, its arrow or its aim goes past the body's edge."`
	Arc      float64  `toml:"arc" unit:"degrees" range:"1,360" help:"Width of its hitbox."`
	Warp     float64  `toml:"warp" unit:"units" range:"0,400" help:"The farthest that the standing variant moves toward its target."`
	Approach Approach `toml:"approach" help:"The variant with an approach:"`
	Lunge    float64  `toml:"lunge" unit:"units" range:"0,400" help:"Added to the magnet's reach when a player looks for its target."`
	Speed    float64  `toml:"speed" unit:"units/s" range:"30,2000" help:"Speed of a shot, before it is adjusted to land on its tick."`
	Targets  int      `toml:"targets" range:"1,20" help:"How many enemies a flurry cuts through."`

	Damage    float64 `toml:"damage,required" unit:"health" range:"0,1000" help:"Health that it takes."`
	Poise     float64 `toml:"poise" range:"0,1000" help:"Poise that it takes."`
	Knockback float64 `toml:"knockback" unit:"units" range:"0,400" help:"How far it throws a body of mass 1."`
	Stun      Seconds `toml:"stun" range:"0.02,5" help:"How long its victim reels, or lies on the floor."`
	Hitstop   Seconds `toml:"hitstop" range:"0,0.5" help:"How long both fighters freeze when it lands."`
	Weight    float64 `toml:"weight" unit:"share" range:"0,1" help:"How heavy it looks and sounds."`

	Heavy        bool    `toml:"heavy" help:"Not a light hit: it interrupts anything, and passes a shield."`
	BreaksGuard  bool    `toml:"breaks_guard" help:"Breaks a raised guard."`
	Sure         bool    `toml:"sure" help:"Slips past a raised guard, though not a shield."`
	Floors       bool    `toml:"floors" help:"Knocks its victim down."`
	Steady       bool    `toml:"steady" help:"Light hits do not interrupt it, even before its window opens."`
	Unstoppable  bool    `toml:"unstoppable" help:"No hit interrupts its wind-up, unless a player makes the move."`
	Relentless   bool    `toml:"relentless" help:"Neither a parry nor a hit stops an enemy in it, or its string, until its poise breaks."`
	Invulnerable bool    `toml:"invulnerable" help:"A player cannot be hurt during it."`
	Unparriable  bool    `toml:"unparriable" help:"Must be evaded, and hurts the attacker's own side too."`
	Window       Seconds `toml:"window" range:"0,2" help:"Its own window, where that is wider than defence.parry_window."`

	Next       []string `toml:"next" names:"move" help:"The links that may follow it."`
	AfterPause string   `toml:"after_pause" names:"move" help:"The link that follows it when a player pauses first."`
	Finisher   bool     `toml:"finisher" help:"A new chain must wait for its end, though a switch strike need not."`
	Combo      Span     `toml:"combo" help:"The window in which the next link may start"`
	Switch     Span     `toml:"switch" help:"The window for a switch strike, which needs the combo window too,"`
	Buffer     Span     `toml:"buffer" help:"The window in which a press other than a switch is kept until it can fire"`
}

// Segment is one phase of a move. Its rate eases from that of the phase before.
type Segment struct {
	Time Seconds `toml:"time" range:"0.01,5" help:"its length at a rate of 1."`
	Rate float64 `toml:"rate" unit:"×" range:"0.1,10" help:"how fast it plays."`
	Ease Seconds `toml:"ease" range:"0,2" help:"how long it takes to reach that rate."`
}

// Approach is what a move gains when it has a distance to close.
type Approach struct {
	Time  Seconds `toml:"time" range:"0,2" help:"time added to the wind-up. An enemy dashes in during it."`
	Reach float64 `toml:"reach" unit:"units" range:"0,600" help:"the farthest that it moves toward its target."`
}

// Span is a part of a move, in beats: 0 to 1 is the wind-up, 1 to 2 the swing
// and 2 to 3 the recovery. So it follows rates, easing and tempo by itself.
type Span struct {
	From float64 `toml:"from" unit:"beats" range:"0,3" help:"opens."`
	To   float64 `toml:"to" unit:"beats" range:"0,3" help:"closes."`
}

// Has reports whether the span is open at the given beat.
func (s Span) Has(beat float64) bool { return beat >= s.From && beat < s.To }

// Aim is what a move is aimed at.
type Aim string

// The aims.
const (
	AtEnemy  Aim = "enemy"
	AtGround Aim = "ground" // under an enemy
	AtAlly   Aim = "ally"   // the weakest in reach
	AtSelf   Aim = "self"
)

// Hostile reports whether the move is aimed at an enemy, or at the ground under one.
func (m *Move) Hostile() bool { return m.Aim == AtEnemy || m.Aim == AtGround }

// Melee reports whether the move closes in on an enemy and swings a hitbox.
func (m *Move) Melee() bool { return m.Aim == AtEnemy && m.Hook != Shot }

// link translates a hook into the general keys, as far as they go.
func (m *Move) link() {
	switch {
	case m.Hook == Summon:
		m.Aim, m.Unstoppable = AtSelf, true // or a boss could be kept from ever having a crowd
	case m.Aim == "":
		m.Aim = AtEnemy
	case m.Aim != AtEnemy:
		m.Hook = Strike // whatever it extends: a hook is a way to land a blow
	}
}

// Hook names the behaviour of a move's swing.
type Hook string

// The hooks.
const (
	Strike Hook = "strike" // hits what its hitbox touches
	Shot   Hook = "shot"   // looses an arrow
	Grab   Hook = "grab"   // holds its target for the first move in Next
	Rush   Hook = "rush"   // runs at its target through the swing, and lands at the end
	Flurry Hook = "flurry" // dashes through several enemies in turn
	Summon Hook = "summon" // calls up what the boss's stage lists
)
