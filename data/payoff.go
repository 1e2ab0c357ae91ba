package data

// Payoff is what good play does to the crowd.
type Payoff struct {
	SwitchBonus float64 `toml:"switch_bonus" unit:"share" range:"0,3" help:"Damage added to a switch strike for each link landed before it."`
	BreachPoise float64 `toml:"breach_poise" range:"0,500" help:"Poise that a fighter loses when a move with breaks_guard meets its guard or shield."`

	Daze        Seconds `toml:"daze" range:"0.1,10" help:"How long poise stays broken."`
	PoiseRest   Seconds `toml:"poise_rest" range:"0,20" help:"Time unhurt before poise starts to come back."`
	PoiseRefill float64 `toml:"poise_refill" unit:"share/s" range:"0,5" help:"Share of full poise that then comes back in a second."`
	Takedown    string  `toml:"takedown" names:"move" help:"The attack on an enemy whose poise is broken."`
	Heal        float64 `toml:"heal" unit:"health" range:"0,100" help:"What a takedown heals."`
	Sneak       float64 `toml:"sneak" unit:"×" range:"1,10" help:"Multiplies the damage of a hit on a sleeper."`

	CrashSpeed  float64 `toml:"crash_speed" unit:"units/s" range:"10,2000" help:"A body knocked into a wall or a body at this speed is hurt."`
	CrashDamage float64 `toml:"crash_damage" unit:"health" range:"0,200" help:"Damage to each body in a crash."`
	CrashPoise  float64 `toml:"crash_poise" range:"0,500" help:"Poise that each loses."`
	CrashStun   Seconds `toml:"crash_stun" range:"0.02,3" help:"How long each reels."`
	FallSpeed   float64 `toml:"fall_speed" unit:"units/s" range:"1,2000" help:"An enemy with broken poise that meets a drop at this speed goes over."`

	GroundPoise  float64 `toml:"ground_poise" range:"0,500" help:"Poise lost by an enemy that a player throws into a wall, against an edge or onto ground that hurts. If that leaves it broken, it is taken down."`
	GroundDamage float64 `toml:"ground_damage" unit:"health" range:"0,1000" help:"Damage added by such a takedown."`
	Thrown       Seconds `toml:"thrown" range:"0,10" help:"For how long after a player's blow the ground's harm to an enemy counts as theirs."`
}

// Score counts style.
type Score struct {
	ComboPause Seconds `toml:"combo_pause" range:"0.2,20" help:"Time without a hit, a parry or an evaded blow that ends a combo."`
	ComboStep  float64 `toml:"combo_step" unit:"×" range:"0,1" help:"Added to the multiplier by each count of the combo."`
	ComboCap   float64 `toml:"combo_cap" unit:"×" range:"1,20" help:"The highest multiplier."`
	Stale      float64 `toml:"stale" unit:"share" range:"0,1" help:"Share of its points that a move keeps for each use among the last eight."`

	Damage   float64 `toml:"damage" unit:"points" range:"0,100" help:"For each point of damage dealt."`
	Parry    float64 `toml:"parry" unit:"points" range:"0,5000" help:"For a parry."`
	Perfect  float64 `toml:"perfect" unit:"points" range:"0,5000" help:"For a perfect parry, or a perfect evade of an unparriable blow."`
	Answers  float64 `toml:"answers" range:"0,100" help:"How many parries and perfect evades of one enemy pay, for each level of its threat."`
	Takedown float64 `toml:"takedown" unit:"points" range:"0,5000" help:"For a takedown."`
	Slam     float64 `toml:"slam" unit:"points" range:"0,5000" help:"For a takedown by a wall or a hazard."`
	RingOut  float64 `toml:"ring_out" unit:"points" range:"0,5000" help:"For knocking an enemy off the roof."`
	Kill     float64 `toml:"kill" unit:"points" range:"0,5000" help:"For a kill, for each level of the enemy's threat."`
	Ground   float64 `toml:"ground" unit:"×" range:"0,10" help:"Multiplies the points for damage that a crash, a prop or a hazard does."`
	Priority float64 `toml:"priority" unit:"points" range:"0,5000" help:"For felling or first possessing an enemy with support moves, for each level of threat still standing."`

	Speed      float64 `toml:"speed" unit:"points" range:"0,5000" help:"For a wave cleared at once, for each level of its threat."`
	Variety    float64 `toml:"variety" unit:"points" range:"0,5000" help:"Added to that for each technique that has hurt it: a switch strike, a charge, an ultimate, a branch after a pause, an attack after an evade, a possession, a prop, and a takedown by the ground."`
	Techniques int     `toml:"techniques" range:"0,8" help:"The most of those that one wave pays for."`
	Par        Seconds `toml:"par" range:"0.1,60" help:"The time, for each level of its threat, in which a wave's pay for speed and variety halves."`
}

// Grade marks a fight on four counts of 25 points each.
type Grade struct {
	Hits  int     `toml:"hits" range:"1,50" help:"Hits taken that leave no points for defence."`
	Combo int     `toml:"combo" range:"1,200" help:"The best combo that earns full points."`
	Moves int     `toml:"moves" range:"1,30" help:"Different moves landed that earn full points."`
	Par   Seconds `toml:"par" range:"0.5,60" help:"Time allowed for full points, for each level of threat beaten."`
	S     int     `toml:"s" unit:"points" range:"0,100" help:"The least for an S."`
	A     int     `toml:"a" unit:"points" range:"0,100" help:"The least for an A."`
	B     int     `toml:"b" unit:"points" range:"0,100" help:"The least for a B."`
	C     int     `toml:"c" unit:"points" range:"0,100" help:"The least for a C. Below it, and for a loss, the grade is D."`
}
