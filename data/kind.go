package data

// Kind is a sort of fighter. The hero is one too.
type Kind struct {
	Name    string
	Extends string `toml:"extends" names:"kind" help:"The kind whose values, look, poses and sounds this one starts from."`

	Health    float64  `toml:"health,required" range:"1,100000" help:"Damage that it can take."`
	Poise     float64  `toml:"poise" range:"0,10000" help:"Punishment that it takes before it is open to a takedown. 0 never breaks."`
	Radius    float64  `toml:"radius" unit:"units" range:"4,15" help:"Size of its body. The largest still fits a corridor one cell wide."`
	Mass      float64  `toml:"mass" unit:"×" range:"0.2,20" help:"Divides the knockback that it takes."`
	Speed     float64  `toml:"speed,required" unit:"units/s" range:"0,400" help:"How fast it runs."`
	Turn      float64  `toml:"turn" unit:"degrees/s" range:"30,3600" help:"How fast it turns."`
	Threat    float64  `toml:"threat" range:"0,10" help:"How much it matters to the camera and the score."`
	Cost      float64  `toml:"cost" range:"0,100" help:"What it takes from a drawn wave's budget. With 0 it is not drawn, unless no kind has a cost."`
	Debut     float64  `toml:"debut" unit:"share" range:"0,1" help:"How far into an endless fight it first appears. A mission brings it in no sooner than the district in which that share falls, unless it lists its districts."`
	Districts []string `toml:"districts" of:"neon foundry spire" help:"The districts whose rooms draw it. With none, all do."`
	Rooted    bool     `toml:"rooted" help:"No blow or body moves it."`
	Dummy     bool     `toml:"dummy" help:"Stands still, never attacks or dies, and need not be beaten."`

	Weapons []string `toml:"weapons" names:"weapon" help:"What a player in this body switches between. With none, they use its attacks."`
	Attacks []string `toml:"attacks" names:"move" help:"The blows that open its strings."`
	Shots   []string `toml:"shots" names:"move" help:"The shots that open its strings at range."`
	Support []string `toml:"support" names:"move" help:"Moves aimed at an ally or at itself, which it uses between turns."`
	Tempo   float64  `toml:"tempo" unit:"×" range:"0.1,10" help:"Divides every duration of its attacks, down to the cue's floor."`
	Persist float64  `toml:"persist" unit:"chance" range:"0,1" help:"Chance that a string goes on to its next link."`
	Links   int      `toml:"links" range:"1,10" help:"The most blows in one of its strings."`
	Reset   Seconds  `toml:"reset" range:"0,5" help:"Time after a link ends from which its string cannot go on."`
	Rest    Seconds  `toml:"rest" range:"0,20" help:"Added to the director's wait before each of its turns."`

	Detect        float64  `toml:"detect" unit:"units" range:"0,2000" help:"How far ahead it notices a target."`
	Range         float64  `toml:"range" unit:"units" range:"5,300" help:"The gap, edge to edge, from which it starts an opening blow."`
	Ring          float64  `toml:"ring" unit:"units" range:"0,400" help:"The distance that it keeps from its target. With 0 it takes a slot instead."`
	Cornered      float64  `toml:"cornered" unit:"units" range:"0,200" help:"With a target inside this gap and no way back, it swings instead of shooting or hanging back."`
	IgnoresTokens bool     `toml:"ignores_tokens" help:"Strikes without a token. It still books its blows."`
	Roles         []string `toml:"roles" names:"role" help:"The roles that it takes, best liked first."`
	Selector      Selector `toml:"selector" of:"first nearest least_crowded" help:"How it chooses among several targets."`
	Retarget      bool     `toml:"retarget" help:"Chooses its target again before each deal of roles."`

	Armour   bool    `toml:"armour" help:"Light hits do not interrupt it."`
	Shield   float64 `toml:"shield" unit:"degrees" range:"0,360" help:"The arc in front in which light hits are always stopped."`
	Block    float64 `toml:"block" unit:"chance" range:"0,1" help:"Chance that it guards against an attack that it sees."`
	Reaction Seconds `toml:"reaction" range:"0,2" help:"How long it takes to raise its guard."`
	Guard    Seconds `toml:"guard" range:"0.05,5" help:"How long its guard stays up."`
	Punish   string  `toml:"punish" names:"move" help:"Its reply to a blow that it blocked."`

	Boss     bool     `toml:"boss" help:"Fights whatever the roles, cannot be possessed or knocked off, and locks the exits."`
	Entrance Seconds  `toml:"entrance" range:"0,10" help:"How long it takes to arrive where a map places it, out of reach and under its name."`
	Summon   string   `toml:"summon" names:"move" help:"The move with which it summons."`
	Stages   []string `toml:"stages" names:"stage" help:"Its phases, in order."`
	Exposed  Seconds  `toml:"exposed" range:"0.1,60" help:"How long the ward that its summons give it stays down once breached, or it is dazed once driven out of a body."`

	Effects []string `toml:"effects" names:"effect" help:"Its effects. Those on start fire as it arrives."`
	Framing Framing  `toml:"framing" help:"The camera, for a player in this body:"`

	arms []*Weapon
}

