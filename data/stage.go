package data

// Stage is one phase of a boss, or of any kind that lists it.
type Stage struct {
	Name    string
	Extends string  `toml:"extends" names:"stage" help:"The stage whose values this one starts from."`
	Below   float64 `toml:"below,required" unit:"share" range:"0,1" help:"It begins when the boss is down to this share of its health."`

	Summons []string `toml:"summons" names:"kind" help:"The kinds that the boss's summon move calls, in turn."`
	Batch   int      `toml:"batch" range:"1,20" help:"How many come at once."`
	Cap     int      `toml:"cap" range:"0,100" help:"The most summons alive at a time."`
	Every   Seconds  `toml:"every" range:"0.5,60" help:"The least time between two summonings."`
	Tokens  int      `toml:"tokens" range:"0,6" help:"Tokens added for each target."`
	Ward    bool     `toml:"ward" help:"The boss cannot be hurt while summons that are tied to it live. Those of its summon move are."`

	Plating float64 `toml:"plating" unit:"share" range:"0,0.95" help:"The share that it shrugs off of what the hero's own blows and effects do, until its poise breaks. Ground, props, crashes and other bodies' blows do it all."`

	Moveset
	Tempo   float64  `toml:"tempo" unit:"×" range:"0.2,5" help:"Multiplies the kind's tempo."`
	Speed   float64  `toml:"speed" unit:"×" range:"0,3" help:"Multiplies the kind's running speed."`
	Ring    float64  `toml:"ring" unit:"units" range:"0,400" help:"The distance that it keeps from its target. With 0, the kind's."`
	Range   float64  `toml:"range" unit:"units" range:"0,300" help:"The gap from which it starts an opening blow. With 0, the kind's."`
	Look    string   `toml:"look" asset:"look" help:"The look that it takes, such as another kind's."`
	Effects []string `toml:"effects" names:"effect" help:"Its effects during this stage. Those on start fire as it begins."`
}

// Moveset is the moves and reactions that a stage or a role gives in place of the kind's.
type Moveset struct {
	Attacks []string `toml:"attacks" names:"move" help:"In place of the kind's attacks. If any of attacks, shots and support is listed, all three are replaced."`
	Shots   []string `toml:"shots" names:"move" help:"In place of the kind's shots."`
	Support []string `toml:"support" names:"move" help:"In place of the kind's support moves."`
	Block   float64  `toml:"block" unit:"chance" range:"0,1" help:"Unless 0, in place of the kind's chance to guard."`
	Punish  string   `toml:"punish" names:"move" help:"In place of the kind's reply to a blow that it blocked."`
}
