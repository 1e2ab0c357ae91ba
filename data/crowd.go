package data

// Ring spaces the crowd about each target.
type Ring struct {
	Slots   int     `toml:"slots" range:"1,24" help:"Places at even angles about a target, each for one enemy."`
	Radius  float64 `toml:"radius" unit:"units" range:"24,240" help:"How far the slots are from the target."`
	Refresh Seconds `toml:"refresh" range:"0,5" help:"How often the ring moves to where its target now stands."`
	Outer   float64 `toml:"outer" unit:"units" range:"10,200" help:"How much farther out an enemy with no slot waits."`
	Band    float64 `toml:"band" unit:"units" range:"2,60" help:"How far from its place an enemy may be and still hold it."`
	Spacing float64 `toml:"spacing" unit:"units" range:"0,30" help:"The gap that waiting enemies keep between their bodies."`
	Veer    Seconds `toml:"veer" range:"0.2,10" help:"The least time for which an enemy circles one way. Chance may double it."`
}

// Director decides whose turn it is.
type Director struct {
	MaxAttackers        int     `toml:"max_attackers" range:"0,12" help:"Tokens for each target. An enemy needs one to close in or to swing."`
	Wait                Seconds `toml:"wait" range:"0,10" help:"How long an enemy postures before it asks for a token."`
	WaitJitter          Seconds `toml:"wait_jitter" range:"0,5" help:"The most that chance adds to the wait, or takes from it."`
	Recover             Seconds `toml:"recover" range:"0,10" help:"How long an enemy rests after its last swing."`
	Lease               Seconds `toml:"lease" range:"0.1,10" help:"How long a holder may take to start its swing before it loses the token."`
	Regrab              Seconds `toml:"regrab" range:"0,10" help:"How long whoever gives up a token cannot claim another."`
	HoldThroughRecovery bool    `toml:"hold_through_recovery" help:"Keep the token while resting after a swing."`
	Hunger              float64 `toml:"hunger" unit:"a second" range:"0,20" help:"Lots that an enemy gains in the draw for a token, for each second since its last turn."`

	Reassign Seconds `toml:"reassign" range:"0,60" help:"How often roles are dealt again. 0 turns the timer off."`
	Tenure   Seconds `toml:"tenure" range:"0,60" help:"An enemy that has held its role for less than this gets the loyalty bonus."`
	Loyalty  float64 `toml:"loyalty" range:"0,2" help:"Fitness added for keeping a role that is still new."`
	Far      float64 `toml:"far" unit:"units" range:"50,1000" help:"The distance at which nearness adds nothing to fitness."`
	Starved  Seconds `toml:"starved" range:"1,60" help:"Time without attacking that counts as 1 in fitness."`
	Patience Seconds `toml:"patience" range:"0.2,60" help:"An enemy that is stuck on its way for this long offers its role to the others. If none takes it, it squeezes past them."`
	Retarget bool    `toml:"retarget" help:"With two or more targets, choose them again before each deal of roles."`

	Alert   float64 `toml:"alert" unit:"units" range:"0,1000" help:"How far an enemy's shout carries when it notices a target."`
	Hearing float64 `toml:"hearing" unit:"units" range:"0,400" help:"The gap within which a sleeper hears a player."`
	Stir    Seconds `toml:"stir" range:"0.1,10" help:"How long a sleeper must hear one, all told, before it wakes."`
	Patrol  float64 `toml:"patrol" unit:"share" range:"0,1" help:"Share of its speed at which an unaware enemy walks."`
	GiveUp  Seconds `toml:"give_up" range:"1,60" help:"When no enemy left can be walked to, they leave after this long."`
	Lull    Seconds `toml:"lull" range:"0,10" help:"The pause between a clear floor and the next wave."`
}

// Role is what an enemy is asked to do for some seconds. Its limit for each
// target is PerToken × the tokens, rounded up, plus Extra.
type Role struct {
	Name     string
	Extends  string  `toml:"extends" names:"role" help:"The role whose values this one starts from."`
	Priority int     `toml:"priority,required" range:"0,100" help:"Of two roles that fit equally well, the higher is filled first."`
	PerToken float64 `toml:"per_token" range:"0,10" help:"Places for each token of a target."`
	Extra    int     `toml:"extra" range:"0,2000" help:"Places besides those."`
	Fallback bool    `toml:"fallback" help:"Takes whoever is left once the other roles are filled."`
	Reserve  bool    `toml:"reserve" help:"Keeps behind the crowd, and takes turns only when it is cornered or there is no crowd left."`

	Actions   []Action   `toml:"actions" of:"strike shoot taunt" help:"What it may start. To strike it needs a token, unless its kind ignores them."`
	Reactions []Reaction `toml:"reactions" of:"guard punish retreat" help:"How it may respond to its target."`

	Moveset

	Post   Post    `toml:"post,required" of:"ring close" help:"Where it stands: on the ring (its kind's own, if it has one), or in the target's face."`
	Pace   float64 `toml:"pace" unit:"share" range:"0.1,2" help:"Share of its speed at which it goes to its post."`
	Circle float64 `toml:"circle" unit:"units/s" range:"0,200" help:"How fast it circles while it waits."`
	Sway   float64 `toml:"sway" unit:"share" range:"0,1" help:"How far it circles, as a share of the room that its slot has."`
	Flank  bool    `toml:"flank" help:"Circles toward the target's back, instead of to and fro."`

	Fitness Fitness `toml:"fitness" help:"Weight in fitness for the role of"`
}

// Fitness weighs the measures, each about 0 to 1, that suit an enemy to a role.
type Fitness struct {
	Near   float64 `toml:"near" range:"-2,2" help:"being near the target."`
	Behind float64 `toml:"behind" range:"-2,2" help:"being behind the target."`
	Health float64 `toml:"health" range:"-2,2" help:"health left."`
	Idle   float64 `toml:"idle" range:"-2,2" help:"time since it last attacked."`
	Liking float64 `toml:"liking" range:"-2,2" help:"how early its kind lists the role."`
}

// Action is something that a role lets an enemy start.
type Action string

// The actions.
const (
	MayStrike Action = "strike"
	MayShoot  Action = "shoot"
	MayTaunt  Action = "taunt"
)

// Reaction is a response that a role allows.
type Reaction string

// The reactions.
const (
	MayGuard   Reaction = "guard"
	MayPunish  Reaction = "punish"
	MayRetreat Reaction = "retreat"
)

// Post is where a role stands.
type Post string

// The posts.
const (
	OnRing  Post = "ring"
	UpClose Post = "close"
)