// Arms returns what a player in this body fights with: its weapons, or else one
// nameless weapon made of its own attacks.
func (k *Kind) Arms() []*Weapon { return k.arms }

// Selector is a way to choose among targets.
type Selector string

// The selectors. Any other takes the first target.
const (
	NearestTarget Selector = "nearest"
	LeastCrowded  Selector = "least_crowded"
)

// Framing is how the camera frames a player in a body of one kind.
type Framing struct {
	Zoom   float64 `toml:"zoom" unit:"×" range:"0.5,2" help:"multiplies the zoom."`
	Height float64 `toml:"height" unit:"units" range:"-60,60" help:"is added to the headroom."`
	Lead   float64 `toml:"lead" unit:"units" range:"0,150" help:"how far the view looks the way that the body faces."`
}

// Elite is what the word "elite" does to any kind.
type Elite struct {
	Health float64 `toml:"health" unit:"×" range:"1,10" help:"Multiplies health and poise."`
	Damage float64 `toml:"damage" unit:"×" range:"1,10" help:"Multiplies damage."`
	Speed  float64 `toml:"speed" unit:"×" range:"1,3" help:"Multiplies running speed."`
	Tempo  float64 `toml:"tempo" unit:"×" range:"1,3" help:"Multiplies tempo."`
	Reach  float64 `toml:"reach" unit:"×" range:"1,3" help:"Multiplies the reach of its moves."`
	Cost   float64 `toml:"cost" unit:"×" range:"1,10" help:"Multiplies the cost in a drawn wave."`
	Threat float64 `toml:"threat" unit:"×" range:"1,5" help:"Multiplies the threat that the score counts."`
}

// Traits has its key under elite too; it is apart so that an [Elite] can be compared with ==.
type Traits struct {
	Statuses []string `toml:"traits" names:"status" help:"Each elite draws one of these statuses as it arrives."`
}

// Body is how all fighters move and fall.
type Body struct {
	Drag     float64 `toml:"drag" unit:"share" range:"0.02,1" help:"Share of its speed that a knocked body loses in a tick."`
	Standoff float64 `toml:"standoff" unit:"share" range:"0,0.95" help:"A lunge stops with this share of the move's reach still to go."`
	Agility  float64 `toml:"agility" unit:"share" range:"0.02,1" help:"Share of a change of course that an enemy makes in a tick."`
	GuardArc float64 `toml:"guard_arc" unit:"degrees" range:"0,360" help:"The arc in front that a raised guard covers."`
	Recoil   float64 `toml:"recoil" unit:"units" range:"0,60" help:"How far a blocked blow pushes the blocker."`
	Enter    Seconds `toml:"enter" range:"0.02,5" help:"How long an arriving or summoned enemy takes to be ready."`
	Taunt    Seconds `toml:"taunt" range:"0.1,5" help:"How long a taunt takes."`
	Taunts   float64 `toml:"taunts" unit:"a second" range:"0,5" help:"How often an enemy with nothing to do taunts."`
	Fall     Seconds `toml:"fall" range:"0.1,5" help:"How long a fall from the roof, or leaving it, takes."`
	Linger   Seconds `toml:"linger" range:"0.1,30" help:"How long the dead stay on the floor."`
}
