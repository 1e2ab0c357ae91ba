package data

// Status is on one fighter for a time. Each stack of it multiplies again, and
// adds to what its effects hurt and heal.
type Status struct {
	Name    string
	Extends string `toml:"extends" names:"status" help:"The status whose values, look and sound this one starts from."`

	Time    Seconds  `toml:"time,required" range:"0,600" help:"How long it lasts from when it was last given. With 0, until it is cleared."`
	Stacks  int      `toml:"stacks" range:"1,10" help:"How many times it can be on one fighter."`
	Effects []string `toml:"effects" names:"effect" help:"Effects of its bearer's while it lasts. What they kill counts for whoever gave it."`

	Damage float64 `toml:"damage" unit:"×" range:"0,5" help:"Multiplies the damage of its bearer's moves."`
	Taken  float64 `toml:"taken" unit:"×" range:"0,5" help:"Multiplies the damage that its bearer takes."`
	Speed  float64 `toml:"speed" unit:"×" range:"0,2" help:"Multiplies running speed."`
	Tempo  float64 `toml:"tempo" unit:"×" range:"0.2,3" help:"Multiplies tempo."`
	Reach  float64 `toml:"reach" unit:"×" range:"0.5,2" help:"Multiplies the reach of its bearer's moves."`
	Armour bool    `toml:"armour" help:"Light hits do not interrupt its bearer, unless that is a player."`

	Tokens int  `toml:"tokens" range:"0,4" help:"Tokens added while any enemy has it."`
	Flees  bool `toml:"flees" help:"Its bearer runs from the fight, unless that is a player or a boss."`
	Turns  bool `toml:"turns" help:"Its bearer fights for the players, unless it is a boss."`
	Bound  bool `toml:"bound" help:"It ends once whoever gave it falls, is broken or changes sides."`
}
