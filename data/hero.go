package data

// Targeting picks the enemy that an attack goes to.
type Targeting struct {
	Sweep       float64 `toml:"sweep" unit:"units" range:"1,150" help:"Radius of the circle that is swept along the aim."`
	FrontWeight float64 `toml:"front_weight" unit:"units" range:"0,500" help:"Distance added to an enemy for being at right angles to the aim."`
	Assist      float64 `toml:"assist" unit:"degrees" range:"0,90" help:"How far a kicked prop or a returned arrow turns from the aim to find an enemy."`
}

// Charge is the held attack, and the stamina that pays for it.
type Charge struct {
	Tap    Seconds `toml:"tap" range:"0,1" help:"A press held longer than this becomes a charge."`
	Time   Seconds `toml:"time" range:"0.02,3" help:"How much longer it takes to fill."`
	Cost   float64 `toml:"cost" unit:"share" range:"0,1" help:"Share of full stamina that a charged hit costs."`
	Refill float64 `toml:"refill" unit:"share/s" range:"0,5" help:"Share of full stamina that comes back in a second."`
}

// Spirit pays for ultimates and possession.
type Spirit struct {
	Bars     int     `toml:"bars" range:"1,8" help:"Length of the meter."`
	Start    float64 `toml:"start" unit:"bars" range:"0,8" help:"What a player starts with."`
	Hit      float64 `toml:"hit" unit:"bars" range:"0,3" help:"Earned by a move that hits."`
	Parry    float64 `toml:"parry" unit:"bars" range:"0,3" help:"Earned by a parry."`
	Perfect  float64 `toml:"perfect" unit:"bars" range:"0,3" help:"Earned by a perfect parry."`
	Ultimate float64 `toml:"ultimate" unit:"bars" range:"0,8" help:"Cost of an ultimate."`
	Possess  float64 `toml:"possess" unit:"bars" range:"0,8" help:"Cost of a possession."`
}

// Possession is the hero's jump into another body.
type Possession struct {
	Range       float64 `toml:"range" unit:"units" range:"20,600" help:"How far away a host may be."`
	Cone        float64 `toml:"cone" unit:"degrees" range:"5,360" help:"Width of the cone about the aim."`
	FrontWeight float64 `toml:"front_weight" unit:"units" range:"0,2000" help:"Distance added to a host for being at right angles to the aim."`
	Free        Seconds `toml:"free" range:"0,10" help:"How long an attacker is free to possess, after a perfect evade of its unparriable blow."`
	Time        Seconds `toml:"time" range:"0.5,120" help:"How long a possession lasts."`
	Windup      float64 `toml:"windup" unit:"share" range:"0.05,1" help:"Share of its wind-ups that a possessed body keeps."`
	Damage      float64 `toml:"damage" unit:"×" range:"0,10" help:"Multiplies a possessed body's damage."`
	Share       float64 `toml:"share" unit:"share" range:"0,2" help:"Share of the damage to a host that the hero takes too."`
	Speed       float64 `toml:"speed" unit:"units/s" range:"0,400" help:"The least speed at which a possessed body runs."`
	Stun        Seconds `toml:"stun" range:"0.02,10" help:"How long a living host is dazed afterwards."`
	Magnet      Magnet  `toml:"magnet" help:"For a body with no weapon:"`
}

// Weapon is a set of moves for a player to chain.
type Weapon struct {
	Name       string
	Extends    string   `toml:"extends" names:"weapon" help:"The weapon whose values this one starts from."`
	First      []string `toml:"first,required" names:"move" help:"The first link of a chain. Several are used in turn."`
	Heavy      string   `toml:"heavy" names:"move" help:"The strike when a chain switches to this weapon. A link may name it too."`
	Charged    string   `toml:"charged" names:"move" help:"The hit that a full charge releases."`
	Ultimate   string   `toml:"ultimate" names:"move" help:"The move that spirit pays for."`
	AfterEvade string   `toml:"after_evade" names:"move" help:"The attack straight after an evade."`
	Follow     Seconds  `toml:"follow" range:"0,2" help:"How soon after an evade counts as straight after."`
	Pause      Seconds  `toml:"pause" range:"0,2" help:"Time after a link ends from which a press takes the link's after_pause branch."`
	Reset      Seconds  `toml:"reset" range:"0,5" help:"Time after a link ends from which the chain starts again."`
	Magnet     Magnet   `toml:"magnet"`
}

// Magnet is how an attack is drawn to its target.
type Magnet struct {
	Reach    float64 `toml:"reach" unit:"units" range:"0,400" help:"How far, edge to edge, an attack looks for a target."`
	Hop      float64 `toml:"hop" unit:"units" range:"0,200" help:"Reach added once a link of the chain has landed."`
	Angle    float64 `toml:"angle" unit:"degrees" range:"0,180" help:"How far to either side of the aim a target may be."`
	Strength float64 `toml:"strength" unit:"share" range:"0,1" help:"Share of the way to the target that a lunge covers."`
}
